/* What each daily level promises. bench.daily proves many more of them. */
#include "bot/solver.h"
#include "daily/daily.h"
#include "daily/sketch.h"
#include "judge.h"
#include "play/playback.h"
#include "sim/check.h"
#include "test.h"

#include <stdlib.h>

enum { FIRST_DAY = 372 * SEASON_DAYS /* 2027-01-14 */, DAYS = 2 * SEASON_DAYS };

static Brief briefs[DAYS];
static DashFile *files;

static int make_days(void **state)
{
    (void)state;
    files = memory_new(DAYS, sizeof *files);
    for (int i = 0; i < DAYS; i++) {
        if (i % SEASON_DAYS == 0)
            briefs_of_season(FIRST_DAY + i, &briefs[i]);
        files[i] = daily_level_of_brief(FIRST_DAY + i, briefs[i]);
    }
    return 0;
}

static int free_days(void **state)
{
    (void)state;
    for (int i = 0; i < DAYS; i++)
        dash_free(&files[i]);
    free(files);
    return 0;
}

static size_t fault_count(const Level *level)
{
    const Faults faults = level_check(level);
    free(faults.items);
    return faults.count;
}

/* Gives the ticks of the bot's clean win. */
static int32_t prove(const Level *level)
{
    Solver *solver = solver_new(level, (SolverOptions){.budget = DAILY_BOT_BUDGET});
    assert_int_equal(solver_advance(solver, INT64_MAX), SOLVER_SOLVED);
    Run run = solver_take_run(solver);
    assert_clean_win(level, &run);
    const int32_t ticks = run.ticks;
    run_free(&run);
    solver_free(solver);
    return ticks;
}

TEST(the_bot_earns_gold_on_each_idea)
{
    for (int i = 0; i < IDEA_COUNT; i++)
        assert_true(level_medal(&files[i].level, prove(&files[i].level), 0) >= MEDAL_GOLD);
}

/* The worst that a player can do is to use up every air coin, and end at the far side. */
TEST(no_idea_can_strand_the_player)
{
    for (int i = 0; i < IDEA_COUNT; i++) {
        Level spent = level_copy(&files[IDEA_COUNT + i].level);
        for (char *tile = spent.tiles.items; tile < spent.tiles.items + spent.tiles.count; tile++)
            *tile = (char)(*tile == '@' ? '~' : *tile == 'P' ? 'E' : *tile == 'E' ? 'P' : *tile);
        level_compile(&spent);
        prove(&spent);
        level_free(&spent);
    }
}

TEST(levels_are_sound_and_most_need_the_dash)
{
    int needing = 0;
    for (int i = 0; i < SEASON_DAYS; i++) {
        Level level = level_copy(&files[i].level);
        assert_int_equal(fault_count(&level), 0);
        level.rules.dash_length = 0;
        needing += fault_count(&level) > 0;
        level_free(&level);
    }
    assert_true(3 * needing >= 2 * SEASON_DAYS);
}

static void assert_can_wait(const Level *level, Point at)
{
    Rules rules = level->rules;
    rules.clock_waits = rules.knock_length = 0;
    rules.safe_ticks = 1;
    rules.damage = 0;
    World *world = world_new(level, &rules);
    world->player.box = box_around(point_to_vec2(at), PLAYER_SIZE, PLAYER_SIZE);
    while (world->tick < 4 * TICKS_PER_SECOND && world->phase == PHASE_PLAYING) {
        world_step(world, (Input){0}, NULL);
        assert_true(world->player.hits == 0 || world->player.last_damage.cause == DRONE_SHADOW);
    }
    free(world);
}

TEST(no_hazard_but_the_shadow_reaches_the_middle_of_a_room)
{
    for (int i = 0; i < DAYS; i++) {
        Sketch sketch;
        assert_true(sketch_draw(&sketch, briefs[i]));
        for (int room = 0; room < sketch.graph.room_count; room++)
            assert_can_wait(&files[i].level, pixel_of(sketch.graph.rooms[room].at));
        sketch_free(&sketch);
    }
}

TEST(hazards_repeat_every_four_seconds)
{
    for (int i = 0; i < DAYS; i++) {
        Rules rules = files[i].level.rules;
        rules.clock_waits = rules.damage = 0;
        World *start = world_new(&files[i].level, &rules),
              *later = world_new(&files[i].level, &rules);
        while (later->tick < 4 * TICKS_PER_SECOND)
            world_step(later, (Input){0}, NULL);
        for (uint32_t d = 0; d < start->drone_count; d++) {
            const Drone *drone = &start->drones[d];
            assert_true(drone->kind == DRONE_NONE || drone->kind == DRONE_FAINT_SHADOW ||
                        circle_holds((Circle){drone->at, 1}, later->drones[d].at));
        }
        free(start);
        free(later);
    }
}

TEST(a_level_has_three_kinds_of_hazard_at_most)
{
    for (int i = 0; i < DAYS; i++) {
        unsigned kinds = files[i].level.compiled.terrain.layers & LAYER_PIT ? 1 : 0;
        for (size_t t = 0; t < files[i].level.things.count; t++)
            if (thing_has(files[i].level.things.items[t].kind, TRAIT_HAZARD))
                kinds |= 1U << files[i].level.things.items[t].kind;
        assert_in_range(__builtin_popcount(kinds), 1, 3);
    }
}

TEST(each_day_differs_from_the_last_in_name_and_palette)
{
    for (int i = 1; i < DAYS; i++) {
        assert_string_not_equal(files[i].level.name, files[i - 1].level.name);
        assert_int_not_equal(files[i].level.palette, files[i - 1].level.palette);
    }
}

static void assert_lane_is_clear(const Graph *graph, const Lane *lane)
{
    assert_int_equal(graph_room_at(graph, lane_step(graph, lane, lane->length)), lane->to);
    for (int room = 0; room < graph->room_count; room++) {
        for (int step = 0; room != lane->from && room != lane->to && step <= lane->length; step++) {
            const Point apart =
                point_moved(lane_step(graph, lane, step), graph->rooms[room].at, -1);
            assert_true(apart.x * apart.x + apart.y * apart.y >= 16);
        }
    }
}

/* With more lanes than rooms there are two loops or more, and so a choice of route. */
TEST(every_figure_has_loops_and_keeps_its_lanes_clear_of_other_rooms)
{
    for (const Figure *figure = FIGURES; figure < FIGURES + FIGURE_COUNT; figure++) {
        const Graph graph = figure_graph(figure, false);
        assert_true(graph.lane_count > graph.room_count);
        for (int i = 0; i < graph.lane_count; i++)
            assert_lane_is_clear(&graph, &graph.lanes[i]);
    }
}

TEST(a_written_copy_is_known_by_its_day_and_a_changed_one_is_not)
{
    const Buffer text = dash_write(&files[3]);
    DashFile copy, seeded = daily_level_of_seed(5);
    assert_true(dash_read(&copy, text.items, text.count, &(Error){0}));
    int32_t day;
    assert_true(daily_day_of(&copy.level, &day));
    assert_int_equal(day, FIRST_DAY + 3);
    copy.level.rules.speed++;
    assert_false(daily_day_of(&copy.level, &day));
    copy.level.rules.speed--;
    copy.level.things.count--;
    assert_false(daily_day_of(&copy.level, &day));
    assert_false(daily_day_of(&seeded.level, &day));
    dash_free(&copy);
    dash_free(&seeded);
    free(text.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_earns_gold_on_each_idea),
        cmocka_unit_test(no_idea_can_strand_the_player),
        cmocka_unit_test(levels_are_sound_and_most_need_the_dash),
        cmocka_unit_test(no_hazard_but_the_shadow_reaches_the_middle_of_a_room),
        cmocka_unit_test(hazards_repeat_every_four_seconds),
        cmocka_unit_test(a_level_has_three_kinds_of_hazard_at_most),
        cmocka_unit_test(each_day_differs_from_the_last_in_name_and_palette),
        cmocka_unit_test(every_figure_has_loops_and_keeps_its_lanes_clear_of_other_rooms),
        cmocka_unit_test(a_written_copy_is_known_by_its_day_and_a_changed_one_is_not),
    };
    return cmocka_run_group_tests(tests, make_days, free_days);
}
