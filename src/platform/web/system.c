/* The clock, in a browser. The rest of system.h serves the command line, which is left out. */
#include "platform/system.h"

#include "play/clock.h"

#include <time.h>

int64_t time_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}
