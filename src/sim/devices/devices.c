#include "sim/devices/devices.h"

bool device_is_there(const World *world, const Fixture *device)
{
    const uint32_t layer = THING_TYPES[device->kind]->layers;
    const size_t index = (size_t)(device - world->level->compiled.devices.items);
    if (layer & LAYER_OPENABLE)
        return layer & world->solid && !world_bit(world, world->open_offset, index);
    if (layer & LAYER_FLIP_FLOORS)
        return (layer == LAYER_FLIP_PIT) == world->flipped;
    if (layer & LAYER_CRUMBLE)
        return world_timer(world, device) == 0 ||
               world_timer(world, device) > world->rules.regrow_ticks;
    return true;
}

Grid world_grid(const World *world, const Grid *grid)
{
    Grid now = *grid;
    now.removable = LAYER_OPENABLE;
    now.removed = (const uint8_t *)world + world->open_offset;
    return now;
}

const Fixture *device_entered(Step *step, uint32_t layers, Vec2 from, Vec2 to)
{
    GRID_EACH(item, step_query(step, layers), box_around(to, 1, 1))
        if (box_holds(item->box, to) && !box_holds(item->box, from))
            return device_of(step->world, item);
    return NULL;
}

void devices_meet_player(Step *step, Player *player, Vec2 from)
{
    if (player_is_hanging(player))
        return;
    /* A hang must not draw the player back to a coin on the other side of a portal. */
    if (portal_pass(step, &player->box, from, player->number))
        player->anchored = false;
    launcher_meet(step, player, from);
    conveyor_meet(step, player, from);
}

const char *device_aim_problem(const Level *level, const Thing *thing)
{
    (void)level;
    return thing->vx == 0 && thing->vy == 0 ? "dx and dy give a direction, so they cannot both be 0"
                                            : NULL;
}

uint64_t devices_hash(uint64_t hash, const World *world)
{
    const CompiledLevel *compiled = &world->level->compiled;
    if (world_has_layers(world, LAYER_FLIP_WALLS | LAYER_FLIP_FLOORS))
        hash = hash_int(hash_int(hash, world->flipped), world->player.last_safe_flipped);
    if (world->open_offset)
        hash = hash_bytes(hash, (const char *)world + world->open_offset,
                          bytes_for_bits(compiled->devices.count));
    const uint16_t *timers = (const uint16_t *)((const char *)world + world->timer_offset);
    for (size_t i = 0; i < compiled->timed.count; i++)
        hash = hash_int(hash, timers[i]);
    return hash;
}
