/* Swarm's brute. The player starts at 200 340, facing right. */
#include "swarm_scene.h"

#define DASH "1 RX / 17 R"

TEST(one_comes_every_third_wave_behind_a_warning)
{
    TestScene *scene =
        scene_new(ARENA "rule: damage 0, wave_ticks 240, spawn_ticks 60, swarm_speed 0\n");
    for (int32_t wave = 1; wave <= 7; wave++) {
        scene_play(scene, "70 -");
        assert_int_equal(scene->counts[EVENT_BRUTE], wave / 3);
        assert_int_equal(count_kind(scene->world, DRONE_BRUTE), (wave - 1) / 3);
        scene_play(scene, "170 -");
    }
    scene_free(scene);
}

TEST(it_shows_its_lane_then_charges_at_a_player_who_stays_and_past_one_who_steps_aside)
{
    for (int steps_aside = 0; steps_aside <= 1; steps_aside++) {
        TestScene *scene = quiet_scene("");
        const Drone *brute = put_drone(scene, DRONE_BRUTE, 600, 340);
        scene_play(scene, steps_aside ? "66 - / 30 U" : "96 -");
        assert_int_equal(scene->counts[EVENT_WIND_UP], 1);
        assert_near(brute->at.x, 600, 0);
        assert_near(brute_lane(scene->world, brute).move.x, BRUTE_RADIUS - 600, 1);
        scene_play(scene, "100 -");
        assert_int_equal(scene->world->player.hits, !steps_aside);
        assert_int_equal(brute_phase(brute), BRUTE_RESTING);
        assert_near(brute->at.x, BRUTE_RADIUS, 3);
        scene_free(scene);
    }
}

TEST(it_never_charges_past_the_lane_that_it_showed_nor_into_a_wall)
{
    Random random = {1};
    int charges = 0;
    for (int trial = 0; trial < 40; trial++) {
        Buffer text = {0};
        buffer_printf(&text,
                      "rules: swarm\nrule: damage 0, drone_pool 2, brute_waves 1, brute_rest 9\n"
                      "rule: brute_warning 9, head_start 0, spawn_ticks 9000, seed %d\nsize: 800 "
                      "800\nplayer: 20 20\n",
                      trial);
        test_random_blocks(&text, &random, "wall", 5, 800, "");
        TestScene *scene = scene_new(text.items);
        const Drone *brute = swarm_pool(scene->world);
        GridQuery walls = {&scene->file.level.compiled.terrain, LAYER_WALL, 0};
        Path lane = {0};
        Input input = {.fire = true};
        for (int tick = 0; tick < 2000; tick++) {
            input.move = tick % 60 ? input.move : test_random_input(&random).move;
            scene_step(scene, input);
            if (brute->kind != DRONE_BRUTE)
                continue;
            assert_null(grid_any(
                &walls, box_inflate(circle_bounds(drone_body(scene->world, brute)), -0.01F)));
            if (brute_phase(brute) == BRUTE_AIMING)
                lane = brute_lane(scene->world, brute);
            else if (brute_phase(brute) != BRUTE_STALKING)
                assert_true(vec2_length(vec2_sub(brute->at, lane.from)) <
                            vec2_length(lane.move) + 3.1F);
        }
        charges += scene->counts[EVENT_CRASH];
        scene_free(scene);
        free(text.items);
    }
    assert_true(charges > 100);
}

TEST(shots_do_nothing_to_it)
{
    TestScene *scene = quiet_scene("rule: brute_warning 9000\n");
    const Drone *brute = put_drone(scene, DRONE_BRUTE, 400, 340);
    scene_play(scene, "1000 F");
    assert_true(scene->counts[EVENT_DENT] > 40);
    assert_int_equal(brute_plates_lost(brute), 0);
    assert_int_equal(scene->world->player.score, 0);
    scene_free(scene);
}

TEST(a_lone_dash_takes_one_plate_and_leaves_it_harmless_until_the_player_is_clear)
{
    TestScene *scene = quiet_scene("");
    const Drone *brute = put_drone(scene, DRONE_BRUTE, 320, 340);
    scene_play(scene, DASH "/ 400 - / 1 RX / 3 -");
    assert_int_equal(brute->kind, DRONE_STRUCK_BRUTE);
    assert_int_equal(brute_plates_lost(brute), 1);
    assert_int_equal(scene->world->player.score, 20);
    scene_play(scene, "40 -");
    assert_int_equal(brute->kind, DRONE_BRUTE);
    assert_int_equal(brute_plates_lost(brute), 1);
    assert_int_equal(scene->world->player.hits, 0);
    scene_free(scene);
}

TEST(its_trail_leads_a_chain_to_it_and_each_dash_of_the_chain_takes_a_plate)
{
    TestScene *scene = quiet_scene("");
    scene->world->player.box.x += 500;
    const Drone *brute = put_drone(scene, DRONE_BRUTE, 600, 340);
    scene_play(scene, "1 - / 30 U / 170 - / 30 D");
    assert_near(brute->at.x, 1200, 0.01);
    assert_int_equal(world_coin_total(scene->world), 6);
    scene_play(scene, DASH "/" DASH "/" DASH "/" DASH);
    assert_int_equal(scene->counts[EVENT_STRIKE], 1);
    assert_int_equal(brute_plates_lost(brute), 4);
    assert_int_equal(scene->world->player.hits, 0);
    scene_free(scene);
}

TEST(its_last_plate_kills_it_and_the_small_drones_near_it)
{
    TestScene *scene = quiet_scene("rule: brute_plates 1\n");
    scene->world->player.multiplier = 2;
    const Drone *brute = put_drone(scene, DRONE_BRUTE, 320, 340);
    const Drone *near = put_drone(scene, DRONE_ARMOURED, 320, 130),
                *far = put_drone(scene, DRONE_FLOCKER, 320, 570);
    scene_play(scene, DASH);
    assert_int_equal(scene->counts[EVENT_BRUTE_DOWN], 1);
    assert_true(brute->kind == DRONE_NONE && near->kind == DRONE_NONE &&
                far->kind == DRONE_FLOCKER);
    assert_int_equal(scene->world->player.score, 2 * (20 + 100 + 10));
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_comes_every_third_wave_behind_a_warning),
        cmocka_unit_test(
            it_shows_its_lane_then_charges_at_a_player_who_stays_and_past_one_who_steps_aside),
        cmocka_unit_test(it_never_charges_past_the_lane_that_it_showed_nor_into_a_wall),
        cmocka_unit_test(shots_do_nothing_to_it),
        cmocka_unit_test(
            a_lone_dash_takes_one_plate_and_leaves_it_harmless_until_the_player_is_clear),
        cmocka_unit_test(its_trail_leads_a_chain_to_it_and_each_dash_of_the_chain_takes_a_plate),
        cmocka_unit_test(its_last_plate_kills_it_and_the_small_drones_near_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
