/* Which pickups the bot goes for from some moment on, and in what order. A plan tells the search
 * how far any world is from the end. Where there are too many, it covers only the nearest, and
 * another is made when those are taken. */
#pragma once

#include "bot/lattice.h"
#include "sim/world.h"

/* Going from one pickup straight to another. */
typedef struct {
    int32_t from, to; /* in CompiledLevel.pickups, or negative for the start or finish */
} Leg;
typedef LIST(Leg) Legs;

typedef struct {
    int32_t distance; /* in pixels */
    int32_t stops;    /* the pickups still to take */
    int32_t coins;    /* those taken */
    Vec2 at;          /* the player */
    Leg leg;          /* the one that it is on */
} Estimate;

typedef struct Plan Plan;

/* Each mention of a leg in `shunned` makes it count as longer. The list must outlive the plan. */
Plan *plan_new(Lattice *lattice, const World *from, const Legs *shunned, uint64_t seed);
void plan_free(Plan *plan);
/* Does a little of the work. True once the plan is ready for plan_estimate. */
bool plan_prepare(Plan *plan, int64_t *work);
Estimate plan_estimate(const Plan *plan, const World *world);
/* True if it covers only the nearest pickups, and so many are taken that it is time for another. */
bool plan_is_used_up(const Plan *plan, Estimate estimate);
