/* Swarm's waves, drones and coins. Shots, cuts, lines and the brute have tests of their own. */
#include "swarm_scene.h"

static TestScene *shipped_scene(int32_t seed, const char *lines)
{
    Buffer text = test_read(SOURCE_DIR "/assets/levels/swarm.dash");
    buffer_printf(&text, "rule: damage 0\nrule: clock_waits 0\nrule: seed %d\n%s", seed, lines);
    TestScene *scene = scene_new(strchr(text.items, '\n'));
    free(text.items);
    return scene;
}

static Input wander(Random *random, const World *world, Input last)
{
    Input input = world->tick % 40 ? last : test_random_input(random);
    input.fire = true;
    return input;
}

static float from_player(const TestScene *scene, Vec2 point)
{
    return vec2_length(vec2_sub(point, scene_player(scene)));
}

TEST(other_modes_carry_none_of_it)
{
    TestScene *scene = scene_new("size: 800 600\nplayer: 400 300\ncoin: 40 40\n");
    scene_play(scene, "300 F");
    assert_null(world_swarm(scene->world));
    assert_false(world_is_endless(scene->world));
    assert_int_equal(scene->world->drone_count, 0);
    assert_int_equal(scene->counts[EVENT_SHOT], 0);
    scene_free(scene);
}

static void check_slot(const TestScene *scene, const Drone *was, const Drone *is)
{
    const World *world = scene->world;
    if (is->kind == DRONE_NONE)
        return;
    if (was->kind == DRONE_NONE)
        assert_int_equal(is->kind, DRONE_WARNING);
    else
        assert_true(vec2_length(vec2_sub(is->at, was->at)) < 10);
    if (was->kind == DRONE_WARNING && is->kind != DRONE_WARNING) {
        assert_int_equal(is->kind, was->state);
        assert_true(was->timer <= 1 && from_player(scene, is->at) >= 72);
    }
    if (drone_is_harmful(is))
        assert_null(grid_any(&(GridQuery){&world->level->compiled.terrain, LAYER_WALL, 0},
                             circle_bounds(drone_circle(world, is))));
}

TEST(drones_hatch_from_warnings_away_from_the_player_keep_their_slots_and_stay_out_of_walls)
{
    TestScene *scene = shipped_scene(1, "");
    World *before = world_clone(scene->world);
    Random random = {1};
    bool seen[DRONE_KIND_COUNT] = {false};
    for (Input input = {0}; scene->world->tick < 70 * TICKS_PER_SECOND;) {
        world_copy(before, scene->world);
        scene_step(scene, input = wander(&random, before, input));
        for (uint32_t i = 0; i < before->drone_count; i++) {
            check_slot(scene, &before->drones[i], &scene->world->drones[i]);
            seen[scene->world->drones[i].kind] = true;
        }
    }
    for (DroneKind kind = 0; kind < DRONE_KIND_COUNT; kind++)
        if (kind == DRONE_WARNING || kind == DRONE_BRUTE || DRONE_TYPES[kind]->hits > 0)
            assert_true(seen[kind]);
    free(before);
    scene_free(scene);
}

TEST(a_warning_is_harmless_and_waits_for_the_player_to_leave)
{
    TestScene *scene = quiet_scene("");
    Drone *drone = put_drone(scene, DRONE_WARNING, 205, 340);
    drone->state = DRONE_FOLLOWER;
    scene_play(scene, "300 F");
    assert_int_equal(drone->kind, DRONE_WARNING);
    scene_play(scene, "40 L");
    assert_int_equal(drone->kind, DRONE_FOLLOWER);
    assert_int_equal(scene->world->player.hits, 0);
    scene_free(scene);
}

TEST(groups_come_sooner_in_later_waves)
{
    TestScene *scene = scene_new(
        ARENA "rule: damage 0\nrule: wave_growth 0, head_start 0\nrule: wave_ticks 600\n");
    scene_play(scene, "2400 -");
    const int early = scene->counts[EVENT_WARNING];
    scene_play(scene, "2400 -");
    assert_int_equal(world_swarm(scene->world)->wave, 9);
    assert_true(scene->counts[EVENT_WARNING] - early > early);
    scene_free(scene);
}

TEST(a_full_pool_delays_a_group_until_there_is_room)
{
    TestScene *scene = scene_new(ARENA "rule: drone_pool 4\nrule: swarm_speed 0\n");
    for (int i = 0; i < 4; i++)
        put_drone(scene, DRONE_FOLLOWER, 300, 340 + 50 * (float)i);
    scene_play(scene, "1000 -");
    assert_int_equal(scene->counts[EVENT_WARNING], 0);
    scene_play(scene, "1 F / 15 -");
    assert_int_equal(scene->counts[EVENT_WARNING], 1);
    assert_int_equal(scene->world->drones[0].state, DRONE_FOLLOWER); /* the first turn's kind */
    scene_free(scene);
}

TEST(a_faller_goes_straight_down_and_is_gone_at_a_wall_for_no_score)
{
    TestScene *scene = quiet_scene("wall: 0 500 1280 1\n");
    Drone *drone = put_drone(scene, DRONE_FALLER, 600, 100);
    drone->velocity.y = 120;
    scene_play(scene, "380 -");
    assert_near(drone->at.x, 600, 0);
    assert_near(drone->at.y, 480, 0);
    scene_play(scene, "10 -");
    assert_int_equal(drone->kind, DRONE_NONE);
    assert_int_equal(scene->world->player.score, 0);
    scene_free(scene);
}

TEST(a_follower_finds_the_player_and_is_thrown_back_by_the_hit)
{
    TestScene *scene = quiet_scene("rule: knock_length 0\n");
    scene->world->rules.swarm_speed = 100;
    const Drone *drone = put_drone(scene, DRONE_FOLLOWER, 600, 100);
    while (scene->world->player.hits == 0 && scene->world->tick < 600)
        scene_play(scene, "1 -");
    assert_int_equal(scene->world->player.hits, 1);
    scene_play(scene, "40 -");
    assert_true(from_player(scene, drone->at) > 80);
    scene_free(scene);
}

TEST(a_drone_hurts_less_widely_than_its_picture)
{
    TestScene *scene = quiet_scene("");
    Drone *drone =
        put_drone(scene, DRONE_FOLLOWER, 200 + 11 + DRONE_TYPES[DRONE_FOLLOWER]->radius - 1, 340);
    scene_play(scene, "1 -");
    assert_int_equal(scene->world->player.hits, 0);
    drone->at.x -= 2;
    scene_play(scene, "1 -");
    assert_int_equal(scene->world->player.hits, 1);
    scene_free(scene);
}

TEST(a_heap_of_flockers_spreads_out)
{
    enum { FLOCK = 64, ROW = 8 };
    TestScene *scene = quiet_scene("");
    for (int row = 0; row < FLOCK / ROW; row++)
        for (int column = 0; column < ROW; column++)
            put_drone(scene, DRONE_FLOCKER, 800 + (float)column, 340 + (float)row);
    scene_play(scene, "240 -");
    const Drone *drones = scene->world->drones;
    for (int a = 0; a < FLOCK; a++)
        for (int b = 0; b < a; b++)
            assert_true(vec2_length(vec2_sub(drones[a].at, drones[b].at)) >
                        2 * DRONE_TYPES[DRONE_FLOCKER]->radius - 1);
    scene_free(scene);
}

TEST(a_heap_of_ordinary_hazards_costs_no_tests_between_them)
{
    Buffer lines = {0};
    for (int i = 0; i < 1000; i++)
        buffer_printf(&lines, "bouncer: 900 100 0 0\n");
    TestScene *scene = quiet_scene(lines.items);
    scene_play(scene, "1 F");
    assert_in_range(scene->events.overlap_tests, 1000, 3000);
    scene_free(scene);
    free(lines.items);
}

/* Also gives the first that is lit. */
static int count_lit(const World *world, Box *first)
{
    int count = 0;
    for (size_t i = world->level->compiled.pickups.count; i-- > 0;)
        if (!world_is_taken(world, i)) {
            *first = world->level->compiled.pickups.items[i].box;
            count++;
        }
    return count;
}

TEST(a_taken_coin_lights_another_away_from_the_player_and_the_game_is_never_won)
{
    TestScene *scene = shipped_scene(2, "rule: line_coins 1\n");
    World *world = scene->world, *before = world_clone(world);
    for (int taken = 0; taken < 200; taken++) {
        Box coin = {0};
        assert_int_equal(count_lit(world, &coin), 3);
        world->player.box = box_around(box_centre(coin), PLAYER_SIZE, PLAYER_SIZE);
        world_copy(before, world);
        scene_play(scene, "1 -");
        assert_int_equal(world->coins, taken + 1);
        for (size_t i = 0; i < world->level->compiled.pickups.count; i++)
            if (world_is_taken(before, i) && !world_is_taken(world, i))
                assert_true(
                    from_player(scene, box_centre(world->level->compiled.pickups.items[i].box)) >
                    140);
    }
    assert_int_equal(world->phase, PHASE_PLAYING);
    free(before);
    scene_free(scene);
}

TEST(an_only_coin_comes_back_once_the_player_has_left)
{
    TestScene *scene = quiet_scene("rule: line_coins 1\ncoin: 200 340\n");
    scene_play(scene, "100 -");
    assert_int_equal(scene->world->coins, 1);
    scene_play(scene, "50 R / 50 L");
    assert_int_equal(scene->world->coins, 2);
    scene_free(scene);
}

TEST(a_spot_inside_a_wall_is_never_lit)
{
    TestScene *scene =
        quiet_scene("rule: lit_coins 1, line_coins 1\nwall: 500 0 200 680\ncoin: 600 100\n"
                    "coin: 600 200\ncoin: 600 300\ncoin: 300 340\n");
    scene_play(scene, "100 R / 100 L / 100 R");
    assert_int_equal(scene->world->coins, 3);
    scene_free(scene);
}

TEST(waves_come_in_levels_of_any_shape)
{
    const char *const levels[] = {
        "size: 16384 16384\nplayer: 9000 9000\n",
        "size: 2000 34\nplayer: 100 17\n", /* too low for an armoured drone */
        "map:\n######\n#P..o#\n#.~..#\n######\n",
        "size: 800 600\nplayer: 400 300\nbouncer: 60 80 220 0\npatrol: 100 40 40 700 40\n",
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        char *lines =
            string_format("rules: swarm\nrule: damage 0\nrule: wave_ticks 300\n%s", levels[i]);
        TestScene *scene = scene_new(lines);
        scene_play(scene, "1 F / 1500 - / 1500 F");
        assert_true(scene->counts[EVENT_WARNING] > 15);
        assert_true(scene->world->player.hits > 0);
        assert_int_equal(scene->world->phase, PHASE_PLAYING);
        for (size_t d = 0; d < scene->file.level.compiled.drones.count; d++)
            assert_int_equal(scene->world->drones[d].kind,
                             scene->file.level.compiled.drones.items[d].kind);
        scene_free(scene);
        free(lines);
    }
}

TEST(a_clone_plays_on_alike_and_another_seed_does_not)
{
    TestScene *scene = shipped_scene(3, ""), *other = shipped_scene(4, "");
    scene_play(scene, "2000 F");
    scene_play(other, "2000 F");
    assert_true(scene->world->drones[0].at.x != other->world->drones[0].at.x);
    World *clone = world_clone(scene->world);
    for (int tick = 0; tick < 1000; tick++) {
        scene_step(scene, (Input){.fire = true});
        world_step(clone, (Input){.fire = true}, NULL);
    }
    assert_int_equal(world_hash(clone), world_hash(scene->world));
    free(clone);
    scene_free(scene);
    scene_free(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_modes_carry_none_of_it),
        cmocka_unit_test(
            drones_hatch_from_warnings_away_from_the_player_keep_their_slots_and_stay_out_of_walls),
        cmocka_unit_test(a_warning_is_harmless_and_waits_for_the_player_to_leave),
        cmocka_unit_test(groups_come_sooner_in_later_waves),
        cmocka_unit_test(a_full_pool_delays_a_group_until_there_is_room),
        cmocka_unit_test(a_faller_goes_straight_down_and_is_gone_at_a_wall_for_no_score),
        cmocka_unit_test(a_follower_finds_the_player_and_is_thrown_back_by_the_hit),
        cmocka_unit_test(a_drone_hurts_less_widely_than_its_picture),
        cmocka_unit_test(a_heap_of_flockers_spreads_out),
        cmocka_unit_test(
            a_taken_coin_lights_another_away_from_the_player_and_the_game_is_never_won),
        cmocka_unit_test(a_heap_of_ordinary_hazards_costs_no_tests_between_them),
        cmocka_unit_test(an_only_coin_comes_back_once_the_player_has_left),
        cmocka_unit_test(a_spot_inside_a_wall_is_never_lit),
        cmocka_unit_test(waves_come_in_levels_of_any_shape),
        cmocka_unit_test(a_clone_plays_on_alike_and_another_seed_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
