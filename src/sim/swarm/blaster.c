/* The blaster and its shots. A shot is swept along its whole move, and stops at the first thing. */
#include "sim/swarm/swarm.h"

static const struct {
    int32_t coins;    /* to reach this level, in units of upgrade_coins whole lines */
    int32_t barrels;  /* shots in a volley */
    int32_t cooldown; /* percent of the rule shot_ticks */
    int32_t cap;      /* times the rule shot_cap */
} LEVELS[BLASTER_LEVELS] = {
    {0, 1, 100, 1}, {1, 1, 65, 2},   {3, 2, 65, 4},   {6, 3, 65, 6},
    {10, 3, 45, 9}, {15, 5, 45, 15}, {21, 5, 35, 20}, {28, 7, 35, 28},
};

/* Half of the angle between two barrels: 2 degrees. */
static const Vec2 HALF_SPREAD = {0.99939083F, 0.03489950F};

uint32_t blaster_max_shots(const Rules *rules)
{
    return (uint32_t)(rules->shot_cap * LEVELS[BLASTER_LEVELS - 1].cap);
}

int32_t world_coins_for_blaster(const World *world, int32_t level)
{
    assert(level >= 1 && level <= BLASTER_LEVELS);
    return LEVELS[level - 1].coins * world->rules.upgrade_coins * rules_line_coins(&world->rules);
}

static void report(Step *step, const Player *player, EventKind kind)
{
    step_emit(step, (Event){kind, box_centre(player->box), player->number,
                            .blaster_level = player->blaster_level});
}

/* A volley leaves whole or not at all, so that its fan is never lopsided. */
static bool fire_volley(World *world, const Player *player, int32_t barrels, int32_t cap)
{
    Swarm *swarm = swarm_of(world);
    int32_t spare = 0;
    for (int32_t i = 0; i < cap; i++)
        spare += !swarm->shots[i].live;
    if (spare < barrels)
        return false;

    Vec2 velocity = vec2_scale(player->aim, (float)world->rules.shot_speed);
    for (int32_t i = 1; i < barrels; i++)
        velocity = vec2_turned(velocity, (Vec2){HALF_SPREAD.x, -HALF_SPREAD.y});
    for (Shot *shot = swarm->shots; barrels > 0; shot++) {
        if (shot->live)
            continue;
        *shot = (Shot){box_centre(player->box), velocity, .live = true, .player = player->number};
        velocity = vec2_turned(vec2_turned(velocity, HALF_SPREAD), HALF_SPREAD);
        barrels--;
    }
    return true;
}

void blaster_fire(Step *step, Player *player, Input input)
{
    World *world = step->world;
    if (world->rules.shot_cap == 0)
        return;
    if (world->rules.upgrade_coins > 0 && player->blaster_level < BLASTER_LEVELS &&
        world->coins >= world_coins_for_blaster(world, player->blaster_level + 1)) {
        player->blaster_level++;
        report(step, player, EVENT_UPGRADE);
    }
    player->aim =
        heading_is_zero(input.aim) ? player->facing : vec2_unit((Vec2){input.aim.x, input.aim.y});
    count_down(&player->reload_ticks);
    const int32_t row = player->blaster_level - 1;
    if (input.fire && player->reload_ticks == 0 &&
        fire_volley(world, player, LEVELS[row].barrels, LEVELS[row].cap * world->rules.shot_cap)) {
        player->reload_ticks = world->rules.shot_ticks * LEVELS[row].cooldown / 100;
        report(step, player, EVENT_SHOT);
    }
}

/* The share of the path at which a shot meets a wall, a door or the bar of a gate. */
static float first_barrier(Step *step, Path path)
{
    float first = sweep_walls(path, SHOT_RADIUS, step_query(step, step->world->solid));
    GRID_EACH(item, step_query(step, LAYER_GATE), box_inflate(path_bounds(path), SHOT_RADIUS)) {
        const GateBars gate = gate_bars(step->world->level, &step->world->drones[item->id]);
        for (size_t i = 0; i < COUNT_OF(gate.bars); i++)
            first = min_of(first, sweep_box(path, box_inflate(gate.bars[i], SHOT_RADIUS)));
    }
    return first;
}

void blaster_move_shots(Step *step, Crowd *crowd)
{
    Swarm *swarm = swarm_of(step->world);
    for (Shot *shot = swarm->shots; shot < swarm->shots + swarm->shot_count; shot++) {
        if (!shot->live)
            continue;
        const Path path = {shot->at, per_tick(shot->velocity)};
        float share = first_barrier(step, path);
        Member *met = crowd_first_on_path(crowd, path, SHOT_RADIUS, &share);
        shot->at = path_point(path, share);
        shot->live = share == SWEEP_MISS;
        if (!met)
            continue;
        Drone *drone = &step->world->drones[met->id];
        assert(shot->player == step->world->player.number);
        breed_take_shot(step, &step->world->player, drone);
        if (drone->kind == DRONE_NONE)
            crowd_remove(met);
    }
}
