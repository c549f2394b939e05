/* What every benchmark shares: a clock, and one way to print a figure. */
#pragma once

#include <stdio.h>
#include <time.h>

/* This thread's CPU time, which other programs on the machine disturb least. */
static inline double bench_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static inline void bench_report(const char *what, double value, const char *unit)
{
    printf("%-64s %10.2f %s\n", what, value, unit);
    fflush(stdout);
}
