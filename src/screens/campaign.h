/* The campaign's levels, and how far the player has got. Levels are numbered from 0. */
#pragma once

#include "format/profile.h"
#include "platform/files.h"

enum { WORLDS = 6, WORLD_LEVELS = 5, CAMPAIGN_LEVELS = WORLDS * WORLD_LEVELS, WINS_TO_OPEN = 3 };

extern const char *const WORLD_NAMES[WORLDS];

/* Each level is read when it is first needed. */
typedef struct {
    DashFile files[CAMPAIGN_LEVELS];
} Campaign;

typedef struct App App;
/* NULL, with the game stopped, if the file cannot be read. */
const DashFile *campaign_level(App *app, int level);
void campaign_free(Campaign *campaign);

/* What a level's records are filed under. */
typedef struct {
    char text[RECORD_KEY_SIZE];
} RecordKey;
RecordKey campaign_key(int level);

/* The player's own record if there is one, else the assisted one, else NULL. */
const Record *best_record(const Profile *profile, RecordKey key);
int campaign_wins(const Profile *profile, int first_level, int count);
bool campaign_is_open(const Profile *profile, int level);
/* The first open level that has not been won, looking from this one on and then from the start;
 * CAMPAIGN_LEVELS if there is none. */
int campaign_next_unwon(const Profile *profile, int from);
