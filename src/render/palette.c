#include "render/palette.h"

// clang-format off
static const Palette PALETTES[PALETTE_COUNT] = {
    /* floor     wall        edge        art                  rim   trim  glow   lip */
    {0xff18234b, 0xff28409a, 0xff5c96ff, SPRITE_NIGHT_SHIFT,  2.5F, 7,    0.45F, 150},
    {0xff13303d, 0xff165264, 0xff2fe0d0, SPRITE_THE_DEEP,     2,    9,    0.4F,  130},
    {0xff222252, 0xff312d86, 0xff8f86ff, SPRITE_LOCKWORKS,    3,    9,    0.25F, 140},
    {0xff173025, 0xff1e4c31, 0xff7be85c, SPRITE_CROSSFIRE,    2,    9,    0.22F, 130},
    {0xff232b3c, 0xff38455f, 0xffbdd6f5, SPRITE_BULL_RUN,     2.5F, 9,    0.16F, 130},
    {0xff2b1e4c, 0xff482179, 0xffd98cff, SPRITE_THE_VAULT,    3,    9,    0.3F,  130},
    {0xff1f3221, 0xff324d24, 0xffc6f06a, SPRITE_FIREFLIES,    1.8F, 8,    0.4F,  130},
    {0xff173048, 0xff1d4a6e, 0xff9fe8ff, SPRITE_GLASSHOUSE,   1.8F, 8,    0.3F,  130},
    {0xff2e2c28, 0xff47423a, 0xffd8cdb8, SPRITE_FREIGHT_YARD, 2,    9,    0.14F, 130},
    {0xff262452, 0xff43246e, 0xff6fb0ff, SPRITE_SWITCHBACK,   2,    7,    0.28F, 140},
    {0xff312934, 0xff4a3a48, 0xffd0b0cc, SPRITE_LANDSLIDE,    2,    9,    0.14F, 130},
    {0xff133339, 0xff262f6e, 0xff5ff5c8, SPRITE_FOLDED_CITY,  2,    7,    0.3F,  130},
};
static const Palette CONTRAST =
    {0xff000000, 0xff484848, 0xffffffff, SPRITE_CONTRAST,     2.5F, 0,    0.34F, 256};
// clang-format on

Palette palette_of(const Level *level, bool high_contrast)
{
    return high_contrast ? CONTRAST : PALETTES[level->palette - 1];
}
