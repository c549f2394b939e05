/* What the parts of world_step share. Only sim/ includes this. */
#pragma once

#include "collision/slide.h"
#include "sim/world.h"

struct Step {
    World *world;
    Events *events; /* may be NULL */
    GridQuery terrain;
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

/* The terrain, narrowed to some layers until the next call. */
static inline GridQuery *step_query(Step *step, uint32_t layers)
{
    step->terrain.grid = compiled_grid(&step->world->level->compiled, layers);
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

static inline uint64_t hash_vec2(uint64_t hash, Vec2 v)
{
    return hash_float(hash_float(hash, v.x), v.y);
}

/* player.c */
void player_move(Step *step, Player *player, Input input);
void player_meet_pits(Step *step, Player *player);
void player_meet_drones(Step *step, Player *player);

/* pickups.c */
void pickup_set_taken(World *world, size_t pickup, bool taken);
void pickups_take(Step *step, Player *player);
bool pickups_at_exit(Step *step, const Player *player);
