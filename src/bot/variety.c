#include "bot/variety.h"

#include "sim/devices/devices.h"

enum { TIMER_GRAIN = TICKS_PER_SECOND / 2, HANG_GRAIN = 18 }; /* in ticks */

uint64_t hash_cell(uint64_t hash, Vec2 at, float side)
{
    return hash_int(hash, (int64_t)(at.x / side) << 16 | (int64_t)(at.y / side));
}

uint64_t hash_progress(const World *world)
{
    return hash_int(world->solid, (int64_t)world->flipped << 32 | world->coins);
}

uint64_t hash_reactions(const World *world)
{
    uint64_t hash = 0;
    if (world->solid & LAYER_GLASS)
        hash = hash_bytes(hash, (const char *)world + world->open_offset,
                          bytes_for_bits(world->level->compiled.devices.count));
    for (const Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++)
        if (DRONE_TYPES[drone->kind]->reacts)
            hash = hash_cell(hash + drone->state, drone->at, 4 * TILE_SIZE);
    return hash;
}

uint64_t hash_details(const World *world)
{
    const CompiledLevel *compiled = &world->level->compiled;
    uint64_t hash = (uint64_t)((world->player.hang_ticks + HANG_GRAIN - 1) / HANG_GRAIN);
    for (size_t i = 0; world->timers_running && i < compiled->timed.count; i++) {
        const Timed timed = compiled->timed.items[i];
        const Fixture *list = timed.is_pickup ? compiled->pickups.items : compiled->devices.items;
        const int32_t ticks = world_timer(world, &list[timed.index]);
        if (ticks > 0)
            hash = hash_int(hash, (int64_t)i << 16 | ticks / TIMER_GRAIN);
    }
    return hash;
}
