/* Every way that a file can be refused, with the line and the words that its maker sees. */
#include "support.h"

static void assert_refused(const char *bytes, size_t size, int line, const char *message)
{
    DashFile file;
    Error error;
    if (dash_read(&file, bytes, size, &error))
        fail_msg("'%.200s' was accepted", bytes);
    assert_contains(error.message, message);
    assert_int_equal(error.line, line);
}

TEST(a_file_must_be_utf8_and_start_with_a_known_version)
{
    static const struct {
        const char *text;
        int line;
        const char *message;
    } CASES[] = {
        {"", 1, "the file is empty"},
        {"\n; only a comment\n", 1, "the file is empty"},
        {"\nname: x\ncoindash: 1", 2, "a level must start with 'coindash: 2'"},
        {"coindash 1", 1, "a level must start with 'coindash: 2'"},
        {"coindash:", 1, "the format's version is missing"},
        {"coindash: 3\nlaser: 9", 1, "format version 3 needs a later Coin Dash"},
        {"coindash: 1\r\n\r\nname: caf\xe9\r\n", 3, "this is not UTF-8 text"},
        {"\xff\xfe", 1, "save the file as UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(CASES[i].text, strlen(CASES[i].text), CASES[i].line, CASES[i].message);
    assert_refused("coindash: 1\nname: \0", 19, 2, "this is not UTF-8 text");
}

/* Each follows "coindash: 1", and is at fault on its last line. */
static const char *const MISTAKES[][2] = {
    {"hello there", "'hello there' is not 'key: value'; a comment starts with ';'"},
    {"patroll: 1", "unknown key 'patroll'; the nearest is 'patrol'"},
    {"\n\nCOINS: 1 2", "unknown key 'COINS'; the nearest is 'coin'"},
    {"map:\nP\nimputs:", "unknown key 'imputs'; the nearest is 'inputs'"},
    {"\x1b[2J%s: 1", "unknown key '?[2J%s'"},
    {"name: a\nname: b", "'name' is already given on line 2"},
    {"map:\nP\nmap:", "'map' is already given on line 2"},
    {"rules: clasic", "unknown rules 'clasic'; the nearest is 'classic'"},
    {"rule: sped 3", "unknown rule 'sped'; the nearest is 'speed'"},
    {"rule: hearts 0", "hearts must be a whole number from 1 to 99, not '0'"},
    {"played: hearts", "hearts is missing"},
    {"rule: hearts 1\nrule: hearts 2", "hearts is given twice"},
    {"palette: 13", "palette must be a whole number from 1 to 12, not '13'"},
    {"medals: 100 200 50", "the gold time, no slower than silver, must be"},
    {"size: 16385 600", "width must be a whole number from 32 to 16384"},
    {"size: 800 600 1", "'1' is one value too many"},
    {"player: 1 2", "the level needs a 'map:' or a 'size:'"},
    {"size: 800 600", "the level needs a player"},
    {"size: 800 600\nmap:\nP.", "this map is 80 by 40 px, which is not the size given"},
    {"player: 1 2\nplayer: 1 2", "a second player; the first is on line 2"},
    {"map:\nP\nP", "a second player; the first is on line 3"},
    {"map:\nP.é", "'é' in column 3 is not a tile"},
    {"map:\nP .", "' ' in column 2 is not a tile"},
    {"map:\nP..\n..", "this row has 2 tiles, but the first has 3"},
    {"coin: 1", "y is missing; write 'coin: x y'"},
    {"coin: 1.5 2", "x must be a whole number from -16384 to 16384, not '1.5'"},
    {"coin: 18446744073709551617 2", "not '18446744073709551617'"},
    {"coin: - 2", "not '-'"},
    {"wall: 0 0 0 5", "width must be a whole number from 1 to 16384"},
    {"pit: 0 0 16 15", "height must be a whole number from 16 to 16384"},
    {"key: 1 2 4", "lock must be a whole number from 1 to 3"},
    {"patrol: 9  1 2", "x is missing; write 'patrol: speed x y x y ... [phase N]'"},
    {"loop: 9  1 2  3 4  5", "y is missing"},
    {"loop: 9  1 2  3 4  phase", "phase is missing"},
    {"gate: 9 9  0 0  0 99  phase 1 phase 2", "'phase' is one value too many"},
    {"gate: 9 9  0 0  0 99  swep 1", "write 'gate: speed gap x y x y [phase N] [sweep N]'"},
    {"gate: 9 9  0 0  50 50", "a gate's ends must be in one row or one column"},
    {"gate: 9 50  0 0  50 0", "a gate must be longer than its gap"},
    {"turret: 1 2 0 0 60", "a turret's bolts need a speed"},
    {"turret: 1 2 9 0 0", "period must be a whole number from 1 to 30000"},
    {"outcome: win", "unknown result 'win'; the nearest is 'won'"},
    {"outcome: won, ticks 1, hearts 3", "'coins' is missing; write 'outcome: won, ticks N"},
    {"outcome: won ticks 1 coins 1 hearts 1 score 1 state xyz", "state must be hexadecimal digits"},
    {"checks:\n00 0g", "a check must be hexadecimal digits, not '0g'"},
    {"checks:\n123456789", "a check has at most eight digits"},
    {"inputs:\nR 60", "the number of ticks (6 hours at most) must be a whole number"},
    {"inputs:\n-1 R", "not '-1'"},
    {"inputs:\n60", "the keys are missing; write - for none"},
    {"inputs:\n60 RQ", "unknown keys 'RQ'"},
    {"inputs:\n60 R move 1 2", "give direction keys or 'move', not both"},
    {"inputs:\n60 aim 101 0", "a direction's x must be a whole number from -100 to 100"},
    {"inputs:\n2592000 R\n1 L", "the inputs pass the limit of 6 hours"},
    {"inputs:\n9 R\ncoin: 1 2\n9 R", "'9 R' is not 'key: value'"},
};

TEST(each_mistake_is_named_with_its_line)
{
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        char *text = string_format("coindash: 1\n%s\n", MISTAKES[i][0]);
        int lines = 0;
        for (const char *c = text; *c; c++)
            lines += *c == '\n';
        assert_refused(text, strlen(text), lines, MISTAKES[i][1]);
        free(text);
    }
}

/* `max` copies of `piece` are accepted, and one more is refused on `line`. */
static void assert_limit(const char *head, const char *piece, size_t max, int line,
                         const char *message)
{
    Buffer text = {0};
    buffer_printf(&text, "coindash: 1\n%s", head);
    for (size_t i = 0; i < max; i++)
        buffer_append(&text, piece, strlen(piece));
    DashFile file;
    assert_true(dash_read(&file, text.items, text.count, &(Error){0}));
    dash_free(&file);
    buffer_append(&text, piece, strlen(piece));
    assert_refused(text.items, text.count, line, message);
    free(text.items);
}

TEST(each_limit_can_be_met_but_not_passed)
{
    assert_limit("map:\nP", ".", 408, 3, "a map has at most 409 tiles (16384 px) a side");
    assert_limit("map:\nP\n", ".\n", 408, 412, "a map has at most 409 tiles");
    assert_limit("map:\nP#\n", "coin: 1 1\n", 199998, 200002, "past the limit of 200000 things");
    assert_limit("map:\nP\ninputs:\n", "432000 R\n", 6, 11, "the limit of 6 hours");
}

TEST(a_file_too_large_is_refused_unread)
{
    char *zeros = memory_new(DASH_MAX_BYTES + 1, 1);
    assert_refused(zeros, DASH_MAX_BYTES + 1, 0, "the file is past the limit of 32 MiB");
    assert_refused(zeros, DASH_MAX_BYTES, 1, "this is not UTF-8 text");
    free(zeros);
}

TEST(a_file_cut_at_any_length_is_read_or_refused_with_a_line)
{
    const Buffer text = test_read(SOURCE_DIR "/tests/samples/replay-1.dash");
    for (size_t size = 0; size <= text.count; size++) {
        char *cut = memory_copy(text.items, size);
        DashFile file;
        Error error;
        if (dash_read(&file, cut, size, &error))
            dash_free(&file);
        else
            assert_true(error.line > 0 && error.message[0]);
        free(cut);
    }
    free(text.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_must_be_utf8_and_start_with_a_known_version),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(each_limit_can_be_met_but_not_passed),
        cmocka_unit_test(a_file_too_large_is_refused_unread),
        cmocka_unit_test(a_file_cut_at_any_length_is_read_or_refused_with_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
