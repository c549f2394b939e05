/* What is kept of an attempt: its record or score, the ghost of the best run, and replays. */
#pragma once

#include "screens/course.h"

/* How an attempt compares. */
typedef struct {
    bool assisted;
    Medal medal;
    Record before; /* its `ticks` is 0 on a first win */
    size_t place;  /* in the table of scores; TOP_SCORES for none */
} Verdict;

/* Enters a finished attempt in the profile, and keeps its run if it is the best. */
Verdict records_enter(App *app, const Course *course, const World *world, const Run *run);
/* The best run filed under a key. False where there is none. */
bool records_load_best(App *app, RecordKey key, bool assisted, DashFile *best);

/* Writes the course's level with this run. */
bool replay_save(const Course *course, const Run *run, const char *path, Error *error);
/* The same into My levels, and tells the player where. */
void replay_keep(App *app, const Course *course, const Run *run);
