/* What must hold whatever the level and whatever the player does. */
#include "support.h"

enum { SIDE = 600 };

/* Thin walls, doors and pits, with drones everywhere to knock the player about. */
static TestScene *rough_scene(Random *random, const char *rules)
{
    Buffer text = {0};
    buffer_printf(&text,
                  "size: %d %d\nplayer: 20 20\nexit: -99 -99\nrule: damage 0, safe_ticks 20\n%s\n",
                  SIDE, SIDE, rules);
    test_random_blocks(&text, random, "wall", 10, SIDE, "");
    test_random_blocks(&text, random, "door", 2, SIDE, "1");
    test_random_blocks(&text, random, "pit", 5, SIDE, "");
    for (int i = 0; i < 8; i++)
        buffer_printf(&text, "patrol: 300  0 %d  %d %d  phase %d\n", 75 * i, SIDE, 50 * i, 99 * i);
    TestScene *scene = scene_new(text.items);
    free(text.items);
    return scene;
}

static void wander(TestScene *scene, Random *random, void (*check)(const TestScene *scene))
{
    for (int span = 0; span < 60; span++) {
        const Input input = test_random_input(random);
        for (int32_t ticks = random_between(random, 1, 50); ticks > 0; ticks--) {
            scene_step(scene, input);
            check(scene);
        }
    }
}

static void is_clear_of_walls(const TestScene *scene)
{
    const Level *level = &scene->file.level;
    const Box box = scene->world->player.box;
    assert_true(box_covers((Box){0, 0, SIDE, SIDE}, box));
    for (const Thing *t = level->things.items; t < level->things.items + level->things.count; t++)
        if (t->kind == THING_WALL || t->kind == THING_DOOR)
            assert_false(box_overlaps(box, thing_bounds(level, t)));
}

static const char *const RULES[] = {
    "rules: classic",
    "rules: dash",
    "rule: speed 100000, nudge 16",
    "rule: dash_length 2000, dash_ticks 1, recharge_ticks 0, knock_length 2000, knock_ticks 1",
};

TEST(no_walk_dash_or_knockback_ends_in_a_wall_or_outside)
{
    Random random = {1};
    int hits = 0, dashes = 0, falls = 0;
    for (size_t round = 0; round < 240; round++) {
        TestScene *scene = rough_scene(&random, RULES[round % COUNT_OF(RULES)]);
        wander(scene, &random, is_clear_of_walls);
        hits += scene->counts[EVENT_HIT];
        dashes += scene->counts[EVENT_DASH];
        falls += scene->counts[EVENT_FALL];
        scene_free(scene);
    }
    assert_true(hits > 1000 && dashes > 1000 && falls > 100);
}

static void is_in_the_pen(const TestScene *scene)
{
    assert_true(box_covers((Box){201, 201, 99, 99}, scene->world->player.box));
}

TEST(nothing_carries_the_player_out_of_a_pen_one_pixel_thick)
{
    Random random = {2};
    for (size_t round = 0; round < 40; round++) {
        char *lines = string_format("size: 600 600\nplayer: 250 250\ncoin: 500 500\n%s\n"
                                    "rule: damage 0, safe_ticks 5\nbouncer: 230 230 170 110\n"
                                    "wall: 200 200 101 1\nwall: 200 300 101 1\n"
                                    "wall: 200 200 1 101\nwall: 300 200 1 101",
                                    RULES[round % COUNT_OF(RULES)]);
        TestScene *scene = scene_new(lines);
        wander(scene, &random, is_in_the_pen);
        assert_true(scene->world->player.hits > 0);
        scene_free(scene);
        free(lines);
    }
}

/* The Classic arena is its own mirror image, given drones and coins that are too. */
static TestScene *classic_scene(int way)
{
    char *lines = string_format(
        "rules: classic\nsize: 800 600\nplayer: 400 300\nwall: 200 150 400 24\n"
        "wall: 200 426 400 24\nwall: 388 174 24 80\nwall: 100 220 24 160\n"
        "wall: 676 220 24 160\nbouncer: %d 290 %d 0\nbouncer: %d 80 %d 0\n"
        "coin: %d 350\ncoin: %d 570",
        400 + way * 200, way * 160, 400 - way * 340, way * 220, 400 + way * 151, 400 - way * 300);
    TestScene *scene = scene_new(lines);
    free(lines);
    return scene;
}

TEST(mirrored_input_gives_mirrored_results)
{
    Random random = {3};
    for (int round = 0; round < 200; round++) {
        TestScene *scene = classic_scene(1), *mirror = classic_scene(-1);
        for (int span = 0; span < 30; span++) {
            const Input input = test_random_input(&random);
            const Input flipped = {.move = {(int8_t)-input.move.x, input.move.y}};
            for (int32_t ticks = random_between(&random, 1, 80); ticks > 0; ticks--) {
                scene_step(scene, input);
                scene_step(mirror, flipped);
            }
            assert_near(scene_player(scene).x, 800 - scene_player(mirror).x, 0.05);
            assert_near(scene_player(scene).y, scene_player(mirror).y, 0.05);
            assert_near(scene->world->drones[0].at.x, 800 - mirror->world->drones[0].at.x, 0.001);
            assert_memory_equal(scene->counts, mirror->counts, sizeof scene->counts);
        }
        scene_free(scene);
        scene_free(mirror);
    }
}

TEST(the_player_never_snags_on_a_seam)
{
    /* Tiles, a door and free walls make one flush side on each edge of the room. */
    const char *room = "exit: -99 -99\nwall: 161 0 3 40\nwall: 0 161 40 3\nmap:\n"
                       "###A#B###\n#P......#\nA.......#\n#.......A\n#.......#\nB.......B\n"
                       "#.......#\n#.......#\n##A#B####";
    static const struct {
        const char *into_corner, *along;
    } SIDES[] = {{"300 UL", "UR"}, {"300 UL", "DL"}, {"300 DR", "DL"}, {"300 DR", "UR"},
                 {"300 UR", "UL"}, {"300 UR", "DR"}, {"300 DL", "DR"}, {"300 DL", "UL"}};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        TestScene *scene = scene_new(room);
        scene_play(scene, SIDES[i].into_corner);
        const Vec2 from = scene_player(scene);
        char *script = string_format("50 %s / 50 %sX", SIDES[i].along, SIDES[i].along);
        scene_play(scene, script);
        assert_near(vec2_length(vec2_sub(scene_player(scene), from)),
                    (82 * 260 / 120.0 + 120) / sqrt(2), 0.01);
        free(script);
        scene_free(scene);
    }
}

TEST(a_copy_of_a_world_plays_on_as_the_world_does)
{
    Random random = {4};
    TestScene *scene = rough_scene(&random, "turret: 30 300 200 0 20\ncharger: 20 400");
    scene_play(scene, "100 DR");
    World *copy = world_clone(scene->world);
    for (int tick = 0; tick < 2000; tick++) {
        const Input input = test_random_input(&random);
        const uint64_t before = world_hash(copy);
        scene_step(scene, input);
        world_step(copy, input, NULL);
        assert_int_equal(world_hash(copy), world_hash(scene->world));
        assert_int_not_equal(world_hash(copy), before);
    }
    free(copy);
    scene_free(scene);
}

TEST(a_drone_tests_no_coin_and_no_distant_wall)
{
    Buffer text = {0};
    buffer_printf(&text, "size: 4000 4000\nplayer: 20 20\nbouncer: 500 500 100 100\n");
    for (int i = 0; i < 2000; i++)
        buffer_printf(&text, "coin: %d 500\nwall: %d 2000 1 1\n", 450 + i % 100, i);
    TestScene *scene = scene_new(text.items);
    scene_play(scene, "1 R");
    assert_int_equal(scene->events.overlap_tests, 1); /* the drone against the player */
    free(text.items);
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_walk_dash_or_knockback_ends_in_a_wall_or_outside),
        cmocka_unit_test(nothing_carries_the_player_out_of_a_pen_one_pixel_thick),
        cmocka_unit_test(mirrored_input_gives_mirrored_results),
        cmocka_unit_test(the_player_never_snags_on_a_seam),
        cmocka_unit_test(a_copy_of_a_world_plays_on_as_the_world_does),
        cmocka_unit_test(a_drone_tests_no_coin_and_no_distant_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
