/* A generated level on its way to being one: a map that still has marks where hazards could go. */
#pragma once

#include "base/random.h"
#include "sim/level.h"

enum { SKETCH_COLUMNS = 32, SKETCH_ROWS = 17 };

typedef struct {
    char tiles[SKETCH_ROWS][SKETCH_COLUMNS];
    bool rotated; /* its right half is its left turned round, not mirrored */
} Sketch;

/* Makes a compiled level of a family's pieces. It has not been checked or proved. False, with
 * nothing to free, where they came to a poor one. */
bool sketch_level(int family, Random *random, Level *level);

/* Adds hazards of at most `max_kinds` kinds at their marks, and says how many. */
int sketch_add_hazards(const Sketch *sketch, int max_kinds, Random *random, Level *level);

static inline Point tile_centre(Point tile)
{
    return (Point){tile.x * TILE_SIZE + TILE_SIZE / 2, tile.y * TILE_SIZE + TILE_SIZE / 2};
}
