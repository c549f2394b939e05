/* What files of version 1 rely on. None of these numbers may ever change. */
#include "support.h"

TEST(a_rule_that_a_file_does_not_list_has_its_version_1_value)
{
    static const struct {
        size_t offset;
        int32_t values[MODE_COUNT];
    } FROZEN[] = {
        {offsetof(Rules, speed), {260, 260, 260}},
        {offsetof(Rules, hearts), {3, 3, 3}},
        {offsetof(Rules, damage), {1, 1, 1}},
        {offsetof(Rules, safe_ticks), {120, 120, 120}},
        {offsetof(Rules, hurt_radius), {13, 11, 11}},
        {offsetof(Rules, drone_radius), {16, 14, 14}},
        {offsetof(Rules, reach), {0, 4, 4}},
        {offsetof(Rules, footing), {6, 6, 6}},
        {offsetof(Rules, coin_score), {10, 10, 10}},
        {offsetof(Rules, clock_waits), {0, 1, 1}},
        {offsetof(Rules, pace), {100, 100, 100}},
        {offsetof(Rules, dash_length), {0, 120, 120}},
        {offsetof(Rules, dash_ticks), {18, 18, 18}},
        {offsetof(Rules, recharge_ticks), {72, 72, 72}},
        {offsetof(Rules, buffer_ticks), {0, 12, 12}},
        {offsetof(Rules, diagonal_ticks), {0, 5, 5}},
        {offsetof(Rules, nudge), {0, 10, 10}},
        {offsetof(Rules, knock_length), {0, 48, 48}},
        {offsetof(Rules, knock_ticks), {0, 14, 14}},
        {offsetof(Rules, wind_up_ticks), {60, 60, 60}},
        {offsetof(Rules, charge_speed), {600, 600, 600}},
        {offsetof(Rules, dazed_ticks), {90, 90, 90}},
        {offsetof(Rules, drone_pool), {0, 0, 2000}},
        {offsetof(Rules, wave_ticks), {1200, 1200, 1200}},
        {offsetof(Rules, spawn_ticks), {300, 300, 192}},
        {offsetof(Rules, wave_growth), {100, 100, 100}},
        {offsetof(Rules, warning_ticks), {120, 120, 120}},
        {offsetof(Rules, swarm_speed), {100, 100, 100}},
        {offsetof(Rules, lit_coins), {0, 0, 3}},
        {offsetof(Rules, top_multiplier), {1, 1, 25}},
        {offsetof(Rules, shot_cap), {0, 0, 5}},
        {offsetof(Rules, shot_ticks), {20, 20, 20}},
        {offsetof(Rules, shot_speed), {900, 900, 900}},
        {offsetof(Rules, upgrade_coins), {5, 5, 5}},
        {offsetof(Rules, seed), {0, 0, 0}},
        {offsetof(Rules, coin_recharge), {1, 1, 1}},
        {offsetof(Rules, chain_grace), {0, 0, 0}},
        {offsetof(Rules, hang_ticks), {0, 0, 0}},
        {offsetof(Rules, settle_speed), {600, 600, 600}},
        {offsetof(Rules, ledge_reach), {0, 0, 0}},
        {offsetof(Rules, fall_rewinds), {0, 0, 0}},
        {offsetof(Rules, spark_ticks), {240, 240, 240}},
        {offsetof(Rules, crumble_ticks), {60, 60, 60}},
        {offsetof(Rules, regrow_ticks), {360, 360, 360}},
        {offsetof(Rules, conveyor_speed), {160, 160, 160}},
        {offsetof(Rules, launch_length), {240, 240, 240}},
        {offsetof(Rules, launch_ticks), {30, 30, 30}},
    };
    assert_int_equal(COUNT_OF(FROZEN), RULE_COUNT); /* a new rule needs its row here */
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        char *text = string_format("coindash: 1\nrules: %s\nmap:\nPo", MODE_NAMES[mode]);
        DashFile file = test_dash(text);
        for (size_t i = 0; i < COUNT_OF(FROZEN); i++) {
            const Field rule = {.offset = FROZEN[i].offset};
            if (rule.offset <= offsetof(Rules, seed)) /* a level gets the newer rules */
                assert_int_equal(field_get(&rule, &file.level.rules), FROZEN[i].values[mode]);
            assert_int_equal(field_get(&rule, &file.run.rules), FROZEN[i].values[mode]);
        }
        dash_free(&file);
        free(text);
    }
}

TEST(kinds_keep_the_numbers_that_are_hashed)
{
    static const char *const THINGS[] = {"player",  "coin",   "key",     "exit",   "wall",
                                         "pit",     "door",   "bouncer", "patrol", "loop",
                                         "charger", "turret", "gate"};
    for (size_t id = 0; id < COUNT_OF(THINGS); id++)
        assert_string_equal(THING_TYPES[id]->name, THINGS[id]);
    static const DroneKind DRONES[] = {DRONE_NONE,    DRONE_BOUNCER, DRONE_PATROL,   DRONE_LOOP,
                                       DRONE_CHARGER, DRONE_TURRET,  DRONE_BOLT,     DRONE_GATE,
                                       DRONE_WARNING, DRONE_FALLER,  DRONE_FOLLOWER, DRONE_ARMOURED,
                                       DRONE_FLOCKER};
    for (size_t id = 0; id < COUNT_OF(DRONES); id++)
        assert_int_equal(DRONES[id], id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_that_a_file_does_not_list_has_its_version_1_value),
        cmocka_unit_test(kinds_keep_the_numbers_that_are_hashed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
