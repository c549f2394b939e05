/* What Swarm adds to a step: waves of drones, the blaster, and coins that come back. Each part is
 * switched on by its own rule. docs/swarm.md describes the game that they make together. */
#pragma once

#include "collision/crowd.h"
#include "sim/hazards/hazards.h"

/* swarm.c */
/* The size of a world's Swarm, or 0 where the rules use none of it. */
size_t swarm_bytes(const Rules *rules);
void swarm_start(World *world, const Player *player);
/* The part of a step that follows the player's contacts. */
void swarm_step(Step *step, Player *player, Input input);
uint64_t swarm_hash(uint64_t hash, const World *world, const Player *player);

/* waves.c */
void waves_advance(Step *step, const Player *player);

/* breeds.c */
Vec2 breed_velocity(const World *world, DroneKind kind, Vec2 direction);
/* Hunters keep apart from each other, and turn towards the player. */
void breeds_steer(World *world, Crowd *crowd);
void breeds_recoil(World *world, const Player *player);
/* Dents or kills a drone of the waves, and leaves any other alone. */
void breed_take_shot(Step *step, Player *shooter, Drone *drone);

/* blaster.c */
uint32_t blaster_max_shots(const Rules *rules);
void blaster_fire(Step *step, Player *player, Input input);
void blaster_move_shots(Step *step, Crowd *crowd);

/* spots.c */
void spots_start(World *world, const Player *player);
void spots_refill(World *world, const Player *player);

static inline Swarm *swarm_of(World *world)
{
    return (Swarm *)((char *)world + world->swarm_offset);
}

/* The first slot of the waves' pool, which runs to the end of the world's drones. */
static inline Drone *swarm_pool(World *world)
{
    return world->drones + world->level->compiled.drones.count;
}

/* Inside the level, and clear of walls and doors. */
static inline bool swarm_is_open(Step *step, Box box)
{
    const Vec2 size = step->terrain.grid->size;
    GridSearch walls = grid_search(step_query(step, step->world->solid), box);
    return box.x >= 0 && box.y >= 0 && box.x + box.w <= size.x && box.y + box.h <= size.y &&
           !grid_next(&walls);
}

/* `turn` holds the cosine and sine of the angle, which the rules may not ask libm for. */
static inline Vec2 vec2_turned(Vec2 v, Vec2 turn)
{
    return (Vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}
