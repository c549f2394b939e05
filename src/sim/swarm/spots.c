/* Coins that come back. The level's coins are spots, of which a few are lit at a time; a dark
 * spot is simply a coin that counts as taken. */
#include "sim/swarm/swarm.h"

enum { FAR_FROM_PLAYER = 240 };

/* 2 is best; 0 must stay dark, as it is no dark spot or the player would take it at once. */
static int suitability(const World *world, size_t pickup)
{
    const Fixture *spot = &world->level->stage.pickups.items[pickup];
    const Box reach = world_reach_box(world);
    if (spot->kind != THING_COIN || !world_is_taken(world, pickup) ||
        box_overlaps(box_inflate(reach, TILE_SIZE), spot->box) ||
        grid_any(&(Probe){&world->level->stage.terrain, LAYER_WALL, 0}, spot->box))
        return 0;
    return circle_holds((Circle){box_centre(reach), FAR_FROM_PLAYER}, box_centre(spot->box)) ? 1
                                                                                             : 2;
}

/* Lights one of the most suitable spots, each as likely as the next. False if there is none. */
static bool light_one(World *world)
{
    int best = 1;
    int32_t equals = 0;
    size_t chosen = 0;
    for (size_t i = 0; i < world->level->stage.pickups.count; i++) {
        const int mark = suitability(world, i);
        if (mark < best)
            continue;
        equals = mark > best ? 1 : equals + 1;
        best = mark;
        if (random_between(&swarm_of(world)->random, 1, equals) == 1)
            chosen = i;
    }
    if (equals > 0)
        pickup_set_taken(world, chosen, false);
    return equals > 0;
}

void spots_refill(World *world)
{
    Swarm *swarm = swarm_of(world);
    while (swarm->coins_lit - world->coins < world->rules.lit_coins &&
           swarm->coins_lit - world->coins < world->level->stage.coin_count && light_one(world))
        swarm->coins_lit++;
}

/* A level with no spots to spare starts with them all lit, however near the player. */
void spots_start(World *world)
{
    const Stage *stage = &world->level->stage;
    if (!world_is_endless(world) || stage->coin_count <= world->rules.lit_coins) {
        swarm_of(world)->coins_lit = stage->coin_count;
        return;
    }
    for (size_t i = 0; i < stage->pickups.count; i++)
        pickup_set_taken(world, i, stage->pickups.items[i].kind == THING_COIN);
    spots_refill(world);
}
