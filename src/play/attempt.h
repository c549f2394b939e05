/* One live attempt at a level: its last two worlds, for drawing between, and its recording. */
#pragma once

#include "sim/run.h"

typedef struct {
    World *previous, *world;
    Run run; /* stops growing at RUN_MAX_TICKS, and then claims the world of that tick */
} Attempt;

Attempt attempt_start(const Level *level, const Rules *rules);
void attempt_step(Attempt *attempt, Input input, Events *events);
/* The run so far, claiming what it has come to. */
const Run *attempt_run(Attempt *attempt);
void attempt_free(Attempt *attempt);
