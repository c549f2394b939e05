/* Cutting the text of a pack into levels, and joining levels into one. */
#include "format/parts.h"
#include "support.h"

/* Each ends in another kind of line. */
static const char *const BODIES[] = {
    "name: Rows\nmap:\n#####\n#PoE#\n#####\n",
    "map:\nPoooo\n=====\n",
    "map:\nP.o\nAAA\nRRR\n",
    "map:\nP.o\n~~~\n",
    "map:\nPool\n",
    "map:\nPool\nCrab\n",
    "map:\nPo\ninputs:\n+12 move 1 2\n",
    "size: 200 80\nplayer: 20 20\ncoin: 90 20\n",
    "size: 200 80\nplayer: 20 20\ninputs:\n12 DRX\n6 X move 16 3\n",
    "size: 200 80\nplayer: 20 20\ninputs:\n130 R\nchecks:\nfacebead\n",
    "map:\nPo\nname: Last line\n",
    "map:\nP..o\nhint: Write coindash: 2\n; coindash: 1\n",
    "map:\nP...o ; the end\n",
};
static const char *const TITLES[] = {
    "My second level\n",    "Level 2: The Vault\n\n", "Garden\n======\n",  "# Stage 10\nby Ann\n",
    "Title: Caf\xc3\xa9\n", "=== Night run ===\n\n",  "1-1 First steps\n", "; A comment\n",
};

static Parts split(Buffer text)
{
    Parts parts;
    assert_true(parts_split(text, &parts, &(Error){0}));
    size_t covered = 0;
    for (size_t i = 0; i < parts.count; covered += parts.items[i++].text.size)
        assert_ptr_equal(parts.items[i].text.at, text.items + covered);
    assert_int_equal(covered, text.count);
    return parts;
}

static Buffer text_of(const char *string)
{
    return (Buffer){.items = (char *)string, .count = strlen(string)};
}

/* All of a level and its run that is not a comment. */
static Buffer meaning_of(Part part)
{
    DashFile file;
    Error error;
    if (!part_read(&file, part, &error))
        fail_msg("%d: %s in\n%.*s", error.line, error.message, (int)part.text.size, part.text.at);
    file.comments.count = 0;
    file.row_comments.count = file.input_comments.count = 0;
    const Buffer text = dash_write(&file);
    dash_free(&file);
    return text;
}

static void assert_holds(Buffer pack, const Buffer *files, size_t count)
{
    const Parts parts = split(pack);
    if (parts.count != count)
        fail_msg("%zu levels, not %zu, in\n%s", parts.count, count, pack.items);
    for (size_t i = 0; i < count; i++) {
        const Buffer got = meaning_of(parts.items[i]),
                     wanted = meaning_of((Part){.text = span_of(files[i])});
        assert_string_equal(got.items, wanted.items);
        free(got.items);
        free(wanted.items);
    }
    free(parts.items);
}

static size_t random_below(Random *random, size_t count)
{
    return (size_t)(random_next(random) % count);
}

/* With no newline and no mark before it, nothing would show where a title starts. */
static Buffer random_file(Random *random, bool follows_newline)
{
    static const char *const ENDINGS[] = {"\n", "\r\n", "\r"};
    const bool marked = random_below(random, 3) == 0;
    const bool titled = (marked || follows_newline) && random_below(random, 2);
    const bool fenced = titled && random_below(random, 3) == 0;
    const char *title = titled ? TITLES[random_below(random, COUNT_OF(TITLES))] : "";
    const int version = 1 + (int)random_below(random, 2);
    const char *body = BODIES[random_below(random, COUNT_OF(BODIES))];
    char *plain =
        string_format("%s%s%scoindash: %d\n%s%s", marked ? "\xef\xbb\xbf" : "", title,
                      fenced ? "```\n" : "", version, body, fenced ? "```\nEnjoy it\n" : "");
    if (random_below(random, 3) == 0)
        plain[strlen(plain) - 1] = '\0';
    const char *ending = ENDINGS[random_below(random, COUNT_OF(ENDINGS))];
    Buffer file = {0};
    for (const char *c = plain; *c; c++)
        buffer_append(&file, *c == '\n' ? ending : c, *c == '\n' ? strlen(ending) : 1);
    free(plain);
    return file;
}

TEST(files_put_end_to_end_or_joined_are_the_same_levels_again)
{
    Random random = {14};
    for (int round = 0; round < 1500; round++) {
        Buffer files[5], cat = {0}, joined = {0};
        const size_t count = 1 + random_below(&random, COUNT_OF(files));
        for (size_t i = 0; i < count; i++) {
            files[i] = random_file(&random, i == 0 || strchr("\r\n", cat.items[cat.count - 1]));
            buffer_append(&cat, files[i].items, files[i].count);
            parts_append(&joined, span_of(files[i]));
        }
        assert_holds(cat, files, count);
        assert_holds(joined, files, count);
        const Parts parts = split(joined);
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(level_text_hash(parts.items[i].text),
                             level_text_hash(span_of(files[i])));
            free(files[i].items);
        }
        free(parts.items);
        free(cat.items);
        free(joined.items);
    }
}

static void assert_is_one_level(const char *path)
{
    const Buffer text = test_read(path);
    const Parts parts = split(text);
    assert_int_equal(parts.count, 1);
    free(parts.items);
    free(text.items);
}

TEST(a_file_of_one_level_is_never_cut)
{
    assert_true(test_each_file("tests/cases/dash/?*.dash", assert_is_one_level) > 10);
    const Parts parts = split(text_of("coindash: 1\nname: Mycoindash: 1\n;xcoindash: 2\nmap:\nPo"));
    assert_int_equal(parts.count, 1);
    free(parts.items);
}

TEST(a_header_is_found_however_it_was_typed)
{
    static const char *const HEADERS[] = {"  COINDASH \t: 2", "coindash\xef\xbc\x9a 2",
                                          "coindash\xe2\x80\x8b: 2", "```coindash:2"};
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++) {
        char *text = string_format("coindash: 2\n;%*s\nmap:\nPo\n%s\nmap:\nPo\n", 480 + 8 * (int)i,
                                   "", HEADERS[i]);
        const Parts parts = split(text_of(text));
        assert_int_equal(parts.count, 2);
        free(meaning_of(parts.items[1]).items);
        free(parts.items);
        free(text);
    }
}

TEST(joining_keeps_any_heading_out_of_the_level_before)
{
    const Buffer files[] = {text_of("coindash: 2\nmap:\nP.o\n"),
                            text_of("~~~\ncoindash: 2\nmap:\nP.o\n~~~~\n"),
                            text_of("coindash: 2\nmap:\nPo\n"),
                            text_of("`So far\nGo\ncoind\xef\xbb\xbf"
                                    "ash: 1\nmap:\nPo\n")};
    Buffer joined = {0};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        parts_append(&joined, span_of(files[i]));
    assert_holds(joined, files, COUNT_OF(files));
    free(joined.items);
}

TEST(a_slip_at_the_end_of_a_level_is_reported_and_never_taken_for_a_title)
{
    static const char *const ENDINGS[] = {
        "map:\n#Po#\n##x#",
        "map:\n#Po#\nLeft",
        "map:\n#Po#\n#####",
        "map:\n#Po#\n#  #",
        "map:\n#Po#\nPooo.",
        "map:\n#Po#\n####My title",
        "map:\nPo\ncion: 20 20",
        "map:\nPo\nrulez: classic",
        "size: 80 80\nplayer: 20 20\ncoin 20 60",
        "map:\nPo\ninputs:\n90 Right",
        "map:\nPo\ninputs:\nDRX 12",
        "map:\n#Po#\nsome words\n####",
    };
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        char *text = string_format("coindash: 2\n%s\ncoindash: 2\nmap:\nPo\n", ENDINGS[i]);
        const Parts parts = split(text_of(text));
        DashFile file;
        assert_int_equal(parts.count, 2);
        if (part_read(&file, parts.items[0], &(Error){0}))
            fail_msg("the slip was lost from\n%s", text);
        free(parts.items);
        free(text);
    }
}

TEST(lines_are_counted_in_the_whole_file)
{
    const Parts parts = split(text_of("coindash: 2\r\nmap:\r\nPocoindash: 1\rmap:\rP?\n\n"
                                      "coindash: 2\nname: caf\xe9\n"));
    DashFile file;
    Error error;
    assert_int_equal(parts.count, 3);
    assert_false(part_read(&file, parts.items[1], &error));
    assert_int_equal(error.line, 5);
    assert_false(part_read(&file, parts.items[2], &error));
    assert_int_equal(error.line, 8);
    free(parts.items);
}

TEST(comments_go_with_the_next_level_unless_a_blank_line_parts_them)
{
    const Parts parts =
        split(text_of("coindash: 2\n; mine\n\n; yours\n\ncoindash: 2\n; his\ncoindash: 2"));
    assert_int_equal(parts.items[0].text.size, strlen("coindash: 2\n; mine\n\n"));
    assert_int_equal(parts.items[2].text.size, strlen("; his\ncoindash: 2"));
    free(parts.items);
}

TEST(a_name_and_an_author_are_kept_and_are_no_part_of_the_level)
{
    DashFile plain = test_dash("map:\nPo\n"),
             named = test_dash("pack: A; B\nauthor: Ann %s\nmap:\nPo\n");
    assert_int_equal(level_hash(&plain.level), level_hash(&named.level));
    const Buffer text = dash_write(&named);
    assert_contains(text.items, "coindash: 2\npack: A; B\nauthor: Ann %s\n");
    assert_int_equal(level_text_get(span_of(text), "pack").size, strlen("A; B"));
    free(text.items);
    dash_free(&plain);
    dash_free(&named);
}

TEST(setting_a_key_changes_only_its_line)
{
    static const char *const CASES[][3] = {
        {"Hi\r\ncoindash: 1\r\nmap:\r\nPo", "X", "Hi\r\ncoindash: 1\r\npack: X\r\nmap:\r\nPo"},
        {"coindash: 2\n PACK : old\nname: a\n", "X\nname: b", "coindash: 2\npack: X\nname: a\n"},
        {"coindash: 2\npack: old\nname: a\n", "", "coindash: 2\nname: a\n"},
        {"coindash: 2", "X", "coindash: 2\npack: X\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Buffer text =
            level_text_with(span_of(text_of(CASES[i][0])), "pack", span_of_string(CASES[i][1]));
        assert_string_equal(text.items, CASES[i][2]);
        free(text.items);
    }
}

TEST(a_pack_past_the_limit_is_refused_and_so_is_any_where_one_level_is_wanted)
{
    Buffer text = {0};
    for (int i = 0; i < PACK_MAX_LEVELS; i++)
        buffer_printf(&text, "coindash: 2\nmap:\nPo\n");
    Parts parts = split(text);
    assert_int_equal(parts.count, PACK_MAX_LEVELS);
    free(parts.items);
    DashFile file;
    Error error;
    assert_false(dash_read(&file, text.items, text.count, &error));
    assert_contains(error.message, "a second level starts here");
    buffer_printf(&text, "coindash: 2\n");
    assert_false(parts_split(text, &parts, &error));
    assert_contains(error.message, "limit of 10000 levels");
    free(text.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_put_end_to_end_or_joined_are_the_same_levels_again),
        cmocka_unit_test(a_file_of_one_level_is_never_cut),
        cmocka_unit_test(a_header_is_found_however_it_was_typed),
        cmocka_unit_test(joining_keeps_any_heading_out_of_the_level_before),
        cmocka_unit_test(a_slip_at_the_end_of_a_level_is_reported_and_never_taken_for_a_title),
        cmocka_unit_test(lines_are_counted_in_the_whole_file),
        cmocka_unit_test(comments_go_with_the_next_level_unless_a_blank_line_parts_them),
        cmocka_unit_test(a_name_and_an_author_are_kept_and_are_no_part_of_the_level),
        cmocka_unit_test(setting_a_key_changes_only_its_line),
        cmocka_unit_test(a_pack_past_the_limit_is_refused_and_so_is_any_where_one_level_is_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
