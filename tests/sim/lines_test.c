/* Swarm's lines of coins. */
#include "play/latch.h"
#include "swarm_scene.h"

/* Only a row fits, through the spot at 700: its coins are at 540, 620 and so on up to 940. */
#define CORRIDOR "rule: lit_coins 1\nwall: 0 0 1280 320\nwall: 0 360 1280 320\ncoin: 700 340\n"

static int count_lit(const World *world)
{
    int count = 0;
    Fixture coin;
    for (uint32_t cursor = 0; world_next_line_coin(world, &cursor, &coin);)
        count++;
    return count;
}

TEST(holding_dash_along_a_line_takes_all_of_it_in_one_chain)
{
    TestScene *scene = quiet_scene(CORRIDOR);
    scene_play(scene, "130 R");
    Latch latch = {.held = 1U << ACTION_RIGHT | 1U << ACTION_DASH};
    for (int tick = 0; tick < 100; tick++)
        scene_step(scene, latch_take(&latch, &scene->world->player));
    assert_int_equal(scene->world->coins, 6);
    assert_int_equal(scene->world->player.chain, 5);
    assert_int_equal(scene->world->player.multiplier, 5);
    assert_int_equal(count_lit(scene->world), 6); /* the next line */
    scene_free(scene);
}

TEST(a_line_waits_for_ever_but_the_rest_goes_out_once_it_is_broken_into)
{
    TestScene *scene = quiet_scene(CORRIDOR);
    scene_play(scene, "1000 -");
    assert_int_equal(world_coin_total(scene->world), 6);
    while (scene->world->coins == 0)
        scene_play(scene, "1 R");
    scene_play(scene, "60 L / 119 -");
    assert_int_equal(count_lit(scene->world), 5);
    scene_play(scene, "1 -");
    assert_int_equal(count_lit(scene->world), 6);
    assert_int_equal(world_coin_total(scene->world), 12);
    scene_free(scene);
}

TEST(the_blaster_is_improved_by_whole_lines)
{
    TestScene *scene = quiet_scene("");
    assert_int_equal(world_coins_for_blaster(scene->world, 2), 30);
    assert_int_equal(world_coins_for_blaster(scene->world, BLASTER_LEVELS), 840);
    scene_free(scene);
}

static void check_line(const World *world, const CoinLine *line)
{
    const Vec2 gap = line->gap;
    assert_true(gap.x == 0 || gap.y == 0 || abs_of(gap.x) == abs_of(gap.y));
    const Vec2 last = box_centre(line_coin_box(line, __builtin_popcount(line->lit) - 1));
    GridQuery blocks = {&world->level->compiled.terrain, LAYER_SOLID | LAYER_PIT, 0};
    for (int step = 0; line->lit > 1 && step <= 100; step++) {
        const Box player = box_around(vec2_between(line->first, last, (float)step / 100), 31, 31);
        assert_null(grid_any(&blocks, player));
        assert_true(box_covers(level_bounds(world->level), player));
    }
}

TEST(a_line_can_be_followed_on_keys_over_open_floor_and_no_two_coins_overlap)
{
    Random random = {1};
    int whole = 0;
    for (int trial = 0; trial < 200; trial++) {
        Buffer text = {0};
        buffer_printf(&text, "rules: swarm\nrule: seed %d\nsize: 700 700\nplayer: 20 20\n", trial);
        test_random_blocks(&text, &random, "wall", 3, 700, "");
        test_random_blocks(&text, &random, "pit", 2, 700, "");
        for (int spot = 0; spot < 25; spot++)
            buffer_printf(&text, "coin: %d %d\n", 110 + spot % 5 * 120, 110 + spot / 5 * 120);
        TestScene *scene = scene_new(text.items);
        const World *world = scene->world;
        for (int i = 0; i < 3; i++) {
            check_line(world, &swarm_lines(world_swarm(world))[i]);
            whole += swarm_lines(world_swarm(world))[i].lit == 0x3f;
        }
        Fixture a, b;
        for (uint32_t first = 0; world_next_line_coin(world, &first, &a);)
            for (uint32_t second = first; world_next_line_coin(world, &second, &b);)
                assert_false(box_overlaps(a.box, b.box));
        scene_free(scene);
        free(text.items);
    }
    assert_true(whole > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_dash_along_a_line_takes_all_of_it_in_one_chain),
        cmocka_unit_test(a_line_waits_for_ever_but_the_rest_goes_out_once_it_is_broken_into),
        cmocka_unit_test(the_blaster_is_improved_by_whole_lines),
        cmocka_unit_test(a_line_can_be_followed_on_keys_over_open_floor_and_no_two_coins_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
