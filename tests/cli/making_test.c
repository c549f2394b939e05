/* The commands that write a file: solve, generate and screenshot. */
#include "cli/program.h"
#include "platform/system.h"

#include <SDL_image.h>
#include <sys/wait.h>

static const char LANE[] = "coindash: 1\n; mine\nmap:\n#########\n#P.o~~.E#\n#########\n";

/* A fixed line for the shell, in which $GAME is the executable. */
static int shell_status(const char *line)
{
    setenv("GAME", BUILD_DIR "/coindash", 1);
    const int status = system(line);
    return WEXITSTATUS(status);
}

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

TEST(a_level_written_to_standard_output_can_be_piped)
{
    assert_int_equal(shell_status("\"$GAME\" generate --seed 5 -o /dev/stdout 2>/dev/null | "
                                  "\"$GAME\" verify /dev/stdin | grep -q 'result: won'"),
                     0);
}

TEST(a_report_that_cannot_be_written_is_an_error)
{
    scratch_write("lane.dash", LANE);
    assert_int_equal(shell_status("\"$GAME\" verify lane.dash >/dev/full 2>/dev/null"), 2);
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
        cmocka_unit_test(a_level_written_to_standard_output_can_be_piped),
        cmocka_unit_test(a_report_that_cannot_be_written_is_an_error),
        cmocka_unit_test(a_screenshot_needs_no_display_and_shows_the_tick_asked_for),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
