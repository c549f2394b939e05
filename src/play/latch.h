/* Turns what devices report, whenever they report it, into one Input for each tick. A press waits
 * here until a tick has used it, so a tap shorter than a frame is never lost. */
#pragma once

#include "collision/shapes.h"
#include "sim/input.h"

typedef struct {
    uint32_t held, pressed; /* a bit for each Action */
    Vec2 stick, aim_stick;  /* zero inside the dead zone */
    Vec2 pointer;           /* from the player to the mouse, while the mouse is aiming */
    bool dashed;            /* on the last tick */
} Latch;

Input latch_take(Latch *latch);
