/* Codes on the command line. */
#include "program.h"

#define LEAP "coindash: 2\nname: Leap\n; A note.\nmap:\nP~~.o.E\nrunner: Ann\ninputs:\n1 RX\n90 R\n"
#define WALK "coindash: 2\nname: Walk\nmap:\nP..o\ninputs:\n90 R\n"

/* The code of a text, without its newline. */
static Result share(const char *text)
{
    scratch_write("shared.dash", text);
    Result result = COINDASH("share", "shared.dash");
    assert_int_equal(result.status, 0);
    assert_int_equal(strcspn(result.out, " \n") + 1, strlen(result.out));
    result.out[strlen(result.out) - 1] = '\0';
    return result;
}

static void write_message(const char *code)
{
    char *message = string_format("Try this:\n```\n%.40s\n%s\n```\nGood luck!\n", code, code + 40);
    scratch_write("message.txt", message);
    free(message);
}

TEST(every_command_reads_a_code_in_a_file_or_in_its_place)
{
    const Result code = share(LEAP);
    write_message(code.out);
    static const char *const COMMANDS[] = {"verify", "check", "rate", "share"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const Result plain = COINDASH(COMMANDS[i], "shared.dash"),
                     in_file = COINDASH(COMMANDS[i], "message.txt"),
                     in_place = COINDASH(COMMANDS[i], code.out);
        assert_int_equal(plain.status | in_file.status | in_place.status, 0);
        assert_string_equal(in_file.out, plain.out);
        assert_string_equal(in_place.out, plain.out);
    }
    assert_contains(COINDASH("rank", "message.txt").out, "Ann");
    assert_int_equal(COINDASH("solve", "message.txt", "-o", "solved.dash").status, 0);
    assert_int_equal(COINDASH("screenshot", "message.txt", "-o", "level.png").status, 0);
}

TEST(a_pack_is_shared_whole_or_by_the_level_and_with_or_without_runs)
{
    const Result pack = share(LEAP WALK);
    assert_contains(COINDASH("verify", pack.out).out, "levels won: 2/2");
    const Result second = COINDASH("share", "shared.dash", "--level", "2"),
                 bare = COINDASH("share", "shared.dash", "--no-run");
    assert_contains(COINDASH("verify", bare.out).out, "ticks: 0\nlevels won: 0/2");
    assert_int_equal(COINDASH("solve", bare.out, "-o", "solved.dash").status, 0);
    const Buffer solved = test_read("solved.dash");
    assert_contains(solved.items, "; A note.");
    assert_null(strstr(solved.items, "Ann"));
    free(solved.items);
    assert_memory_equal(second.out, share(WALK).out, strlen(second.out) - 1);
}

TEST(a_cut_code_and_a_broken_level_are_refused)
{
    Result code = share(LEAP);
    code.out[strlen(code.out) - 3] = '\0';
    write_message(code.out);
    const Result in_file = COINDASH("verify", "message.txt"),
                 in_place = COINDASH("check", code.out);
    assert_true(in_file.status == 2 && in_place.status == 2);
    assert_contains(in_file.err, "message.txt: the code has been cut short or altered");
    assert_contains(in_place.err, "coindash: the code has been cut short or altered");

    scratch_write("broken.dash", LEAP "coindash: 2\nmap:\n..o\n");
    const Result broken = COINDASH("share", "broken.dash");
    assert_int_equal(broken.status, 2);
    assert_string_equal(broken.out, "");
}

TEST(the_stored_code_of_a_replay_verifies_for_ever)
{
    const Result result = COINDASH("verify", SOURCE_DIR "/tests/samples/replay-2.code");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "state: c0f8a3cd842c1dd3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_reads_a_code_in_a_file_or_in_its_place),
        cmocka_unit_test(a_pack_is_shared_whole_or_by_the_level_and_with_or_without_runs),
        cmocka_unit_test(a_cut_code_and_a_broken_level_are_refused),
        cmocka_unit_test(the_stored_code_of_a_replay_verifies_for_ever),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
