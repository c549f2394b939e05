/* The look of each world's floor, walls and pits. A level chooses one by its `palette` number. */
#pragma once

#include "render/sprites.h"

typedef struct {
    Colour floor, wall, edge;
    Sprite art;   /* a frame for each Pattern, painted over those colours; see patterns.h */
    float rim;    /* the width of the bright line round a wall */
    float trim;   /* how far into a wall, up to 9 units, the band behind that line reaches */
    float glow;   /* of the line, from 0 to 1 */
    uint32_t lip; /* how much of `edge`, up to 256, lights the floor beside a pit */
} Palette;

Palette palette_of(const Level *level, bool high_contrast);
