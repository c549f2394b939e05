/* Whether a stored run survives an edit. Its inputs are played on the level as it was and as it is,
 * a few ticks at a time, since a run may be hours long. */
#pragma once

#include "format/dash.h"
#include "play/attempt.h"
#include "play/playback.h"

typedef enum {
    RETEST_WORKING,
    RETEST_HOLDS,   /* the run and the medal times stay */
    RETEST_RETIMED, /* it wins in another time, so only the medal times go */
    RETEST_SPOILED, /* the run goes, and so do the medal times if it was a win */
} RetestResult;

typedef struct {
    Level level;
    Attempt attempt;
    RunCursor cursor;
} RetestPass;

typedef struct {
    Run run; /* as it was before the edit */
    RetestPass before, after;
} Retest;

/* Copies the level and the run as they were before the edit. */
Retest *retest_new(const Level *before, const Run *run);
/* Gives it the edited file, or one that has been edited further. */
void retest_aim(Retest *retest, const DashFile *after);
RetestResult retest_advance(Retest *retest, int32_t ticks);
/* From 0 to 1. */
float retest_progress(const Retest *retest);
/* Once it has ended: changes the edited file's run and medal times as the result says. */
RetestResult retest_apply(Retest *retest, DashFile *after);
void retest_free(Retest *retest);
