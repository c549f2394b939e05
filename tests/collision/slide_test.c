#include "collision/slide.h"
#include "support.h"

enum { SIDE = 1000 };

static Slide slide_past(Box wall, Box box, Vec2 move)
{
    Grid grid = grid_build((Vec2){SIDE, SIDE}, &(GridItem){wall, 1, 0}, 1);
    const Slide moved = slide(&(GridQuery){&grid, 1, 0}, box, move);
    grid_free(&grid);
    return moved;
}

TEST(a_slanting_move_slides_along_the_wall)
{
    const Slide moved = slide_past((Box){100, 0, 10, 500}, (Box){60, 60, 32, 32}, (Vec2){20, 15});
    assert_true(moved.box.x == 68 && moved.box.y == 75);
    assert_true(moved.stopped_x && !moved.stopped_y);
}

TEST(no_speed_passes_a_wall_one_pixel_thick)
{
    const Box upright = {500, 0, 1, SIDE}, level = {0, 500, SIDE, 1};
    const Box before = {460, 460, 32, 32}, after = {509, 509, 32, 32};
    for (int64_t whole = 9; whole < 1000000000000; whole += whole / 3) {
        const float speed = (float)whole;
        assert_true(slide_past(upright, before, (Vec2){speed, 0}).box.x == 468);
        assert_true(slide_past(upright, after, (Vec2){-speed, 0}).box.x == 501);
        assert_true(slide_past(level, before, (Vec2){0, speed}).box.y == 468);
        assert_true(slide_past(level, after, (Vec2){0, -speed}).box.y == 501);
    }
}

TEST(the_edge_of_the_area_is_a_wall)
{
    const Slide moved = slide_past((Box){0}, (Box){60, 60, 32, 32}, (Vec2){5000, -5000});
    assert_true(moved.box.x == SIDE - 32 && moved.box.y == 0);
    assert_true(moved.stopped_x && moved.stopped_y);
}

TEST(a_wall_does_not_hold_a_box_that_starts_inside_it)
{
    assert_true(slide_past((Box){0, 0, 99, 99}, (Box){9, 9, 9, 9}, (Vec2){200, 0}).box.x == 209);
}

static Vec2 random_vector(Random *random, float low, float high)
{
    const float x = random_unit(random);
    const float y = random_unit(random);
    return (Vec2){low + x * (high - low), low + y * (high - low)};
}

static void wander(Random *random, GridQuery *query, const Box *walls, size_t count, Box box)
{
    for (int i = 0; i < 300; i++) {
        const float max = i % 5 ? 30 : 3000;
        const Slide moved = slide(query, box, random_vector(random, -max, max));
        /* Each leg of the way is clear, not only its end. */
        const Box across = {min_of(box.x, moved.box.x), box.y, abs_of(box.x - moved.box.x), box.h};
        const Box down = {moved.box.x, min_of(box.y, moved.box.y), box.w,
                          abs_of(box.y - moved.box.y)};
        box = moved.box;
        assert_int_equal(box_first_overlap(box, walls, count), count);
        assert_int_equal(box_first_overlap(across, walls, count), count);
        assert_int_equal(box_first_overlap(down, walls, count), count);
        assert_true(box_covers((Box){0, 0, SIDE + 0.001F, SIDE + 0.001F}, box));
    }
}

TEST(a_box_of_any_size_never_enters_or_crosses_a_wall)
{
    enum { WALLS = 40 };
    Random random = {2};
    for (int round = 0; round < 400; round++) {
        Box walls[WALLS];
        GridItem items[WALLS];
        for (size_t i = 0; i < WALLS; i++) {
            const Vec2 at = random_vector(&random, 60, SIDE), size = random_vector(&random, 1, 120);
            walls[i] = (Box){at.x, at.y, i % 3 ? size.x : 1, size.y};
            items[i] = (GridItem){walls[i], 1, 0};
        }
        Grid grid = grid_build((Vec2){SIDE, SIDE}, items, WALLS);
        const Vec2 size = random_vector(&random, 1, 50);
        wander(&random, &(GridQuery){&grid, 1, 0}, walls, WALLS, (Box){0, 0, size.x, size.y});
        grid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slanting_move_slides_along_the_wall),
        cmocka_unit_test(no_speed_passes_a_wall_one_pixel_thick),
        cmocka_unit_test(the_edge_of_the_area_is_a_wall),
        cmocka_unit_test(a_wall_does_not_hold_a_box_that_starts_inside_it),
        cmocka_unit_test(a_box_of_any_size_never_enters_or_crosses_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
