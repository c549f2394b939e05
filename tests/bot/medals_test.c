#include "bot/proof.h"
#include "support.h"

static void assert_medals(int32_t best, int32_t pace, MedalScale scale, int32_t gold,
                          int32_t silver)
{
    int32_t ticks[MEDAL_COUNT] = {0};
    medals_from_times(ticks, best, pace, scale);
    assert_int_equal(ticks[MEDAL_BOT], best - 1);
    assert_int_equal(ticks[MEDAL_GOLD], gold);
    assert_int_equal(ticks[MEDAL_SILVER], silver);
}

TEST(the_bots_times_go_up_to_the_next_half_second_and_the_makers_are_exact)
{
    assert_medals(400, 500, MEDALS_OF_BOT, 840, 1320);
    assert_medals(300, 300, MEDALS_OF_BOT, 540, 840);
    assert_medals(505, 505, MEDALS_OF_MAKER, 555, 808);
}

TEST(no_time_is_longer_than_a_run_can_be)
{
    assert_medals(RUN_MAX_TICKS, RUN_MAX_TICKS, MEDALS_OF_BOT, RUN_MAX_TICKS, RUN_MAX_TICKS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bots_times_go_up_to_the_next_half_second_and_the_makers_are_exact),
        cmocka_unit_test(no_time_is_longer_than_a_run_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
