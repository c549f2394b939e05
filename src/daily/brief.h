/* All that it takes to draw one daily level. */
#pragma once

#include <stdint.h>

enum { HARDEST_TIER = 6 };

typedef struct {
    uint64_t seed;
    int idea; /* its place in IDEAS */
    int tier; /* from 0, which is Monday's, to HARDEST_TIER */
} Brief;
