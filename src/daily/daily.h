/* The daily levels. A date gives the same level on every machine and in every release: it is built
 * from whole numbers, as the text of a version 2 file, with no help from the bot or the model.
 * docs/daily.md says how, and what may never change. */
#pragma once

#include "daily/season.h"
#include "format/dash.h"

/* The steps that the bot is given for its run of one. */
enum { DAILY_BOT_BUDGET = 8000000 };

/* With its name and medal times, and no run. The caller frees these. */
DashFile daily_level(int32_t day);
DashFile daily_level_of_seed(uint64_t seed);
/* These two are quicker, for one who has the day's brief. The level is read from the text. */
DashFile daily_level_of_brief(int32_t day, Brief brief);
Buffer daily_text(int32_t day, Brief brief);

/* Whether this is a copy of some day's level, and of which. */
bool daily_day_of(const Level *level, int32_t *day);
