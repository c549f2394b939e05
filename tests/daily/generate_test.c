#include "daily/generate.h"
#include "judge.h"
#include "play/playback.h"
#include "test.h"

#include <stdlib.h>

enum { WEEK = 7, FIRST_DAY = 20819 /* 2027-01-01 */ };

/* One of each family, made once for all the tests. */
static int make_week(void **state)
{
    DashFile *week = *state = memory_new(WEEK, sizeof *week);
    for (int i = 0; i < WEEK; i++)
        if (!generate_level(day_seed(FIRST_DAY + i), &week[i]))
            return -1;
    return 0;
}

static int free_week(void **state)
{
    for (int i = 0; i < WEEK; i++)
        dash_free((DashFile *)*state + i);
    free(*state);
    return 0;
}

/* A change here changes the level that players of different versions get on the same day. */
TEST(dailies_are_the_same_everywhere)
{
    static const struct {
        uint64_t hash;
        int32_t ticks;
    } PINNED[WEEK] = {
        {0x9425d88442f5012fU, 1060}, {0x5346605fba51ef37U, 1029}, {0x7a297adb556637b4U, 693},
        {0x010052ffa0472a0aU, 656},  {0x5b2e3306f7cdb62cU, 984},  {0xebd1476a1fd44b70U, 755},
        {0xe11f023d3491b39dU, 907},
    };
    const DashFile *week = *state;
    for (int i = 0; i < WEEK; i++) {
        assert_int_equal(level_hash(&week[i].level), PINNED[i].hash);
        assert_int_equal(week[i].run.ticks, PINNED[i].ticks);
    }
}

TEST(a_daily_is_still_proved_after_writing_and_reading)
{
    const DashFile *week = *state;
    for (const DashFile *file = week; file < week + WEEK; file++) {
        const Buffer text = dash_write(file);
        DashFile read;
        Error error;
        assert_true(dash_read(&read, text.items, text.count, &error));
        assert_clean_win(&read.level, &read.run);
        assert_clear_by(&read.level, &read.run, 4);
        assert_int_equal(level_medal(&read.level, read.run.ticks, 0), MEDAL_GOLD);
        assert_int_equal(read.level.tiles.count, 32 * 17);
        dash_free(&read);
        free(text.items);
    }
}

TEST(each_day_differs_from_the_last_in_name_and_palette)
{
    const DashFile *week = *state;
    for (int i = 1; i < WEEK; i++) {
        assert_string_not_equal(week[i].level.name, week[i - 1].level.name);
        assert_int_not_equal(week[i].level.palette, week[i - 1].level.palette);
    }
}

TEST(a_daily_has_three_kinds_of_hazard_at_most)
{
    const DashFile *week = *state;
    for (const DashFile *file = week; file < week + WEEK; file++) {
        unsigned kinds = file->level.compiled.terrain.layers & LAYER_PIT ? 1 : 0;
        for (size_t i = 0; i < file->level.things.count; i++)
            if (thing_has(file->level.things.items[i].kind, TRAIT_HAZARD))
                kinds |= 1U << file->level.things.items[i].kind;
        assert_in_range(__builtin_popcount(kinds), 1, 3);
    }
}

static bool is_on_a_beat(const Drone *drone)
{
    return drone->kind == DRONE_PATROL || drone->kind == DRONE_LOOP || drone->kind == DRONE_GATE;
}

TEST(the_start_is_safe_and_the_picture_repeats_every_four_seconds)
{
    const DashFile *week = *state;
    for (const DashFile *file = week; file < week + WEEK; file++) {
        Rules rules = file->level.rules;
        rules.clock_waits = 0;
        World *start = world_new(&file->level, &rules), *later = world_new(&file->level, &rules);
        while (later->tick < 4 * TICKS_PER_SECOND && later->player.hits == 0)
            world_step(later, (Input){0}, NULL);
        assert_int_equal(later->player.hits, 0);
        for (uint32_t i = 0; i < start->drone_count; i++) {
            bool repeated = !is_on_a_beat(&start->drones[i]);
            for (uint32_t other = 0; other < later->drone_count; other++)
                repeated |= circle_holds((Circle){start->drones[i].at, 1}, later->drones[other].at);
            assert_true(repeated);
        }
        free(start);
        free(later);
    }
}

/* Whether a hazard, or a bolt that it fires, is ever within a tile of the trail. */
static bool meets_trail(const Level *level, uint32_t thing, const Vec2 *trail, size_t count)
{
    Rules rules = level->rules;
    rules.clock_waits = rules.damage = 0;
    World *world = world_new(level, &rules);
    bool met = false;
    for (; !met && world->tick < 8 * TICKS_PER_SECOND; world_step(world, (Input){0}, NULL))
        for (const Drone *drone = world->drones; drone < world->drones + world->drone_count;
             drone++)
            for (size_t i = 0; drone->kind != DRONE_NONE && drone->thing == thing && i < count; i++)
                met |= circle_holds((Circle){drone->at, TILE_SIZE}, trail[i]);
    free(world);
    return met;
}

/* The rest guard a way that the bot chose not to take. */
TEST(most_moving_hazards_cross_the_route)
{
    const DashFile *week = *state;
    for (const DashFile *file = week; file < week + WEEK; file++) {
        LIST(Vec2) trail = {0};
        Playback playback = playback_start(&file->level, &file->run);
        for (; !playback_is_over(&playback); playback_step(&playback, NULL))
            LIST_PUSH(trail, box_centre(playback.world->player.box));
        int hazards = 0, crossing = 0;
        for (uint32_t i = 0; i < file->level.things.count; i++) {
            const ThingKind kind = file->level.things.items[i].kind;
            hazards += thing_has(kind, TRAIT_HAZARD) && kind != THING_CHARGER;
            crossing +=
                kind != THING_CHARGER && meets_trail(&file->level, i, trail.items, trail.count);
        }
        assert_in_range(4 * crossing, 3 * hazards, 4 * hazards);
        playback_free(&playback);
        free(trail.items);
    }
}

TEST(generating_in_slices_gives_the_same_level)
{
    const DashFile *week = *state;
    Generator *generator = generator_new(day_seed(FIRST_DAY + 3));
    while (generator_advance(generator, 777) == SOLVER_WORKING)
        assert_true(generator_progress(generator) < 1);
    DashFile file = generator_take(generator);
    generator_free(generator);
    assert_int_equal(level_hash(&file.level), level_hash(&week[3].level));
    assert_int_equal(file.run.claim.state, week[3].run.claim.state);
    dash_free(&file);
}

TEST(a_generator_can_be_dropped_half_way)
{
    Generator *generator = generator_new(1);
    assert_int_equal(generator_advance(generator, 600000), SOLVER_WORKING);
    generator_free(generator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dailies_are_the_same_everywhere),
        cmocka_unit_test(a_daily_is_still_proved_after_writing_and_reading),
        cmocka_unit_test(each_day_differs_from_the_last_in_name_and_palette),
        cmocka_unit_test(a_daily_has_three_kinds_of_hazard_at_most),
        cmocka_unit_test(the_start_is_safe_and_the_picture_repeats_every_four_seconds),
        cmocka_unit_test(most_moving_hazards_cross_the_route),
        cmocka_unit_test(generating_in_slices_gives_the_same_level),
        cmocka_unit_test(a_generator_can_be_dropped_half_way),
    };
    return cmocka_run_group_tests(tests, make_week, free_week);
}
