/* Each level in levels/things is named for a thing that it needs. */
#include "bot/solver.h"
#include "judge.h"
#include "play/playback.h"
#include "sim/check.h"
#include "support.h"

enum { BUDGET = SOLVER_BUDGET / 10, HOPELESS_BUDGET = SOLVER_BUDGET / 50 };

/* How to take a thing out of a level: its tiles become others, and its lines are dropped. */
typedef struct {
    const char *name, *tiles, *instead;
    ThingKind kind;
} Removal;

static const Removal REMOVALS[] = {
    {"/air_coin-", "@", "~", THING_AIR_COIN},
    {"/spark-", "+*", "~.", THING_SPARK},
    {"/glass-", "=", "#", THING_GLASS},
    {"/flip-", "()[]", ".~#.", THING_FLIP_WALL},
    {"/crumble-", "%", "~", THING_CRUMBLE},
    {"/conveyor-", ">V<^", "....", THING_CONVEYOR},
    {"/launcher-", "RDLU", "....", THING_LAUNCHER},
    {"/portal-", "", "", THING_PORTAL},
    {"/arm-", "", "", THING_ARM},
    {"/shadow-", "", "", THING_SHADOW},
};

static const Removal *removal_for(const char *path)
{
    const Removal *removal = REMOVALS;
    while (!strstr(strrchr(path, '/'), removal->name))
        assert_true(++removal < REMOVALS + COUNT_OF(REMOVALS));
    return removal;
}

static Level without(const Level *level, const Removal *removal)
{
    Level bare = level_copy(level);
    for (size_t i = 0; i < bare.tiles.count; i++) {
        const char *found = strchr(removal->tiles, bare.tiles.items[i]);
        if (found)
            bare.tiles.items[i] = removal->instead[found - removal->tiles];
    }
    bare.things.count = 0;
    for (size_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind != removal->kind)
            bare.things.items[bare.things.count++] = level->things.items[i];
    level_compile(&bare);
    return bare;
}

static bool solve(const Level *level, int64_t budget, Run *run)
{
    Solver *solver = solver_new(level, (SolverOptions){.budget = budget});
    const bool solved = solver_advance(solver, INT64_MAX) == SOLVER_SOLVED;
    if (solved)
        *run = solver_take_run(solver);
    solver_free(solver);
    return solved;
}

static int32_t hits_of(const Level *level, const Run *run)
{
    Playback playback = playback_start(level, run);
    while (!playback_is_over(&playback))
        playback_step(&playback, NULL);
    const int32_t hits = playback.world->player.hits;
    playback_free(&playback);
    return hits;
}

static void assert_sound_and_won(const char *path)
{
    DashFile file = test_dash_file(path);
    const Faults faults = level_check(&file.level);
    if (faults.count > 0 || !solve(&file.level, BUDGET, &file.run))
        fail_msg("%s has %zu faults, or is not won", path, faults.count);
    assert_clean_win(&file.level, &file.run);
    dash_free(&file);
}

/* Without a hazard the level is only easier, so there the run that ignores it must be hit. */
static void assert_needs_its_thing(const char *path)
{
    DashFile file = test_dash_file(path);
    const Removal *removal = removal_for(path);
    Level bare = without(&file.level, removal);
    const bool needed = thing_has(removal->kind, TRAIT_HAZARD)
                            ? solve(&bare, BUDGET, &file.run) && hits_of(&file.level, &file.run) > 0
                            : !solve(&bare, HOPELESS_BUDGET, &file.run);
    if (!needed)
        fail_msg("%s does not need its thing", path);
    level_free(&bare);
    dash_free(&file);
}

TEST(each_level_is_won)
{
    assert_int_equal(test_each_file("tests/bot/levels/things/?*.dash", assert_sound_and_won), 40);
}

TEST(each_level_needs_its_thing)
{
    assert_int_equal(test_each_file("tests/bot/levels/things/?*.dash", assert_needs_its_thing), 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_is_won),
        cmocka_unit_test(each_level_needs_its_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
