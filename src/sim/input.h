/* What the player holds during one tick. It is all whole numbers, so live play has exactly the
 * precision that a replay stores. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Everything that a key or button can be bound to. */
typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_DASH,
    ACTION_FIRE,
    ACTION_AIM_LEFT,
    ACTION_AIM_RIGHT,
    ACTION_AIM_UP,
    ACTION_AIM_DOWN,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_MUTE,
    ACTION_COUNT
} Action;

enum { HEADING_MAX = 100 };

/* A direction; its length means nothing. Keys give -1, 0 or 1, a stick or mouse finer angles. */
typedef struct {
    int8_t x, y;
} Heading;

typedef struct {
    Heading move;
    Heading aim; /* zero shoots the way the player faces */
    bool dash, fire;
} Input;

static inline bool heading_is_zero(Heading heading)
{
    return heading.x == 0 && heading.y == 0;
}

static inline bool input_is_idle(Input input)
{
    return heading_is_zero(input.move) && !input.dash && !input.fire;
}

static inline bool input_equal(Input a, Input b)
{
    return a.move.x == b.move.x && a.move.y == b.move.y && a.aim.x == b.aim.x &&
           a.aim.y == b.aim.y && a.dash == b.dash && a.fire == b.fire;
}
