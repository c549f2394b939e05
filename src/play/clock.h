/* The fixed-step accumulator. Frames take any time they like; this turns that time into whole
 * ticks, and keeps the remainder for drawing between the last two. */
#pragma once

#include <stdint.h>

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

/* After a stall the game loses time rather than racing ahead of the player. */
#define CLOCK_LONGEST_FRAME_NS (NANOSECONDS_PER_SECOND / 10)

typedef struct {
    int64_t owed; /* in units so small that no frame rate or pace leaves a rounding error */
} Clock;

/* The ticks to run for this frame, at `pace` percent of real time. */
int32_t clock_advance(Clock *clock, int64_t elapsed_ns, int32_t pace);
/* How far into the next tick we are, from 0 up to 1. */
float clock_blend(const Clock *clock);

static inline float seconds_of(int64_t nanoseconds)
{
    return (float)nanoseconds / (float)NANOSECONDS_PER_SECOND;
}
