#include "render/gap.h"

/* A gap of one tick can vanish in rounding, and then only its sign shows it. */
TimeText gap_text(Gap gap)
{
    const TimeText size = time_gap_text(gap.ticks, gap.other_ticks);
    if (gap.ticks == gap.other_ticks)
        return size;
    const bool vanishes = strcmp(time_text(gap.ticks).text, time_text(gap.other_ticks).text) == 0;
    TimeText text;
    snprintf(text.text, sizeof text.text, "%c%.20s", gap.ticks < gap.other_ticks ? '-' : '+',
             vanishes ? "0.00" : size.text);
    return text;
}

Colour gap_colour(Gap gap)
{
    return gap.ticks < gap.other_ticks   ? COLOUR_GOOD
           : gap.ticks > gap.other_ticks ? COLOUR_LAG
                                         : COLOUR_TEXT;
}
