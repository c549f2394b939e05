/* Cuts, and the multiplier that chains earn. The player starts at 200 340, facing right. */
#include "swarm_scene.h"

/* Plain coins, of which each dash to the right takes one. The exit keeps the level from a win. */
#define ROW "rule: lit_coins 0\nexit: 30 30\ncoin: 280 340\ncoin: 400 340\ncoin: 520 340\n"
#define DASH "1 RX / 17 R"

TEST(a_dash_cuts_every_breed_at_one_stroke_and_its_points_are_multiplied)
{
    for (DroneKind kind = 0; kind < DRONE_KIND_COUNT; kind++) {
        if (DRONE_TYPES[kind]->hits == 0)
            continue;
        TestScene *scene = quiet_scene("");
        scene->world->player.multiplier = 4;
        const Drone *drone = put_drone(scene, kind, 280, 340);
        scene_play(scene, DASH);
        assert_int_equal(drone->kind, DRONE_NONE);
        assert_int_equal(scene->counts[EVENT_CUT], 1);
        assert_int_equal(scene->world->player.hits, 0);
        assert_int_equal(scene->world->player.score, 4 * DRONE_TYPES[kind]->score);
        scene_free(scene);
    }
}

TEST(a_shot_is_not_multiplied)
{
    TestScene *scene = quiet_scene("");
    scene->world->player.multiplier = 4;
    put_drone(scene, DRONE_FOLLOWER, 280, 340);
    scene_play(scene, "1 F / 20 -");
    assert_int_equal(scene->world->player.score, 3);
    scene_free(scene);
}

TEST(a_dash_is_hurt_by_an_ordinary_hazard_and_in_version_1_by_any_drone)
{
    TestScene *now = quiet_scene("bouncer: 280 340 0 0\n"), *old = quiet_scene_of_version(1, "");
    put_drone(old, DRONE_FLOCKER, 280, 340);
    scene_play(now, DASH);
    scene_play(old, DASH);
    assert_int_equal(now->world->player.hits, 1);
    assert_int_equal(old->world->player.hits, 1);
    assert_int_equal(now->counts[EVENT_CUT] + old->counts[EVENT_CUT], 0);
    scene_free(now);
    scene_free(old);
}

TEST(the_cut_outlasts_the_dash_by_cut_ticks_and_no_more)
{
    for (int wait = 13; wait <= 14; wait++) {
        TestScene *scene = quiet_scene("");
        scene_play(scene, DASH);
        for (int tick = 0; tick < wait; tick++)
            scene_play(scene, "1 -");
        put_drone(scene, DRONE_FLOCKER, 320, 340);
        scene_play(scene, "1 -");
        assert_int_equal(scene->world->player.hits, wait == 14);
        assert_int_equal(scene->counts[EVENT_CUT], wait == 13);
        scene_free(scene);
    }
}

TEST(each_dash_of_a_chain_cuts_wider_up_to_the_sixth)
{
    TestScene *scene = quiet_scene(ROW);
    const Drone *beside[4]; /* 50 px from the line at their nearest; the cuts are 33, 41, 49, 57 */
    for (int i = 0; i < 4; i++)
        beside[i] = put_drone(scene, DRONE_FLOCKER, 260 + 120 * (float)i, 340 + 56);
    scene_play(scene, DASH "/" DASH "/" DASH "/" DASH);
    assert_int_equal(scene->world->player.chain, 4);
    for (int i = 0; i < 4; i++)
        assert_int_equal(beside[i]->kind, i == 3 ? DRONE_NONE : DRONE_FLOCKER);
    assert_near(cut_radius(&scene->world->rules, 6), 73, 0);
    assert_near(cut_radius(&scene->world->rules, 60), 73, 0);
    scene_free(scene);
}

TEST(each_link_of_a_chain_raises_the_multiplier_but_walking_and_lone_dashes_do_not)
{
    static const struct {
        const char *lines, *script;
        int32_t multiplier;
    } CASES[] = {
        {ROW, DASH "/" DASH "/" DASH "/" DASH, 4},
        {ROW "rule: top_multiplier 3\n", DASH "/" DASH "/" DASH "/" DASH, 3},
        {ROW, "160 R", 1},
        {ROW, DASH "/ 40 - /" DASH "/ 40 - /" DASH, 1},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        TestScene *scene = quiet_scene(CASES[i].lines);
        scene_play(scene, CASES[i].script);
        assert_int_equal(scene->world->coins, 3);
        assert_int_equal(scene->world->player.multiplier, CASES[i].multiplier);
        scene_free(scene);
    }
}

TEST(the_multiplier_drains_faster_when_it_is_higher_and_stops_at_one)
{
    TestScene *scene = quiet_scene("rule: drain_ticks 400\n");
    Player *player = &scene->world->player;
    player->multiplier = 20;
    scene_play(scene, "19 -");
    assert_int_equal(player->multiplier, 20);
    scene_play(scene, "1 -");
    assert_int_equal(player->multiplier, 19);
    player->multiplier = 2;
    scene_play(scene, "199 -");
    assert_int_equal(player->multiplier, 2);
    scene_play(scene, "1 -");
    assert_int_equal(player->multiplier, 1);
    scene_play(scene, "1000 -");
    assert_int_equal(player->multiplier, 1);
    scene_free(scene);
}

TEST(a_version_1_arena_is_played_with_cuts_lines_and_brutes_at_its_makers_pace)
{
    DashFile file =
        test_dash("coindash: 1\n" ARENA "rule: spawn_ticks 500, damage 0\ncoin: 700 340\n");
    World *world = world_new(&file.level, &file.level.rules);
    assert_int_equal(world->rules.spawn_ticks, 500);
    assert_int_equal(world_coin_total(world), 6);
    while (world->tick < 3000)
        world_step(world, (Input){0}, NULL);
    assert_int_equal(count_kind(world, DRONE_BRUTE), 1);
    free(world);
    dash_free(&file);
}

TEST(an_arena_with_no_dash_plays_as_in_version_1)
{
    static const char LINES[] =
        ARENA "rule: dash_length 0, damage 0\ncoin: 300 340\ncoin: 600 340\n";
    char *text = string_format("coindash: 1\n%s", LINES);
    TestScene *now = scene_new(LINES), *old = scene_new(text);
    for (int lap = 0; lap < 8; lap++) {
        scene_play(now, "250 RF / 250 LF");
        scene_play(old, "250 RF / 250 LF");
    }
    assert_true(now->world->coins > 8);
    assert_int_equal(world_hash(now->world), world_hash(old->world));
    free(text);
    scene_free(now);
    scene_free(old);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_cuts_every_breed_at_one_stroke_and_its_points_are_multiplied),
        cmocka_unit_test(a_shot_is_not_multiplied),
        cmocka_unit_test(a_dash_is_hurt_by_an_ordinary_hazard_and_in_version_1_by_any_drone),
        cmocka_unit_test(the_cut_outlasts_the_dash_by_cut_ticks_and_no_more),
        cmocka_unit_test(each_dash_of_a_chain_cuts_wider_up_to_the_sixth),
        cmocka_unit_test(
            each_link_of_a_chain_raises_the_multiplier_but_walking_and_lone_dashes_do_not),
        cmocka_unit_test(the_multiplier_drains_faster_when_it_is_higher_and_stops_at_one),
        cmocka_unit_test(a_version_1_arena_is_played_with_cuts_lines_and_brutes_at_its_makers_pace),
        cmocka_unit_test(an_arena_with_no_dash_plays_as_in_version_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
