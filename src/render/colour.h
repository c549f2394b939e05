/* Colours. Gold is for coins only and red for danger only, so no palette uses either. */
#pragma once

#include "sim/level.h"

typedef uint32_t Colour; /* 0xAARRGGBB */

#define COLOUR_WHITE 0xffffffffU
#define COLOUR_TEXT 0xffeef4ffU
#define COLOUR_DIM 0xff93a0c8U
#define COLOUR_NIGHT 0xff090c1aU
#define COLOUR_VOID 0xff010208U /* the bottom of a pit */
#define COLOUR_PANEL 0xff131936U
#define COLOUR_RAISED 0xff222b55U
#define COLOUR_LIT 0xff1d4478U
#define COLOUR_PLAYER 0xff4fdcffU
#define COLOUR_COIN 0xffffc83dU
#define COLOUR_DANGER 0xffff3d63U
#define COLOUR_GOOD 0xff5df2a0U
#define COLOUR_RIVAL 0xffc9a0ffU
#define COLOUR_GLASS 0xffc9f3ffU
#define COLOUR_STONE 0xff8f98b8U
#define COLOUR_FLIP_FIRST 0xff3fe6d2U /* the set that is there at the start */
#define COLOUR_FLIP_SECOND 0xffec8bffU

/* `lock` is from 1. */
Colour colour_of_lock(int32_t lock);

/* From `a` at 0 to `b` at 256; always opaque. */
static inline Colour colour_mix(Colour a, Colour b, uint32_t share)
{
    const uint32_t red_blue = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share;
    const uint32_t green = (a & 0xff00) * (256 - share) + (b & 0xff00) * share;
    return 0xff000000 | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

static inline Colour colour_faded(Colour colour, float opacity)
{
    return (colour & 0xffffff) | (uint32_t)(clamp(opacity, 0, 1) * 255) << 24;
}
