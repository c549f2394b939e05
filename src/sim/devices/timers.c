/* The timers of what goes away and comes back: sparks and crumbling floor. */
#include "sim/devices/devices.h"

static uint16_t *timers_of(World *world)
{
    return (uint16_t *)((char *)world + world->timer_offset);
}

void timer_start(World *world, const Fixture *timed, int32_t ticks)
{
    assert(ticks > 0 && ticks <= UINT16_MAX);
    timers_of(world)[timed->timer] = (uint16_t)ticks;
    world->timers_running = true;
}

static void advance(Step *step, int32_t ticks)
{
    World *world = step->world;
    const CompiledLevel *compiled = &world->level->compiled;
    uint16_t *timers = timers_of(world);
    world->timers_running = false;
    for (size_t i = 0; i < compiled->timed.count; i++) {
        if (timers[i] == 0)
            continue;
        timers[i] = (uint16_t)(timers[i] > ticks ? timers[i] - ticks : 0);
        world->timers_running |= timers[i] > 0;
        const Timed timed = compiled->timed.items[i];
        const Fixture *list = timed.is_pickup ? compiled->pickups.items : compiled->devices.items;
        THING_TYPES[list[timed.index].kind]->count(step, &list[timed.index], timers[i]);
    }
}

void timers_count(Step *step)
{
    advance(step, 1);
}

void timers_finish(Step *step)
{
    advance(step, UINT16_MAX);
}
