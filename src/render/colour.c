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
    };
    static const Palette CONTRAST = {0xff000000, 0xff484848, 0xffffffff, true};
    return high_contrast ? CONTRAST : PALETTES[level->palette - 1];
}

Colour colour_of_lock(int32_t lock)
{
    static const Colour LOCKS[LOCK_COUNT] = {0xff5df2a0, 0xffc08bff, 0xff6cb8ff};
    return LOCKS[lock - 1];
}
