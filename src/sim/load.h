/* Whether a level can be stepped at full speed. The work of its worst tick is reckoned from the
 * compiled level without playing it, so the answer is quick and is the same on every machine. */
#pragma once

#include "base/error.h"
#include "sim/level.h"

enum {
    LOAD_MAX_TESTS = 5000000,  /* of overlap in one tick, with other work counted as tests */
    LOAD_MAX_POINTS = 1000000, /* of all paths together */
};

/* False, with an error that names the cause, for a level that is past a limit under these rules. */
bool load_fits(const Level *level, const Rules *rules, Error *error);
