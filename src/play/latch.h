/* Turns what devices report, whenever they report it, into one Input for each tick. A press waits
 * here until a tick has used it, so a tap shorter than a frame is never lost.
 *
 * Dash comes out as presses of one tick: one when its key goes down, and one more for each coin or
 * spark that recharges it while the key is held. So the rules know nothing of holding. */
#pragma once

#include "collision/shapes.h"
#include "sim/input.h"

typedef struct Player Player;

typedef struct {
    uint32_t held, pressed;  /* a bit for each Action */
    Vec2 stick, aim_stick;   /* zero inside the dead zone */
    Vec2 pointer;            /* from the player to the mouse, while the mouse is aiming */
    bool dashed;             /* on the last tick */
    int32_t dash_down_ticks; /* since dash was pressed, counted only as far as a tap can last */
    int32_t dashes_at_press; /* Player.dashes at that time */
} Latch;

/* `player` is as the last tick left it. */
Input latch_take(Latch *latch, const Player *player);
