/* Where the player can get to, given walls, doors and their keys, pits, and the links of links.h.
 * Hazards and timing are ignored.
 *
 * Walls are judged to the pixel. The rest gets the benefit of the doubt: a jump is allowed when it
 * is within its limit, whichever way it would have to bend, and a launcher or portal may be used or
 * stepped over. So what is called unreachable really is, short of edging along a ledge under half a
 * player wide, and only the solver proves the opposite. */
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
