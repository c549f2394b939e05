/* A level's table of rivals. */
#include "memory_storage.h"
#include "play/playback.h"
#include "progress/rivals.h"

#define FIELD "size: 800 400\nplayer: 50 200\ncoin: 250 200\n"

/* Adds a win that first stands still for some ticks. */
static bool add(Rivals *rivals, const char *runner, int wait, bool assisted)
{
    char *lines = string_format(FIELD "inputs:\n1 R\n%d -\n200 R\n", wait);
    DashFile file = test_dash(lines);
    Run run = run_record(&file.level, &file.run);
    run.runner = runner_named(runner, strlen(runner));
    const bool added =
        rivals_add(rivals, &file.level, (Rival){.run = run, .assisted = assisted}, &(Error){0});
    run_free(&run);
    dash_free(&file);
    free(lines);
    return added;
}

static Rivals open_table(const Progress *progress, const char *lines)
{
    DashFile file = test_dash(lines);
    const Rivals rivals = rivals_open(&progress->store, &file.level);
    dash_free(&file);
    return rivals;
}

static void assert_runners(const Rivals *rivals, const char *expected)
{
    Buffer names = {0};
    buffer_printf(&names, "%s", "");
    for (size_t i = 0; i < rivals->table.count; i++)
        buffer_printf(&names, "%s%s;", rivals->table.items[i].run.runner.text,
                      rivals->table.items[i].assisted ? "*" : "");
    assert_string_equal(names.items, expected);
    free(names.items);
}

TEST(a_table_is_ranked_is_kept_and_belongs_to_the_levels_content)
{
    Rivals rivals = open_table(*state, FIELD);
    assert_true(add(&rivals, "Slow", 50, false) && add(&rivals, "Helped", 1, true) &&
                add(&rivals, "../%s", 20, false));
    assert_runners(&rivals, "../%s;Slow;Helped*;");
    rivals_free(&rivals);
    progress_reopen(*state);
    Rivals copy = open_table(*state, "name: Another\npalette: 3\n" FIELD),
           other = open_table(*state, "rule: speed 300\n" FIELD);
    assert_runners(&copy, "../%s;Slow;Helped*;");
    assert_runners(&other, "");
    rivals_free(&copy);
    rivals_free(&other);
}

TEST(a_run_is_there_once_and_takes_a_name_that_comes_later)
{
    Rivals rivals = open_table(*state, FIELD);
    assert_true(add(&rivals, "", 10, false) && add(&rivals, "", 10, false));
    assert_runners(&rivals, ";");
    assert_true(add(&rivals, "Ann", 10, false) && add(&rivals, "", 10, false) &&
                add(&rivals, "Ann", 10, false));
    assert_int_equal(memory_count(rivals.folder), 1);
    rivals_free(&rivals);
    rivals = open_table(*state, FIELD);
    assert_runners(&rivals, "Ann;");
    assert_true(add(&rivals, "Bob", 10, false));
    assert_int_equal(rivals.table.count, 2);
    rivals_free(&rivals);
}

TEST(the_fastest_eight_arrivals_race_and_the_choice_is_kept)
{
    Rivals rivals = open_table(*state, FIELD);
    for (int i = 0; i < 11; i++)
        assert_true(add(&rivals, "", 1 + i * 7 % 11, false));
    rivals_race_arrivals(&rivals);
    assert_true(rival_id_equal(rivals.target, rivals.table.items[0].id));
    rivals.target = rivals.table.items[3].id;
    assert_true(rivals_save_choice(&rivals, &(Error){0}));
    rivals_free(&rivals);

    rivals = open_table(*state, FIELD);
    for (size_t i = 0; i < rivals.table.count; i++)
        assert_int_equal(rivals_is_racing(&rivals, rivals.table.items[i].id), i < MAX_RACING);
    const RivalId target = rivals.table.items[3].id;
    assert_true(rival_id_equal(rivals.target, target));
    assert_true(rivals_remove(&rivals, target, &(Error){0}));
    assert_true(!rivals_is_racing(&rivals, target) && rivals_is_racing(&rivals, rivals.target));
    rivals_refresh(&rivals);
    assert_int_equal(rivals.table.count, 10);
    rivals_free(&rivals);
}

TEST(two_games_keep_each_others_runs)
{
    Rivals one = open_table(*state, FIELD), other = open_table(*state, FIELD);
    assert_true(add(&one, "Ann", 1, false) && add(&other, "Bob", 2, false));
    rivals_refresh(&one);
    assert_runners(&one, "Ann;Bob;");
    rivals_free(&one);
    rivals_free(&other);
}

TEST(a_full_table_refuses_a_run_and_a_full_disk_still_races_it)
{
    Rivals rivals = open_table(*state, FIELD);
    memory_is_full = true;
    assert_false(add(&rivals, "Ann", 1, false));
    assert_runners(&rivals, "Ann;");
    memory_is_full = false;
    for (int i = 1; i <= MAX_RIVALS; i++)
        assert_int_equal(add(&rivals, "", 1 + i, false), i < MAX_RIVALS);
    assert_int_equal(rivals.table.count, MAX_RIVALS);
    rivals_free(&rivals);
}

TEST(files_that_are_no_wins_of_the_level_are_passed_over)
{
    static const char *const FILES[][2] = {
        {"run-1.dash", "coindash: 2\nsize: 8"},
        {"run-2.dash", "coindash: 2\n" FIELD "inputs:\n5 R\n"},
        {"run-3.dash",
         "coindash: 2\nsize: 900 400\nplayer: 50 200\ncoin: 60 200\n"
         "outcome: won, ticks 1, coins 1, hearts 3, score 10, state 0\ninputs:\n1 R\n"},
        {"racing.txt", "race: run-2\nrace:\ttarget: \xff\xfe target: nobody"}};
    Rivals rivals = open_table(*state, FIELD);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char *path = string_format("%s%s", rivals.folder, FILES[i][0]);
        memory_put(path, FILES[i][1]);
        free(path);
    }
    rivals_free(&rivals);
    rivals = open_table(*state, FIELD);
    assert_true(rivals.table.count == 0 && rivals.racing_count == 0);
    assert_true(rival_id_equal(rivals.target, RIVAL_BEST));
    rivals_free(&rivals);
}

TEST(the_stored_sample_of_a_table_opens)
{
    Store store = {.storage = &MEMORY, .folder = "/sample/"};
    DashFile file = test_dash_file(SOURCE_DIR "/tests/samples/rivals/run-ann.dash");
    static const char *const NAMES[] = {"run-ann.dash", "own-1-assisted.dash", "racing.txt"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char *from = string_format(SOURCE_DIR "/tests/samples/rivals/%s", NAMES[i]);
        char *to =
            string_format("/sample/rivals/%s/%s", record_key_of_level(&file.level).text, NAMES[i]);
        const Buffer text = test_read(from);
        memory_put(to, text.items);
        free(text.items);
        free(to);
        free(from);
    }
    Rivals rivals = rivals_open(&store, &file.level);
    assert_runners(&rivals, "Ann;*;");
    assert_true(rivals.table.items[1].own && rivals.racing_count == 2);
    assert_string_equal(rivals.target.text, "run-ann");
    rivals_free(&rivals);
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(a_table_is_ranked_is_kept_and_belongs_to_the_levels_content),
        progress_test(a_run_is_there_once_and_takes_a_name_that_comes_later),
        progress_test(the_fastest_eight_arrivals_race_and_the_choice_is_kept),
        progress_test(two_games_keep_each_others_runs),
        progress_test(a_full_table_refuses_a_run_and_a_full_disk_still_races_it),
        progress_test(files_that_are_no_wins_of_the_level_are_passed_over),
        progress_test(the_stored_sample_of_a_table_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
