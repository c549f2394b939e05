/* Everything that the bot does for a level: a fast run, a run at a person's pace, and the medal
 * times that follow from the two. Like a Solver, it works a little at a time. */
#pragma once

#include "bot/solver.h"

typedef struct {
    const Level *level;
    SolverOptions options;
    Solver *solver;
    SolverState state;
    Error error; /* once failed */
    /* Once solved: */
    Run run;              /* the proving run; proof_free frees it unless it has been applied */
    int32_t person_ticks; /* 0 if no run was found at a person's pace */
    int32_t medal_ticks[MEDAL_COUNT];
} Proof;

/* `options` are for the proving run; all zero is usual. The level must not change or go until the
 * proof has ended. */
Proof proof_start(const Level *level, SolverOptions options);
SolverState proof_advance(Proof *proof, int64_t steps);
float proof_progress(const Proof *proof);
/* Once solved: sets the level's medal times, and replaces `run` with the proving run. */
void proof_apply(Proof *proof, Level *level, Run *run);
void proof_free(Proof *proof);
