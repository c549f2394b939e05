/* Everything that proves a level: the bot's fast run, its run at a person's pace, and medal times
 * from some tries by the model player. Like a Solver, it works a little at a time. */
#pragma once

#include "bot/solver.h"
#include "model/rating.h"

typedef struct {
    const Level *level;
    SolverOptions options;
    Solver *solver; /* not NULL from proof_start until proof_free */
    Route *route;   /* NULL until the bot has finished */
    Rater *rater;
    Grade grade;       /* of the rater */
    int32_t gold_pace; /* once the expert has played */
    SolverState state;
    Error error; /* once failed */
    /* Once solved: */
    Run run;              /* the proving run; proof_free frees it unless it has been applied */
    int32_t person_ticks; /* 0 if no run was found at a person's pace */
    int32_t medal_ticks[MEDAL_COUNT];
} Proof;

/* `options` are for the proving run; all zero gives the defaults. The level must not change or go
 * until the proof has ended. */
Proof proof_start(const Level *level, SolverOptions options);
SolverState proof_advance(Proof *proof, int64_t steps);
float proof_progress(const Proof *proof);
/* Once solved: sets the level's medal times, and replaces `run` with the proving run. */
void proof_apply(Proof *proof, Level *level, Run *run);
void proof_free(Proof *proof);
