#include "sim/world.h"

#include "base/random.h"
#include "sim/hazards/hazards.h"

World *world_new(const Level *level, const Rules *rules)
{
    const Stage *stage = &level->stage;
    const size_t size =
        sizeof(World) + stage->drones.count * sizeof(Drone) + (stage->pickups.count + 7) / 8;
    const Box start = stage->start.box;
    World *world = memory_new(1, size);
    *world = (World){
        .level = level,
        .rules = *rules,
        .size = size,
        .solid = LAYER_SOLID,
        .player = {.box = start, .firm = start, .facing = {1, 0}, .hearts = rules->hearts},
        .drone_count = (uint32_t)stage->drones.count,
    };
    for (size_t i = 0; i < stage->drones.count; i++)
        world->drones[i] = stage->drones.items[i];
    return world;
}

void world_copy(World *to, const World *from)
{
    memcpy(to, from, from->size);
}

static void decide_outcome(Step *step)
{
    World *world = step->world;
    if (world->player.hearts == 0)
        world->phase = PHASE_LOST;
    else if (world_has_every_coin(world) && pickups_at_exit(step))
        world->phase = PHASE_WON;
    else
        return;
    step_emit(step, world->phase == PHASE_WON ? EVENT_WIN : EVENT_LOSE,
              box_centre(world->player.box), 0);
}

void world_step(World *world, Input input, Events *events)
{
    const bool waiting = world->rules.clock_waits && world->tick == 0 && input_is_idle(input);
    if (waiting || world->phase != PHASE_PLAYING)
        return;

    Step step = {world, events, {.grid = &world->level->stage.terrain}};
    world->tick++;
    player_move(&step, input);
    pickups_take(&step);
    hazards_move(&step);
    count_down(&world->player.safe_ticks);
    player_meet_pits(&step);
    player_meet_drones(&step);
    decide_outcome(&step);

    if (events)
        events->overlap_tests = step.terrain.tests;
}

static uint64_t hash_vec2(uint64_t hash, Vec2 v)
{
    return hash_float(hash_float(hash, v.x), v.y);
}

uint64_t world_hash(const World *world)
{
    const Player *p = &world->player;
    const int64_t numbers[] = {
        world->phase,    world->tick,       world->coins,   world->chain,
        world->hits,     world->score,      world->solid,   p->hearts,
        p->safe_ticks,   p->dash_ticks,     p->knock_ticks, p->recharge_ticks,
        p->buffer_ticks, p->diagonal_ticks, p->chain_ticks, p->dash_held,
    };
    const Vec2 vectors[] = {{p->box.x, p->box.y}, {p->firm.x, p->firm.y}, p->facing, p->push};

    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_int(hash, numbers[i]);
    for (size_t i = 0; i < COUNT_OF(vectors); i++)
        hash = hash_vec2(hash, vectors[i]);
    for (uint32_t i = 0; i < world->drone_count; i++) {
        const Drone *drone = &world->drones[i];
        if (drone->kind == DRONE_NONE)
            continue;
        hash = hash_vec2(hash_vec2(hash, drone->at), drone->velocity);
        hash = hash_int(hash, drone->timer * 65536 + drone->kind * 256 + drone->state);
    }
    return hash_bytes(hash, (const char *)world + world_taken_offset(world),
                      (world->level->stage.pickups.count + 7) / 8);
}
