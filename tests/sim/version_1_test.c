/* What files of version 1 rely on. None of these numbers may ever change. */
#include "play/playback.h"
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
        {offsetof(Rules, cut_reach), {0, 0, 0}},
        {offsetof(Rules, cut_growth), {0, 0, 0}},
        {offsetof(Rules, cut_ticks), {0, 0, 0}},
        {offsetof(Rules, drain_ticks), {0, 0, 0}},
        {offsetof(Rules, line_coins), {1, 1, 1}},
        {offsetof(Rules, line_gap), {80, 80, 80}},
        {offsetof(Rules, line_ticks), {180, 180, 180}},
        {offsetof(Rules, head_start), {0, 0, 0}},
        {offsetof(Rules, brute_waves), {0, 0, 0}},
        {offsetof(Rules, brute_plates), {8, 8, 8}},
        {offsetof(Rules, brute_warning), {96, 96, 96}},
        {offsetof(Rules, brute_rest), {300, 300, 300}},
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

TEST(a_version_1_level_has_the_newer_rules_and_its_run_has_not_changed_them)
{
    DashFile old = test_dash("coindash: 1\nmap:\nPo"), now = test_dash("coindash: 2\nmap:\nPo");
    assert_memory_equal(&old.level.rules, &now.level.rules, sizeof(Rules));
    for (int i = 0; i < 2; i++) {
        const Rules *run = i ? &old.run.rules : &now.run.rules;
        const Rules expected = rules_expected_of_run(&now.level.rules, MODE_DASH, run);
        assert_memory_equal(&expected, run, sizeof(Rules));
    }
    /* A run may not shed a rule that the maker chose, nor pick among the newer ones. */
    now.level.rules.coin_recharge = 0;
    assert_int_equal(
        rules_expected_of_run(&now.level.rules, MODE_DASH, &old.run.rules).coin_recharge, 0);
    now.run.rules.fall_rewinds = 0;
    assert_int_equal(
        rules_expected_of_run(&old.level.rules, MODE_DASH, &now.run.rules).fall_rewinds, 1);
    dash_free(&old);
    dash_free(&now);
}

static void plays_alike_when_written_again(const char *path)
{
    DashFile file = test_dash_file(path);
    const Buffer text = dash_write(&file);
    DashFile again = test_dash(strstr(text.items, "coindash: 2"));
    Error error;
    World *before = run_verify(&file.level, &file.run, NULL, NULL, &error);
    World *after = run_verify(&again.level, &again.run, NULL, NULL, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(world_hash(before), world_hash(after));
    free(before);
    free(after);
    free(text.items);
    dash_free(&again);
    dash_free(&file);
}

TEST(a_file_written_again_as_version_2_verifies_as_before)
{
    assert_true(test_each_file("tests/cases/dash/*.dash", plays_alike_when_written_again) > 0);
    assert_true(test_each_file("tests/samples/*.dash", plays_alike_when_written_again) > 0);
}

TEST(kinds_keep_the_numbers_that_are_hashed)
{
    static const char *const THINGS[] = {
        "player",  "coin",      "key",      "exit",       "wall",     "pit",       "door",
        "bouncer", "patrol",    "loop",     "charger",    "turret",   "gate",      "air_coin",
        "spark",   "air_spark", "glass",    "flip_floor", "flip_pit", "flip_wall", "flip_gap",
        "crumble", "conveyor",  "launcher", "portal",     "arm",      "shadow"};
    for (size_t id = 0; id < COUNT_OF(THINGS); id++)
        assert_string_equal(THING_TYPES[id]->name, THINGS[id]);
    static const DroneKind DRONES[] = {
        DRONE_NONE,    DRONE_BOUNCER, DRONE_PATROL,   DRONE_LOOP,
        DRONE_CHARGER, DRONE_TURRET,  DRONE_BOLT,     DRONE_GATE,
        DRONE_WARNING, DRONE_FALLER,  DRONE_FOLLOWER, DRONE_ARMOURED,
        DRONE_FLOCKER, DRONE_ARM,     DRONE_SHADOW,   DRONE_FAINT_SHADOW};
    for (size_t id = 0; id < COUNT_OF(DRONES); id++)
        assert_int_equal(DRONES[id], id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_that_a_file_does_not_list_has_its_version_1_value),
        cmocka_unit_test(a_version_1_level_has_the_newer_rules_and_its_run_has_not_changed_them),
        cmocka_unit_test(a_file_written_again_as_version_2_verifies_as_before),
        cmocka_unit_test(kinds_keep_the_numbers_that_are_hashed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
