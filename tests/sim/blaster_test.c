/* Shots, and what scores in Swarm. The player starts at 200 340, facing right. */
#include "swarm_scene.h"

static int live_shots(World *world)
{
    int count = 0;
    for (uint32_t i = 0; i < swarm_of(world)->shot_count; i++)
        count += swarm_of(world)->shots[i].live;
    return count;
}

TEST(a_shot_goes_the_way_the_player_faces_unless_aimed)
{
    TestScene *scene = quiet_scene("");
    const Shot *shots = swarm_of(scene->world)->shots;
    scene_play(scene, "1 U / 1 F / 19 - / 1 UF aim 3 4");
    assert_near(shots[0].velocity.x, 0, 0);
    assert_near(shots[0].velocity.y, -900, 0);
    assert_near(shots[1].velocity.x, 540, 0.01);
    assert_near(shots[1].velocity.y, 720, 0.01);
    assert_near(scene->world->player.aim.x, 0.6, 1e-6);
    scene_free(scene);
}

TEST(the_cooldown_spaces_shots_and_the_cap_stops_the_sixth)
{
    TestScene *scene = quiet_scene("rule: shot_speed 10\n");
    scene_play(scene, "20 F");
    assert_int_equal(scene->counts[EVENT_SHOT], 1);
    scene_play(scene, "1 F");
    assert_int_equal(scene->counts[EVENT_SHOT], 2);
    scene_play(scene, "400 F");
    assert_int_equal(scene->counts[EVENT_SHOT], 5);
    assert_int_equal(live_shots(scene->world), 5);
    scene_free(scene);
}

TEST(one_shot_kills_only_the_first_drone_on_its_path_at_any_speed)
{
    for (int32_t speed = 100; speed <= 1000000; speed *= 10) {
        TestScene *scene = quiet_scene("");
        scene->world->rules.shot_speed = speed;
        const Drone *far = put_drone(scene, DRONE_FOLLOWER, 430, 340);
        const Drone *near = put_drone(scene, DRONE_FLOCKER, 400, 348);
        scene_play(scene, "1 F / 400 -");
        assert_int_equal(near->kind, DRONE_NONE);
        assert_int_equal(far->kind, DRONE_FOLLOWER);
        assert_int_equal(scene->counts[EVENT_KILL], 1);
        scene_free(scene);
    }
}

TEST(no_shot_passes_a_wall_a_door_a_gate_or_an_ordinary_hazard)
{
    const char *const barriers[] = {"wall: 393 0 1 680\n", "door: 393 0 1 680 1\n",
                                    "bouncer: 350 340 0 0\n", "gate: 0 40  380 0 380 680\n"};
    for (size_t i = 0; i < COUNT_OF(barriers); i++)
        for (int32_t speed = 100; speed <= 1000000; speed *= 10) {
            TestScene *scene = quiet_scene(barriers[i]);
            scene->world->rules.shot_speed = speed;
            put_drone(scene, DRONE_FLOCKER, 400, 340);
            scene_play(scene, "1 F / 400 -");
            assert_int_equal(scene->counts[EVENT_KILL], 0);
            assert_int_equal(live_shots(scene->world), 0);
            scene_free(scene);
        }
}

TEST(no_shot_slips_between_walls_that_meet_at_a_corner)
{
    TestScene *scene = quiet_scene("wall: 300 400 40 40\nwall: 260 440 40 40\n");
    put_drone(scene, DRONE_FOLLOWER, 360, 500);
    scene_play(scene, "1 F aim 1 1 / 60 -");
    assert_int_equal(scene->counts[EVENT_KILL], 0);
    scene_free(scene);
}

TEST(armour_shows_its_hits_and_scores_only_when_killed)
{
    TestScene *scene = quiet_scene("");
    const Drone *drone = put_drone(scene, DRONE_ARMOURED, 300, 340);
    scene_play(scene, "40 F");
    assert_int_equal(drone->state, 2);
    assert_int_equal(scene->counts[EVENT_DENT], 2);
    assert_int_equal(scene->world->player.score, 0);
    scene_play(scene, "20 F");
    assert_int_equal(drone->kind, DRONE_NONE);
    assert_int_equal(scene->world->player.score, 10);
    scene_free(scene);
}

static void put_two_shots(TestScene *scene, float first_y, float second_y)
{
    swarm_of(scene->world)->shots[0] = (Shot){{580, first_y}, {900, 0}, .live = true};
    swarm_of(scene->world)->shots[1] = (Shot){{580, second_y}, {900, 0}, .live = true};
}

TEST(two_deaths_on_one_tick_both_score)
{
    TestScene *scene = quiet_scene("");
    put_drone(scene, DRONE_FOLLOWER, 600, 100);
    put_drone(scene, DRONE_FOLLOWER, 600, 200);
    put_two_shots(scene, 100, 200);
    scene_play(scene, "1 -");
    assert_int_equal(scene->counts[EVENT_KILL], 2);
    assert_int_equal(scene->world->player.score, 6);
    assert_int_equal(count_kind(scene->world, DRONE_FOLLOWER), 0);
    scene_free(scene);
}

TEST(two_shots_on_one_drone_kill_it_once_and_the_second_flies_on)
{
    TestScene *scene = quiet_scene("");
    put_drone(scene, DRONE_FOLLOWER, 600, 100);
    put_two_shots(scene, 100, 101);
    scene_play(scene, "1 -");
    assert_int_equal(scene->world->player.score, 3);
    assert_int_equal(live_shots(scene->world), 1);
    scene_free(scene);
}

TEST(nothing_scores_on_the_tick_of_the_last_heart)
{
    for (int32_t hearts = 1; hearts <= 2; hearts++) {
        TestScene *scene = quiet_scene_of_version(1, "coin: 200 340\n");
        scene->world->player.hearts = hearts;
        put_drone(scene, DRONE_FOLLOWER, 210, 340);
        scene_play(scene, "1 F");
        assert_int_equal(scene->world->player.hearts, hearts - 1);
        assert_int_equal(scene->world->player.score, hearts == 1 ? 0 : 10 + 2 * 3);
        scene_free(scene);
    }
}

TEST(in_version_1_coins_raise_the_multiplier_to_its_top_and_a_hit_resets_it)
{
    TestScene *scene = quiet_scene_of_version(
        1, "rule: top_multiplier 3\ncoin: 300 340\ncoin: 320 340\ncoin: 340 340\n");
    scene_play(scene, "55 R");
    assert_int_equal(scene->world->player.score, 30);
    assert_int_equal(scene->world->player.multiplier, 3);
    put_drone(scene, DRONE_FOLLOWER, 500, 340);
    scene_play(scene, "1 F / 30 -");
    assert_int_equal(scene->world->player.score, 30 + 3 * 3);
    put_drone(scene, DRONE_FLOCKER, scene_player(scene).x, 340);
    scene_play(scene, "1 -");
    assert_int_equal(scene->world->player.multiplier, 1);
    scene_free(scene);
}

TEST(each_coin_milestone_gives_more_shots_in_an_even_fan)
{
    int before = 0;
    for (int32_t level = 1; level <= BLASTER_LEVELS; level++) {
        TestScene *scene = quiet_scene("rule: lit_coins 0\nexit: 30 30\n");
        World *world = scene->world;
        world->coins = world_coins_for_blaster(world, level) - 1;
        scene_play(scene, "10 -");
        assert_int_equal(scene->counts[EVENT_UPGRADE], level > 1 ? level - 2 : 0);
        world->coins++;
        scene_play(scene, "60 F");
        assert_int_equal(world->player.blaster_level, level);
        assert_true(live_shots(world) > before);
        before = live_shots(world);
        float drift = 0;
        for (int i = 0; i < before; i++)
            drift += swarm_of(world)->shots[i].velocity.y;
        assert_near(drift, 0, 0.01);
        scene_free(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_goes_the_way_the_player_faces_unless_aimed),
        cmocka_unit_test(the_cooldown_spaces_shots_and_the_cap_stops_the_sixth),
        cmocka_unit_test(one_shot_kills_only_the_first_drone_on_its_path_at_any_speed),
        cmocka_unit_test(no_shot_passes_a_wall_a_door_a_gate_or_an_ordinary_hazard),
        cmocka_unit_test(no_shot_slips_between_walls_that_meet_at_a_corner),
        cmocka_unit_test(armour_shows_its_hits_and_scores_only_when_killed),
        cmocka_unit_test(two_deaths_on_one_tick_both_score),
        cmocka_unit_test(two_shots_on_one_drone_kill_it_once_and_the_second_flies_on),
        cmocka_unit_test(nothing_scores_on_the_tick_of_the_last_heart),
        cmocka_unit_test(in_version_1_coins_raise_the_multiplier_to_its_top_and_a_hit_resets_it),
        cmocka_unit_test(each_coin_milestone_gives_more_shots_in_an_even_fan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
