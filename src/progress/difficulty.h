/* Difficulty changes only what a hit costs, never where anything is. */
#pragma once

#include "sim/run.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;

/* Normal changes nothing, and Easy never gives less than the level does. */
Rules rules_at_difficulty(Rules rules, Difficulty difficulty);
/* Whether they give more hearts or more safe time than the level's own. */
bool rules_are_easier(const Rules *rules, const Rules *own);
/* Whether a run that ended in this won world would have failed with the level's own hearts and safe
 * time. It plays the run again to find out, but only after a hit on Easy. */
bool win_needed_easy(const World *world, const Run *run);
