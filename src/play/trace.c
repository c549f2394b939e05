#include "play/trace.h"

#include <stdlib.h>

enum { MAX_STRETCHES = 10 };
static const float LONGEST_GLIDE =
    24; /* a longer move in one tick is a jump, as through a portal */

static void add_point(Trace *trace, const Player *player)
{
    LIST_PUSH(trace->points, box_centre(player->box));
}

Trace trace_start(const Level *level, const Run *run)
{
    Trace trace = {.run = run_copy(run), .world = world_new(level, &run->rules)};
    add_point(&trace, &trace.world->player);
    return trace;
}

static void add_coin(Trace *trace, uint64_t coin)
{
    const size_t count = trace->coin_times.count;
    const uint64_t before = count > 0 ? trace->coin_times.items[count - 1].coins : 0;
    LIST_PUSH(trace->coin_times, (CoinTime){trace->world->tick, before + coin});
}

/* The world says how many coins there are. The events only tell them apart, and may lack some. */
static void note_coins(Trace *trace, const Events *events)
{
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->kind == EVENT_COIN)
            add_coin(trace, hash_float(hash_float(0, event->at.x), event->at.y));
    while (trace->coin_times.count < (size_t)trace->world->coins)
        add_coin(trace, 0);
    trace->coin_times.count = (size_t)trace->world->coins;
}

void trace_extend(Trace *trace, int32_t max_ticks)
{
    Events events;
    for (; max_ticks > 0 && !trace_is_whole(trace); max_ticks--) {
        events.count = events.overlap_tests = 0;
        world_step(trace->world, cursor_next_input(&trace->run, &trace->cursor), &events);
        if ((size_t)trace->world->tick == trace->points.count) { /* or the clock still waits */
            add_point(trace, &trace->world->player);
            note_coins(trace, &events);
        }
    }
}

bool trace_is_whole(const Trace *trace)
{
    return cursor_is_over(&trace->run, trace->cursor, trace->world);
}

void trace_free(Trace *trace)
{
    run_free(&trace->run);
    free(trace->world);
    free(trace->points.items);
    free(trace->coin_times.items);
    *trace = (Trace){0};
}

bool trace_position(const Trace *trace, int32_t tick, float blend, Vec2 *at)
{
    const int32_t last = trace->world->tick;
    *at = trace->points.items[tick < last ? tick : last];
    if (tick > 0 && tick <= last) {
        const Vec2 from = trace->points.items[tick - 1];
        if (vec2_length(vec2_sub(*at, from)) <= LONGEST_GLIDE)
            *at = vec2_between(from, *at, blend);
    }
    return tick <= last || trace_is_whole(trace);
}

bool trace_tick_of_coins(const Trace *trace, int32_t coins, int32_t *tick)
{
    const bool known = coins > 0 && (size_t)coins <= trace->coin_times.count;
    *tick = known ? trace->coin_times.items[coins - 1].tick : 0;
    return known;
}

Stretches trace_compare(const Trace *own, const Trace *other)
{
    assert(trace_is_whole(own) && trace_is_whole(other));
    const int32_t end = own->world->tick, shortest = end / MAX_STRETCHES + 1;
    Stretches stretches = {0};
    int32_t start = 0, gap_before = 0;
    for (size_t i = 0; i < own->coin_times.count && i < other->coin_times.count; i++) {
        const CoinTime ours = own->coin_times.items[i], theirs = other->coin_times.items[i];
        if (ours.coins != theirs.coins || ours.tick - start < shortest || ours.tick == end)
            continue;
        const int32_t gap = ours.tick - theirs.tick;
        LIST_PUSH(stretches, (Stretch){start, ours.tick, gap - gap_before});
        start = ours.tick;
        gap_before = gap;
    }
    LIST_PUSH(stretches, (Stretch){start, end, end - other->world->tick - gap_before});
    return stretches;
}
