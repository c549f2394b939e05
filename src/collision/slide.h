/* Moving a box among walls. The whole way is examined, not just its end, so no speed carries a box
 * through a wall however thin. The edge of the grid's area is a wall too. */
#pragma once

#include "collision/grid.h"

typedef struct {
    Box box; /* where it ended */
    bool stopped_x, stopped_y;
} Slide;

/* Moves along x and stops flush, then does the same along y; that is what makes a slanting move
 * slide along a wall. A wall that the box starts inside does not hold it. */
Slide slide(GridQuery *walls, Box box, Vec2 move);
