/* My levels. */
#include "memory_storage.h"
#include "progress/level_files.h"
#include "progress/user_levels.h"

static void assert_added(const Progress *progress, const char *name, char *text,
                         const char *expected)
{
    char *path =
        user_levels_add(&progress->store, name, (Buffer){text, strlen(text), 0}, &(Error){0});
    assert_string_equal(path, expected);
    free(path);
}

TEST(a_name_becomes_a_safe_file_name_that_is_not_taken)
{
    assert_added(*state, "../The Vault; rm *", "one", "home/levels/the-vault-rm.dash");
    assert_added(*state, "The vault RM", "two", "home/levels/the-vault-rm-2.dash");
    assert_added(*state, "Another name", "one", "home/levels/the-vault-rm.dash");
    assert_added(*state, "???", "three", "home/levels/level.dash");
}

TEST(a_name_never_becomes_one_that_windows_refuses)
{
    static const char *const CASES[][2] = {
        {"CON", "con-level"},   {" nul. ", "nul-level"}, {"Aux!", "aux-level"},
        {"prn", "prn-level"},   {"Com1", "com1-level"},  {"LPT9", "lpt9-level"},
        {"com²", "com²-level"}, {"con.txt", "con-txt"},  {"CONOUT$", "conout"},
        {"com10", "com10"},     {"console", "console"},  {"a<b>:\"c\\|d?*\t. ", "a-b-c-d"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *text = string_format("%zu", i);
        char *path = string_format("home/levels/%s.dash", CASES[i][1]);
        assert_added(*state, CASES[i][0], text, path);
        free(path);
        free(text);
    }
}

TEST(only_levels_are_listed)
{
    static const char *const FILES[] = {"f/b.DASH", "f/a.dash", "f/a.dash.1.part", "f/dash"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        MEMORY.write(FILES[i], (Buffer){0}, &(Error){0});
    Paths paths = dash_list(&MEMORY, "f/");
    assert_int_equal(paths.count, 2);
    assert_string_equal(paths.items[0], "f/a.dash");
    assert_string_equal(paths.items[1], "f/b.DASH");
    paths_free(&paths);
}

TEST(levels_are_listed_in_natural_order)
{
    static const char *const NAMES[] = {"02",
                                        "2",
                                        "9",
                                        "10",
                                        "99999999999999999999998",
                                        "100000000000000000000000",
                                        "apple",
                                        "Banana",
                                        "Stage",
                                        "Stage 1",
                                        "stage-2",
                                        "Stage 2b",
                                        "STAGE_3",
                                        "Stage 10",
                                        "Zoo",
                                        "éa",
                                        "Éb",
                                        "арка",
                                        "Башня"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char *path = string_format("f/%s.dash", NAMES[i]);
        memory_put(path, "");
        free(path);
    }
    Paths paths = user_levels_list(&MEMORY, "f/");
    assert_int_equal(paths.count, COUNT_OF(NAMES));
    for (size_t i = 0; i < paths.count; i++) {
        *strrchr(paths.items[i], '.') = '\0';
        assert_string_equal(file_name(paths.items[i]), NAMES[i]);
    }
    paths_free(&paths);
}

TEST(a_twin_is_looked_for_only_among_files_of_its_size)
{
    memory_put("home/levels/a.dash", "a longer text");
    memory_put("home/levels/b.dash", "one");
    memory_put("home/levels/c.dash", "two");
    memory_reads = 0;
    assert_added(*state, "Any", "two", "home/levels/c.dash");
    assert_int_equal(memory_reads, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(a_name_becomes_a_safe_file_name_that_is_not_taken),
        progress_test(a_name_never_becomes_one_that_windows_refuses),
        progress_test(only_levels_are_listed),
        progress_test(levels_are_listed_in_natural_order),
        progress_test(a_twin_is_looked_for_only_among_files_of_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
