/* The fingers that are on a touch screen. ui/touch.h and ui/thumbs.h give each its job. */
#pragma once

#include "collision/shapes.h"

#include <SDL.h>

enum { MAX_FINGERS = 10 };

typedef enum {
    FINGER_NONE, /* there is no finger in this place of the list */
    FINGER_IDLE,
    FINGER_POINTS,
    FINGER_PINCHES,
    FINGER_MOVES,
    FINGER_AIMS,
    FINGER_DASHES
} FingerJob;

typedef struct {
    SDL_FingerID id;
    FingerJob job;
    Vec2 from, at; /* in pixels */
    /* In this frame. A quick tap does both, and a lifted finger is gone in the next frame. */
    bool landed, lifted;
} Finger;

typedef struct {
    Finger items[MAX_FINGERS];
} Fingers;

/* True if a finger was lifted in the last frame. */
bool fingers_begin_frame(Fingers *fingers);
/* `window` is its size in pixels. True if a finger has landed or lifted. */
bool fingers_read(Fingers *fingers, const SDL_TouchFingerEvent *event, Vec2 window);
/* The first with this job, or NULL. */
Finger *fingers_find(Fingers *fingers, FingerJob job);
