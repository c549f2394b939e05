/* What Swarm adds to a step: waves of drones, a dash that cuts them, brutes, the blaster, and coins
 * that come back. Each part is switched on by its own rule. docs/swarm.md describes the game that
 * they make together. */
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
/* sweep_walls, but the path also keeps `margin` from the edge of the level. */
float swarm_sweep(Path path, float margin, GridQuery *walls);

/* waves.c */
void waves_advance(Step *step, const Player *player);

/* breeds.c */
Vec2 breed_velocity(const World *world, DroneKind kind, Vec2 direction);
/* Hunters keep apart from each other, and turn towards the player. */
void breeds_steer(World *world, Crowd *crowd);
void breeds_recoil(World *world, const Player *player);
/* Dents or kills a drone of the waves, and leaves any other alone. */
void breed_take_shot(Step *step, Player *shooter, Drone *drone);
/* Scores a drone of the waves `times` over, and frees its slot. `how` is the event to report. */
void breed_kill(Step *step, Player *player, Drone *drone, EventKind how, int32_t times);

/* cut.c */
/* What the player cuts while Player.cut_ticks lasts, in a dash that is the `chain`th of its chain.
 */
float cut_radius(const Rules *rules, int32_t chain);
void cut_drones(Step *step, Player *player);

/* brute.c */
typedef enum {
    BRUTE_STALKING,
    BRUTE_AIMING,
    BRUTE_CHARGING,
    BRUTE_RESTING,
    BRUTE_PHASES
} BrutePhase;
enum { BRUTE_RADIUS = 46, BRUTE_CHARGE_SPEED = 720 };
/* Where the centre of one that is aiming or charging will go. */
Path brute_lane(const World *world, const Drone *brute);
/* Knocks a plate off for each dash in the player's chain. True if that leaves it none. */
bool brute_strike(Step *step, Player *player, Drone *brute);

static inline BrutePhase brute_phase(const Drone *brute)
{
    return (BrutePhase)(brute->state % BRUTE_PHASES);
}

static inline int32_t brute_plates_lost(const Drone *brute)
{
    return brute->state / BRUTE_PHASES;
}

/* blaster.c */
uint32_t blaster_max_shots(const Rules *rules);
void blaster_fire(Step *step, Player *player, Input input);
void blaster_move_shots(Step *step, Crowd *crowd);

/* spots.c */
void spots_start(World *world, const Player *player);
void spots_refill(World *world, const Player *player);
/* A dark spot away from the player, picked at random; or NULL if it finds none. */
const Fixture *spots_pick(World *world, const Player *player);

/* lines.c */
/* 0 where coins are lit one by one. */
uint32_t lines_slot_count(const Rules *rules);
void lines_take(Step *step, Player *player);
void lines_refill(World *world, const Player *player);
/* Lays a brute's trail from a point, in place of the last trail. It goes out after `ticks`. */
void lines_lay_trail(World *world, Vec2 from, Vec2 way, int32_t ticks);
uint64_t lines_hash(uint64_t hash, const World *world);

static inline bool rules_have_cuts(const Rules *rules)
{
    return rules->cut_reach > 0 && rules->dash_length > 0;
}

/* The coins that are lit together. */
static inline int32_t rules_line_coins(const Rules *rules)
{
    return rules->dash_length > 0 && rules->lit_coins > 0 ? rules->line_coins : 1;
}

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
