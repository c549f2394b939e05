/* The commands, given several levels in one file. */
#include "cli/program.h"

#include <glob.h>

#define WON "coindash: 2\npack: Trio\nname: One\nauthor: Ann\nmap:\nP.o\ninputs:\n60 R\n"
#define UNPLAYED "; Easy\ncoindash: 1\nname: Two\nmap:\nP..o\n"
#define SEALED "coindash: 2\r\nNAME:  Shut \x1b[2J\r\nmap:\r\n  P#o ; no way\r\n"
#define BROKEN "coindash: 2\nname: Typo\nmap:\nP?o\n"

static bool passes_as_proved(const Result *result)
{
    return strncmp(result->out, "result: won\n", 12) == 0 || strstr(result->out, "\nresult: won\n");
}

static size_t count_copies(void)
{
    glob_t found;
    const size_t count = glob("*.old", 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

TEST(check_names_each_level_and_its_line_in_the_file)
{
    scratch_write("p.dash", WON BROKEN SEALED);
    const Result result = COINDASH("check", "p.dash");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "p.dash:12: level 2 \"Typo\": ");
    assert_contains(result.err, "p.dash:16: level 3 \"Shut ?[2J\": ");
    scratch_write("p.dash", WON UNPLAYED);
    assert_int_equal(COINDASH("check", "p.dash").status, 0);
}

TEST(verify_says_won_only_of_a_pack_that_is_all_won)
{
    static const char *const UNPROVED[] = {WON UNPLAYED, UNPLAYED WON, WON BROKEN, WON WON BROKEN};
    for (size_t i = 0; i < COUNT_OF(UNPROVED); i++) {
        scratch_write("p.dash", UNPROVED[i]);
        const Result result = COINDASH("verify", "p.dash");
        assert_contains(result.out, "\"One\":\n  result: won\n  ticks: 24\n");
        assert_false(passes_as_proved(&result));
    }
    scratch_write("p.dash", WON WON);
    const Result result = COINDASH("verify", "p.dash");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "\nresult: won\nticks: 48\nlevels won: 2/2\n");
}

TEST(solve_keeps_what_it_cannot_solve_to_the_byte)
{
    scratch_write("p.dash",
                  "coindash: 2\npack: Trio\nauthor: Ann\nmap:\nP.o\n" SEALED BROKEN UNPLAYED);
    const Result result = COINDASH("solve", "p.dash", "-o", "p.dash");
    assert_int_equal(result.status, 2);
    assert_contains(result.out, "level 4 \"Two\":\n  ticks: ");
    assert_contains(result.err, "level 2 \"Shut");
    const Buffer text = test_read("p.dash");
    assert_contains(text.items, "pack: Trio\nauthor: Ann\n");
    assert_contains(text.items, SEALED);
    assert_contains(text.items, BROKEN "\n; Easy\ncoindash: 2\nname: Two\n");
    assert_int_equal(count_copies(), 0);
    assert_contains(COINDASH("verify", "p.dash", "--level", "4").out, "levels won: 1/1");
    free(text.items);
}

TEST(rate_and_screenshot_take_a_pack)
{
    scratch_write("p.dash", WON UNPLAYED);
    Result result = COINDASH("rate", "p.dash");
    assert_contains(result.out, "level 1 \"One\":\n  won: 100/100\n");
    assert_contains(result.out, "level 2 \"Two\":\n  won: 100/100\n");
    result = COINDASH("screenshot", "p.dash", "-o", "1.png", "--window", "320x180");
    assert_contains(result.err, "first of 2 levels");
    result = COINDASH("screenshot", "p.dash", "-o", "2.png", "--window", "320x180", "--level=2");
    assert_string_equal(result.err, "");
    const Buffer first = test_read("1.png"), second = test_read("2.png");
    assert_false(buffer_equals(first, second));
    result = COINDASH("screenshot", "p.dash", "-o", "3.png", "--level=3");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "from 1 to 2");
    free(first.items);
    free(second.items);
}

TEST(one_level_written_over_a_pack_leaves_a_copy_of_the_pack)
{
    scratch_write("p.dash", UNPLAYED WON);
    scratch_write("one.dash", UNPLAYED);
    assert_contains(COINDASH("solve", "one.dash", "-o", "p.dash").err, "is kept as");
    assert_int_equal(count_copies(), 1);
}

static const char MARATHON[] = SOURCE_DIR "/tests/samples/packs/marathon-2.dash";

TEST(verify_gives_the_time_of_a_true_marathon_only)
{
    Result result = COINDASH("verify", MARATHON);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "levels won: 3/3\nmarathon ticks: 452\n");
    assert_int_equal(COINDASH("verify", MARATHON, "--level", "2").status, 0);

    const Buffer whole = test_read(MARATHON);
    const char *one = whole.items, *two = strstr(one + 1, "coindash:"),
               *three = strstr(two + 1, "coindash:");
    const int first = (int)(two - one), second = (int)(three - two);
    const char *time = strstr(three, "ticks 452") + strlen("ticks ");
    const int before_time = (int)(time - one);
    const struct {
        char *text;
        const char *cause;
    } CHANGED[] = {
        {string_format("%.*s", first + second, one), "stops after level 2 of 3"},
        {string_format("%s", two), "level 1 of the marathon is due"},
        {string_format("%.*s%s", first, one, three), "level 2 of the marathon is due"},
        {string_format("%s%s", one, one), "level 4 of the marathon is due"},
        {string_format("%s" WON, one), "no part of this marathon"},
        {string_format(WON "%s", one), "in the middle of a pack"},
        {string_format("%.*s999%s", before_time, one, time + 3), "has been changed"},
        {string_format("%.*s300%s", before_time, one, time + 3), "less than its run takes"},
    };
    for (size_t i = 0; i < COUNT_OF(CHANGED); i++) {
        scratch_write("m.dash", CHANGED[i].text);
        result = COINDASH("verify", "m.dash");
        assert_int_equal(result.status, 1);
        assert_contains(result.err, CHANGED[i].cause);
        assert_null(strstr(result.out, "marathon"));
        free(CHANGED[i].text);
    }
    free(whole.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_names_each_level_and_its_line_in_the_file),
        cmocka_unit_test(verify_says_won_only_of_a_pack_that_is_all_won),
        cmocka_unit_test(verify_gives_the_time_of_a_true_marathon_only),
        cmocka_unit_test(solve_keeps_what_it_cannot_solve_to_the_byte),
        cmocka_unit_test(rate_and_screenshot_take_a_pack),
        cmocka_unit_test(one_level_written_over_a_pack_leaves_a_copy_of_the_pack),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
