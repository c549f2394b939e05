/* What records, wins and scores are filed under. Profiles store these keys, so none may change.
 *
 * A record is filed under a level's content, and a win under a place: a level of the campaign or a
 * date, whose level an update may replace. Runs that cannot be compared get keys of their own. */
#pragma once

#include "sim/level.h"

/* Lower-case letters, digits and hyphens, so that a key is safe in a file's name. */
typedef struct {
    char text[56];
} RecordKey;

/* Raise this when Swarm's rules change what a game can score, and new games start a new table. */
enum { SWARM_SCORING = 2 };

/* The same for any copy of a level, whatever its name, file, medal times or format version. */
RecordKey record_key_of_level(const Level *level);
RecordKey record_key_of_classic(void);
RecordKey record_key_of_swarm(int scoring);
RecordKey record_key_of_day(int32_t day);
RecordKey record_key_of_marathon(uint64_t hash_of_levels);
/* For the least time that a level has taken in a marathon. */
RecordKey record_key_of_segment(RecordKey level);
/* For a win that adds nothing to a streak; see progress/days.h. */
RecordKey record_key_of_late_day(int32_t day);

/* Gives the key for runs with assists, or the one for runs without; it may be handed either. */
RecordKey record_key_assisted(RecordKey key, bool assisted);
bool record_key_equal(RecordKey a, RecordKey b);
