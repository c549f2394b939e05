/* A marathon: a world, a pack or the whole campaign, played in order on one clock. The clock counts
 * the ticks of every attempt, whether it was won, lost or left. A level's *split* is the clock at
 * its win, and its *segment* is the part of that time which it took. */
#pragma once

#include "progress/source.h"

typedef struct {
    LevelInPack level;
    RecordKey key;
    int32_t split;        /* 0 until the level is won */
    int32_t best_segment; /* in any marathon before this one; 0 for none */
} Leg;

typedef struct {
    Store *store;
    char *name;
    RecordKey key; /* from the levels' content and order */
    LIST(Leg) legs;
    Pack best; /* the marathon to beat, with no levels if there is none */
    Buffer best_text;
    int32_t best_ticks;

    int32_t ticks; /* the clock, up to the end of the last attempt */
    Split latest;  /* its `level` is the number of levels won */
    bool assisted;
    Buffer text; /* of the file, so far */
} Marathon;

/* Of a world this takes all but the expert levels. Fails if a level cannot be read, and then there
 * is nothing to free. The pack must outlive the marathon. */
bool marathon_of_pack(Marathon *marathon, Progress *progress, Pack *pack, Error *error);
bool marathon_of_campaign(Marathon *marathon, Progress *progress, Error *error);
void marathon_free(Marathon *marathon);
/* A world has a marathon once its finale is won, and the campaign once every finale is. */
bool world_offers_marathon(const Progress *progress, Pack *world);
bool campaign_offers_marathon(const Progress *progress);

/* Sets the clock to zero, against the best marathon as it now stands. */
void marathon_restart(Marathon *marathon);
/* Counts an attempt at the level that is due. The last win enters the marathon in the records.
 * False is a failed save, with a sentence for the player; the attempt counts either way. */
bool marathon_add_attempt(Marathon *marathon, const Level *level, const Run *run, bool assisted,
                          Error *error);

static inline bool marathon_is_over(const Marathon *marathon)
{
    return (size_t)marathon->latest.level == marathon->legs.count;
}

/* For one that is over. */
static inline bool marathon_is_best(const Marathon *marathon)
{
    return marathon->best_ticks == 0 || marathon->ticks < marathon->best_ticks;
}

/* 0 for a level that is not won yet. */
int32_t marathon_segment(const Marathon *marathon, size_t index);
/* The best marathon's winning run of a level, with its split; NULL if there is none. */
const Run *marathon_best_run(Marathon *marathon, size_t index);
/* The sum of the best segments, this marathon's included; 0 until every level has one. */
int32_t marathon_sum_of_best(const Marathon *marathon);
