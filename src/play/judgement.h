/* What a stored run is worth: whether it plays as it claims, and whether it proves its level.
 *
 * A run carries its own rule values, so a win alone says nothing of the level. It is a proof only
 * if its inputs also win under the level's own rules. A screen can judge a little in each frame:
 *
 *     Judgement judgement = judgement_start(&level, &run);
 *     while (!judgement_advance(&judgement, ticks_for_one_frame)) { ... }
 */
#pragma once

#include "play/playback.h"

typedef struct {
    const Run *run;
    World *world;     /* under the run's rules */
    World *own_world; /* under the level's; the same world where the rules are the same */
    RunCursor cursor, own_cursor;
    bool done;
    Astray astray; /* set as soon as it is known; while its second is 0, the run holds */
    /* Once done: whether the inputs win under the level's rules, whatever the run claims. The time
     * and hits of that win are in `own_world`. */
    bool proves;
} Judgement;

/* The level and the run must not change or go while the judgement advances. */
Judgement judgement_start(const Level *level, const Run *run);
/* Plays at most this many more ticks of the run. True once done. */
bool judgement_advance(Judgement *judgement, int32_t max_ticks);
/* What a run counts as in a table of times. Only the first two are ranked. */
typedef enum {
    RUN_FAIR,
    RUN_ASSISTED,    /* slowed down, with no damage, or won only by Easy's hearts and safe time */
    RUN_UNFINISHED,  /* it does not win */
    RUN_OTHER_RULES, /* beyond what difficulty and assists can change */
    RUN_FALSE,       /* it does not play as it claims */
} RunGrade;
/* The judgement must be done, or have found the run astray. */
RunGrade judgement_grade(const Judgement *judgement);
/* From 0 to 1. */
float judgement_progress(const Judgement *judgement);
/* Also takes one that is all zero. */
void judgement_free(Judgement *judgement);

/* The run's rule values that are not the level's own, as "speed 900, hearts 5", for the caller to
 * free. NULL where there are none. It plays nothing. */
char *run_other_rules(const Level *level, const Run *run);
