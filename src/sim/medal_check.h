/* Medal times that no run could earn, found without playing the level. */
#pragma once

#include "base/error.h"
#include "sim/level.h"

/* False, with an error that names the likely cause, if silver or gold is too short a time even to
 * fly straight to the farthest thing that a win needs. The bot's medal is left out: it is for
 * beating the best run known, which may be the best there is. */
bool medals_are_possible(const Level *level, Error *error);
