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

int64_t move_play(Move move, World *world, Run *inputs)
{
    const Heading heading = move_heading(move);
    Input input = {.move = heading, .dash = move_is_dash(move)};
    Events events;
    int64_t work = 0;
    for (int tick = 0; tick < MOVE_TICKS && world->player.hits == 0; tick++) {
        if (move_is_squeeze(move))
            input.move = squeeze_heading(world, heading, squeeze_range(&world->rules));
        events.count = events.overlap_tests = 0;
        world_step(world, input, &events);
        work += overlap_work(events.overlap_tests);
        if (inputs)
            run_append(inputs, input, 1);
    }
    return work + MOVE_TICKS * clutter_work(world->level, box_centre(world->player.box));
}
