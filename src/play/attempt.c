#include "play/attempt.h"

#include <stdlib.h>

Attempt attempt_start(const Level *level, const Rules *rules)
{
    return (Attempt){world_new(level, rules), world_new(level, rules), {.rules = *rules}};
}

void attempt_step(Attempt *attempt, Input input, Events *events)
{
    World *world = attempt->world;
    world_copy(attempt->previous, world);
    world_step(world, input, events);
    if (world->tick == attempt->previous->tick || world->tick > RUN_MAX_TICKS)
        return;
    run_append(&attempt->run, input, 1);
    if (world->tick % TICKS_PER_SECOND == 0)
        LIST_PUSH(attempt->run.checks, (uint32_t)world_hash(world));
    if (world->tick == RUN_MAX_TICKS)
        attempt_run(attempt);
}

const Run *attempt_run(Attempt *attempt)
{
    if (attempt->world->tick <= RUN_MAX_TICKS) {
        attempt->run.claim = world_outcome(attempt->world);
        attempt->run.has_claim = true;
    }
    return &attempt->run;
}

void attempt_free(Attempt *attempt)
{
    free(attempt->previous);
    free(attempt->world);
    run_free(&attempt->run);
    *attempt = (Attempt){0};
}
