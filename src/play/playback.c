#include "play/playback.h"

#include "play/attempt.h"

#include <stdlib.h>

bool cursor_is_over(const Run *run, RunCursor cursor, const World *world)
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
    for (const int32_t tick = world->tick;
         world->tick == tick && !cursor_is_over(run, *cursor, world);)
        world_step(world, cursor_next_input(run, cursor), events);
}

Playback playback_start(const Level *level, const Run *run)
{
    return (Playback){.run = run,
                      .previous = world_new(level, &run->rules),
                      .world = world_new(level, &run->rules)};
}

void playback_free(Playback *playback)
{
    snapshots_free(&playback->snapshots);
    free(playback->previous);
    free(playback->world);
    *playback = (Playback){0};
}

bool playback_is_over(const Playback *playback)
{
    return cursor_is_over(playback->run, playback->cursor, playback->world);
}

static void advance(Playback *playback, Events *events)
{
    snapshots_note(&playback->snapshots, playback->world);
    step_one_tick(playback->run, &playback->cursor, playback->world, events);
}

void playback_step(Playback *playback, Events *events)
{
    world_copy(playback->previous, playback->world);
    advance(playback, events);
}

/* Where a run's inputs are after this many ticks. */
static RunCursor cursor_at(const Run *run, int32_t tick)
{
    RunCursor cursor = {.used = tick};
    while (run->rules.clock_waits && cursor.span < run->spans.count &&
           input_is_idle(run->spans.items[cursor.span].input))
        cursor.span++;
    while (cursor.span < run->spans.count && cursor.used >= run->spans.items[cursor.span].ticks)
        cursor.used -= run->spans.items[cursor.span++].ticks;
    return cursor;
}

bool playback_seek(Playback *playback, int32_t tick, int32_t max_steps)
{
    World *world = playback->world;
    const World *nearest = snapshots_before(&playback->snapshots, tick);
    if (nearest && (tick < world->tick || nearest->tick > world->tick)) {
        world_copy(world, nearest);
        playback->cursor = cursor_at(playback->run, world->tick);
    }
    for (; max_steps > 0 && world->tick < tick && !playback_is_over(playback); max_steps--)
        advance(playback, NULL);
    world_copy(playback->previous, world);
    return world->tick >= tick || playback_is_over(playback);
}

Input playback_shown_input(const Playback *playback, int32_t dash_ticks)
{
    const InputSpan *spans = playback->run->spans.items;
    const RunCursor cursor = playback->cursor;
    if (playback->world->tick == 0)
        return (Input){0};
    size_t span = cursor.used > 0 ? cursor.span : cursor.span - 1;
    Input input = spans[span].input;
    for (int32_t back = cursor.used > 0 ? cursor.used : spans[span].ticks;
         back < dash_ticks && span > 0; back += spans[span].ticks)
        input.dash |= spans[--span].input.dash;
    return input;
}

void playback_branch(Playback *playback, Run *branch)
{
    const Run *run = playback->run;
    const RunCursor cursor = playback->cursor;
    Run played = {.rules = run->rules};
    for (size_t i = 0; i < cursor.span + (cursor.used > 0); i++)
        run_append(&played, run->spans.items[i].input,
                   i < cursor.span ? run->spans.items[i].ticks : cursor.used);
    run_free(branch);
    *branch = played;
    playback->run = branch;
    playback->cursor = (RunCursor){.span = branch->spans.count};
    snapshots_forget_after(&playback->snapshots, playback->world->tick);
}

void playback_extend(Playback *playback, Run *branch, Input input, Events *events)
{
    assert(playback->run == branch && playback->cursor.span == branch->spans.count);
    if (playback->world->phase == PHASE_PLAYING && branch->ticks < RUN_MAX_TICKS) {
        run_append(branch, input, 1);
        const size_t last = branch->spans.count - 1;
        playback->cursor = (RunCursor){last, branch->spans.items[last].ticks - 1};
    }
    playback_step(playback, events);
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
    for (; max_ticks > 0 && !cursor_is_over(run, *cursor, world); max_ticks--) {
        step_one_tick(run, cursor, world, NULL);
        if (astray && astray->second == 0)
            test_check(run, world, astray);
    }
    const bool over = cursor_is_over(run, *cursor, world);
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
    for (RunCursor cursor = {0}; !cursor_is_over(run, cursor, attempt.world);)
        attempt_step(&attempt, cursor_next_input(run, &cursor), NULL);
    const Run recorded = run_copy(attempt_run(&attempt));
    attempt_free(&attempt);
    return recorded;
}
