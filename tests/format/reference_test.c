/* docs/format.md must keep up with the code. */
#include "format/things.h"
#include "play/playback.h"
#include "sim/check.h"
#include "support.h"

#define PAGE SOURCE_DIR "/docs/format.md"

static void assert_documented(char *words)
{
    const Buffer page = test_read(PAGE);
    if (!strstr(page.items, words))
        fail_msg("docs/format.md lacks \"%s\"", words);
    free(page.items);
    free(words);
}

TEST(every_key_has_a_row)
{
    for (size_t i = 0; dash_key_name(i); i++)
        assert_documented(string_format("\n| `%s", dash_key_name(i)));
}

TEST(every_thing_is_shown_with_its_values_in_order)
{
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        char *form = thing_form(kind);
        assert_documented(string_format("\n| `%s` |", form));
        free(form);
    }
}

TEST(every_rule_is_shown_with_its_range_and_its_value_in_each_mode)
{
    for (const Field *rule = RULE_FIELDS; rule < RULE_FIELDS + RULE_COUNT; rule++) {
        Buffer row = {0};
        buffer_printf(&row, "\n| `%s` | %d to %d |", rule->name, rule->min, rule->max);
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            const Rules rules = rules_of_mode(mode);
            buffer_printf(&row, " %d |", field_get(rule, &rules));
        }
        assert_documented(row.items);
    }
}

TEST(every_example_is_a_sound_level_whose_claim_is_true)
{
    const Buffer page = test_read(PAGE);
    int examples = 0;
    for (char *at = page.items; (at = strstr(at, "```\ncoindash: ")); examples++) {
        char *lines = at + strlen("```\n");
        at = strstr(lines, "```");
        *at++ = '\0';
        DashFile file = test_dash(lines);
        const Faults faults = level_check(&file.level);
        assert_int_equal(faults.count, 0);
        Error error;
        free(run_verify(&file.level, &file.run, NULL, NULL, &error));
        assert_string_equal(error.message, "");
        free(faults.items);
        dash_free(&file);
    }
    assert_true(examples > 0);
    free(page.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_has_a_row),
        cmocka_unit_test(every_thing_is_shown_with_its_values_in_order),
        cmocka_unit_test(every_rule_is_shown_with_its_range_and_its_value_in_each_mode),
        cmocka_unit_test(every_example_is_a_sound_level_whose_claim_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
