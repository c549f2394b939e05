/* Where the player can get to, given walls, doors and their keys, and pits. Hazards are ignored.
 *
 * Walls are judged to the pixel. Pits get the benefit of the doubt: a jump is allowed when it is no
 * longer than a dash, or than two with a coin between, whichever way it would have to bend. So
 * what is called unreachable really is, short of edging along a ledge under half a player wide,
 * and only the solver proves the opposite. */
#pragma once

#include "sim/level.h"

typedef struct Reach Reach;

Reach *reach_new(const Level *level);
void reach_free(Reach *reach);

/* `pickup` is an index into CompiledLevel.pickups. */
bool reach_has_pickup(const Reach *reach, size_t pickup);
/* Whether the player can stand somewhere that overlaps the box, jumping pits only as far as it
 * takes to get every pickup. */
bool reach_touches(const Reach *reach, Box box);
