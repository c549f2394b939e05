/* What is kept of an attempt: its record or score, and the ghost of the best run. */
#pragma once

#include "progress/source.h"

/* How an attempt compares. */
typedef struct {
    bool assisted;
    Medal medal;
    Record before; /* its `ticks` is 0 on a first win */
    size_t place;  /* in the table of scores; TOP_SCORES for none */
} Verdict;

/* Enters a finished attempt in the profile, and keeps its run if it is the best. The verdict holds
 * either way; false is a failed save, with a sentence for the player. */
bool records_enter(Store *store, const PlaySource *source, const World *world, const Run *run,
                   int32_t today, Verdict *verdict, Error *error);
/* The best run filed under a key. False where there is none. */
bool records_load_best(const Store *store, RecordKey key, bool assisted, DashFile *best);
/* Saves the profile. On failure the error is a sentence for the player. */
bool records_save(Store *store, Error *error);

/* The source's level with this run. It only borrows its parts, so there is nothing to free. */
DashFile replay_of(const PlaySource *source, const Run *run);
/* Days in a row with the daily won, up to today or yesterday. */
int daily_streak(const Profile *profile, int32_t today);
