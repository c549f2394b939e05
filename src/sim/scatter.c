#include "sim/scatter.h"

#include "base/random.h"
#include "sim/reach.h"

enum { WALL_GAP = 8, PLAYER_GAP = 60, RANDOM_TRIES = 100 };
/* How far a coin's top-left corner stays from each edge of the arena. */
enum { LEFT = 30, RIGHT = 50, TOP = 60, BOTTOM = 50 };

static bool fits(const Level *level, const Reach *reach, const Thing *coin)
{
    const Box box = thing_bounds(level, coin);
    GridQuery blocks = {&level->compiled.terrain, LAYER_SOLID | LAYER_PIT, 0};
    if (grid_any(&blocks, box_inflate(box, WALL_GAP)) ||
        box_overlaps(box_inflate(level->compiled.start.box, PLAYER_GAP), box))
        return false;
    for (size_t i = 0; i < level->things.count; i++) {
        const Thing *other = &level->things.items[i];
        if (thing_has(other->kind, TRAIT_COIN) && box_overlaps(box, thing_bounds(level, other)))
            return false;
    }
    return reach_touches(reach, box);
}

/* Tries spots at random, then every spot in turn, so it ends even where room is scarce. */
static bool place_one(Level *level, const Reach *reach, Random *random)
{
    const int32_t columns = level->width - LEFT - RIGHT + 1,
                  rows = level->height - TOP - BOTTOM + 1;
    const int32_t spots = columns > 0 && rows > 0 ? columns * rows : 0;
    int32_t spot = 0;
    for (int32_t try = 0; spots > 0 && try < RANDOM_TRIES + spots; try++) {
        spot = try < RANDOM_TRIES ? random_between(random, 0, spots - 1) : (spot + 1) % spots;
        const Thing coin = {.kind = THING_COIN,
                            .x = LEFT + spot % columns + PICKUP_SIZE / 2,
                            .y = TOP + spot / columns + PICKUP_SIZE / 2};
        if (fits(level, reach, &coin)) {
            LIST_PUSH(level->things, coin);
            return true;
        }
    }
    return false;
}

bool scatter_coins(Level *level, int count, uint64_t seed)
{
    Random random = {seed};
    Reach *reach = reach_new(level);
    int placed = 0;
    while (placed < count && place_one(level, reach, &random))
        placed++;
    reach_free(reach);
    if (placed < count)
        level->things.count -= (size_t)placed;
    level_compile(level);
    return placed == count;
}
