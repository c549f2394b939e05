/* The order in which to take things: a travelling salesman's problem in which a key shortens the
 * legs that come after it. */
#pragma once

#include "base/random.h"

#include <stdbool.h>

enum { TOUR_MAX_STOPS = 252, TOUR_START = 0, TOUR_FINISH = 1, KEY_SETS = 8 };

typedef struct {
    int count; /* of stops, the start and the finish included */
    /* A bit for the lock that each stop opens. A stop without one is a coin, and must come before
     * the finish. A key may come after it, which leaves the key out. */
    uint8_t opens[TOUR_MAX_STOPS];
    int32_t legs[KEY_SETS][TOUR_MAX_STOPS][TOUR_MAX_STOPS]; /* by keys held, from and to */
    uint8_t order[TOUR_MAX_STOPS], best[TOUR_MAX_STOPS];
    int64_t length, best_length;
    int round;
    Random random;
} Tour;

/* Does a little of the work, once the stops and legs are filled in. True when `best` is final. */
bool tour_improve(Tour *tour, int64_t *work);
