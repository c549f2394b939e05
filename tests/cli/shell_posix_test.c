/* The commands among pipes, devices and a terminal, as Linux and macOS have them. */
#include "cli/program.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

static const char LANE[] = "coindash: 1\n; mine\nmap:\n#########\n#P.o~~.E#\n#########\n";

/* A fixed line for the shell, in which $GAME is the executable. */
static int shell_status(const char *line)
{
    setenv("GAME", BUILD_DIR "/coindash", 1);
    const int status = system(line);
    return WEXITSTATUS(status);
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

TEST(an_output_keeps_the_level_that_it_replaces_and_says_so)
{
    static const char *const COMMANDS[] = {"screenshot mine.dash --window 320x180",
                                           "generate --seed 5", "solve other.dash"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        scratch_write("lane.dash", LANE);
        scratch_write("other.dash", "coindash: 1\nmap:\nP..o\n");
        char *line = string_format(
            "rm -f mine.dash*; cp lane.dash mine.dash && \"$GAME\" %s -o mine.dash >out 2>err && "
            "! cmp -s lane.dash mine.dash && cmp lane.dash mine.dash.*.old && "
            "grep -q \"is kept as $(echo mine.dash.*.old)\" err",
            COMMANDS[i]);
        assert_int_equal(shell_status(line), 0);
        free(line);
    }
}

TEST(standard_output_is_added_to_where_the_shell_says_so)
{
    scratch_write("lane.dash", LANE);
    assert_int_equal(shell_status("echo '; first' >log && "
                                  "\"$GAME\" solve lane.dash -o /dev/stdout >>log 2>err && "
                                  "grep -q '; first' log && \"$GAME\" verify log | grep -q won"),
                     0);
}

TEST(a_picture_that_cannot_be_written_is_an_error)
{
    scratch_write("lane.dash", LANE);
    const Result shot = COINDASH("screenshot", "lane.dash", "--window=320x180", "-o", "/dev/full");
    assert_int_equal(shot.status, 2);
    assert_contains(shot.err, "No space left");
}

TEST(a_device_that_never_ends_is_refused)
{
    for (int i = 0; i < 2; i++) {
        const Result result = COINDASH(i ? "check" : "verify", "/dev/zero");
        assert_says(result, 2, "/dev/zero: the file is past the limit of 32 MiB\n");
        assert_string_equal(result.out, "");
    }
}

/* What verify writes to a terminal. */
static Result verify_on_terminal(const char *path)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    Result result =
        program_run((const char *const[]){"coindash", "verify", path, NULL}, ptsname(terminal));
    if (read(terminal, result.err, sizeof result.err - 1) < 0)
        result.err[0] = '\0';
    close(terminal);
    return result;
}

TEST(progress_shows_only_for_a_long_run_and_only_on_a_terminal)
{
    assert_says(verify_on_terminal(SOURCE_DIR "/tests/samples/replay-1.dash"), 0, "");

    /* The run grows until it is long on this machine. */
    Buffer text = {0};
    buffer_printf(&text, "coindash: 1\nsize: 900 900\nplayer: 20 20\ncoin: 800 20\n");
    for (int i = 0; i < 200; i++)
        buffer_printf(&text, "bouncer: 500 500 %d 0\n", i);
    buffer_printf(&text, "inputs:\n");
    Result result = {0};
    for (int ticks = 5000; !result.err[0] && result.status == 0; ticks *= 2) {
        buffer_printf(&text, "%d L\n", ticks);
        scratch_write("long.dash", text.items);
        result = verify_on_terminal("long.dash");
    }
    free(text.items);
    assert_contains(result.err, "\rverifying ");
    assert_contains(result.err, "%\r              \r");
    assert_says(COINDASH("verify", "long.dash"), 0, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_written_to_standard_output_can_be_piped),
        cmocka_unit_test(a_report_that_cannot_be_written_is_an_error),
        cmocka_unit_test(an_output_keeps_the_level_that_it_replaces_and_says_so),
        cmocka_unit_test(standard_output_is_added_to_where_the_shell_says_so),
        cmocka_unit_test(a_picture_that_cannot_be_written_is_an_error),
        cmocka_unit_test(a_device_that_never_ends_is_refused),
        cmocka_unit_test(progress_shows_only_for_a_long_run_and_only_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
