#include "editor/air.h"

static const struct {
    ThingKind grounded, floating;
} PAIRS[] = {{THING_COIN, THING_AIR_COIN}, {THING_SPARK, THING_AIR_SPARK}};

/* The index in PAIRS of either of its kinds' characters, or -1. */
static int pair_of(char tile)
{
    for (int i = 0; i < (int)COUNT_OF(PAIRS); i++)
        if (tile == tile_of_kind(PAIRS[i].grounded, 0) ||
            tile == tile_of_kind(PAIRS[i].floating, 0))
            return i;
    return -1;
}

bool air_can_float(ThingKind kind)
{
    return pair_of(tile_of_kind(kind, 0)) >= 0;
}

ThingKind air_grounded(ThingKind kind)
{
    const int pair = pair_of(tile_of_kind(kind, 0));
    return pair < 0 ? kind : PAIRS[pair].grounded;
}

char air_bare(char tile)
{
    const char pit = tile_of_kind(THING_PIT, 0);
    const int pair = pair_of(tile);
    if (tile == pit || (pair >= 0 && tile == tile_of_kind(PAIRS[pair].floating, 0)))
        return pit;
    return '.';
}

char air_paint(char old, char tile)
{
    const char pit = tile_of_kind(THING_PIT, 0);
    const int pair = tile == pit ? pair_of(old) : air_bare(old) == pit ? pair_of(tile) : -1;
    if (pair < 0)
        return tile;
    return tile_of_kind(PAIRS[pair].floating, 0);
}
