#include "bot/work.h"

enum { USUAL_TESTS = 1000, TESTS_PER_STEP = 6, USUAL_ITEMS = 200, ITEMS_PER_STEP = 64 };

size_t nominal_size(const World *world)
{
    const CompiledLevel *compiled = &world->level->compiled;
    return 296 + 24 * world->drone_count + (compiled->pickups.count + 7) / 8 +
           compiled->devices.count / 8 + 2 * compiled->timed.count + (size_t)compiled->shadow_delay;
}

int64_t step_work(const World *world)
{
    int64_t moving = 0;
    for (uint32_t i = 0; i < world->drone_count; i++)
        moving += world->drones[i].kind != DRONE_NONE;
    /* Timers and walls that are held open are looked through one by one. */
    const int64_t devices = ((int64_t)world->level->compiled.devices.count + 255) / 256;
    return 2 + moving / 6 + devices + (int64_t)nominal_size(world) / 1024;
}

int64_t overlap_work(uint32_t tests)
{
    return tests > USUAL_TESTS ? tests / TESTS_PER_STEP : 0;
}

int64_t clutter_work(const Level *level, Vec2 at)
{
    const uint32_t items = grid_count_near(&level->compiled.terrain, at);
    return items > USUAL_ITEMS ? items / ITEMS_PER_STEP : 0;
}
