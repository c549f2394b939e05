/* The bot's plan: which pickups to go for from some moment on, and in what order. It tells the
 * search how far any world is from the end. Where there is too much to plan at once, a route
 * covers only the nearest pickups, and another is made when those are taken. */
#pragma once

#include "bot/atlas.h"
#include "sim/world.h"

/* Going from one pickup straight to another. */
typedef struct {
    int32_t from, to; /* in Stage.pickups, or negative for the start or finish */
} Leg;
typedef LIST(Leg) Legs;

typedef struct {
    int32_t distance; /* in pixels */
    int32_t stops;    /* the pickups still to take */
    int32_t coins;    /* those taken */
    Vec2 at;          /* the player */
    Leg leg;          /* the one that it is on */
} Estimate;

typedef struct Route Route;

/* Each mention of a leg in `shunned` makes it count as longer. The list must outlive the route. */
Route *route_new(Atlas *atlas, const World *from, const Legs *shunned, uint64_t seed);
void route_free(Route *route);
/* Does a little of the planning. True once the route is ready for route_estimate. */
bool route_plan(Route *route, int64_t *work);
Estimate route_estimate(const Route *route, const World *world);
/* False if it covers only the nearest pickups. */
bool route_is_whole(const Route *route);
