/* Files as people type and paste them: each reads as the clean one does, or is refused with the
 * cause, and comments keep their places. */
#include "support.h"

#define TYPED SOURCE_DIR "/tests/samples/typed/"
#define HEAD "coindash: 1\n"
#define ARENA HEAD "size: 800 400\nplayer: 40 40\n"

static DashFile read_string(const char *text)
{
    DashFile file;
    Error error;
    if (!dash_read(&file, text, strlen(text), &error))
        fail_msg("line %d: %s, in:\n%s", error.line, error.message, text);
    return file;
}

static void assert_same_level(DashFile typed, DashFile clean)
{
    const Buffer a = dash_write(&(DashFile){.level = typed.level, .run = typed.run});
    const Buffer b = dash_write(&(DashFile){.level = clean.level, .run = clean.run});
    assert_string_equal(a.items, b.items);
    free(a.items);
    free(b.items);
    dash_free(&typed);
    dash_free(&clean);
}

static void assert_written_with(const DashFile *file, const char *part)
{
    const Buffer text = dash_write(file);
    assert_contains(text.items, part);
    DashFile again = read_string(text.items);
    const Buffer second = dash_write(&again);
    assert_string_equal(second.items, text.items);
    dash_free(&again);
    free(second.items);
    free(text.items);
}

static void assert_refused(const char *text, int line, const char *message)
{
    DashFile file;
    Error error;
    if (dash_read(&file, text, strlen(text), &error))
        fail_msg("'%s' was accepted", text);
    assert_contains(error.message, message);
    assert_int_equal(error.line, line);
}

TEST(pasted_files_read_as_the_clean_one)
{
    static const char *const PATHS[] = {TYPED "title-above.dash", TYPED "fence.dash",
                                        TYPED "zwsp.dash"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++)
        assert_same_level(test_dash_file(PATHS[i]), test_dash_file(TYPED "vault.dash"));
    assert_same_level(test_dash_file(TYPED "minus.dash"),
                      read_string(ARENA "coin: 700 40\nbouncer: 200 200 -100 -50"));
}

TEST(lookalikes_and_wrappings_make_no_difference)
{
    static const char *const TEXTS[] = {
        HEAD "coin: \u201410 100\nmap:\nP\u2026o\ninputs:\n5 \u2013",
        HEAD "\u200ecoin\u2060:\u2009-10\u202f1\u200b0\u00ad0\u200f\nmap:\nP.\u200d..o\n\u200b\n"
             "\ufeffinputs:\n5\u3000\u2212",
        "coindash\uff1a\uff11\ncoin: \uff0d10\uff0c100\nmap:\n\uff30...o\ninputs: 5 -",
        "Try this: my best\n\n```dash\n" HEAD "coin: -10 100\ninputs: 5 -\nmap:\nP...o\n```\n"
        "Run it with:\n```\ncoindash play it.dash\n```\n",
        "~~~\n" HEAD "coin: -10 100\ninputs: 5 -\nmap:\nP...o\n~~~\nThanks",
        "```" HEAD "coin: -10 100\ninputs: 5 -\nmap:\nP...o```\nThanks",
        HEAD "coin: -10 100\nmap:\nP...o\ninputs:\n5 -\n```",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        assert_same_level(read_string(TEXTS[i]),
                          read_string(HEAD "coin: -10 100\nmap:\nP...o\ninputs: 5 -"));
    assert_same_level(read_string("~~~\n" HEAD "map:\nP.o\n~~~\n"),
                      read_string(HEAD "map:\nP.o\n~~~\n"));
}

TEST(names_and_comments_keep_their_own_characters)
{
    DashFile file = read_string("A title\n" HEAD "name\uff1a a\u200cb \u2014 c\u2026; d\uff1a\n"
                                "map:\nP ; e \u2212 f\n```\nBye");
    assert_string_equal(file.level.name, "a\u200cb \u2014 c\u2026; d\uff1a");
    assert_written_with(&file, "; A title\ncoindash");
    assert_written_with(&file, "P ; e \u2212 f\n; Bye\n");
    dash_free(&file);
}

TEST(a_line_of_the_level_is_never_dropped_as_prose)
{
    assert_refused("```\n" HEAD "map:\nP.\n```\ncoin: 1 2", 6, "'coin' comes after the code fence");
    assert_refused("Title\ncoin: 1 2\n" HEAD "map:\nP.", 2, "must start with");
    assert_refused("; note\ncoindsh: 1\n", 2, "must start with");
}

TEST(a_comma_that_may_be_inside_a_number_is_named)
{
    const Buffer text = test_read(TYPED "decimal-comma.dash");
    assert_refused(text.items, 5, "the comma in '220,5' is ambiguous");
    free(text.items);
    assert_refused(ARENA "loop: 120 220,5 60,5 300 180", 4, "the comma in '220,5'");
    assert_refused(ARENA "patrol: 120 1,200 60 1,200 180 phase 3", 4, "the comma in '1,200'");
    assert_refused(ARENA "patrol: 120,5 220 60 220 180", 4, "'120,5' counts as two values");
    assert_refused(ARENA "coin: 100,5 200", 4, "'100,5' counts as two values");
    assert_refused(ARENA "medals: 900,5 600 400", 4, "'900,5' counts as two values");
}

TEST(commas_that_separate_are_read_as_ever)
{
    static const char *const PATHS[] = {
        "120,220,5,60,7,9,5,300,8",     "120 220,5 60,7 9,5 300,8", "120, 220,5, 60,7, 9,5, 300,8",
        "120, 220 5, 60 7, 9 5, 300 8", "120,220 5,60 7,9 5,300 8", "120,220,5 60,7 9,5 300,8",
    };
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        char *text = string_format(ARENA "coin: 100,200\nwall: 1,2 3,4\npatrol: %s", PATHS[i]);
        assert_same_level(read_string(text), read_string(ARENA "coin: 100 200\nwall: 1 2 3 4\n"
                                                               "patrol: 120 220 5 60 7 9 5 300 8"));
        free(text);
    }
}

TEST(spaces_that_stand_for_floor_are_named_and_indentation_is_not)
{
    static const char CAUSE[] = "a space is not a tile, so write '.' for floor";
    const Buffer text = test_read(TYPED "spaces-floor-edge.dash");
    assert_refused(text.items, 5, CAUSE);
    free(text.items);
    assert_refused(HEAD "map:\nP..o\n    \n...E", 5, CAUSE);
    assert_refused(HEAD "map:\nP..o\n  .E", 4, CAUSE);
    assert_refused(HEAD "map:\nP..o\n.E  ", 4, CAUSE);
    assert_refused(HEAD "map:\nP  o", 3, CAUSE);
    static const char *const INDENTED[] = {HEAD "map:\n  P.o\n  ..E", HEAD "map:\n P.o\n..E",
                                           HEAD "map:\nP.o  \n\n..E", HEAD "map: P.o\n     ..E",
                                           HEAD "map:\n  P.o ; a\n..E   ; b"};
    for (size_t i = 0; i < COUNT_OF(INDENTED); i++)
        assert_same_level(read_string(INDENTED[i]), read_string(HEAD "map:\nP.o\n..E"));
}

TEST(comments_stay_on_their_rows_and_inputs)
{
    DashFile file = test_dash_file(TYPED "comments-in-map.dash");
    *level_tile(&file.level, (Point){2, 1}) = '#';
    assert_written_with(&file, "map:\n##############\n#P#o...~~.o..# ; row 1: jump here\n"
                               "#..#...~~....#\n; the lower half\n"
                               "#..#.o.#####.# ; row 3: secret\n#o.");
    assert_written_with(&file, "inputs:\n20 R ; walk to first coin\n1 RX ; dash\n90 R\n");
    dash_free(&file);

    static const char LIKE_LINES[] = "inputs:\n5 R\n; then\n6 R ; a\n7 R ; b\n8 R\n9 L ; c\n";
    char *text = string_format(ARENA "%s", LIKE_LINES);
    file = read_string(text);
    assert_written_with(&file, LIKE_LINES);
    dash_free(&file);
    free(text);
}

TEST(comments_outlive_their_rows_and_inputs)
{
    DashFile file = read_string(HEAD "map:\nP ; a\n. ; b\n# ; c\ninputs:\n5 R ; d\n5 L ; e\n");
    LIST_PUSH(file.level.tiles, '~');
    file.level.height += TILE_SIZE;
    assert_written_with(&file, "map:\nP ; a\n. ; b\n#\n~ ; c\n");
    file.level.tiles.count = 2;
    file.level.height = 2 * TILE_SIZE;
    assert_written_with(&file, "map:\nP ; a\n; b\n. ; c\n");

    file.run.spans.items[1].ticks -= 2; /* as when a win cuts the inputs short */
    file.run.ticks -= 2;
    assert_written_with(&file, "inputs:\n5 R ; d\n3 L ; e\n");
    file.run.spans.items[1].input.dash = true;
    assert_written_with(&file, "; d\n; e\ninputs:\n5 R\n3 LX\n");
    run_free(&file.run);
    assert_written_with(&file, ". ; c\n; d\n; e\n");
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pasted_files_read_as_the_clean_one),
        cmocka_unit_test(lookalikes_and_wrappings_make_no_difference),
        cmocka_unit_test(names_and_comments_keep_their_own_characters),
        cmocka_unit_test(a_line_of_the_level_is_never_dropped_as_prose),
        cmocka_unit_test(a_comma_that_may_be_inside_a_number_is_named),
        cmocka_unit_test(commas_that_separate_are_read_as_ever),
        cmocka_unit_test(spaces_that_stand_for_floor_are_named_and_indentation_is_not),
        cmocka_unit_test(comments_stay_on_their_rows_and_inputs),
        cmocka_unit_test(comments_outlive_their_rows_and_inputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
