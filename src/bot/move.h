/* The bot's moves: what it holds for a few ticks at a time. */
#pragma once

#include "bot/work.h"
#include "sim/run.h"

enum { MOVE_TICKS = 9 }; /* half a dash */

/* The moves are waiting, a walk in each of eight directions, a dash in each, and then a squeeze
 * through a narrow gap in each of the first four, which lie along the axes. */
typedef uint8_t Move;
enum {
    MOVE_WAIT,
    MOVE_FIRST_WALK,
    MOVE_FIRST_DASH = MOVE_FIRST_WALK + 8,
    MOVE_FIRST_SQUEEZE = MOVE_FIRST_DASH + 8,
    MOVE_COUNT = MOVE_FIRST_SQUEEZE + 4
};
typedef LIST(Move) Moves;

static inline bool move_is_dash(Move move)
{
    return move >= MOVE_FIRST_DASH && move < MOVE_FIRST_SQUEEZE;
}

static inline bool move_is_squeeze(Move move)
{
    return move >= MOVE_FIRST_SQUEEZE;
}

/* The walk that goes the same way. */
static inline Move move_as_walk(Move move)
{
    return (Move)(move == MOVE_WAIT ? move : MOVE_FIRST_WALK + (move - MOVE_FIRST_WALK) % 8);
}

Heading move_heading(Move move);
/* Whether a walk can step right over the line on which the player fits through a gap. */
bool move_can_miss_gaps(const Rules *rules);
/* Whether there is a gap for a squeeze to go through. */
bool move_has_gap(Move move, const World *world);
/* Plays a move, stopping at a hit, and adds what was held to `inputs` unless that is NULL. Gives
 * the steps that it cost beyond step_work, which is none unless the terrain is heaped up. */
int64_t move_play(Move move, World *world, Run *inputs);
