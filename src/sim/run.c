#include "sim/run.h"

#include "base/buffer.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const PHASE_NAMES[PHASE_COUNT] = {"playing", "won", "lost"};

void run_append(Run *run, Input input, int32_t ticks)
{
    if (run->spans.count > 0 && input_equal(run->spans.items[run->spans.count - 1].input, input))
        run->spans.items[run->spans.count - 1].ticks += ticks;
    else if (ticks > 0)
        LIST_PUSH(run->spans, (InputSpan){ticks, input});
    run->ticks += ticks;
}

Run run_copy(const Run *run)
{
    Run copy = *run;
    LIST_UNSHARE(copy.spans);
    LIST_UNSHARE(copy.checks);
    return copy;
}

void run_free(Run *run)
{
    free(run->spans.items);
    free(run->checks.items);
    *run = (Run){.rules = run->rules};
}

int32_t run_shown_ticks(const Run *run)
{
    return run->has_claim && run->claim.ticks < run->ticks ? (int32_t)run->claim.ticks : run->ticks;
}

Runner runner_named(const char *name, size_t size)
{
    Runner runner = {0};
    if (size >= sizeof runner.text) {
        size = sizeof runner.text - 1;
        while (size > 0 && (name[size] & 0xc0) == 0x80) /* a character is not cut in half */
            size--;
    }
    while (size > 0 && name[size - 1] == ' ')
        size--;
    for (size_t i = 0; i < size; i++)
        runner.text[i] = name[i];
    string_make_printable(runner.text);
    return runner;
}

Outcome world_outcome(const World *world)
{
    return (Outcome){world->phase,         world->tick,         world->coins,
                     world->player.hearts, world->player.score, world_hash(world)};
}

bool outcome_equal(Outcome a, Outcome b)
{
    return a.phase == b.phase && a.ticks == b.ticks && a.coins == b.coins && a.hearts == b.hearts &&
           a.score == b.score && a.state == b.state;
}

char *outcome_text(Outcome outcome)
{
    return string_format("%s, ticks %" PRId64 ", coins %" PRId64 ", hearts %" PRId64
                         ", score %" PRId64 ", state %016" PRIx64,
                         PHASE_NAMES[outcome.phase], outcome.ticks, outcome.coins, outcome.hearts,
                         outcome.score, outcome.state);
}
