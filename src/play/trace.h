/* Where a run goes and when it takes each coin, worked out once. A ghost is drawn from its trace,
 * so it costs nothing to race again or to rewind, and its times are known before it gets there. */
#pragma once

#include "play/playback.h"

typedef struct {
    int32_t tick;
    uint64_t coins; /* a sum over the coins taken so far, which their order does not change */
} CoinTime;

/* It may be moved, but the level must stay where it is. */
typedef struct {
    Run run;
    World *world; /* as far as the run has been traced */
    RunCursor cursor;
    LIST(Vec2) points;         /* the player's centre at each tick, from 0 */
    LIST(CoinTime) coin_times; /* one for each coin that is held; a fall takes back the latest */
} Trace;

/* Copies the run, and traces none of it yet. */
Trace trace_start(const Level *level, const Run *run);
/* Traces at most this many more ticks. */
void trace_extend(Trace *trace, int32_t max_ticks);
bool trace_is_whole(const Trace *trace);
/* Also takes one that is all zero. */
void trace_free(Trace *trace);

/* Where the player is, `blend` of the way from the tick before. After its end a run stays where it
 * ended. False if it has not been traced so far yet. */
bool trace_position(const Trace *trace, int32_t tick, float blend, Vec2 *at);
/* When the run had this many coins, whichever they were. False if it never did, or not so far. */
bool trace_tick_of_coins(const Trace *trace, int32_t coins, int32_t *tick);

/* A part of a run, and the ticks that it lost there against another; negative where it gained. */
typedef struct {
    int32_t start, end, lost;
} Stretch;
typedef LIST(Stretch) Stretches;

/* Cuts a win into about ten stretches at most, whose losses add up to its gap to another win. A
 * stretch ends only where both runs have the same coins, so one that takes them in another order is
 * judged as a whole. Both traces must be whole. The caller frees the list's items. */
Stretches trace_compare(const Trace *own, const Trace *other);
