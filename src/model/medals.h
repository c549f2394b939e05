/* The one formula for medal times. */
#pragma once

#include "sim/level.h"

/* `best` is the fastest run known. Gold and silver allow for their paces, which are 0 where nobody
 * has set one, as far as each can while staying from 1.1 to 1.4 times the medal above it. */
void medals_from_times(int32_t medal_ticks[MEDAL_COUNT], int32_t best, int32_t gold_pace,
                       int32_t silver_pace);
