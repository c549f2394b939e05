/* Painting a level's floor, pits and walls into pixels.
 *
 * Walls are drawn as a plain mask, and the mask is blurred. Where the blur is half-way is the
 * wall's outline, now with rounded corners, and how far it is from half-way is a distance to shade
 * by. So tiles and free-standing walls join up with no special case. */
#pragma once

#include "render/palette.h"

/* The walls and pits that show in some part of a level at some scale. Parts are in pixels from the
 * level's top-left corner. The level must outlive it. */
typedef struct {
    const Level *level;
    Palette palette;
    float scale;
    SDL_Rect bounds; /* the part, and a margin that shades it */
    Grid blocks;     /* in pixels from the corner of the bounds; never heaped on one another */
} Terrain;

Terrain terrain_of(const Level *level, Palette palette, float scale, SDL_Rect part);
void terrain_free(Terrain *terrain);

/* `part` must lie within the terrain's. NULL if there is no memory. */
SDL_Surface *terrain_paint(Canvas *canvas, const Terrain *terrain, SDL_Rect part);
/* Equal for parts that would be painted alike. */
uint64_t terrain_key(const Terrain *terrain, SDL_Rect part);
/* A quick stand-in for the painted part, whose corner goes at `to` in the window. */
void terrain_draw_flat(Canvas *canvas, const Terrain *terrain, SDL_Rect part, SDL_Point to);
