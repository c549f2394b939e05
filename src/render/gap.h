/* A lead or a lag, as it is shown everywhere. */
#pragma once

#include "render/text.h"

#define COLOUR_LAG 0xffff9be8U /* a lead is COLOUR_GOOD; red is kept for danger */

/* Two times for the same point of a level. */
typedef struct {
    bool known;
    int32_t ticks, other_ticks;
} Gap;

/* "-0.25" for a lead and "+0.25" for a lag. */
TimeText gap_text(Gap gap);
Colour gap_colour(Gap gap);
