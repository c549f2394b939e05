#include "render/colour.h"

Colour colour_of_lock(int32_t lock)
{
    static const Colour LOCKS[LOCK_COUNT] = {0xff5df2a0, 0xffc08bff, 0xff6cb8ff};
    return LOCKS[lock - 1];
}
