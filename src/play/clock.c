#include "play/clock.h"

#include "sim/rules.h"

static const int64_t TICK = 100 * NANOSECONDS_PER_SECOND;

int32_t clock_advance(Clock *clock, int64_t elapsed_ns, int32_t pace)
{
    if (elapsed_ns > CLOCK_LONGEST_FRAME_NS)
        elapsed_ns = CLOCK_LONGEST_FRAME_NS;
    clock->owed += elapsed_ns * TICKS_PER_SECOND * pace;
    const int64_t ticks = clock->owed / TICK;
    clock->owed %= TICK;
    return (int32_t)ticks;
}

float clock_blend(const Clock *clock)
{
    return (float)clock->owed / (float)TICK;
}
