#include "bot/move.h"

#include "bot/squeeze.h"

Heading move_heading(Move move)
{
    static const Heading HEADINGS[MOVE_FIRST_DASH] = {{0, 0}, {1, 0},  {0, 1},   {-1, 0}, {0, -1},
                                                      {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    return HEADINGS[move_as_walk(move)];
}

static float walk_length(const Rules *rules)
{
    return (float)(rules->speed * MOVE_TICKS) / TICKS_PER_SECOND;
}

static float squeeze_range(const Rules *rules)
{
    return max_of(walk_length(rules), PLAYER_SIZE / 2.0F);
}

bool move_can_miss_gaps(const Rules *rules)
{
    return (float)(2 * rules->nudge) < walk_length(rules);
}

bool move_has_gap(Move move, const World *world)
{
    return squeeze_is_needed(world, move_heading(move), squeeze_range(&world->rules));
}

void move_play(Move move, World *world, Run *inputs)
{
    const Heading heading = move_heading(move);
    Input input = {.move = heading, .dash = move_is_dash(move)};
    for (int tick = 0; tick < MOVE_TICKS && world->player.hits == 0; tick++) {
        if (move_is_squeeze(move))
            input.move = squeeze_heading(world, heading, squeeze_range(&world->rules));
        world_step(world, input, NULL);
        if (inputs)
            run_append(inputs, input, 1);
    }
}

size_t nominal_size(const World *world)
{
    const CompiledLevel *compiled = &world->level->compiled;
    return 296 + 24 * world->drone_count + (compiled->pickups.count + 7) / 8 +
           compiled->devices.count / 8 + 2 * compiled->timed.count + (size_t)compiled->shadow_delay;
}

int64_t step_work(const World *world)
{
    int64_t moving = 0;
    for (uint32_t i = 0; i < world->drone_count; i++)
        moving += world->drones[i].kind != DRONE_NONE;
    /* Timers and walls that are held open are looked through one by one. */
    const int64_t devices = ((int64_t)world->level->compiled.devices.count + 255) / 256;
    return 2 + moving / 6 + devices + (int64_t)nominal_size(world) / 1024;
}
