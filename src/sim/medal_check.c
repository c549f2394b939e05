#include "sim/medal_check.h"

/* How far the player must go, along x or along y, to touch the pickup. */
static float gap_to(const Level *level, Box pickup)
{
    const Box from = box_inflate(level->compiled.start.box, (float)level->rules.reach);
    const Vec2 apart = vec2_sub(box_centre(pickup), box_centre(from));
    return max_of(abs_of(apart.x) - (from.w + pickup.w) / 2,
                  abs_of(apart.y) - (from.h + pickup.h) / 2);
}

/* A win needs the farthest coin and the nearest exit. */
static float least_way(const Level *level)
{
    const CompiledLevel *compiled = &level->compiled;
    float to_coin = 0, to_exit = compiled->exit_count > 0 ? INFINITY : 0;
    for (size_t i = 0; i < compiled->pickups.count; i++) {
        const Fixture *pickup = &compiled->pickups.items[i];
        if (thing_has(pickup->kind, TRAIT_COIN))
            to_coin = max_of(to_coin, gap_to(level, pickup->box));
        else if (pickup->kind == THING_EXIT)
            to_exit = min_of(to_exit, gap_to(level, pickup->box));
    }
    return max_of(to_coin, to_exit);
}

/* The most dashes that can start in this time. A coin pays for one, but anything else that
 * recharges the dash may come back. */
static int32_t most_dashes(const Level *level, int32_t ticks)
{
    const CompiledLevel *compiled = &level->compiled;
    for (size_t i = 0; i < compiled->pickups.count; i++)
        if (thing_has(compiled->pickups.items[i].kind, TRAIT_RECHARGES) &&
            !thing_has(compiled->pickups.items[i].kind, TRAIT_COIN))
            return ticks;
    const int32_t recharge = level->rules.recharge_ticks;
    return recharge > 0 ? 1 + ticks / recharge + compiled->coin_count : ticks;
}

/* Only walking and dashing count, since a run with a hit earns no medal by its time. */
static float farthest_in(const Level *level, int32_t ticks)
{
    const Rules *rules = &level->rules;
    const float walk = (float)rules->speed / TICKS_PER_SECOND;
    const float gain = max_of((float)rules->dash_length / (float)rules->dash_ticks - walk, 0);
    const float dashing = (float)most_dashes(level, ticks) * (float)rules->dash_ticks;
    return walk * (float)ticks + gain * min_of(dashing, (float)ticks);
}

bool medals_are_possible(const Level *level, Error *error)
{
    /* These carry the player further than walking and dashing can. */
    if (level->compiled.terrain.layers & (LAYER_CONVEYOR | LAYER_LAUNCHER | LAYER_PORTAL))
        return true;
    const float way = least_way(level) - 1; /* a pixel is allowed for rounding */
    for (Medal medal = MEDAL_SILVER; medal <= MEDAL_GOLD; medal++) {
        const int32_t ticks = level->medal_ticks[medal];
        if (ticks == 0 || farthest_in(level, ticks) >= way)
            continue;
        return error_set(error, 0,
                         "no run can earn %s in %d ticks (%.2f s); medal times are ticks, %d to "
                         "the second, so %d seconds is %d. 'coindash solve' writes times that fit",
                         medal == MEDAL_GOLD ? "gold" : "silver", ticks,
                         (double)ticks / TICKS_PER_SECOND, TICKS_PER_SECOND, ticks,
                         ticks * TICKS_PER_SECOND);
    }
    return true;
}
