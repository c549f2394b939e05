/* What happened during a step, for picture and sound to act on. The rules only append; the caller
 * owns the buffer and empties it. Nothing in the rules reads it back. */
#pragma once

#include "collision/shapes.h"

#include <stdint.h>

typedef enum {
    EVENT_COIN, /* value: its place in the chain, from 0 */
    EVENT_KEY,  /* value: the lock */
    EVENT_EXIT_OPEN,
    EVENT_DASH,
    EVENT_RECHARGE,
    EVENT_HIT, /* at: what hit the player; value: its DroneKind */
    EVENT_FALL,
    EVENT_WIN,
    EVENT_LOSE,
    EVENT_WIND_UP,
    EVENT_CRASH,
    EVENT_BOLT,
    EVENT_SHOT,    /* once a volley; value: the blaster's level */
    EVENT_DENT,    /* a shot that did not kill; value: the DroneKind */
    EVENT_KILL,    /* value: the DroneKind */
    EVENT_WARNING, /* once a group; value: the DroneKind to come */
    EVENT_UPGRADE, /* value: the blaster's new level */
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    Vec2 at;
    int32_t value;
} Event;

enum { MAX_EVENTS = 256 };

typedef struct {
    uint32_t count;
    uint32_t overlap_tests; /* made by the latest step */
    Event items[MAX_EVENTS];
} Events;
