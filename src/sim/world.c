#include "sim/world.h"

#include "sim/devices/devices.h"
#include "sim/hazards/hazards.h"
#include "sim/swarm/swarm.h"

#include <assert.h>
#include <stdalign.h>

/* Swarm's crowd is built afresh in each step, so its memory lies past what world_copy copies. */
static World *allocate(const World *head)
{
    return memory_new(1, head->size + (head->swarm_offset ? crowd_bytes(head->drone_count) : 0));
}

/* Makes room at the end of the block, and gives its offset; or 0 for no bytes. */
static uint32_t add_part(World *head, size_t bytes, size_t alignment)
{
    if (bytes == 0)
        return 0;
    const size_t offset = (head->size + alignment - 1) / alignment * alignment;
    head->size = offset + bytes;
    return (uint32_t)offset;
}

static void lay_out(World *head)
{
    const CompiledLevel *compiled = &head->level->compiled;
    const size_t pickup_bytes = bytes_for_bits(compiled->pickups.count);
    head->taken_offset = (uint32_t)(sizeof *head + head->drone_count * sizeof(Drone));
    head->size = head->taken_offset + pickup_bytes;
    if (head->rules.fall_rewinds && !world_is_endless(head) &&
        world_has_layers(head, LAYER_ANY_PIT))
        head->unbanked_offset = add_part(head, pickup_bytes, 1);
    if (world_has_layers(head, LAYER_OPENABLE))
        head->open_offset = add_part(head, bytes_for_bits(compiled->devices.count), 1);
    head->timer_offset =
        add_part(head, compiled->timed.count * sizeof(uint16_t), alignof(uint16_t));
    head->trail_offset =
        add_part(head, trail_length(head) * sizeof(TrailPoint), alignof(TrailPoint));
    head->swarm_offset = add_part(head, swarm_bytes(&head->rules), alignof(Swarm));
}

World *world_new(const Level *level, const Rules *rules)
{
    assert(level->compiled.terrain.starts);
    const CompiledLevel *compiled = &level->compiled;
    const Box start = compiled->start.box;
    World head = {
        .level = level,
        .rules = *rules,
        .solid = LAYER_SOLID | (compiled->terrain.layers & (LAYER_GLASS | LAYER_FLIP_WALL)),
        .player = {.box = start,
                   .last_safe_box = start,
                   .facing = {1, 0},
                   .aim = {1, 0},
                   .blaster_level = 1,
                   .hearts = rules->hearts,
                   .multiplier = 1},
        .drone_count = (uint32_t)compiled->drones.count + (uint32_t)rules->drone_pool,
    };
    lay_out(&head);

    /* An assignment could also write World's trailing padding, which the drones overlap. */
    World *world = memcpy(allocate(&head), &head, offsetof(World, drones));
    for (size_t i = 0; i < compiled->drones.count; i++)
        world->drones[i] = compiled->drones.items[i];
    if (world->trail_offset)
        shadows_restart(world, &world->player);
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

    const CompiledLevel *compiled = &world->level->compiled;
    Step step = {.world = world,
                 .events = events,
                 .grid = &compiled->terrain,
                 .barriers = &compiled->barriers};
    Grid grid, barriers;
    if (world->open_offset) {
        grid = world_grid(world, step.grid);
        barriers = world_grid(world, step.barriers);
        step.grid = &grid;
        step.barriers = &barriers;
    }
    Player *player = &world->player;
    world->tick++;
    if (world->timers_running)
        timers_count(&step);
    player_move(&step, player, input);
    if (world->swarm_offset)
        waves_advance(&step, player);
    else
        pickups_take(&step, player);
    hazards_move(&step);
    if (world->swarm_offset)
        cut_drones(&step, player); /* before they can hurt */
    count_down(&player->safe_ticks);
    player_meet_pits(&step, player);
    player_meet_drones(&step, player);
    if (world->swarm_offset)
        swarm_step(&step, player, input); /* last, so that a fatal tick scores nothing */
    if (world->walls_held)
        flip_hold_walls(world);
    if (world->trail_offset)
        trail_record(world, player);
    decide_outcome(&step, player);

    if (events)
        events->overlap_tests = step.terrain.tests;
}

/* What version 1 did not have is hashed only while it is in use, so old runs keep their hashes. */
static uint64_t hash_newer_state(uint64_t hash, const World *world)
{
    const Player *p = &world->player;
    if (world->rules.chain_grace > 0 && p->longest_chain > 0) {
        hash = hash_int(hash_int(hash, p->chain), p->longest_chain);
        hash = hash_int(hash_int(hash, p->chain_ticks), p->recharged);
    }
    if (p->hang_ticks > 0)
        hash = hash_vec2(hash_int(hash_int(hash, p->hang_ticks), p->anchored), p->anchor);
    if (p->from_air || p->launched)
        hash = hash_vec2(hash_int(hash, p->launched), p->pull);
    if (p->unbanked_coins > 0)
        hash = hash_bytes(hash, (const char *)world + world->unbanked_offset,
                          bytes_for_bits(world->level->compiled.pickups.count));
    return trail_hash(devices_hash(hash, world), world);
}

uint64_t world_hash(const World *world)
{
    const Player *p = &world->player;
    const int64_t numbers[] = {
        world->phase,    world->tick,       world->coins,    p->coin_streak,
        p->hits,         p->score,          world->solid,    p->hearts,
        p->safe_ticks,   p->dash_ticks,     p->knock_ticks,  p->recharge_ticks,
        p->buffer_ticks, p->diagonal_ticks, p->streak_ticks, p->dash_held,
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
    return hash_bytes(hash_newer_state(hash, world), (const char *)world + world->taken_offset,
                      bytes_for_bits(world->level->compiled.pickups.count));
}
