#include "code/code.h"
#include "format/parts.h"
#include "support.h"

#define FIRST "coindash: 2\nname: First\nmap:\nP.o\n"
#define SECOND "coindash: 2\nname: Second\nmap:\nP..o\n"

static char *code_of(const char *text)
{
    char *code = code_of_text(span_of_string(text), &(Error){0});
    assert_non_null(code);
    return code;
}

/* These two take over `words`. */
static void assert_opens_as(char *words, const char *expected)
{
    Buffer text = {words, strlen(words), strlen(words) + 1};
    Error error;
    if (!codes_unpack(&text, &error))
        fail_msg("%s: %s", words, error.message);
    assert_string_equal(text.items, expected);
    free(text.items);
}

static void assert_refused(char *words, const char *reason)
{
    Buffer text = {words, strlen(words), strlen(words) + 1};
    Error error;
    assert_false(codes_unpack(&text, &error));
    assert_contains(error.message, reason);
    assert_ptr_equal(text.items, words);
    free(words);
}

TEST(any_bytes_come_back_from_a_code_of_letters_and_digits)
{
    Random random = {1};
    for (int round = 0; round < 500; round++) {
        Buffer text = {0};
        const int32_t highest = random_between(&random, 1, UINT8_MAX);
        for (int size = round * 3; size >= 0; size--)
            LIST_PUSH(text, (char)random_between(&random, 0, highest));
        char *code = code_of_text(span_of(text), &(Error){0});
        Buffer back = {code, strlen(code), strlen(code) + 1};
        assert_int_equal(
            strspn(code, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"),
            back.count);
        assert_true(codes_unpack(&back, &(Error){0}));
        assert_true(buffer_equals(back, text));
        free(back.items);
        free(text.items);
    }
}

TEST(a_code_survives_any_wrapping_among_any_words)
{
    static const char *const BEFORE[] = {"",
                                         "Beat this, in Coin Dash 1-1: ",
                                         "coindash: 2 seconds faster!\n```\n",
                                         "\xef\xbb\xbf`",
                                         "https://example.org/coindash/?a=1#",
                                         "; **",
                                         "猫"};
    static const char *const AFTER[] = {"", "\n", "\n```\nGood luck", " and 9 more", ")", "x1"};
    static const char *const BREAKS[] = {"\n", "\r\n", "\n> > ", " ", "-\n    ", "\xe2\x80\x8b"};
    char *code = code_of(FIRST);
    Random random = {2};
    for (int round = 0; round < 2000; round++) {
        Buffer words = {0};
        const int32_t width = random_between(&random, 1, 80);
        const char *gap = BREAKS[random_next(&random) % COUNT_OF(BREAKS)];
        buffer_printf(&words, "%s", BEFORE[random_next(&random) % COUNT_OF(BEFORE)]);
        for (int i = 0; code[i]; i++)
            buffer_printf(&words, "%s%c", (i + round) % width == 0 ? gap : "", code[i]);
        buffer_printf(&words, "%s", AFTER[random_next(&random) % COUNT_OF(AFTER)]);
        assert_opens_as(words.items, FIRST);
    }
    free(code);
}

TEST(every_cut_and_every_changed_character_is_refused)
{
    char *code = code_of(FIRST);
    const int size = (int)strlen(code), mark = (int)strlen("coinDASH1");
    for (int at = mark; at < size; at++) {
        assert_refused(string_format("%.*s", at, code), "cut short or altered");
        assert_refused(string_format("%.*s... Read the rest of this message in the app", at, code),
                       "cut short or altered");
        assert_refused(string_format("%.*s%s", at, code, code + at + 1), "cut short or altered");
        for (int other = '!'; other <= '~'; other++)
            if (other != code[at])
                assert_refused(string_format("%.*s%c%s", at, code, other, code + at + 1),
                               "cut short or altered");
    }
    assert_refused(string_format("%s", code + 3), "lost its start");
    assert_refused(string_format("https://example.org/#%s", code + 1), "lost its start");
    assert_refused(string_format("coinDASH2%s", code + mark), "version 2 needs a later Coin Dash");
    free(code);
}

TEST(codes_and_levels_that_are_joined_make_a_pack)
{
    char *first = code_of(FIRST), *second = code_of(SECOND);
    assert_opens_as(string_format("%s\n%s\n", first, second), FIRST "\n" SECOND);
    assert_opens_as(string_format("One: %s, two: %s.", first, second), FIRST "\n" SECOND);
    assert_opens_as(string_format("%s%s\n", FIRST, second), FIRST "\n" SECOND);
    assert_opens_as(string_format("%s\n%s", first, SECOND), FIRST "\n\n" SECOND);
    assert_opens_as(string_format("[https://a.b/#%s](https://a.b/#%s)", first, first), FIRST);
    assert_refused(string_format("%s\n%.30s", first, second), "cut short");
    free(first);
    free(second);
}

TEST(a_level_that_quotes_a_code_is_left_as_it_is)
{
    char *code = code_of(SECOND);
    char *level = string_format("%s; from %s\nhint: %s\n", FIRST, code, code);
    assert_opens_as(string_format("%s", level), level);
    assert_opens_as(string_format("Only words."), "Only words.");
    free(level);
    free(code);
}

TEST(what_unpacks_past_the_limit_of_a_file_is_refused)
{
    char *text = memory_new(DASH_MAX_BYTES + 2, 1);
    memset(text, '\n', DASH_MAX_BYTES + 1);
    assert_null(code_of_text(span_of_string(text), &(Error){0}));
    text[DASH_MAX_BYTES - 8] = '\0';
    char *large = code_of(text), *short_one = code_of(FIRST);
    assert_refused(string_format("%s\n%s", short_one, large), "limit of 32 MiB");
    free(short_one);
    free(large);
    free(text);
}

/* The first declares 900 MB. The second declares 10 bytes, and holds 1,000. */
TEST(a_code_that_lies_about_its_size_is_refused)
{
    assert_refused(string_format("coinDASH10001yuJ72EgECE8005QW1f3R2v"), "limit of 32 MiB");
    assert_refused(string_format("coinDASH100020000AEgjAFrg0Ixf000000000002udZhL"), "altered");
}

static void assert_is_short_if_one_screen(const char *path)
{
    const Buffer text = test_read(path);
    DashFile file = test_dash_file(path);
    char *code = code_of(text.items);
    if (file.level.width <= 1280 && file.level.height <= 720 && strlen(code) > 2000)
        fail_msg("%s has a code of %zu characters", path, strlen(code));
    assert_opens_as(code, text.items);
    dash_free(&file);
    free(text.items);
}

TEST(a_campaign_level_of_one_screen_fits_a_message_with_its_run)
{
    assert_true(test_each_file("assets/levels/campaign/*/*.dash", assert_is_short_if_one_screen) >
                0);
}

/* Another program made the sample, out of the whole dictionary, so a change to any byte shows. */
TEST(a_code_of_version_1_opens_for_ever)
{
    const Buffer text = test_read(SOURCE_DIR "/tests/samples/code-1.txt");
    assert_opens_as(test_read(SOURCE_DIR "/tests/samples/code-1.code").items, text.items);
    free(text.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_come_back_from_a_code_of_letters_and_digits),
        cmocka_unit_test(a_code_survives_any_wrapping_among_any_words),
        cmocka_unit_test(every_cut_and_every_changed_character_is_refused),
        cmocka_unit_test(codes_and_levels_that_are_joined_make_a_pack),
        cmocka_unit_test(a_level_that_quotes_a_code_is_left_as_it_is),
        cmocka_unit_test(what_unpacks_past_the_limit_of_a_file_is_refused),
        cmocka_unit_test(a_code_that_lies_about_its_size_is_refused),
        cmocka_unit_test(a_campaign_level_of_one_screen_fits_a_message_with_its_run),
        cmocka_unit_test(a_code_of_version_1_opens_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
