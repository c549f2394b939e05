#include "sim/hazards/hazards.h"
#include "support.h"

/* The clock runs from the start, and the player stands out of the way. */
#define ARENA "size: 800 600\nrule: clock_waits 0\nexit: 780 20\n"
#define ASIDE ARENA "player: 20 580\n"

static void wait_until(TestScene *scene, int32_t tick)
{
    for (int32_t left = tick - scene->world->tick; left > 0; left--)
        scene_step(scene, (Input){0});
}

static void assert_at(TestScene *scene, int32_t tick, double x, double y)
{
    wait_until(scene, tick);
    const Vec2 at = scene->world->drones[0].at;
    if (fabs(at.x - x) > 0.001 || fabs(at.y - y) > 0.001)
        fail_msg("at tick %d it is at %.3f %.3f, not %.3f %.3f", tick, at.x, at.y, x, y);
}

static int bolts(const TestScene *scene)
{
    int count = 0;
    for (uint32_t i = 0; i < scene->world->drone_count; i++)
        count += scene->world->drones[i].kind == DRONE_BOLT;
    return count;
}

TEST(a_bouncer_is_put_flush_and_turns_on_each_axis_alone)
{
    TestScene *scene = scene_new(ASIDE "bouncer: 100 30 600 -120\nwall: 168 0 1 99");
    assert_at(scene, 11, 152, 19);
    assert_at(scene, 15, 132, 16);
    assert_at(scene, 16, 127, 17);
    scene_free(scene);
}

TEST(a_bouncer_that_lands_exactly_on_a_wall_turns_a_tick_later_at_any_speed)
{
    for (int speed = 1; speed < 700; speed++) {
        char *lines = string_format(ASIDE "bouncer: %d 100 %d 0", 784 - speed, speed);
        TestScene *scene = scene_new(lines);
        assert_at(scene, 120, 784, 100);
        assert_at(scene, 241, 784 - speed, 100);
        scene_free(scene);
        free(lines);
    }
}

TEST(a_patrol_goes_there_and_back_and_keeps_its_beat_for_an_hour)
{
    TestScene *scene = scene_new(ASIDE "patrol: 100  100 100  160 180  260 180\nwall: 200 0 9 300");
    assert_at(scene, 60, 130, 140);
    assert_at(scene, 240, 260, 180);
    assert_at(scene, 300, 210, 180);
    assert_at(scene, 3600 * 120, 100, 100);
    scene_free(scene);
}

TEST(a_loop_returns_by_the_straight_way_and_starts_at_its_phase)
{
    TestScene *scene = scene_new(ASIDE "loop: 120  100 100  130 100  130 140  phase 30");
    assert_at(scene, 0, 130, 100);
    assert_at(scene, 65, 115, 120);
    assert_at(scene, 120, 130, 100);
    scene_free(scene);
}

TEST(a_path_may_repeat_a_point_or_go_nowhere)
{
    TestScene *scene = scene_new(ASIDE "patrol: 120  9 9  9 9  19 9  19 9  19 19  19 19");
    assert_at(scene, 10, 19, 9);
    assert_at(scene, 20, 19, 19);
    scene_free(scene);
    scene = scene_new(ASIDE "loop: 120  50 60  50 60");
    assert_at(scene, 7, 50, 60);
    scene_free(scene);
}

TEST(a_charger_winds_up_runs_to_the_wall_and_is_dazed)
{
    TestScene *scene = scene_new(ARENA "player: 300 119\ncharger: 100 100\nwall: 400 0 40 600");
    const Drone *charger = &scene->world->drones[0];
    scene_play(scene, "1 - / 60 D");
    assert_at(scene, 61, 100, 100);
    assert_at(scene, 62, 105, 100);
    assert_at(scene, 118, 380, 100);
    assert_int_equal(scene->counts[EVENT_WIND_UP], 1);
    assert_int_equal(scene->counts[EVENT_CRASH], 1);
    wait_until(scene, 207);
    assert_int_equal(charger->state, CHARGER_DAZED);
    wait_until(scene, 208);
    assert_int_equal(charger->state, CHARGER_WATCHING);
    scene_free(scene);
}

TEST(a_charger_sees_along_rows_and_columns_over_pits_but_not_through_walls)
{
    static const struct {
        const char *lines;
        bool seen;
    } SIGHTS[] = {
        {"player: 20 300", true},
        {"player: 381 20", true},
        {"player: 400 580\npit: 380 400 40 40", true},
        {"player: 20 320", false},
        {"player: 500 400", false},
        {"player: 20 300\nwall: 200 299 1 2", false},
        {"player: 400 20\ndoor: 380 100 40 40 2", false},
    };
    for (size_t i = 0; i < COUNT_OF(SIGHTS); i++) {
        char *lines = string_format(ARENA "charger: 400 300\n%s", SIGHTS[i].lines);
        TestScene *scene = scene_new(lines);
        wait_until(scene, 5);
        assert_int_equal(scene->counts[EVENT_WIND_UP], SIGHTS[i].seen);
        scene_free(scene);
        free(lines);
    }
}

TEST(a_turret_fires_on_its_beat_from_its_phase)
{
    TestScene *scene = scene_new(ASIDE "turret: 100 100 240 0 120 phase 90");
    wait_until(scene, 29);
    assert_int_equal(bolts(scene), 0);
    assert_int_equal(scene->world->drones[0].timer, 1);
    wait_until(scene, 30);
    assert_int_equal(bolts(scene), 1);
    assert_near(scene->world->drones[1].at.x, 102, 0.001);
    wait_until(scene, 30 + 9 * 120);
    assert_int_equal(scene->counts[EVENT_BOLT], 10);
    scene_free(scene);
}

TEST(a_bolt_flies_until_something_stops_it)
{
    /* Bolts are 30 px apart, so their number says how far they get. */
    static const struct {
        const char *obstacle;
        int bolts;
    } RANGES[] = {
        {"", 24},
        {"pit: 200 0 40 300", 24},
        {"wall: 200 0 1 300", 4},
        {"door: 200 0 1 300 3", 4},
        {"gate: 0 40  203 0  203 300", 4},
        {"gate: 0 40  203 80  203 300", 24},
    };
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        char *lines = string_format(ASIDE "turret: 100 100 240 0 15\n%s", RANGES[i].obstacle);
        TestScene *scene = scene_new(lines);
        wait_until(scene, 1500);
        assert_int_equal(bolts(scene), RANGES[i].bolts);
        scene_free(scene);
        free(lines);
    }
}

TEST(a_turret_has_at_most_32_bolts_in_the_air)
{
    TestScene *scene = scene_new(ASIDE "turret: 100 100 120 0 1");
    wait_until(scene, 500);
    assert_int_equal(bolts(scene), 32);
    scene_free(scene);
}

TEST(a_gates_gap_slides_from_end_to_end)
{
    TestScene *scene = scene_new(ASIDE "gate: 120 80  100 200  300 200");
    assert_at(scene, 0, 140, 200);
    assert_at(scene, 120, 260, 200);
    assert_at(scene, 180, 200, 200);
    const GateBars gate = gate_bars(&scene->file.level, &scene->world->drones[0]);
    const GateBars expected = {{{100, 197, 60, 6}, {240, 197, 60, 6}}};
    assert_memory_equal(&gate, &expected, sizeof gate);
    scene_free(scene);
}

TEST(a_sweeping_gate_moves_sideways_with_its_gap_in_the_middle)
{
    TestScene *scene = scene_new(ASIDE "gate: 120 80  400 100  400 300  sweep -90  phase 10");
    assert_at(scene, 0, 390, 200);
    assert_at(scene, 80, 310, 200);
    assert_at(scene, 170, 400, 200);
    const Level *level = &scene->file.level;
    const Box bounds = gate_bounds(level, drone_thing(level, &scene->world->drones[0]));
    assert_memory_equal(&bounds, (&(Box){307, 97, 96, 206}), sizeof bounds);
    scene_free(scene);
}

TEST(a_hit_says_what_it_was_and_where)
{
    TestScene *scene = scene_new(ARENA "player: 390 110\ngate: 0 80  400 100  400 300  sweep 9");
    wait_until(scene, 1);
    const Event hit = scene->events.items[0];
    assert_int_equal(hit.kind, EVENT_HIT);
    assert_int_equal(hit.drone, DRONE_GATE);
    assert_int_equal(hit.player, scene->world->player.number);
    assert_true(hit.at.x == 397 && hit.at.y == 110);
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bouncer_is_put_flush_and_turns_on_each_axis_alone),
        cmocka_unit_test(a_bouncer_that_lands_exactly_on_a_wall_turns_a_tick_later_at_any_speed),
        cmocka_unit_test(a_patrol_goes_there_and_back_and_keeps_its_beat_for_an_hour),
        cmocka_unit_test(a_loop_returns_by_the_straight_way_and_starts_at_its_phase),
        cmocka_unit_test(a_path_may_repeat_a_point_or_go_nowhere),
        cmocka_unit_test(a_charger_winds_up_runs_to_the_wall_and_is_dazed),
        cmocka_unit_test(a_charger_sees_along_rows_and_columns_over_pits_but_not_through_walls),
        cmocka_unit_test(a_turret_fires_on_its_beat_from_its_phase),
        cmocka_unit_test(a_bolt_flies_until_something_stops_it),
        cmocka_unit_test(a_turret_has_at_most_32_bolts_in_the_air),
        cmocka_unit_test(a_gates_gap_slides_from_end_to_end),
        cmocka_unit_test(a_sweeping_gate_moves_sideways_with_its_gap_in_the_middle),
        cmocka_unit_test(a_hit_says_what_it_was_and_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
