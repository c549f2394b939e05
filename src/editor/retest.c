#include "editor/retest.h"

#include <stdlib.h>

static void pass_start(RetestPass *pass, const Level *level, const Rules *rules)
{
    *pass = (RetestPass){.level = level_copy(level)};
    pass->attempt = attempt_start(&pass->level, rules);
}

static void pass_free(RetestPass *pass)
{
    attempt_free(&pass->attempt);
    level_free(&pass->level);
}

static bool pass_is_over(const RetestPass *pass, const Run *run)
{
    return pass->cursor.span == run->spans.count || pass->attempt.world->phase != PHASE_PLAYING;
}

Retest *retest_new(const Level *before, const Run *run)
{
    Retest *retest = memory_new(1, sizeof *retest);
    retest->run = run_copy(run);
    pass_start(&retest->before, before, &run->rules);
    return retest;
}

void retest_aim(Retest *retest, const DashFile *after)
{
    pass_free(&retest->after);
    pass_start(&retest->after, &after->level, &after->run.rules);
}

static RetestResult result_of(const Retest *retest)
{
    const World *before = retest->before.attempt.world, *after = retest->after.attempt.world;
    if (!pass_is_over(&retest->before, &retest->run))
        return RETEST_WORKING;
    if (before->phase != PHASE_WON && !retest->run.has_claim)
        return RETEST_HOLDS; /* typed inputs that promise nothing cannot be wrong */
    if (!pass_is_over(&retest->after, &retest->run))
        return RETEST_WORKING;
    if (after->phase == PHASE_WON && before->phase != PHASE_WON)
        return RETEST_HOLDS;
    if (after->phase != before->phase || after->player.hits > before->player.hits)
        return RETEST_SPOILED;
    if (after->tick == before->tick)
        return RETEST_HOLDS;
    return after->phase == PHASE_WON ? RETEST_RETIMED : RETEST_SPOILED;
}

RetestResult retest_advance(Retest *retest, int32_t ticks)
{
    for (; ticks > 0 && result_of(retest) == RETEST_WORKING; ticks--) {
        RetestPass *pass =
            pass_is_over(&retest->before, &retest->run) ? &retest->after : &retest->before;
        attempt_step(&pass->attempt, cursor_next_input(&retest->run, &pass->cursor), NULL);
    }
    return result_of(retest);
}

float retest_progress(const Retest *retest)
{
    const int32_t played = retest->before.attempt.world->tick + retest->after.attempt.world->tick;
    return (float)played / max_of(2 * (float)retest->run.ticks, 1);
}

RetestResult retest_apply(Retest *retest, DashFile *after)
{
    const RetestResult result = result_of(retest);
    assert(result != RETEST_WORKING);
    if (result != RETEST_HOLDS && retest->before.attempt.world->phase == PHASE_WON)
        memset(after->level.medal_ticks, 0, sizeof after->level.medal_ticks);
    if (result == RETEST_SPOILED) {
        run_free(&after->run);
    } else if (retest->run.has_claim) { /* its hashes take in every drone and coin */
        const Run *fresh = attempt_run(&retest->after.attempt);
        after->run.has_claim = true;
        after->run.claim = fresh->claim;
        after->run.checks.count = 0;
        for (size_t i = 0; i < fresh->checks.count; i++)
            LIST_PUSH(after->run.checks, fresh->checks.items[i]);
    }
    return result;
}

void retest_free(Retest *retest)
{
    if (!retest)
        return;
    pass_free(&retest->before);
    pass_free(&retest->after);
    run_free(&retest->run);
    free(retest);
}
