/* Coins that come back. The level's coins are spots, of which a few are lit at a time; a dark
 * spot is simply a coin that counts as taken. Where coins come in lines, every
 * spot stays dark, and is a place that a line may be laid through. */
#include "sim/swarm/swarm.h"

enum { FAR_FROM_PLAYER = 140, SPOTS_TRIED = 32 };

/* The later tries take any spot that the player is not about to touch. */
const Fixture *spots_pick(World *world, const Player *player)
{
    const CompiledLevel *compiled = &world->level->compiled;
    for (int tried = 0; tried < SPOTS_TRIED; tried++) {
        const size_t pickup = (size_t)random_between(&swarm_of(world)->random, 0,
                                                     (int32_t)compiled->pickups.count - 1);
        const Fixture *spot = &compiled->pickups.items[pickup];
        const float clearance = (float)(tried < SPOTS_TRIED / 2 ? FAR_FROM_PLAYER : TILE_SIZE);
        if (thing_has(spot->kind, TRAIT_COIN) && world_is_taken(world, pickup) &&
            !box_overlaps(box_inflate(world_reach_box(world, player), clearance), spot->box) &&
            !grid_any(&(GridQuery){&compiled->terrain, LAYER_WALL, 0}, spot->box))
            return spot;
    }
    return NULL;
}

void spots_refill(World *world, const Player *player)
{
    const CompiledLevel *compiled = &world->level->compiled;
    const int32_t spots = compiled->coin_count;
    const int32_t wanted = world->rules.lit_coins < spots ? world->rules.lit_coins : spots;
    Swarm *swarm = swarm_of(world);
    if (swarm->line_count > 0 && spots > 0) {
        lines_refill(world, player);
        return;
    }
    while (swarm->coins_lit - world->coins < wanted) {
        const Fixture *spot = spots_pick(world, player);
        if (!spot)
            return;
        pickup_set_taken(world, (size_t)(spot - compiled->pickups.items), false);
        swarm->coins_lit++;
    }
}

/* A level with no spots to spare starts with them all lit, however near the player. */
void spots_start(World *world, const Player *player)
{
    const CompiledLevel *compiled = &world->level->compiled;
    const bool all_lit =
        compiled->coin_count <= world->rules.lit_coins && swarm_of(world)->line_count == 0;
    if (!world_is_endless(world) || all_lit) {
        swarm_of(world)->coins_lit = compiled->coin_count;
        return;
    }
    for (size_t i = 0; i < compiled->pickups.count; i++)
        pickup_set_taken(world, i, thing_has(compiled->pickups.items[i].kind, TRAIT_COIN));
    spots_refill(world, player);
}
