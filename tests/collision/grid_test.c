#include "collision/grid.h"
#include "support.h"

enum { SIDE = 2000, COUNT = 400 };

/* Some stick out of the area, and some lie wholly outside it. */
static Box random_box(Random *random, int32_t longest)
{
    Box box;
    box.x = (float)random_between(random, -400, 2 * SIDE + 400) / 2;
    box.y = (float)random_between(random, -400, 2 * SIDE + 400) / 2;
    box.w = (float)random_between(random, 1, longest);
    box.h = (float)random_between(random, 1, longest);
    return box;
}

static void assert_search_is_exact(GridQuery query, const GridItem *items, Box area)
{
    bool found[COUNT] = {0}, any = false;
    GRID_EACH(item, &query, area)
        found[item->id] = any = true;
    for (size_t i = 0; i < COUNT; i++)
        assert_int_equal(found[i],
                         items[i].layers & query.layers && box_overlaps(items[i].box, area));
    assert_int_equal(grid_any(&query, area) != NULL, any);
}

TEST(searches_agree_with_brute_force)
{
    Random random = {1};
    for (int32_t longest = 1; longest <= 4 * SIDE; longest *= 2) {
        GridItem items[COUNT];
        for (uint32_t i = 0; i < COUNT; i++)
            items[i] = (GridItem){random_box(&random, longest), 1U << i % 4, i};
        Grid grid = grid_build((Vec2){SIDE, SIDE}, items, COUNT);
        for (uint32_t i = 0; i < 500; i++)
            assert_search_is_exact((GridQuery){&grid, i % 32, 0}, items, random_box(&random, 300));

        size_t listed = 0;
        free(grid_list(&grid, 1 | 2, &listed));
        assert_int_equal(listed, COUNT / 2);
        grid_free(&grid);
    }
}

TEST(a_search_tests_only_what_is_near)
{
    LIST(GridItem) items = {0};
    for (int y = 0; y < SIDE; y += 20)
        for (int x = 0; x < SIDE; x += 20)
            LIST_PUSH(items, (GridItem){{(float)x, (float)y, 2, 2}, 1, 0});
    Grid grid = grid_build((Vec2){SIDE, SIDE}, items.items, items.count);
    GridQuery query = {&grid, 1, 0};
    assert_null(grid_any(&query, (Box){1005, 1005, 10, 10}));
    assert_in_range(query.tests, 1, 16);
    grid_free(&grid);
    free(items.items);
}

TEST(huge_boxes_take_memory_by_their_count_not_their_area)
{
    enum { HUGE_COUNT = 10000 };
    GridItem *items = memory_new(HUGE_COUNT, sizeof *items);
    for (size_t i = 0; i < HUGE_COUNT; i++)
        items[i] = (GridItem){{0, 0, 16000, 16000}, 1, 0};
    Grid grid = grid_build((Vec2){16384, 16384}, items, HUGE_COUNT);
    assert_in_range(grid.starts[grid.cells.columns * grid.cells.rows], HUGE_COUNT, 16 * HUGE_COUNT);
    grid_free(&grid);
    free(items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searches_agree_with_brute_force),
        cmocka_unit_test(a_search_tests_only_what_is_near),
        cmocka_unit_test(huge_boxes_take_memory_by_their_count_not_their_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
