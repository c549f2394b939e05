/* What terrain.c, which finds the blocks, shares with terrain_paint.c, which paints them. */
#pragma once

#include "render/terrain.h"

/* A part of the level, with a margin for the blur and the shadows to draw on. */
typedef struct {
    const Terrain *terrain;
    Box area; /* in the terrain's grid */
    int radius, margin, width, height;
} Patch;

Patch patch_of(const Terrain *terrain, SDL_Rect part);
/* A byte for each pixel: 255 in the blocks of a layer, and 0 elsewhere. Outside the level is wall.
 * False if it is all 0. `mask` must start as zeros. */
bool patch_mask(const Patch *patch, uint32_t layer, uint8_t *mask);
