/* What the parts of world_step share. Only sim/ includes this. */
#pragma once

#include "collision/slide.h"
#include "sim/world.h"

struct Step {
    World *world;
    Events *events; /* may be NULL */
    GridQuery terrain;
    const Grid *grid, *barriers; /* the level's two grids, less the devices that are open */
    int catches;                 /* the pickups of this tick that were tried as air coins */
};

static inline void step_emit(Step *step, Event event)
{
    if (step->events && step->events->count < MAX_EVENTS)
        step->events->items[step->events->count++] = event;
}

/* The player whom a drone at this place goes for. A world has only one. */
static inline const Player *nearest_player(const World *world, Vec2 at)
{
    (void)at;
    return &world->player;
}

/* The terrain, narrowed to some layers until the next call, which must not be inside a GRID_EACH.
 */
static inline GridQuery *step_query(Step *step, uint32_t layers)
{
    step->terrain.grid = layers & ~(uint32_t)LAYER_BARRIERS ? step->grid : step->barriers;
    step->terrain.layers = layers;
    return &step->terrain;
}

static inline Slide step_slide(Step *step, Box box, Vec2 move)
{
    return slide(step_query(step, step->world->solid), box, move);
}

/* From pixels a second to pixels a tick. */
static inline Vec2 per_tick(Vec2 velocity)
{
    return (Vec2){velocity.x / TICKS_PER_SECOND, velocity.y / TICKS_PER_SECOND};
}

static inline void count_down(int32_t *ticks)
{
    *ticks -= *ticks > 0;
}

static inline void multiplier_raise(const World *world, Player *player)
{
    player->multiplier += player->multiplier < world->rules.top_multiplier;
    player->drained = 0;
}

static inline void world_set_bit(World *world, uint32_t offset, size_t index, bool set)
{
    uint8_t *byte = (uint8_t *)world + offset + index / 8;
    const int bit = 1 << index % 8;
    *byte = (uint8_t)(set ? *byte | bit : *byte & ~bit);
}

static inline size_t bytes_for_bits(size_t count)
{
    return (count + 7) / 8;
}

static inline bool world_has_layers(const World *world, uint32_t layers)
{
    return world->level->compiled.terrain.layers & layers;
}

static inline uint64_t hash_vec2(uint64_t hash, Vec2 v)
{
    return hash_float(hash_float(hash, v.x), v.y);
}

/* player.c */
void player_move(Step *step, Player *player, Input input);
/* `knock` is the whole way that it is thrown. */
void player_hurt(Step *step, Player *player, Damage damage, Vec2 knock);
void player_meet_drones(Step *step, Player *player);

/* dash.c */
void dash_update(Step *step, Player *player, bool held);
/* For a dash or a launch that begins. Unless it is `joined` to the last, it starts a new chain. */
void chain_extend(Step *step, Player *player, bool joined);
/* For each tick of a chain. */
void chain_update(Step *step, Player *player, bool airborne);
void chain_end(Step *step, Player *player);

/* air.c */
/* Holds the player up at a coin or spark that it has taken, if that is over a pit. */
void air_catch(const World *world, Player *player, Vec2 at);
/* The move of one tick of a hang. */
Vec2 air_settle(const Player *player, const Rules *rules);
void player_meet_pits(Step *step, Player *player);

/* pickups.c */
void pickup_set_taken(World *world, size_t pickup, bool taken);
/* Gives the player what the pickup gives. The caller marks it as taken. */
void pickup_take(Step *step, Player *player, const Fixture *pickup);
void pickups_take(Step *step, Player *player);
/* The player keeps the coins that it has taken so far, or else a fall gives them back. */
void pickups_bank(World *world, Player *player);
void pickups_give_back(Step *step, Player *player);
bool pickups_at_exit(Step *step, const Player *player);
