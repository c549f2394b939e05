#include "sim/swarm/swarm.h"

size_t swarm_bytes(const Rules *rules)
{
    const bool used = rules->drone_pool > 0 || rules->shot_cap > 0 || rules->lit_coins > 0;
    return used ? sizeof(Swarm) + blaster_max_shots(rules) * sizeof(Shot) +
                      lines_slot_count(rules) * sizeof(CoinLine)
                : 0;
}

void swarm_start(World *world, const Player *player)
{
    *swarm_of(world) = (Swarm){.random = {(uint64_t)world->rules.seed},
                               .wave = 1,
                               .line_count = lines_slot_count(&world->rules),
                               .shot_count = blaster_max_shots(&world->rules)};
    spots_start(world, player);
}

/* The share of a move along one axis that stays `margin` inside a side of this size. */
static float share_inside(float from, float move, float margin, float size)
{
    return move == 0 ? SWEEP_MISS
                     : clamp(((move > 0 ? size - margin : margin) - from) / move, 0, SWEEP_MISS);
}

float swarm_sweep(Path path, float margin, GridQuery *walls)
{
    const Vec2 size = walls->grid->size;
    return min_of(sweep_walls(path, margin, walls),
                  min_of(share_inside(path.from.x, path.move.x, margin, size.x),
                         share_inside(path.from.y, path.move.y, margin, size.y)));
}

/* The round drones from slot `first` on, each at the size of its picture. */
static Crowd gather(World *world, uint32_t first)
{
    Crowd crowd = crowd_in((char *)world + world->size, world->drone_count);
    for (uint32_t i = first; i < world->drone_count; i++) {
        const Drone *drone = &world->drones[i];
        if (drone_is_harmful(drone) && !DRONE_TYPES[drone->kind]->touches)
            crowd_add(&crowd, drone_body(world, drone), i);
    }
    crowd_sort(&crowd);
    return crowd;
}

/* The higher the multiplier, the faster it drains, so it settles where the player's pace puts it.
 */
static void drain_multiplier(const World *world, Player *player)
{
    if (!world_chains_multiply(world) || player->multiplier == 1 || player->chain > 1)
        return;
    player->drained += player->multiplier;
    if (player->drained >= world->rules.drain_ticks) {
        player->multiplier--;
        player->drained = 0;
    }
}

void swarm_step(Step *step, Player *player, Input input)
{
    World *world = step->world;
    if (player->hearts == 0)
        return;
    if (player->safe_ticks == world->rules.safe_ticks)
        breeds_recoil(world, player);
    pickups_take(step, player);
    lines_take(step, player);
    spots_refill(world, player);
    drain_multiplier(world, player);

    /* Only the waves' drones shove each other. The level's own join the crowd for shots alone. */
    const uint32_t hazards = (uint32_t)world->level->compiled.drones.count;
    Crowd crowd = gather(world, hazards);
    breeds_steer(world, &crowd);
    if (hazards > 0) {
        step->terrain.tests += crowd.tests;
        crowd = gather(world, 0);
    }
    blaster_fire(step, player, input);
    blaster_move_shots(step, &crowd);
    step->terrain.tests += crowd.tests;
}

uint64_t swarm_hash(uint64_t hash, const World *world, const Player *player)
{
    const Swarm *swarm = world_swarm(world);
    const int64_t numbers[] = {
        (int64_t)swarm->random.state, player->multiplier,   swarm->wave,  swarm->groups,
        swarm->spawn_ticks,           player->reload_ticks, swarm->kills, player->blaster_level,
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_int(hash, numbers[i]);
    for (const Shot *shot = swarm->shots; shot < swarm->shots + swarm->shot_count; shot++)
        if (shot->live)
            hash = hash_vec2(hash_vec2(hash, shot->at), shot->velocity);
    /* Version 1 had none of the rest, so each is hashed only where its rule is on. */
    if (rules_have_cuts(&world->rules))
        hash = hash_int(hash_int(hash, player->cut_ticks), swarm->brutes);
    if (world_chains_multiply(world))
        hash = hash_int(hash, player->drained);
    return hash_vec2(lines_hash(hash, world), player->aim);
}
