#include "model/medals.h"

#include "sim/run.h"

enum { MIN_STEP_PERCENT = 110, MAX_STEP_PERCENT = 140, TIDY_TICKS = TICKS_PER_SECOND / 10 };

static int32_t next_medal(int32_t above, int32_t pace)
{
    const int32_t min = above * MIN_STEP_PERCENT / 100, max = above * MAX_STEP_PERCENT / 100;
    const int32_t wanted = pace == 0 ? max : pace > min ? pace : min;
    int32_t time = (wanted + TIDY_TICKS - 1) / TIDY_TICKS * TIDY_TICKS;
    if (time > max)
        time = max / TIDY_TICKS * TIDY_TICKS;
    if (time < min) /* A very short level has no tidy time in range. */
        time = max;
    return time < RUN_MAX_TICKS ? time : RUN_MAX_TICKS;
}

void medals_from_times(int32_t medal_ticks[MEDAL_COUNT], int32_t best, int32_t gold_pace,
                       int32_t silver_pace)
{
    assert(best > 0 && best <= RUN_MAX_TICKS);
    medal_ticks[MEDAL_BOT] = best - 1; /* A tie does not beat it. */
    medal_ticks[MEDAL_GOLD] = next_medal(best, gold_pace);
    medal_ticks[MEDAL_SILVER] = next_medal(medal_ticks[MEDAL_GOLD], silver_pace);
}
