#include "sim/load.h"
#include "support.h"

/* A level with `count` copies of some lines. */
static DashFile heap_of(const char *head, const char *lines, int count)
{
    Buffer text = {0};
    buffer_printf(&text, "player: 40 40\ncoin: 80 40\n%s\n", head);
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "%s\n", lines);
    const DashFile file = test_dash(text.items);
    free(text.items);
    return file;
}

TEST(each_kind_of_weight_is_named_and_a_tenth_of_it_fits)
{
    static const struct {
        const char *head, *lines;
        int count;
        const char *cause;
    } CASES[] = {
        {"size: 900 900", "wall: 400 400 9 9\nbouncer: 380 380 9 9", 2000, "where its drones fly"},
        {"size: 900 900", "door: 400 400 9 9 1\ncharger: 380 380", 2000, "where its drones fly"},
        {"size: 900 900", "gate: 9 9 400 0 400 900\nturret: 99 99 9 0 1", 200, "drones fly"},
        {"size: 900 900\nrule: drone_pool 5000", "wall: 400 400 9 9", 2000, "its drones fly"},
        {"size: 16000 900", "turret: 99 99 9 0 1", 10000, "too many drones and bolts"},
        {"size: 900 900\nrule: shot_cap 100", "loop: 0 99 99 99 99", 2000, "crowded together"},
        {"size: 900 900", "coin: 128 128", 110000, "heaped in one place"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        DashFile file = heap_of(CASES[i].head, CASES[i].lines, CASES[i].count);
        assert_false(load_fits(&file.level, &file.level.rules, &error));
        assert_contains(error.message, CASES[i].cause);
        dash_free(&file);
        file = heap_of(CASES[i].head, CASES[i].lines, CASES[i].count / 10);
        assert_true(load_fits(&file.level, &file.level.rules, &error));
        dash_free(&file);
    }
}

TEST(the_largest_waves_fit_a_screen_but_not_a_cupboard)
{
    Error error;
    DashFile file = heap_of("size: 1280 680\nrules: swarm\nrule: drone_pool 20000", "", 0);
    assert_true(load_fits(&file.level, &file.level.rules, &error));
    dash_free(&file);
    file = heap_of("size: 200 200\nrules: swarm\nrule: drone_pool 20000", "", 0);
    assert_false(load_fits(&file.level, &file.level.rules, &error));
    assert_contains(error.message, "crowded together");
    dash_free(&file);
}

TEST(walls_and_drones_that_are_spread_out_fit_in_their_thousands)
{
    Random random = {1};
    Buffer text = {0};
    for (int i = 0; i < 10000; i++) {
        const int32_t x = random_between(&random, 0, 16000), y = random_between(&random, 0, 16000);
        buffer_printf(&text, "wall: %d %d 80 40\n", x, y);
    }
    buffer_printf(&text, "size: 16384 16384");
    DashFile file = heap_of(text.items, "bouncer: 40 40 200 200", 10000);
    assert_true(load_fits(&file.level, &file.level.rules, &(Error){0}));
    dash_free(&file);
    free(text.items);
}

TEST(the_limit_on_points_can_be_met_but_not_passed)
{
    DashFile file = heap_of("size: 900 900", "", 0);
    Point *points = memory_new(LOAD_MAX_POINTS, sizeof *points);
    level_add_path(&file.level, (Thing){.kind = THING_LOOP}, points, LOAD_MAX_POINTS);
    Error error;
    assert_true(load_fits(&file.level, &file.level.rules, &error));
    level_add_path(&file.level, (Thing){.kind = THING_LOOP}, points, 2);
    assert_false(load_fits(&file.level, &file.level.rules, &error));
    assert_contains(error.message, "1000002 points, past the limit of 1000000");
    free(points);
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_weight_is_named_and_a_tenth_of_it_fits),
        cmocka_unit_test(the_largest_waves_fit_a_screen_but_not_a_cupboard),
        cmocka_unit_test(walls_and_drones_that_are_spread_out_fit_in_their_thousands),
        cmocka_unit_test(the_limit_on_points_can_be_met_but_not_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
