#include "collision/shapes.h"
#include "support.h"

static const Box BOX = {10, 20, 30, 40};

static void assert_box(Box box, Box expected)
{
    assert_memory_equal(&box, &expected, sizeof box);
}

TEST(touching_edges_do_not_overlap)
{
    const Vec2 touching[] = {{30, 0}, {-30, 0}, {0, 40}, {0, -40}, {30, 40}};
    for (size_t i = 0; i < COUNT_OF(touching); i++) {
        assert_false(box_overlaps(BOX, box_moved(BOX, touching[i])));
        assert_true(box_overlaps(BOX, box_moved(BOX, vec2_scale(touching[i], 0.999F))));
    }
}

TEST(a_box_holds_its_left_and_top_edges_only)
{
    assert_true(box_holds(BOX, (Vec2){10, 20}));
    assert_true(box_holds(BOX, (Vec2){39.9F, 59.9F}));
    assert_false(box_holds(BOX, (Vec2){40, 30}));
    assert_false(box_holds(BOX, (Vec2){20, 60}));
}

TEST(a_box_covers_itself_and_nothing_that_sticks_out)
{
    assert_true(box_covers(BOX, BOX));
    const Vec2 shifts[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(shifts); i++)
        assert_false(box_covers(BOX, box_moved(BOX, shifts[i])));
}

TEST(touching_circles_do_not_overlap)
{
    assert_false(circle_overlaps((Circle){{0, 0}, 2}, (Circle){{3, 4}, 3}));
    assert_true(circle_overlaps((Circle){{0, 0}, 2.01F}, (Circle){{3, 4}, 3}));
}

TEST(a_circle_misses_a_corner_that_its_bounds_would_hit)
{
    const Circle by_corner = {{7, 16}, 5};
    assert_true(box_overlaps(circle_bounds(by_corner), BOX));
    assert_false(circle_overlaps_box(by_corner, BOX));
    assert_true(circle_overlaps_box((Circle){{7, 16}, 5.01F}, BOX));
    assert_true(circle_overlaps_box((Circle){{25, 40}, 1}, BOX));
}

TEST(boxes_are_built_grown_and_kept_in_bounds)
{
    assert_box(box_around((Vec2){25, 40}, 30, 40), BOX);
    assert_box(box_spanning((Vec2){40, 20}, (Vec2){10, 60}), BOX);
    assert_box(box_inflate(BOX, 2), (Box){8, 18, 34, 44});
    assert_box(box_clamp((Box){0, 100, 5, 5}, BOX), (Box){10, 55, 5, 5});
    assert_box(box_intersection(BOX, (Box){0, 50, 15, 99}), (Box){10, 50, 5, 10});
}

TEST(one_against_many_gives_the_first_overlap)
{
    const Box others[] = {{0, 0, 10, 99}, {15, 25, 1, 1}, {10, 20, 30, 40}};
    assert_int_equal(box_first_overlap(BOX, others, 3), 1);
    assert_int_equal(box_first_overlap((Box){500, 0, 1, 1}, others, 3), 3);
}

TEST(the_unit_of_zero_is_zero)
{
    assert_true(vec2_length(vec2_unit((Vec2){0, 0})) == 0);
    assert_near(vec2_unit((Vec2){3, -4}).y, -0.8, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_edges_do_not_overlap),
        cmocka_unit_test(a_box_holds_its_left_and_top_edges_only),
        cmocka_unit_test(a_box_covers_itself_and_nothing_that_sticks_out),
        cmocka_unit_test(touching_circles_do_not_overlap),
        cmocka_unit_test(a_circle_misses_a_corner_that_its_bounds_would_hit),
        cmocka_unit_test(boxes_are_built_grown_and_kept_in_bounds),
        cmocka_unit_test(one_against_many_gives_the_first_overlap),
        cmocka_unit_test(the_unit_of_zero_is_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
