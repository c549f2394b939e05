/* Painting a level's floor, pits and walls into pixels.
 *
 * Walls are drawn as a plain mask, and the mask is blurred. Where the blur is half-way is the
 * wall's outline, now with rounded corners, and how far it is from half-way is a distance to shade
 * by. So tiles and free-standing walls join up with no special case. */
#pragma once

#include "render/canvas.h"

/* `part` is in pixels from the level's top-left corner. NULL if there is no memory. */
SDL_Surface *terrain_paint(const Level *level, Palette palette, float scale, SDL_Rect part);
/* Equal for parts that would be painted alike. */
uint64_t terrain_key(const Level *level, Palette palette, float scale, SDL_Rect part);
