/* Classic's random coins. */
#pragma once

#include "sim/level.h"

enum { CLASSIC_COINS = 8 };

/* Adds coins to a compiled level and compiles it again: clear of walls, of the player and of each
 * other, and always within reach. False, with the level as it was, if there is no room for all. */
bool scatter_coins(Level *level, int count, uint64_t seed);
