/* Growing every wall by half a player turns the player into a point. The space left for that point
 * is cut into rectangles, each of which stands for the whole-pixel positions that it holds. */
#pragma once

#include "sim/level.h"

enum { LAYER_AREA = 1 << 30 };

/* Each is on LAYER_AREA, and on the layers of the doors and pits that cover it. Its id is its
 * index. */
typedef LIST(GridItem) Areas;

/* The caller frees the list's items. */
Areas areas_of(const Level *level);
/* The positions of the player's centre at which its box overlaps this one. */
Box touching_zone(Box box);
