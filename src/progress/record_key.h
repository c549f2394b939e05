/* What a level's records and ghosts are filed under. Profiles store these, so none may change. */
#pragma once

#include "progress/profile.h"

typedef struct {
    char text[RECORD_KEY_SIZE];
} RecordKey;

RecordKey record_key_of_campaign(int level);
RecordKey record_key_of_mode(Mode mode);
RecordKey record_key_of_day(int32_t day);
/* The same for any copy of a level, whatever its name or file. */
RecordKey record_key_of_level(const Level *level);

/* The player's own record if there is one, else the assisted one, else NULL. */
const Record *best_record(const Profile *profile, RecordKey key);
