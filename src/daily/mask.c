#include "daily/mask.h"

bool mask_has(const Mask *mask, Point at)
{
    return mask->rows[at.y + REACH_Y] >> (at.x + REACH_X) & 1;
}

Mask mask_grown(const Mask *mask, bool square)
{
    Mask grown = *mask;
    for (int y = 0; y < MAP_ROWS; y++) {
        const uint32_t beside =
            (y > 0 ? mask->rows[y - 1] : 0) | (y + 1 < MAP_ROWS ? mask->rows[y + 1] : 0);
        const uint32_t row = mask->rows[y] | (square ? beside : 0);
        grown.rows[y] |= beside | row << 1 | row >> 1;
    }
    return grown;
}

int mask_count(const Mask *mask)
{
    int count = 0;
    for (int y = 0; y < MAP_ROWS; y++)
        count += __builtin_popcount(mask->rows[y]);
    return count;
}

Mask mask_within(Mask mask, const Mask *limit)
{
    for (int y = 0; y < MAP_ROWS; y++)
        mask.rows[y] &= limit->rows[y];
    return mask;
}

Mask mask_of(const Sketch *sketch, const char *tiles)
{
    Mask mask = {0};
    EACH_TILE(at)
        mask.rows[at.y + REACH_Y] |= (uint32_t)tile_is(sketch, at, tiles) << (at.x + REACH_X);
    return mask;
}

Mask mask_spread(Mask mask, const Mask *limit)
{
    for (;;) {
        const Mask grown = mask_within(mask_grown(&mask, false), limit);
        if (memcmp(&grown, &mask, sizeof mask) == 0)
            return mask;
        mask = grown;
    }
}

Mask mask_without_slivers(Mask mask)
{
    Mask kept = {0};
    for (int y = 1; y < MAP_ROWS; y++) {
        const uint32_t pairs = mask.rows[y - 1] & mask.rows[y], squares = pairs & pairs >> 1;
        kept.rows[y - 1] |= squares | squares << 1;
        kept.rows[y] |= squares | squares << 1;
    }
    return kept;
}
