/* One attempt at a level, at one tick. world_step is the whole of the game's rules.
 *
 * A world is a single block of memory, sized from its level and rules: free() releases it, a copy
 * is a memcpy, and a step allocates nothing. The same inputs give the same world on every machine.
 */
#pragma once

#include "sim/events.h"
#include "sim/input.h"
#include "sim/level.h"

typedef enum { PHASE_PLAYING, PHASE_WON, PHASE_LOST, PHASE_COUNT } Phase;

typedef struct {
    Box box;
    Vec2 facing; /* of length 1 */
    Vec2 push;   /* the move of each tick of a dash or a knockback */
    Box firm;    /* where it last stood clear of every pit */
    int32_t hearts;
    /* Each of these counts down to zero. */
    int32_t safe_ticks, dash_ticks, knock_ticks, recharge_ticks;
    int32_t buffer_ticks;   /* a press of dash that has not fired yet */
    int32_t diagonal_ticks; /* a diagonal that has lost one of its keys */
    int32_t chain_ticks;
    bool dash_held;
} Player;

typedef struct {
    const Level *level;
    Rules rules;
    size_t size; /* of the whole block */
    Phase phase;
    int32_t tick;
    int32_t coins, chain, hits;
    int64_t score;
    uint32_t solid; /* the layers that block: walls, and doors whose key is not taken */
    Player player;
    uint32_t drone_count;
    Drone drones[]; /* and after them, a bit for each pickup that is taken */
} World;

/* The level must be finished, and must outlive the world. */
World *world_new(const Level *level, const Rules *rules);
/* Both must have been made from the same level and rules. */
void world_copy(World *to, const World *from);
/* Advances by 1/120 s. `events` may be NULL. */
void world_step(World *world, Input input, Events *events);
/* Of everything that can change. Replays store it, so what goes into it is part of the format. */
uint64_t world_hash(const World *world);

static inline size_t world_taken_offset(const World *world)
{
    return offsetof(World, drones) + world->drone_count * sizeof(Drone);
}

/* `pickup` is an index into Stage.pickups. */
static inline bool world_is_taken(const World *world, size_t pickup)
{
    return ((const uint8_t *)world)[world_taken_offset(world) + pickup / 8] >> pickup % 8 & 1;
}

static inline bool world_has_every_coin(const World *world)
{
    return world->coins == world->level->stage.coin_count;
}

static inline Circle world_hurt_circle(const World *world)
{
    return (Circle){box_centre(world->player.box), (float)world->rules.hurt_radius};
}

/* The box that takes coins and keys. */
static inline Box world_reach_box(const World *world)
{
    return box_inflate(world->player.box, (float)world->rules.reach);
}
