#include "render/colour.h"

Palette palette_of(const Level *level, bool high_contrast)
{
    static const Palette PALETTES[PALETTE_COUNT] = {
        {0xff111833, 0xff1c2a66, 0xff4f8bff, false}, /* blue */
        {0xff0e2029, 0xff12404d, 0xff2fe0d0, false}, /* teal */
        {0xff151536, 0xff2a2775, 0xff8f86ff, false}, /* indigo */
        {0xff10211a, 0xff1b422b, 0xff7be85c, false}, /* green */
        {0xff171c27, 0xff323d54, 0xffbdd6f5, false}, /* steel */
        {0xff150f28, 0xff3a1a63, 0xffd98cff, false}, /* orchid */
    };
    static const Palette CONTRAST = {0xff000000, 0xff484848, 0xffffffff, true};
    return high_contrast ? CONTRAST : PALETTES[level->palette - 1];
}

Colour colour_of_lock(int32_t lock)
{
    static const Colour LOCKS[LOCK_COUNT] = {0xff5df2a0, 0xffc08bff, 0xff6cb8ff};
    return LOCKS[lock - 1];
}
