/* The bot: it looks for a run that wins a level without a hit.
 *
 * Work is counted in steps, never in seconds, so the answer is the same on every machine, however
 * the work is cut up. A window can give it a few milliseconds each frame, and free it at any time.
 * docs/solver.md describes the method. */
#pragma once

#include "base/error.h"
#include "sim/run.h"

/* A tick of a small level costs two steps. The rate is a rough one, for sharing out a frame. */
enum { SOLVER_BUDGET = 120000000, SOLVER_STEPS_PER_MS = 12000 };

typedef struct {
    bool person_paced; /* holds each direction for at least 18 ticks */
    int32_t margin;    /* pixels added to the rules' hurt_radius during the search */
    int64_t budget;    /* the steps after which it gives up; 0 for SOLVER_BUDGET */
    bool skips_check;  /* it searches even where level_check finds no way, which tests that */
} SolverOptions;

typedef enum { SOLVER_WORKING, SOLVER_SOLVED, SOLVER_FAILED } SolverState;

typedef struct Solver Solver;

/* The level must be compiled, and must not change or go before the solver does. */
Solver *solver_new(const Level *level, SolverOptions options);
void solver_free(Solver *solver);
/* Works for about this many steps. */
SolverState solver_advance(Solver *solver, int64_t steps);
/* From 0 to 1; it never goes back. */
float solver_progress(const Solver *solver);

/* Once solved: the run under the level's own rules, with claim and checks. The caller frees it. */
Run solver_take_run(Solver *solver);
/* Once failed: "no run found", and why. */
const Error *solver_error(const Solver *solver);
