#include "platform/system.h"
#include "support.h"

#include <sys/stat.h>
#include <unistd.h>

static int enter_folder(void **folder)
{
    *folder = test_folder_new();
    return chdir(*folder);
}

static int leave_folder(void **folder)
{
    test_folder_remove(*folder);
    return chdir("/");
}

static bool write_string(const char *path, char *string, Error *error)
{
    return DISK.write(path, (Buffer){string, strlen(string), 0}, error);
}

TEST(writing_through_a_link_keeps_the_link_and_the_permissions)
{
    Error error;
    assert_true(write_string("déjà vu.txt", "old", &error));
    assert_true(chmod("déjà vu.txt", 0600) == 0 && symlink("déjà vu.txt", "link") == 0);
    const uint64_t stamp = DISK.stamp("link");
    assert_true(write_string("link", "new", &error));
    assert_int_not_equal(DISK.stamp("link"), stamp);

    Buffer text;
    struct stat facts;
    assert_true(DISK.read("déjà vu.txt", &text, &error));
    assert_string_equal(text.items, "new");
    assert_true(stat("déjà vu.txt", &facts) == 0 && (facts.st_mode & 0777) == 0600);
    free(text.items);
}

TEST(a_file_that_cannot_be_read_or_written_says_why)
{
    Buffer text;
    Error error;
    assert_false(DISK.read("missing", &text, &error));
    assert_contains(error.message, "No such file");
    assert_false(DISK.read(".", &text, &error));
    assert_contains(error.message, "directory");
    assert_false(write_string("missing/file", "text", &error));
    assert_contains(error.message, "No such file");
    test_write("huge", "", 0);
    assert_int_equal(truncate("huge", DASH_MAX_BYTES + 1), 0);
    assert_false(DISK.read("huge", &text, &error));
    assert_contains(error.message, "32 MiB");
}

TEST(a_folder_lists_what_is_not_hidden_in_order)
{
    static const char *const FILES[] = {"levels/b.DASH", "levels/a.dash", "levels/.hidden.dash"};
    DISK.make_folder("levels/");
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        test_write(FILES[i], "", 0);
    Paths paths = DISK.list("levels/");
    assert_int_equal(paths.count, 2);
    assert_string_equal(paths.items[0], "levels/a.dash");
    assert_string_equal(file_name(paths.items[1]), "b.DASH");
    paths_free(&paths);
    assert_int_equal(DISK.list("missing/").count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_through_a_link_keeps_the_link_and_the_permissions),
        cmocka_unit_test(a_file_that_cannot_be_read_or_written_says_why),
        cmocka_unit_test(a_folder_lists_what_is_not_hidden_in_order),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
