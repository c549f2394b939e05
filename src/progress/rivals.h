/* A level's table of runs to race: friends' replays and the player's saved ones, and which of them
 * the player has chosen. The table is a folder of replays that is named after the level's content,
 * so every copy of a level shares it, and two running games cannot lose each other's runs. */
#pragma once

#include "progress/store.h"

enum { MAX_RACING = 8, MAX_RIVALS = 100 };

/* The name of a run's file in the table, without its ".dash"; or a word for a run that is not in
 * the table. Empty for none. */
typedef struct {
    char text[40];
} RivalId;

extern const RivalId RIVAL_BEST;  /* the player's best run */
extern const RivalId RIVAL_LEVEL; /* the run that the level itself holds, such as the bot's */

typedef struct {
    RivalId id;
    Run run; /* a win, with a true claim */
    bool assisted;
    bool own;     /* the player saved it */
    bool arrived; /* it has been added, or offered again, since the table was opened */
} Rival;

/* All zero is an empty table that is never saved. */
typedef struct {
    const Store *store;
    char *folder; /* NULL where there is nowhere to save */
    RecordKey level;
    LIST(Rival) table; /* fastest first, with assisted runs after the others */
    size_t bytes;      /* of its files */
    RivalId racing[MAX_RACING];
    size_t racing_count; /* the latest to be chosen is last */
    RivalId target;      /* the run that the lead or lag is measured against */
} Rivals;

/* Reads the level's table. A file in it that is no win of this level is passed over. */
Rivals rivals_open(const Store *store, const Level *level);
/* Brings in the runs that have been added since, through another Rivals or by another game. */
void rivals_refresh(Rivals *rivals);
void rivals_free(Rivals *rivals);

/* Each gives NULL where the table has none. A run with no name is the same as one with any. */
Rival *rivals_find(const Rivals *rivals, RivalId id);
Rival *rivals_find_run(const Rivals *rivals, const Run *run);

/* Adds a copy of a verified win, unless the table has that run already. On failure the error is a
 * sentence for the player; a run that only could not be saved is in the table all the same. */
bool rivals_add(Rivals *rivals, const Level *level, Rival rival, Error *error);
bool rivals_remove(Rivals *rivals, RivalId id, Error *error);
/* Adds a win that the player has just played to its level's table. Any other run is left out. */
bool rivals_keep_own(const Store *store, const Level *level, const Run *run, bool assisted,
                     Error *error);

bool rivals_is_racing(const Rivals *rivals, RivalId id);
/* A run that joins the race becomes the target, and a ninth takes the place of the one that was
 * chosen longest ago. */
void rivals_set_racing(Rivals *rivals, RivalId id, bool racing);
/* Races the runs that have arrived, or the fastest eight of them, with the fastest as the target.
 */
void rivals_race_arrivals(Rivals *rivals);
/* Races the run that a level's file holds, under its name in the table if it is there too. */
void rivals_race_level_run(Rivals *rivals, const Run *run);
/* Saves who is racing, and the target. */
bool rivals_save_choice(const Rivals *rivals, Error *error);

bool rival_id_equal(RivalId a, RivalId b);
/* Whether two runs have the same inputs and rules, whoever is said to have played them. */
bool runs_are_same(const Run *a, const Run *b);
