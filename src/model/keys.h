/* What the model player's fingers do. Its keys go through a Latch, as a person's do. */
#pragma once

#include "play/latch.h"
#include "sim/world.h"

typedef enum { DASH_UP, DASH_TAPPED, DASH_HELD } DashKey;

typedef struct {
    Heading move; /* -1, 0 or 1 on each axis */
    DashKey dash;
} Keys;

/* The same keys a moment later: a tap has ended by itself. */
static inline Keys keys_kept(Keys keys)
{
    return (Keys){keys.move, keys.dash == DASH_HELD ? DASH_HELD : DASH_UP};
}

/* Whether the fingers must move to go from `before` to `keys`. */
static inline bool keys_change(Keys before, Keys keys)
{
    return keys.move.x != before.move.x || keys.move.y != before.move.y ||
           keys.dash != keys_kept(before).dash;
}

static inline void keys_press(Keys keys, Latch *latch)
{
    const uint32_t dash = 1U << ACTION_DASH;
    const uint32_t held =
        (keys.move.x < 0 ? 1U << ACTION_LEFT : 0) | (keys.move.x > 0 ? 1U << ACTION_RIGHT : 0) |
        (keys.move.y < 0 ? 1U << ACTION_UP : 0) | (keys.move.y > 0 ? 1U << ACTION_DOWN : 0) |
        (keys.dash == DASH_HELD ? dash : 0);
    latch->pressed |= keys.dash == DASH_TAPPED ? dash : held & dash & ~latch->held;
    latch->held = held;
}

static inline Input keys_input(Latch *latch, const World *world)
{
    return latch_take(latch, &world->player);
}
