/* What the hazards share. Each has one file here, which ends with its rows of rules. */
#pragma once

#include "collision/sweep.h"
#include "sim/step.h"

enum { BOLT_RADIUS = 5, GATE_THICKNESS = 6, ARM_THICKNESS = 8 };
enum { FRESH_SPEED = 4 * TILE_SIZE }; /* a new hazard keeps the campaign's beat */

/* Adds the drones of level->things[thing] to the compiled level. */
void hazard_place(Level *level, uint32_t thing);
void hazards_move(Step *step);
/* The first drone that overlaps `body`, and the point that it pushes from; or NULL. */
const Drone *hazards_touching(Step *step, Circle body, Vec2 *contact);

/* For a round drone: the shape that stops a shot, and the one that hurts, which is no larger. */
Circle drone_body(const World *world, const Drone *drone);
Circle drone_circle(const World *world, const Drone *drone);

/* A gate's two bars, on either side of its gap. */
typedef struct {
    Box bars[2];
} GateBars;
GateBars gate_bars(const Level *level, const Drone *gate);
/* Everywhere that the gate can be. */
Box gate_bounds(const Level *level, const Thing *thing);

/* The middle line of an arm's bar, from its inner end to its tip. */
Path arm_bar(const Level *level, const Drone *arm);

/* The trail is a ring of where the player's centre has been, one point every few ticks. */
typedef struct {
    int16_t x, y;
} TrailPoint;
/* In points; 0 in a level with no shadow. */
size_t trail_length(const World *world);
void trail_record(World *world, const Player *player);
uint64_t trail_hash(uint64_t hash, const World *world);
/* Where the player was, from TRAIL_TICKS ago up to CompiledLevel.shadow_delay ago. */
enum { TRAIL_TICKS = 4 };
Vec2 trail_point(const World *world, int32_t ticks_ago);
/* Wipes the trail. Every shadow is faint and harmless until its delay has passed again. */
void shadows_restart(World *world, const Player *player);

static inline const Thing *drone_thing(const Level *level, const Drone *drone)
{
    return &level->things.items[drone->thing];
}

/* Flies one tick as a box of this side, and says which ways walls stopped it. */
static inline Slide drone_fly(Step *step, Drone *drone, float side)
{
    const Slide moved =
        step_slide(step, box_around(drone->at, side, side), per_tick(drone->velocity));
    drone->at = box_centre(moved.box);
    return moved;
}

/* How far a thing has gone by a tick, in 1/120 px. Whole numbers never drift off the beat. */
static inline int64_t thing_travel(const Thing *thing, int32_t tick)
{
    return (int64_t)thing->speed * ((int64_t)tick + thing->phase);
}

/* Where `travel` ends up on a line of this length, turning round at each end. */
static inline int64_t to_and_fro(int64_t travel, int64_t length)
{
    const int64_t lap = length > 0 ? travel % (2 * length) : 0;
    return lap <= length ? lap : 2 * length - lap;
}
