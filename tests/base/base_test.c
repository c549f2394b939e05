#include "support.h"

TEST(a_list_keeps_its_items_as_it_grows)
{
    LIST(int) list = {0};
    for (int i = 0; i < 10000; i++)
        LIST_PUSH(list, 3 * i);
    assert_int_equal(list.count, 10000);
    for (int i = 0; i < 10000; i++)
        assert_int_equal(list.items[i], 3 * i);
    free(list.items);
}

TEST(formatted_text_is_whole_at_every_length)
{
    Buffer text = {0};
    for (int width = 1; width < 300; width++) {
        const size_t before = text.count;
        buffer_printf(&text, "%*s", width, "x");
        assert_int_equal(text.count, before + (size_t)width);
        assert_string_equal(text.items + text.count - 1, "x");
    }
    free(text.items);
}

TEST(only_well_formed_utf8_is_a_character)
{
    static const struct {
        const char *bytes;
        size_t size;
    } CASES[] = {
        {"a", 1},
        {"é", 2},
        {"€", 3},
        {"\xf0\x9f\xaa\x99", 4},
        {"\x80", 0},
        {"\xc0\xaf", 0},
        {"\xe2\x82", 0},
        {"\xc3(", 0},
        {"\xe0\x80\x9b", 0},
        {"\xed\xa0\x80", 0},
        {"\xf0\x80\x80\x80", 0},
        {"\xf4\x90\x80\x80", 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(utf8_character_size(CASES[i].bytes, strlen(CASES[i].bytes)),
                         CASES[i].size);
}

TEST(an_error_holds_nothing_that_a_terminal_would_obey)
{
    Error error;
    assert_false(error_set(&error, 7, "%s", "caf\xc3\xa9 \x1b[1m \xc2\x9b \xff \x7f %n"));
    assert_string_equal(error.message, "café ?[1m ?? ? ? %n");
    assert_int_equal(error.line, 7);
}

TEST(the_generator_is_splitmix64)
{
    Random random = {0};
    assert_int_equal(random_next(&random), 0xe220a8397b1dcdafU);
    assert_int_equal(random_next(&random), 0x6e789e6aa1b965f4U);
}

TEST(draws_cover_their_range_evenly)
{
    Random random = {1};
    int counts[5] = {0};
    for (int i = 0; i < 50000; i++) {
        const int32_t draw = random_between(&random, -2, 2);
        assert_in_range(draw + 2, 0, 4);
        counts[draw + 2]++;
        const float unit = random_unit(&random);
        assert_true(unit >= 0 && unit < 1);
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 9600, 10400);
}

TEST(both_zeros_hash_alike)
{
    assert_int_equal(hash_float(1, -0.0F), hash_float(1, 0.0F));
    assert_int_not_equal(hash_float(1, -1.0F), hash_float(1, 1.0F));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_keeps_its_items_as_it_grows),
        cmocka_unit_test(formatted_text_is_whole_at_every_length),
        cmocka_unit_test(only_well_formed_utf8_is_a_character),
        cmocka_unit_test(an_error_holds_nothing_that_a_terminal_would_obey),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(draws_cover_their_range_evenly),
        cmocka_unit_test(both_zeros_hash_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
