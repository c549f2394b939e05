/* The campaign's levels, and which of them are open. Levels are numbered from 0. */
#pragma once

#include "progress/progress.h"
#include "progress/standing.h"

enum { WINS_TO_OPEN = 3 };

extern const char *const WORLD_NAMES[WORLDS];

/* NULL, with an error that names the file, if it cannot be read. */
const DashFile *campaign_level(Progress *progress, int level, Error *error);

/* Nothing until the level has been won in the campaign itself. */
Standing campaign_standing(Progress *progress, int level);
int campaign_wins(const Profile *profile, int first_level, int count);
bool campaign_is_open(const Profile *profile, int level);
/* The first open level that has not been won; CAMPAIGN_LEVELS if there is none. */
int campaign_next_unwon(const Profile *profile);
/* Where a win of this level leads: to another, or with CAMPAIGN_LEVELS to the ending. */
int campaign_level_after(const Profile *profile, int level, bool first_win);

/* Over the levels that have been won. The times leave out any that has changed since. */
typedef struct {
    int32_t wins, coins, bot_ticks, best_ticks;
} CampaignTotals;
bool campaign_totals(Progress *progress, CampaignTotals *totals, Error *error);
