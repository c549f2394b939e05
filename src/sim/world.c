#include "sim/world.h"

#include "sim/swarm/swarm.h"

#include <assert.h>
#include <stdalign.h>

/* Swarm's crowd is built afresh in each step, so its memory lies past what world_copy copies. */
static World *allocate(const World *head)
{
    return memory_new(1, head->size + (head->swarm_offset ? crowd_bytes(head->drone_count) : 0));
}

World *world_new(const Level *level, const Rules *rules)
{
    assert(level->compiled.terrain.starts);
    const CompiledLevel *compiled = &level->compiled;
    const Box start = compiled->start.box;
    World head = {
        .level = level,
        .rules = *rules,
        .solid = LAYER_SOLID,
        .player = {.box = start,
                   .last_safe_box = start,
                   .facing = {1, 0},
                   .aim = {1, 0},
                   .blaster_level = 1,
                   .hearts = rules->hearts,
                   .multiplier = 1},
        .drone_count = (uint32_t)compiled->drones.count + (uint32_t)rules->drone_pool,
    };
    head.taken_offset = (uint32_t)(sizeof head + head.drone_count * sizeof(Drone));
    head.size = head.taken_offset + (compiled->pickups.count + 7) / 8;
    if (swarm_bytes(rules) > 0) {
        head.swarm_offset = (uint32_t)((head.size / alignof(Swarm) + 1) * alignof(Swarm));
        head.size = head.swarm_offset + swarm_bytes(rules);
    }

    /* An assignment could also write World's trailing padding, which the drones overlap. */
    World *world = memcpy(allocate(&head), &head, offsetof(World, drones));
    for (size_t i = 0; i < compiled->drones.count; i++)
        world->drones[i] = compiled->drones.items[i];
    if (world->swarm_offset)
        swarm_start(world, &world->player);
    return world;
}

World *world_clone(const World *world)
{
    return memcpy(allocate(world), world, world->size);
}

void world_copy(World *to, const World *from)
{
    memcpy(to, from, from->size);
}

static void decide_outcome(Step *step, const Player *player)
{
    World *world = step->world;
    if (player->hearts == 0)
        world->phase = PHASE_LOST;
    else if (world_has_every_coin(world) && pickups_at_exit(step, player))
        world->phase = PHASE_WON;
    else
        return;
    const EventKind kind = world->phase == PHASE_WON ? EVENT_WIN : EVENT_LOSE;
    step_emit(step, (Event){kind, box_centre(player->box), .player = player->number});
}

void world_step(World *world, Input input, Events *events)
{
    const bool waiting = world->rules.clock_waits && world->tick == 0 && input_is_idle(input);
    if (waiting || world->phase != PHASE_PLAYING)
        return;

    Step step = {world, events, {.grid = &world->level->compiled.terrain}};
    Player *player = &world->player;
    world->tick++;
    player_move(&step, player, input);
    if (world->swarm_offset)
        waves_advance(&step, player);
    else
        pickups_take(&step, player);
    hazards_move(&step);
    count_down(&player->safe_ticks);
    player_meet_pits(&step, player);
    player_meet_drones(&step, player);
    if (world->swarm_offset)
        swarm_step(&step, player, input); /* last, so that a fatal tick scores nothing */
    decide_outcome(&step, player);

    if (events)
        events->overlap_tests = step.terrain.tests;
}

uint64_t world_hash(const World *world)
{
    const Player *p = &world->player;
    const int64_t numbers[] = {
        world->phase,    world->tick,       world->coins,   p->chain,
        p->hits,         p->score,          world->solid,   p->hearts,
        p->safe_ticks,   p->dash_ticks,     p->knock_ticks, p->recharge_ticks,
        p->buffer_ticks, p->diagonal_ticks, p->chain_ticks, p->dash_held,
    };
    const Vec2 vectors[] = {
        {p->box.x, p->box.y}, {p->last_safe_box.x, p->last_safe_box.y}, p->facing, p->push};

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
    if (world->swarm_offset)
        hash = swarm_hash(hash, world, p);
    return hash_bytes(hash, (const char *)world + world->taken_offset,
                      (world->level->compiled.pickups.count + 7) / 8);
}
