/* Chooses the levels of eight weeks at a time, so that no two within eight weeks are alike.
 *
 * Each day takes the first of its sketches that is unlike the days already chosen. That would reach
 * back for ever, so every second season is chosen on its own, and those between are fitted to the
 * seasons on both sides. */
#pragma once

#include "daily/brief.h"

enum { SEASON_DAYS = 56 };

/* The brief of a day's level; see base/day.h. */
Brief brief_of_day(int32_t day);
/* The same for all of the season that starts on this multiple of SEASON_DAYS, in no more time. */
void briefs_of_season(int32_t first_day, Brief briefs[SEASON_DAYS]);
/* One that belongs to no day. */
Brief brief_of_seed(uint64_t seed);
