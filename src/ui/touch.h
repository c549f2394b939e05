/* A finger as the mouse, on every screen.
 *
 * A finger chooses when it lifts, so it can slide to the right target first, or off it. Each target
 * reaches out to THUMB_POINTS each way, and the nearest wins. Where targets are so crowded that a
 * tap may have been meant for another, it chooses neither, and opens a loupe in which they are
 * large. Away from the targets a finger clicks and drags, and two fingers pinch. */
#pragma once

#include "ui/ui.h"

/* No tap in a square of this side about a target's middle chooses another target. */
enum { SURE_POINTS = 36 };

/* All zero is closed. */
typedef struct {
    Box shown, box; /* the pixels that it enlarges, and where it shows them */
} Loupe;

typedef struct {
    enum { TOUCH_NONE, TOUCH_HOVERS, TOUCH_DRAGS } phase;
    Finger finger; /* the one that points, kept so that a drag can end after it has gone */
    Vec2 pinch_centre;
    float pinch_span; /* 0 unless two fingers are pinching */
    Loupe loupe;
} Touch;

/* What a finger at some pixel means. */
typedef struct {
    const Target *target; /* NULL if none is in reach */
    Vec2 pixel;           /* the nearest that is in the target */
    float zoom;           /* what a loupe needs to tell it from its neighbours; 0 if it is sure */
} Aim;

Aim touch_aim(const Menu *menu, Vec2 pixel, float pixels_per_point);
/* Call after a frame's events, with the menu of the top screen. It moves the pointer, and adds any
 * click to the input. */
void touch_update(Touch *touch, Devices *devices, const Menu *menu);
/* Call after everything else is drawn. */
void touch_draw(const Touch *touch, Canvas *canvas, float pixels_per_point);
