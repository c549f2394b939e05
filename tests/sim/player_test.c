/* The feel of the dash rules, to the tick and the pixel. */
#include "support.h"

#define FIELD "size: 2000 2000\nplayer: 1000 1000\nexit: 20 20\n"

static const double WALK = 260 / 120.0;

static TestScene *played(const char *lines, const char *script)
{
    TestScene *scene = scene_new(lines);
    scene_play(scene, script);
    return scene;
}

/* How far the script moves a player who starts in the middle of FIELD. */
static void assert_moves(const char *lines, const char *script, double x, double y)
{
    TestScene *scene = played(lines, script);
    const Vec2 at = vec2_sub(scene_player(scene), (Vec2){1000, 1000});
    if (fabs(at.x - x) > 0.02 || fabs(at.y - y) > 0.02)
        fail_msg("'%s' moves by %.2f %.2f, not %.2f %.2f", script, at.x, at.y, x, y);
    scene_free(scene);
}

static int count(EventKind kind, const char *lines, const char *script)
{
    TestScene *scene = played(lines, script);
    const int events = scene->counts[kind];
    scene_free(scene);
    return events;
}

TEST(a_dash_is_120_px_in_18_ticks_the_way_the_player_faces)
{
    assert_moves(FIELD, "1 UX / 8 -", 0, -60);
    assert_moves(FIELD, "1 UX / 99 -", 0, -120);
    assert_moves(FIELD, "1 L / 50 - / 1 X / 17 -", -120 - WALK, 0);
    assert_moves(FIELD, "18 X move 30 -40", 72, -96);
}

TEST(a_dash_cannot_be_steered_or_turned_back)
{
    assert_moves(FIELD, "1 RX / 17 L", 120, 0);
    assert_moves(FIELD, "1 RX / 17 D", 120, 0);
}

TEST(classic_has_no_dash_nudge_knockback_or_waiting_clock)
{
    assert_moves(FIELD "rules: classic", "18 RX", 18 * WALK, 0);
    assert_moves(FIELD "rules: classic\nwall: 1020 900 40 85", "60 R", 4, 0);
    assert_moves(FIELD "rules: classic\nbouncer: 1020 1000 0 0", "60 -", 0, 0);
    assert_int_equal(count(EVENT_HIT, FIELD "rules: classic\nbouncer: 1020 1000 0 0", "1 -"), 1);
}

TEST(the_dash_recharges_in_72_ticks)
{
    assert_int_equal(count(EVENT_RECHARGE, FIELD, "1 X / 71 -"), 0);
    assert_int_equal(count(EVENT_RECHARGE, FIELD, "1 X / 72 -"), 1);
    assert_int_equal(count(EVENT_DASH, FIELD, "1 X / 70 - / 1 X"), 1);
    assert_int_equal(count(EVENT_DASH, FIELD, "1 X / 71 - / 1 X"), 2);
}

TEST(holding_the_key_dashes_once)
{
    assert_int_equal(count(EVENT_DASH, FIELD, "300 X"), 1);
}

TEST(a_dash_pressed_up_to_12_ticks_early_still_fires)
{
    assert_int_equal(count(EVENT_DASH, FIELD, "1 X / 59 - / 1 X / 99 -"), 2);
    assert_int_equal(count(EVENT_DASH, FIELD, "1 X / 58 - / 1 X / 99 -"), 1);
}

TEST(a_coin_lets_the_next_dash_follow_without_a_gap)
{
    assert_moves(FIELD "coin: 1060 1000", "1 X / 10 - / 1 X / 24 -", 240, 0);
    assert_moves(FIELD, "1 X / 10 - / 1 X / 24 -", 120, 0);
}

TEST(a_second_key_up_to_5_ticks_late_makes_the_dash_diagonal)
{
    const double rest = 13 * 120 / 18.0 / sqrt(2);
    assert_moves(FIELD, "5 RX / 13 DR", 5 * 120 / 18.0 + rest, rest);
    assert_moves(FIELD, "6 RX / 12 DR", 120, 0);
}

TEST(keys_lifted_up_to_5_ticks_apart_leave_the_diagonal)
{
    const double both = (WALK + 120) / sqrt(2);
    assert_moves(FIELD, "1 DR / 5 R / 20 - / 18 X", both + 5 * WALK, both);
    assert_moves(FIELD, "1 DR / 6 R / 20 - / 18 X", WALK / sqrt(2) + 6 * WALK + 120,
                 WALK / sqrt(2));
}

TEST(a_corner_clipped_by_up_to_10_px_is_rounded)
{
    static const struct {
        const char *wall, *script;
        Vec2 shift;
    } CORNERS[] = {
        {"1020 894 40 100", "60 R", {0, 10}},   {"1020 1006 40 100", "60 RX", {0, -10}},
        {"940 885 40 100", "60 L", {0, 1}},     {"894 1020 100 40", "60 D", {10, 0}},
        {"1006 940 100 40", "60 UX", {-10, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        char *lines = string_format(FIELD "wall: %s", CORNERS[i].wall);
        TestScene *scene = played(lines, CORNERS[i].script);
        const Vec2 moved = vec2_sub(scene_player(scene), (Vec2){1000, 1000});
        assert_near(vec2_dot(moved, vec2_unit(CORNERS[i].shift)), vec2_length(CORNERS[i].shift),
                    0.01);
        assert_true(vec2_length(moved) > 110);
        scene_free(scene);
        free(lines);
    }
}

TEST(there_is_no_nudge_past_10_px_or_into_a_gap_too_narrow)
{
    assert_moves(FIELD "wall: 1020 895 40 100", "60 R", 4, 0);
    assert_moves(FIELD "wall: 1020 890 40 100\nwall: 1020 1021 40 100", "60 R", 4, 0);
    assert_moves(FIELD "wall: 1020 890 40 100\nwall: 900 1018 120 9", "60 R", 4, 0);
}

TEST(a_hit_knocks_the_player_48_px_away_but_not_through_a_wall)
{
    assert_moves(FIELD "bouncer: 1000 980 0 0", "1 F / 14 U", 0, 48);
    assert_moves(FIELD "bouncer: 1000 980 0 0\nwall: 900 1026 200 1", "1 F / 14 U", 0, 10);
}

TEST(a_dash_gives_no_safety_and_a_hit_ends_it)
{
    /* The circles meet at 25 px apart, on the sixth tick of the dash. */
    assert_moves(FIELD "bouncer: 1060 1000 0 0", "1 X / 40 -", 40 - 48, 0);
}

TEST(the_hurt_circle_is_smaller_and_the_reach_larger_than_the_box)
{
    assert_int_equal(count(EVENT_HIT, FIELD "bouncer: 1025 1000 0 0", "1 F"), 0);
    assert_int_equal(count(EVENT_HIT, FIELD "bouncer: 1024 1000 0 0", "1 F"), 1);
    assert_int_equal(count(EVENT_COIN, FIELD "coin: 1030 1000", "1 F"), 0);
    assert_int_equal(count(EVENT_COIN, FIELD "coin: 1029 1029", "1 F"), 1);
}

TEST(the_clock_and_the_hazards_wait_for_the_first_input)
{
    TestScene *scene = played(FIELD "bouncer: 100 100 120 0", "500 -");
    assert_int_equal(scene->world->tick, 0);
    assert_true(scene->world->drones[0].at.x == 100);
    scene_play(scene, "1 R / 9 -");
    assert_int_equal(scene->world->tick, 10);
    assert_true(scene->world->drones[0].at.x == 110);
    scene_free(scene);
}

TEST(a_pit_costs_a_heart_and_returns_the_player_to_firm_ground)
{
    /* The last toe leaves the ground past 1036, and the box was last clear at 1013. */
    TestScene *scene = played(FIELD "pit: 1030 900 80 200", "16 R");
    assert_int_equal(scene->counts[EVENT_FALL], 0);
    scene_play(scene, "1 R / 14 L");
    assert_int_equal(scene->world->player.hearts, 2);
    assert_near(scene_player(scene).x, 1013, 0.01);
    scene_play(scene, "11 R");
    assert_int_equal(scene->counts[EVENT_FALL], 2);
    assert_int_equal(scene->world->player.hearts, 2); /* still in the safe time */
    scene_free(scene);
}

TEST(the_seam_between_two_pits_gives_no_footing)
{
    assert_int_equal(count(EVENT_FALL, FIELD "pit: 1030 894 80 100\npit: 1030 994 80 100", "20 R"),
                     1);
}

TEST(without_a_dash_coins_taken_soon_after_one_another_make_a_streak)
{
    TestScene *scene = played(
        FIELD "rule: dash_length 0\ncoin: 1040 1000\ncoin: 1080 1000\ncoin: 1400 1000", "24 R");
    assert_int_equal(scene->events.items[0].kind, EVENT_COIN);
    assert_int_equal(scene->events.items[0].chain, 1);
    assert_int_equal(scene->counts[EVENT_EXIT_OPEN], 0);
    scene_play(scene, "200 R");
    assert_int_equal(scene->world->player.coin_streak, 0);
    assert_int_equal(scene->world->player.score, 30);
    assert_int_equal(scene->counts[EVENT_EXIT_OPEN], 1);
    scene_free(scene);
}

TEST(coins_past_the_room_for_events_are_still_taken)
{
    Buffer text = {0};
    buffer_printf(&text, FIELD);
    for (int i = 0; i < 2 * MAX_EVENTS; i++)
        buffer_printf(&text, "coin: 1000 1000\n");
    TestScene *scene = played(text.items, "1 R");
    assert_int_equal(scene->events.count, MAX_EVENTS);
    assert_int_equal(scene->world->coins, 2 * MAX_EVENTS);
    scene_free(scene);
    free(text.items);
}

TEST(losing_the_last_heart_beats_taking_the_last_coin)
{
    TestScene *scene = played(
        "size: 99 99\nplayer: 50 50\ncoin: 50 50\nbouncer: 50 50 0 0\nrule: damage 9", "9 R");
    assert_int_equal(scene->world->phase, PHASE_LOST);
    assert_int_equal(scene->world->player.hearts, 0);
    assert_int_equal(scene->counts[EVENT_LOSE], 1);
    assert_int_equal(scene->counts[EVENT_WIN], 0);
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_is_120_px_in_18_ticks_the_way_the_player_faces),
        cmocka_unit_test(a_dash_cannot_be_steered_or_turned_back),
        cmocka_unit_test(classic_has_no_dash_nudge_knockback_or_waiting_clock),
        cmocka_unit_test(the_dash_recharges_in_72_ticks),
        cmocka_unit_test(holding_the_key_dashes_once),
        cmocka_unit_test(a_dash_pressed_up_to_12_ticks_early_still_fires),
        cmocka_unit_test(a_coin_lets_the_next_dash_follow_without_a_gap),
        cmocka_unit_test(a_second_key_up_to_5_ticks_late_makes_the_dash_diagonal),
        cmocka_unit_test(keys_lifted_up_to_5_ticks_apart_leave_the_diagonal),
        cmocka_unit_test(a_corner_clipped_by_up_to_10_px_is_rounded),
        cmocka_unit_test(there_is_no_nudge_past_10_px_or_into_a_gap_too_narrow),
        cmocka_unit_test(a_hit_knocks_the_player_48_px_away_but_not_through_a_wall),
        cmocka_unit_test(a_dash_gives_no_safety_and_a_hit_ends_it),
        cmocka_unit_test(the_hurt_circle_is_smaller_and_the_reach_larger_than_the_box),
        cmocka_unit_test(the_clock_and_the_hazards_wait_for_the_first_input),
        cmocka_unit_test(a_pit_costs_a_heart_and_returns_the_player_to_firm_ground),
        cmocka_unit_test(the_seam_between_two_pits_gives_no_footing),
        cmocka_unit_test(without_a_dash_coins_taken_soon_after_one_another_make_a_streak),
        cmocka_unit_test(coins_past_the_room_for_events_are_still_taken),
        cmocka_unit_test(losing_the_last_heart_beats_taking_the_last_coin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
