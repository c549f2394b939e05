/* Sets of the tiles of a sketch, as a row of bits for each row of its map. */
#pragma once

#include "daily/sketch.h"

typedef struct {
    uint32_t rows[MAP_ROWS];
} Mask;

/* The tiles within the border that are any of these characters. */
Mask mask_of(const Sketch *sketch, const char *tiles);
bool mask_has(const Mask *mask, Point at);
int mask_count(const Mask *mask);
Mask mask_within(Mask mask, const Mask *limit);
/* One tile larger on each side, and at the corners too if it is to stay square. */
Mask mask_grown(const Mask *mask, bool square);
/* All of the limit that can be reached from the mask. */
Mask mask_spread(Mask mask, const Mask *limit);
/* Only the tiles that are in a square of four. */
Mask mask_without_slivers(Mask mask);
