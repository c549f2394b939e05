#include "render/colour.h"

Palette palette_of(const Level *level, bool high_contrast)
{
    static const Palette PALETTES[PALETTE_COUNT] = {
        {0xff172148, 0xff21337a, 0xff4f8bff, false}, /* blue */
        {0xff112a36, 0xff144a59, 0xff2fe0d0, false}, /* teal */
        {0xff1e1e4a, 0xff312d86, 0xff8f86ff, false}, /* indigo */
        {0xff142b21, 0xff1e4c31, 0xff7be85c, false}, /* green */
        {0xff1e2534, 0xff38455f, 0xffbdd6f5, false}, /* steel */
        {0xff251a42, 0xff482179, 0xffd98cff, false}, /* orchid */
        {0xff1d2e1e, 0xff2f4520, 0xffc6f06a, false}, /* lime */
        {0xff152b41, 0xff1d4a6e, 0xff9fe8ff, false}, /* ice */
        {0xff2a2824, 0xff47423a, 0xffd8cdb8, false}, /* stone */
        {0xff22204a, 0xff43246e, 0xff6fb0ff, false}, /* dusk */
        {0xff2c252f, 0xff4a3a48, 0xffd0b0cc, false}, /* heather */
        {0xff112e35, 0xff262f6e, 0xff5ff5c8, false}, /* aurora */
    };
    static const Palette CONTRAST = {0xff000000, 0xff484848, 0xffffffff, true};
    return high_contrast ? CONTRAST : PALETTES[level->palette - 1];
}

Colour colour_of_lock(int32_t lock)
{
    static const Colour LOCKS[LOCK_COUNT] = {0xff5df2a0, 0xffc08bff, 0xff6cb8ff};
    return LOCKS[lock - 1];
}
