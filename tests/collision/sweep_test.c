#include "base/random.h"
#include "collision/sweep.h"
#include "test.h"

#define assert_share(share, expected) assert_float_equal(share, expected, 1e-6F)

static const Circle CIRCLE = {{50, 0}, 10};
static const Box BOX = {40, -10, 20, 20};

TEST(a_path_enters_at_the_near_side)
{
    assert_share(sweep_circle((Path){{0, 0}, {100, 0}}, CIRCLE), 0.4F);
    assert_share(sweep_circle((Path){{0, 6}, {100, 0}}, CIRCLE), 0.42F);
    assert_share(sweep_box((Path){{0, 0}, {100, 0}}, BOX), 0.4F);
    assert_share(sweep_box((Path){{50, 30}, {0, -80}}, BOX), 0.25F);
}

TEST(a_path_from_inside_enters_at_once)
{
    assert_share(sweep_circle((Path){{55, 0}, {100, 0}}, CIRCLE), 0);
    assert_share(sweep_circle((Path){{55, 0}, {0, 0}}, CIRCLE), 0);
    assert_share(sweep_box((Path){{55, 0}, {100, 0}}, BOX), 0);
    assert_share(sweep_box((Path){{55, 0}, {0, 0}}, BOX), 0);
}

TEST(falling_short_leaving_or_only_touching_is_a_miss)
{
    const Path paths[] = {{{0, 0}, {39, 0}},  {{0, 0}, {40, 0}},   {{0, 0}, {-100, 0}},
                          {{60, 0}, {10, 0}}, {{0, 10}, {100, 0}}, {{0, 0}, {0, 0}}};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        assert_share(sweep_circle(paths[i], CIRCLE), SWEEP_MISS);
        assert_share(sweep_box(paths[i], BOX), SWEEP_MISS);
    }
}

TEST(a_path_along_a_seam_is_in_one_of_its_boxes)
{
    assert_share(sweep_box((Path){{0, -10}, {100, 0}}, BOX), 0.4F);
}

TEST(a_long_path_still_tells_a_graze_from_a_miss)
{
    const Circle far = {{16000, 0}, 1};
    assert_true(sweep_circle((Path){{0, 0.99F}, {16384, 0}}, far) < SWEEP_MISS);
    assert_share(sweep_circle((Path){{0, 1.01F}, {16384, 0}}, far), SWEEP_MISS);
}

static Vec2 random_point(Random *random)
{
    const float x = random_unit(random), y = random_unit(random);
    return (Vec2){100 * x, 100 * y - 50};
}

TEST(sweeps_agree_with_small_steps)
{
    enum { STEPS = 2000 };
    Random random = {1};
    for (int trial = 0; trial < 2000; trial++) {
        const Vec2 from = random_point(&random);
        const Path path = {from, vec2_sub(random_point(&random), from)};
        float circle = SWEEP_MISS, box = SWEEP_MISS;
        for (int step = STEPS - 1; step >= 0; step--) {
            const float share = (float)step / STEPS;
            circle = circle_holds(CIRCLE, path_point(path, share)) ? share : circle;
            box = box_holds(BOX, path_point(path, share)) ? share : box;
        }
        assert_float_equal(sweep_circle(path, CIRCLE), circle, 1.1F / STEPS);
        assert_float_equal(sweep_box(path, BOX), box, 1.1F / STEPS);
    }
}

TEST(the_nearest_wall_of_the_layer_or_else_the_edge_ends_a_path)
{
    const GridItem items[] = {
        {{700, 0, 1, 50}, 1, 0}, {{300, 0, 1, 50}, 1, 1}, {{200, 0, 1, 50}, 2, 2}};
    Grid grid = grid_build((Vec2){800, 100}, items, 3);
    GridQuery walls = {&grid, 1, 0};
    assert_share(sweep_walls((Path){{100, 20}, {1000, 0}}, 0, &walls), 0.2F);
    assert_share(sweep_walls((Path){{100, 52}, {1000, 0}}, 4, &walls), 0.196F);
    assert_share(sweep_walls((Path){{100, 52}, {1000, 0}}, 0, &walls), 0.7F);
    assert_share(sweep_walls((Path){{100, 20}, {100, 0}}, 0, &walls), SWEEP_MISS);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_enters_at_the_near_side),
        cmocka_unit_test(a_path_from_inside_enters_at_once),
        cmocka_unit_test(falling_short_leaving_or_only_touching_is_a_miss),
        cmocka_unit_test(a_path_along_a_seam_is_in_one_of_its_boxes),
        cmocka_unit_test(a_long_path_still_tells_a_graze_from_a_miss),
        cmocka_unit_test(sweeps_agree_with_small_steps),
        cmocka_unit_test(the_nearest_wall_of_the_layer_or_else_the_edge_ends_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
