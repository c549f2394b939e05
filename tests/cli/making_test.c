/* The commands that write a file: solve, generate and screenshot. */
#include "cli/program.h"
#include "platform/system.h"

#include <SDL_image.h>
#include <glob.h>

static const char LANE[] = "coindash: 1\n; mine\nmap:\n#########\n#P.o~~.E#\n#########\n";

TEST(a_solved_level_verifies_as_a_win_without_a_hit)
{
    scratch_write("lane.dash", LANE);
    assert_int_equal(COINDASH("solve", "lane.dash", "-o", "lane.dash").status, 0);
    const Result verified = COINDASH("verify", "lane.dash");
    assert_int_equal(verified.status, 0);
    assert_non_null(strstr(verified.out, "result: won\n"));
    assert_non_null(strstr(verified.out, "hearts: 3/3\n"));
}

TEST(a_level_that_cannot_be_won_is_a_negative_answer_and_writes_nothing)
{
    scratch_write("shut.dash", "coindash: 1\nmap:\nP.#o\n");
    const Result solved = COINDASH("solve", "shut.dash", "-o", "none.dash");
    assert_int_equal(solved.status, 1);
    assert_non_null(strstr(solved.err, "no run found"));
    assert_int_equal(DISK.stamp("none.dash"), 0);
}

#define CLAIMS SOURCE_DIR "/tests/samples/claims/"

TEST(solving_in_place_again_and_again_makes_no_copy)
{
    scratch_write("again.dash", LANE);
    for (int i = 0; i < 3; i++) {
        const Result solved = COINDASH("solve", "again.dash", "-o", "again.dash");
        assert_int_equal(solved.status, 0);
        assert_string_equal(solved.err, "");
    }
    assert_int_equal(glob("again.dash.*", 0, NULL, &(glob_t){0}), GLOB_NOMATCH);
}

/* Solves a straight lane that has these medal times. The caller frees the file. */
static DashFile solve_with_medals(const char *medals, const char *option, Result *result)
{
    char *text = string_format("coindash: 1\nmedals: %s\nmap:\nP..........oE\n", medals);
    scratch_write("medals.dash", text);
    free(text);
    *result = COINDASH("solve", "medals.dash", "-o", "solved.dash", option);
    assert_int_equal(result->status, 0);
    return test_dash_file("solved.dash");
}

TEST(solve_keeps_only_the_medal_times_that_can_be_reached)
{
    Result result;
    DashFile file = solve_with_medals("90 60 30", NULL, &result);
    const int32_t bot = file.run.ticks, *medals = file.level.medal_ticks;
    assert_true(medals[MEDAL_GOLD] >= bot && medals[MEDAL_BOT] == bot - 1);
    assert_contains(result.err, "'medals: 90 60 30' is out of reach");
    dash_free(&file);

    file = solve_with_medals("900 600 30", NULL, &result);
    assert_true(medals[MEDAL_SILVER] == 900 && medals[MEDAL_GOLD] == 600);
    assert_int_equal(medals[MEDAL_BOT], bot - 1);
    dash_free(&file);

    char *tight = string_format("900 %d %d", bot, bot - 1);
    for (int held_back = 0; held_back < 2; held_back++) {
        file = solve_with_medals(tight, held_back ? "--person" : NULL, &result);
        assert_true(medals[MEDAL_GOLD] == bot && medals[MEDAL_BOT] == bot - 1);
        assert_null(strstr(result.err, "out of reach"));
        dash_free(&file);
    }
    free(tight);

    assert_int_equal(COINDASH("solve", (CLAIMS "stale-medals.dash"), "-o", "fresh.dash").status, 0);
    file = test_dash_file("fresh.dash");
    assert_int_equal(level_medal(&file.level, file.run.ticks, 0), MEDAL_GOLD);
    dash_free(&file);
}

static uint64_t screenshot_hash(const char *tick)
{
    const Result shot =
        COINDASH("screenshot", "drone.dash", "--tick", tick, "--window=400x300", "-o", "x.png");
    assert_int_equal(shot.status, 0);
    SDL_Surface *picture = IMG_Load("x.png");
    assert_non_null(picture);
    assert_int_equal(picture->w, 400);
    assert_int_equal(picture->h, 300);
    const uint64_t hash = hash_bytes(0, picture->pixels, (size_t)picture->pitch * 300);
    SDL_FreeSurface(picture);
    return hash;
}

TEST(a_screenshot_needs_no_display_and_shows_the_tick_asked_for)
{
    unsetenv("DISPLAY");
    scratch_write("drone.dash", "coindash: 1\nbouncer: 60 60 100 0\nmap:\nP....o\n......\n");
    assert_int_equal(screenshot_hash("60"), screenshot_hash("60"));
    assert_int_not_equal(screenshot_hash("60"), screenshot_hash("0"));
    assert_int_equal(COINDASH("screenshot", "drone.dash", "-o", "no/such/x.png").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solved_level_verifies_as_a_win_without_a_hit),
        cmocka_unit_test(a_level_that_cannot_be_won_is_a_negative_answer_and_writes_nothing),
        cmocka_unit_test(solving_in_place_again_and_again_makes_no_copy),
        cmocka_unit_test(solve_keeps_only_the_medal_times_that_can_be_reached),
        cmocka_unit_test(a_screenshot_needs_no_display_and_shows_the_tick_asked_for),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
