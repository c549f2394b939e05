#include "format/things.h"
#include "support.h"

#include <ctype.h>

#define REPLAY SOURCE_DIR "/tests/samples/replay-1.dash"

static DashFile read_back(Buffer text)
{
    DashFile file;
    Error error;
    if (!dash_read(&file, text.items, text.count, &error))
        fail_msg("line %d: %s, in:\n%s", error.line, error.message, text.items);
    free(text.items);
    return file;
}

static void assert_same_play(const DashFile *a, const DashFile *b)
{
    assert_int_equal(level_hash(&a->level), level_hash(&b->level));
    assert_memory_equal(&a->level.rules, &b->level.rules, sizeof(Rules));
    assert_memory_equal(a->level.medal_ticks, b->level.medal_ticks, sizeof a->level.medal_ticks);
    assert_int_equal(a->level.palette, b->level.palette);
    if (a->run.ticks > 0) /* without a run, the file has no place for its rules */
        assert_memory_equal(&a->run.rules, &b->run.rules, sizeof(Rules));
    assert_int_equal(a->run.spans.count, b->run.spans.count);
    for (size_t i = 0; i < a->run.spans.count; i++) {
        assert_int_equal(a->run.spans.items[i].ticks, b->run.spans.items[i].ticks);
        assert_true(input_equal(a->run.spans.items[i].input, b->run.spans.items[i].input));
    }
    assert_int_equal(a->run.claim.state, b->run.claim.state);
    assert_int_equal(a->run.checks.count, b->run.checks.count);
    assert_memory_equal(a->run.checks.items, b->run.checks.items,
                        a->run.checks.count * sizeof(uint32_t));
}

static void assert_round_trip(const DashFile *file)
{
    DashFile again = read_back(dash_write(file));
    assert_same_play(file, &again);
    assert_string_equal(file->level.name, again.level.name);
    assert_string_equal(file->level.hint, again.level.hint);
    dash_free(&again);
}

static void survives_writing(const char *path)
{
    DashFile file = test_dash_file(path);
    assert_round_trip(&file);
    dash_free(&file);
}

TEST(every_stored_file_is_the_same_when_written_and_read_back)
{
    assert_true(test_each_file("tests/samples/*.dash", survives_writing) > 0);
    assert_true(test_each_file("tests/cases/*/*.dash", survives_writing) > 0);
    assert_true(test_each_file("assets/levels/*.dash", survives_writing) > 0);
}

static void randomise(Random *random, const Field *field, void *owner)
{
    if (field)
        field_set(field, owner, random_between(random, field->min, field->max));
}

static void add_random_thing(Random *random, Level *level, ThingKind kind)
{
    const ThingType *type = THING_TYPES[kind];
    const uint32_t points = thing_has(kind, TRAIT_PATH)       ? 5
                            : thing_has(kind, TRAIT_TWO_ENDS) ? 2
                                                              : 0;
    Thing thing = {.kind = kind, .first_point = (uint32_t)level->points.count};
    for (int i = 0; i < THING_MAX_FIELDS; i++)
        randomise(random, type->fields[i], &thing);
    for (int i = 0; i < THING_MAX_OPTIONS; i++)
        randomise(random, type->options[i], &thing);
    for (; thing.point_count < points; thing.point_count++)
        LIST_PUSH(level->points, (Point){random_between(random, -16384, 16384), 7});
    if (!type->problem || !type->problem(level, &thing))
        LIST_PUSH(level->things, thing);
}

TEST(any_values_in_range_are_the_same_when_written_and_read_back)
{
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        DashFile file = test_dash("size: 500 400\nplayer: 1 2");
        for (ThingKind kind = THING_COIN; kind < THING_KIND_COUNT; kind++)
            add_random_thing(&random, &file.level, kind);
        for (size_t i = 0; i < RULE_COUNT; i++) {
            randomise(&random, &RULE_FIELDS[i], &file.level.rules);
            randomise(&random, &RULE_FIELDS[i], &file.run.rules);
        }
        for (int i = 0; i < 30; i++) {
            Input input = test_random_input(&random);
            input.aim = test_random_input(&random).move;
            input.fire = i % 3 == 0;
            run_append(&file.run, input, random_between(&random, 1, 999));
            LIST_PUSH(file.run.checks, (uint32_t)random_next(&random) >> i);
        }
        assert_round_trip(&file);
        dash_free(&file);
    }
}

/* The replay with every `from` replaced by `to`. */
static Buffer retyped(const char *from, const char *to)
{
    const Buffer clean = test_read(REPLAY);
    Buffer text = {0};
    const char *rest = clean.items;
    for (const char *found; (found = strstr(rest, from)); rest = found + strlen(from))
        buffer_printf(&text, "%.*s%s", (int)(found - rest), rest, to);
    assert_true(text.count > 0);
    buffer_printf(&text, "%s", rest);
    free(clean.items);
    return text;
}

static void assert_plays_as_the_replay(Buffer text)
{
    DashFile clean = test_dash_file(REPLAY), messy = read_back(text);
    assert_same_play(&clean, &messy);
    dash_free(&clean);
    dash_free(&messy);
}

TEST(spacing_and_comments_make_no_difference)
{
    static const char *const HABITS[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n"},
        {"\n", "\n \t "},
        {"\n", "\n\n\n"},
        {"\n", " ; why: not\n"},
        {"\n", "\n;coin: 1\n"},
        {" ", "\t"},
        {" ", "\xc2\xa0"},
        {" ", ", "},
        {": ", ":"},
        {":", " : "},
        {" 60", " +060"},
        {"; A replay", "\xef\xbb\xbf; A replay"},
        {"\n8 D\n", "\n8 D"},
        {"DRX", "X R D"},
        {"86 R", "40 R\n0 L\n46 R"},
    };
    for (size_t i = 0; i < COUNT_OF(HABITS); i++)
        assert_plays_as_the_replay(retyped(HABITS[i][0], HABITS[i][1]));
}

TEST(letter_case_makes_no_difference)
{
    int (*const cases[])(int) = {toupper, tolower};
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        const Buffer text = test_read(REPLAY);
        for (size_t i = 0; i < text.count; i++)
            text.items[i] = (char)cases[c]((unsigned char)text.items[i]);
        assert_plays_as_the_replay(text);
    }
}

TEST(the_first_versions_level_means_what_it_did)
{
    DashFile file = test_dash_file(SOURCE_DIR "/tests/samples/level-1.dash");
    const Level *level = &file.level;
    assert_string_equal(level->name, "Everything; once over");
    assert_string_equal(level->hint, "Key, door, dash — then the exit");
    assert_int_equal(level->palette, 3);
    assert_int_equal(level->medal_ticks[MEDAL_GOLD], 900);
    assert_int_equal(level->rules.dash_length, 130);
    assert_int_equal(level->compiled.pickups.count, 8);
    assert_int_equal(file.run.rules.hearts, 4);
    DashFile replay = test_dash_file(REPLAY);
    assert_int_equal(level_hash(level), level_hash(&replay.level));
    assert_int_equal(replay.run.rules.hearts, 5);
    dash_free(&replay);
    dash_free(&file);
}

TEST(keys_may_come_in_any_order)
{
    DashFile file =
        test_dash("inputs: 5 R\nplayed: speed 9\nrule: hearts 7\nmap:\nP\nrules: classic");
    assert_int_equal(file.run.ticks, 5);
    assert_int_equal(file.run.rules.speed, 9);
    assert_int_equal(file.run.rules.hearts, 7);
    assert_int_equal(file.run.rules.dash_length, 0);
    assert_int_equal(file.level.rules.speed, 260);
    dash_free(&file);
}

TEST(comments_are_written_back_with_their_lines)
{
    DashFile file = test_dash("; one\ncoin: 1,2 ; two\nMAP:\np. ; three\n;four");
    const Buffer text = dash_write(&file);
    assert_string_equal(
        text.items, "coindash: 2\nrules: dash\n; one\n; two\ncoin: 1 2\nmap:\nP. ; three\n;four\n");
    free(text.items);
    dash_free(&file);
}

TEST(a_name_cannot_add_lines_to_a_file)
{
    DashFile file = test_dash("map:\nP.");
    level_set_text(&file.level.name, "a\ncoin: 1 2", 11);
    DashFile again = read_back(dash_write(&file));
    assert_int_equal(again.level.things.count, 0);
    dash_free(&again);
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stored_file_is_the_same_when_written_and_read_back),
        cmocka_unit_test(any_values_in_range_are_the_same_when_written_and_read_back),
        cmocka_unit_test(spacing_and_comments_make_no_difference),
        cmocka_unit_test(letter_case_makes_no_difference),
        cmocka_unit_test(the_first_versions_level_means_what_it_did),
        cmocka_unit_test(keys_may_come_in_any_order),
        cmocka_unit_test(comments_are_written_back_with_their_lines),
        cmocka_unit_test(a_name_cannot_add_lines_to_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
