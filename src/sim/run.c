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
