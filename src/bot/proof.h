/* Everything that the bot does for a level: a fast run, a run at a person's pace, and the medal
 * times that follow from the two. Like a Solver, it works a little at a time. */
#pragma once

#include "bot/solver.h"

/* How far gold and silver are behind a pace. */
typedef struct {
    int32_t gold_percent, silver_percent;
    int32_t tidy_ticks; /* they are put up to the next multiple of this; 0 leaves them exact */
} MedalScale;
extern const MedalScale MEDALS_OF_BOT, MEDALS_OF_MAKER;

/* Sets the medal times from the best run known, and a time at a person's pace that is no faster. */
void medals_from_times(int32_t medal_ticks[MEDAL_COUNT], int32_t best, int32_t pace,
                       MedalScale scale);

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

/* `options` are for the proving run; all zero gives the defaults. The level must not change or go
 * until the proof has ended. */
Proof proof_start(const Level *level, SolverOptions options);
SolverState proof_advance(Proof *proof, int64_t steps);
float proof_progress(const Proof *proof);
/* Once solved: sets the level's medal times, and replaces `run` with the proving run. */
void proof_apply(Proof *proof, Level *level, Run *run);
void proof_free(Proof *proof);
