/* `verify`, `check` and usage, as a script would meet them. */
#include "cli/program.h"

#include <unistd.h>

#define REPLAY SOURCE_DIR "/tests/samples/replay-1.dash"
#define CLAIMS SOURCE_DIR "/tests/samples/claims/"

TEST(verify_prints_the_report)
{
    const Result result = COINDASH("verify", REPLAY);
    assert_says(result, 0, "");
    assert_string_equal(result.out, "result: won\nticks: 336\ncoins: 2/2\nhearts: 4/5\nscore: 20\n"
                                    "player: 584.00 195.24\nstate: aa84d94ca665ebc6\n"
                                    "rules differ: hearts 5, safe_ticks 240\n");
}

TEST(a_loss_or_a_level_with_no_inputs_is_no_failure)
{
    Result result = COINDASH("verify", SOURCE_DIR "/tests/cases/classic/three-bumps-lose.dash");
    assert_says(result, 0, "");
    assert_contains(result.out, "result: lost\n");
    result = COINDASH("verify", SOURCE_DIR "/tests/samples/level-1.dash");
    assert_says(result, 0, "");
    assert_contains(result.out, "result: playing\nticks: 0\n");
}

TEST(a_false_claim_gives_status_1_the_second_and_the_true_report)
{
    const Buffer text = test_read(REPLAY);
    strstr(text.items, "160 R")[4] = 'L';
    scratch_write("forged.dash", text.items);
    free(text.items);
    const Result result = COINDASH("verify", "forged.dash");
    assert_says(result, 1, "forged.dash: false claim: the run first differs in second 2\n");
    assert_contains(result.out, "result: playing\n");
}

TEST(a_file_that_cannot_be_read_gives_status_2_and_no_report)
{
    scratch_write("é typo.dash", "coindash: 1\n\nwal: 1 2 3 4\n");
    scratch_write("huge.dash", "");
    assert_int_equal(truncate("huge.dash", DASH_MAX_BYTES + 1), 0);
    static const char *const CASES[][2] = {
        {"é typo.dash", "é typo.dash:3: unknown key 'wal'; the nearest is 'wall'\n"},
        {"huge.dash", "huge.dash: the file is past the limit of 32 MiB\n"},
        {".", ".: cannot read it: Is a directory\n"},
        {"%s\x1b[2J", "%s?[2J: cannot read it: No such file or directory\n"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(CASES); i++) {
        const Result result = COINDASH(i % 2 ? "check" : "verify", CASES[i / 2][0]);
        assert_says(result, 2, CASES[i / 2][1]);
        assert_string_equal(result.out, "");
    }
}

TEST(check_reports_every_file_and_gives_the_worst_status)
{
    scratch_write("-sealed.dash", "coindash: 1\nmap:\nP#o\n.#E\n");
    const char *sound = SOURCE_DIR "/tests/cases/dash/dash-crosses-a-pit.dash";
    assert_says(COINDASH("check", sound), 0, "");
    assert_says(COINDASH("check", "--", "-sealed.dash", sound), 1,
                "-sealed.dash:3: the coin at 100 20 cannot be reached\n"
                "-sealed.dash:4: the exit at 100 60 cannot be reached\n");
    const Result result = COINDASH("check", "missing.dash", "./-sealed.dash");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "the exit at 100 60");
}

TEST(check_refuses_a_win_that_is_no_proof_and_medals_that_no_run_can_earn)
{
    static const char *const CASES[][2] = {
        {CLAIMS "claim-false.dash", "false claim: the run first differs in second 1"},
        {CLAIMS "rule-edited-after-solve.dash", "played with hearts 3, drone_radius 14, and does"},
        {CLAIMS "played-damage-0.dash", "played with damage 0, knock_length 0, and does not win"},
        {REPLAY, "played with hearts 5, safe_ticks 240, and does not win"},
        {CLAIMS "medals-secs.dash", "silver in 12 ticks (0.10 s); medal times are ticks, 120 to"},
        {CLAIMS "stale-medals.dash", "no run can earn silver in 180 ticks"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Result result = COINDASH("check", CASES[i][0]);
        assert_contains(result.err, CASES[i][1]);
        assert_int_equal(result.status, 1);
    }
}

TEST(check_passes_a_win_that_needed_none_of_its_help_and_a_run_that_is_no_win)
{
    scratch_write("easy.dash", "coindash: 1\nmap:\nP..o\nplayed: hearts 5, pace 50\ninputs: 99 R");
    scratch_write("short.dash", "coindash: 1\nmap:\nP..o\nplayed: hearts 5\ninputs: 9 R");
    const char *medals = CLAIMS "medals-real.dash";
    assert_says(COINDASH("check", "easy.dash", "short.dash", medals), 0, "");
}

TEST(a_heavy_level_is_refused_but_still_verified)
{
    Buffer text = {0};
    buffer_printf(&text, "coindash: 1\nsize: 900 900\nplayer: 20 20\ncoin: 800 20\n");
    for (int i = 0; i < 3000; i++)
        buffer_printf(&text, "wall: 400 400 9 9\nbouncer: 380 380 9 9\n");
    scratch_write("heavy.dash", text.items);
    free(text.items);
    const Result results[] = {COINDASH("check", "heavy.dash"),
                              COINDASH("solve", "heavy.dash", "-o", "x"),
                              COINDASH("screenshot", "heavy.dash", "-o", "x"),
                              COINDASH("play", "heavy.dash"), COINDASH("edit", "heavy.dash")};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        assert_contains(results[i].err, "heavy.dash: the level is too heavy to play: too many");
        assert_int_equal(results[i].status, 2);
    }
    assert_says(COINDASH("verify", "heavy.dash"), 0, "");
}

TEST(bad_usage_gives_status_2_and_says_what_is_wrong)
{
    static const struct {
        const char *words[6], *message;
    } CASES[] = {
        {{"coindash", "verfy"}, "unknown command 'verfy'; the nearest is 'verify'"},
        {{"coindash", "verify"}, "verify needs FILE"},
        {{"coindash", "check"}, "check needs FILE..."},
        {{"coindash", "verify", "a", "b"}, "'b' is one argument too many"},
        {{"coindash", "verify", "a", "--seed", "1"}, "--seed does not go with this command"},
        {{"coindash", "play", "classic", "--sed"},
         "unknown option '--sed'; the nearest is '--seed'"},
        {{"coindash", "play", "classic", "--seed"}, "--seed needs N"},
        {{"coindash", "play", "classic", "--seed=x"}, "--seed must be a whole number"},
        {{"coindash", "play", "daily", "--date", "2027-02-30"}, "--date needs a real day"},
        {{"coindash", "play", "daily", "--date", "9999-12-31"}, "that day has not come yet"},
        {{"coindash", "play", "swarm", "--date", "2027-01-01"}, "only with 'play daily'"},
        {{"coindash", "lab", "--fullscreen=1"}, "--fullscreen takes no value"},
        {{"coindash", "solve", "a"}, "solve needs -o OUT"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Result result = program_run(CASES[i].words, NULL);
        assert_contains(result.err, CASES[i].message);
        assert_contains(result.err, "Try 'coindash --help'.");
        assert_int_equal(result.status, 2);
    }
}

TEST(help_and_version_go_to_standard_output)
{
    Result result = COINDASH("verify", "--help");
    assert_says(result, 0, "");
    assert_contains(result.out, "coindash check FILE...");
    result = COINDASH("--version");
    assert_says(result, 0, "");
    assert_contains(result.out, "coindash 1.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verify_prints_the_report),
        cmocka_unit_test(a_loss_or_a_level_with_no_inputs_is_no_failure),
        cmocka_unit_test(a_false_claim_gives_status_1_the_second_and_the_true_report),
        cmocka_unit_test(a_file_that_cannot_be_read_gives_status_2_and_no_report),
        cmocka_unit_test(check_reports_every_file_and_gives_the_worst_status),
        cmocka_unit_test(check_refuses_a_win_that_is_no_proof_and_medals_that_no_run_can_earn),
        cmocka_unit_test(check_passes_a_win_that_needed_none_of_its_help_and_a_run_that_is_no_win),
        cmocka_unit_test(a_heavy_level_is_refused_but_still_verified),
        cmocka_unit_test(bad_usage_gives_status_2_and_says_what_is_wrong),
        cmocka_unit_test(help_and_version_go_to_standard_output),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
