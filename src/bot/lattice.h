/* The bot's rough map of a level: a lattice of places where the player fits, and how far each is
 * from a goal: round walls, over pits, and by sparks, conveyors, launchers and portals. It knows
 * nothing of what moves or changes, and only guides the search, so a mistake here can cost time but
 * never make a false run. */
#pragma once

#include "sim/world.h"

enum { DISTANCE_FAR = 1 << 22 }; /* in pixels: there is no way */

typedef struct Lattice Lattice;
/* A distance for each place. free(items) releases it. */
typedef LIST(int32_t) Distances;

Lattice *lattice_new(const Level *level);
void lattice_free(Lattice *lattice);
int32_t lattice_place_count(const Lattice *lattice);
/* From now on, each place inside the circle adds this many pixels to a way through it. */
void lattice_add_toll(Lattice *lattice, Circle circle, int32_t toll);

/* A goal: the places from which the player touches something, and how far each is from it. */
typedef struct {
    int32_t place, distance;
} Approach;
typedef LIST(Approach) Goal;

void lattice_add_to_goal(Lattice *lattice, Box box, Goal *goal);
/* How far each place is from reaching a goal, up to `radius`, with the `solid` layers in the way.
 * Adds to `work`, which is counted in steps of a small world. */
Distances lattice_spread(Lattice *lattice, Goal goal, uint32_t solid, int32_t radius,
                         int64_t *work);
/* Roughly how far each place is from a start, with every air coin as a stepping stone. */
Distances lattice_spread_onward(Lattice *lattice, Goal start, uint32_t solid, int64_t *work);

int32_t lattice_distance_from(const Lattice *lattice, Distances distances, Vec2 centre);
/* The same, for a player who may be in a launcher's throw or held up by a coin. */
int32_t lattice_distance_of(const Lattice *lattice, Distances distances, const Player *player);
int32_t goal_distance(Goal from, Distances distances);
