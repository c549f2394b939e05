/* A palette's art as opaque squares of pixels, which repeat across a level.
 *
 * Each frame of the art is a square of PATTERN_SIDE units with a margin round it. Whatever is drawn
 * in the margin comes back in at the opposite side, so a shape may cross the square's edge. */
#pragma once

#include "render/palette.h"

typedef enum { PATTERN_FLOOR, PATTERN_WALL, PATTERN_TRIM, PATTERN_DEPTHS, PATTERN_COUNT } Pattern;
enum { PATTERN_SIDE = 6 * TILE_SIZE };

/* The squares, one below another, for a scale in pixels a unit. The canvas keeps them until it is
 * asked for others. NULL if there is no memory. */
const SDL_Surface *patterns_of(Canvas *canvas, Palette palette, float scale);

static inline const Colour *pattern_row(const SDL_Surface *patterns, Pattern pattern, int y)
{
    return (const Colour *)patterns->pixels +
           ((int)pattern * patterns->w + y) * patterns->pitch / 4;
}
