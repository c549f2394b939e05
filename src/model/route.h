/* What the model player knows of a level before it starts: the order in which to take the coins
 * and keys, and the way to each. Any number of models can share one route. */
#pragma once

#include "sim/run.h"

typedef struct Route Route;

/* The order is that of `guide`, a run of the level, as far as that goes, and then nearest first.
 * `guide` may be NULL. The level must be compiled, and must outlive the route. */
Route *route_new(const Level *level, const Run *guide);
void route_free(Route *route);
const Level *route_level(const Route *route);

/* The first stop, from `first` on, that is still to be taken. The last stop is the exit. */
int32_t route_next_stop(Route *route, const World *world, int32_t first);
/* How far along the route a player is while making for `stop`, in pixels. */
int32_t route_progress(Route *route, int32_t stop, const Player *player);
/* The same for one who stood at `centre`. */
int32_t route_progress_at(Route *route, int32_t stop, Vec2 centre);
/* The steps spent so far on finding ways, which is done when each is first needed. */
int64_t route_work(const Route *route);
