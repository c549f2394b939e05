#include "play/playback.h"

#include "play/attempt.h"

#include <stdlib.h>

enum { SNAPSHOT_BUDGET_BYTES = 32 << 20, MIN_SPACING = 2 * TICKS_PER_SECOND };

static bool is_over(const Run *run, RunCursor cursor, const World *world)
{
    return cursor.span == run->spans.count || world->phase != PHASE_PLAYING;
}

Input cursor_next_input(const Run *run, RunCursor *cursor)
{
    assert(cursor->span < run->spans.count);
    const InputSpan span = run->spans.items[cursor->span];
    if (++cursor->used == span.ticks)
        *cursor = (RunCursor){cursor->span + 1, 0};
    return span.input;
}

/* Idle inputs before the clock has started take no time. */
static void step_one_tick(const Run *run, RunCursor *cursor, World *world, Events *events)
{
    for (const int32_t tick = world->tick; world->tick == tick && !is_over(run, *cursor, world);)
        world_step(world, cursor_next_input(run, cursor), events);
}

Playback playback_start(const Level *level, const Run *run)
{
    Playback playback = {run, world_new(level, &run->rules), world_new(level, &run->rules),
                         .spacing = MIN_SPACING};
    playback.spacing += run->ticks / (int32_t)(SNAPSHOT_BUDGET_BYTES / playback.world->size + 1);
    return playback;
}

void playback_free(Playback *playback)
{
    for (size_t i = 0; i < playback->snapshots.count; i++)
        free(playback->snapshots.items[i].world);
    free(playback->snapshots.items);
    free(playback->previous);
    free(playback->world);
    *playback = (Playback){0};
}

bool playback_is_over(const Playback *playback)
{
    return is_over(playback->run, playback->cursor, playback->world);
}

static void advance(Playback *playback, Events *events)
{
    World *world = playback->world;
    if (world->tick == (int32_t)playback->snapshots.count * playback->spacing)
        LIST_PUSH(playback->snapshots, (Snapshot){world_clone(world), playback->cursor});
    step_one_tick(playback->run, &playback->cursor, world, events);
}

void playback_step(Playback *playback, Events *events)
{
    world_copy(playback->previous, playback->world);
    advance(playback, events);
}

bool playback_seek(Playback *playback, int32_t tick, int32_t max_steps)
{
    World *world = playback->world;
    if (playback->snapshots.count > 0) {
        const size_t wanted = tick > 0 ? (size_t)(tick / playback->spacing) : 0,
                     last = playback->snapshots.count - 1;
        const Snapshot *nearest = &playback->snapshots.items[wanted < last ? wanted : last];
        if (tick < world->tick || nearest->world->tick > world->tick) {
            world_copy(world, nearest->world);
            playback->cursor = nearest->cursor;
        }
    }
    for (; max_steps > 0 && world->tick < tick && !playback_is_over(playback); max_steps--)
        advance(playback, NULL);
    world_copy(playback->previous, world);
    return world->tick >= tick || playback_is_over(playback);
}

static void test_check(const Run *run, const World *world, Astray *astray)
{
    const int32_t second = world->tick / TICKS_PER_SECOND;
    if (second == 0 || world->tick % TICKS_PER_SECOND != 0 || (size_t)second > run->checks.count ||
        run->checks.items[second - 1] == (uint32_t)world_hash(world))
        return;
    astray->second = second;
    error_set(&astray->error, 0, "false claim: the run first differs in second %d", second);
}

static void test_claim(const Run *run, const World *world, Astray *astray)
{
    const int32_t seconds = world->tick / TICKS_PER_SECOND;
    if (run->has_claim && !outcome_equal(run->claim, world_outcome(world))) {
        char *claim = outcome_text(run->claim);
        astray->second = (world->tick - 1) / TICKS_PER_SECOND + 1;
        error_set(&astray->error, 0, "false claim: the run ends in second %d, but not as '%s'",
                  astray->second, claim);
        free(claim);
    } else if (run->checks.count > (size_t)seconds) {
        astray->second = seconds + 1;
        error_set(&astray->error, 0, "false claim: second %d has a check, but the run ends first",
                  astray->second);
    }
}

bool cursor_advance(const Run *run, RunCursor *cursor, World *world, int32_t max_ticks,
                    Astray *astray)
{
    for (; max_ticks > 0 && !is_over(run, *cursor, world); max_ticks--) {
        step_one_tick(run, cursor, world, NULL);
        if (astray && astray->second == 0)
            test_check(run, world, astray);
    }
    const bool over = is_over(run, *cursor, world);
    if (over && astray && astray->second == 0)
        test_claim(run, world, astray);
    return over;
}

World *run_verify(const Level *level, const Run *run, ProgressCallback *progress, void *context,
                  Error *error)
{
    World *world = world_new(level, &run->rules);
    Astray astray = {0};
    for (RunCursor cursor = {0}; !cursor_advance(run, &cursor, world, TICKS_PER_SECOND, &astray);)
        if (progress)
            progress(context, (float)world->tick / (float)run->ticks);
    *error = astray.error;
    return world;
}

Run run_record(const Level *level, const Run *run)
{
    Attempt attempt = attempt_start(level, &run->rules);
    for (RunCursor cursor = {0}; !is_over(run, cursor, attempt.world);)
        attempt_step(&attempt, cursor_next_input(run, &cursor), NULL);
    const Run recorded = run_copy(attempt_run(&attempt));
    attempt_free(&attempt);
    return recorded;
}
