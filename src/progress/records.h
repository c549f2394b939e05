/* What is kept of an attempt: its record or score, and the ghost of the best run. */
#pragma once

#include "progress/days.h"
#include "progress/source.h"

/* How an attempt compares. */
typedef struct {
    bool assisted;    /* it is filed with the assisted runs */
    bool needed_easy; /* which is because only Easy allowed this win */
    bool first_win;   /* here, with assists or without */
    bool is_best;     /* it has beaten the record, or set the first */
    bool late;        /* it is of a daily level whose day was over when it began */
    Medal medal;
    Standing before;
    size_t place; /* in the table of scores; TOP_SCORES for none */
} Verdict;

/* Enters a finished attempt, which began on a day, and keeps its run if it is the best. The verdict
 * holds either way; false is a failed save, with a sentence for the player. */
bool records_enter(Store *store, const PlaySource *source, const World *world, const Run *run,
                   int32_t began_on, Verdict *verdict, Error *error);

/* What an attempt by these rules is up against. */
Standing records_to_beat(const Profile *profile, const PlaySource *source, const Rules *rules);
/* The run behind that time, if it can be raced on the source's level. */
bool records_load_ghost(Store *store, const PlaySource *source, const Rules *rules, DashFile *best);
/* The best run filed under a key. After either fails there is nothing to free. */
bool records_load_best(Store *store, RecordKey key, bool assisted, DashFile *best);

/* An empty table if no game has been played under this version of the scoring. */
const Scores *swarm_scores(const Profile *profile, int scoring, bool assisted);

/* Saves the profile and any waiting ghosts. On failure the error is a sentence for the player. */
bool records_save(Store *store, Error *error);
/* The same, but only if the latest save failed. */
bool records_save_at_quit(Store *store, Error *error);

/* The source's level with this run. It only borrows its parts, so there is nothing to free. */
DashFile replay_of(const PlaySource *source, const Run *run);
