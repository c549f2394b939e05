/* No output destroys a level or a win, and none makes a copy that is not needed. */
#include "memory_storage.h"
#include "play/playback.h"
#include "progress/level_files.h"

#define PATH "out/a.dash"
#define LANE "coindash: 1\nmap:\nP..o\n"
#define OTHER "coindash: 1\nmap:\nP...o\n"
#define PICTURE "\x89PNG"

static Buffer bytes_of(const char *text)
{
    return (Buffer){.items = (char *)text, .count = strlen(text)};
}

static void put(const char *path, const char *text)
{
    assert_true(MEMORY.write(path, bytes_of(text), &(Error){0}));
}

/* How many files of the folder have this in them. */
static size_t files_with(const char *part)
{
    Paths paths = MEMORY.list("out/");
    size_t count = 0;
    for (size_t i = 0; i < paths.count; i++) {
        Buffer text;
        assert_true(MEMORY.read(paths.items[i], &text, &(Error){0}));
        count += strstr(text.items, part) != NULL;
        free(text.items);
    }
    paths_free(&paths);
    return count;
}

/* Whether writing `fresh` over `old` kept a copy and said so. */
static bool keeps(const char *old, const char *fresh)
{
    Output output = {.path = PATH};
    put(PATH, old);
    assert_true(output_write(&output, &MEMORY, bytes_of(fresh), &(Error){0}));
    const bool kept = output.notice.message[0];
    assert_true(!kept || files_with(old) > 0);
    return kept;
}

static void record(Output *output, const char *level, const char *inputs)
{
    char *text = string_format("%sinputs: %s", level + strlen("coindash: 1\n"), inputs);
    DashFile file = test_dash(text);
    Run run = run_record(&file.level, &file.run);
    assert_true(
        output_record(output, &MEMORY, &(DashFile){.level = file.level, .run = run}, &(Error){0}));
    run_free(&run);
    dash_free(&file);
    free(text);
}

TEST(whatever_the_new_text_lacks_is_kept)
{
    assert_true(keeps(LANE, OTHER));
    assert_true(keeps(LANE, PICTURE));
    assert_true(keeps("coindsh: 1\nmap:\nP..o\n", LANE));
    assert_true(keeps(LANE "; my note\n", LANE));
    assert_true(keeps(LANE "medals: 900 600 400\n", LANE "medals: 90 60 40\n"));
    assert_true(keeps(LANE "inputs: 5 R\n", LANE "inputs: 6 R\n"));
    assert_true(
        keeps(LANE "outcome: lost ticks 1 coins 0 hearts 0 score 0 state 0\ninputs: 99 R", LANE));
}

TEST(nothing_else_is_kept)
{
    assert_false(keeps("", LANE));
    assert_false(keeps(PICTURE, PICTURE " 2"));
    assert_false(keeps("not a level", "not a level"));
    assert_false(keeps(LANE, LANE "medals: 900 600 400\ninputs: 99 R\n"));
    assert_false(keeps("COINDASH: 1\r\nmap:\r\n p..o\r\ninputs: 99 r", LANE "inputs: 99 R\n"));
    assert_int_equal(files_with(""), 1);
}

TEST(a_text_is_kept_once_and_a_copy_is_never_replaced)
{
    Output output = {.path = PATH};
    for (int i = 0; i < 10; i++)
        assert_true(output_write(&output, &MEMORY, bytes_of(i % 2 ? OTHER : LANE), &(Error){0}));
    assert_int_equal(files_with(""), 3);

    Paths paths = MEMORY.list("out/");
    put(paths.items[1], "edited");
    put(paths.items[2], "edited");
    paths_free(&paths);
    assert_true(keeps(LANE, OTHER));
    assert_int_equal(files_with("edited"), 2);
}

TEST(where_no_copy_can_be_made_nothing_is_written)
{
    put(PATH, LANE);
    memory_is_full = true;
    Output output = {.path = PATH};
    Error error;
    assert_false(output_write(&output, &MEMORY, bytes_of(OTHER), &error));
    assert_contains(error.message, "no space");
    assert_string_equal(output.notice.message, "");
    assert_int_equal(files_with(LANE), 1);
}

TEST(a_game_records_its_latest_attempt_and_loses_no_win)
{
    Output output = {.path = PATH};
    record(&output, LANE, "5 R");
    record(&output, OTHER, "6 R");
    record(&output, LANE, "99 R");
    assert_int_equal(files_with(""), 1);
    record(&output, LANE, "7 R");
    assert_contains(output.notice.message, "What a.dash held before is kept as a.dash.");
    record(&output, LANE, "8 R");
    record(&(Output){.path = PATH}, LANE, "9 R");
    assert_int_equal(files_with("outcome: won"), 1);
    assert_int_equal(files_with("\n9 R"), 1);
    assert_int_equal(files_with(""), 2);
}

TEST(a_level_that_is_recorded_over_outlives_the_next_level)
{
    put(PATH, LANE);
    Output output = {.path = PATH};
    record(&output, LANE, "5 R");
    record(&output, LANE, "6 R");
    assert_int_equal(files_with(""), 1);
    record(&output, OTHER, "7 R");
    assert_int_equal(files_with("\nP..o\n"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(whatever_the_new_text_lacks_is_kept),
        progress_test(nothing_else_is_kept),
        progress_test(a_text_is_kept_once_and_a_copy_is_never_replaced),
        progress_test(where_no_copy_can_be_made_nothing_is_written),
        progress_test(a_game_records_its_latest_attempt_and_loses_no_win),
        progress_test(a_level_that_is_recorded_over_outlives_the_next_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
