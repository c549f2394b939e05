/* Anything that moves by itself and hurts. Every kind shares this one small struct, and keeps its
 * place in the world's array for life, so two worlds can be compared slot by slot. */
#pragma once

#include "collision/shapes.h"

#include <stdint.h>

/* The numbers are part of the world's hash: add new kinds at the end. */
typedef enum {
    DRONE_NONE, /* a free slot */
    DRONE_BOUNCER,
    DRONE_PATROL,
    DRONE_LOOP,
    DRONE_CHARGER,
    DRONE_TURRET,
    DRONE_BOLT,
    DRONE_GATE,
    DRONE_WARNING, /* Swarm's, from here on; this one is a harmless mark where a drone will be */
    DRONE_FALLER,
    DRONE_FOLLOWER,
    DRONE_ARMOURED,
    DRONE_FLOCKER,
    DRONE_KIND_COUNT
} DroneKind;

enum { ARMOURED_HITS = 3 };

typedef enum { CHARGER_WATCHING, CHARGER_WINDING_UP, CHARGER_RUNNING, CHARGER_DAZED } ChargerState;

typedef struct {
    Vec2 at;        /* its centre; for a gate, the centre of the gap */
    Vec2 velocity;  /* pixels a second */
    uint32_t thing; /* what placed it, in Level.things */
    int16_t timer;  /* ticks until its state changes; for a turret, until it fires */
    uint8_t kind;   /* a DroneKind */
    /* A charger's ChargerState; a turret's number of bolt slots; the kind that a warning will
     * become; the hits that an armoured drone has taken. */
    uint8_t state;
} Drone;

static inline bool drone_is_harmful(const Drone *drone)
{
    return drone->kind != DRONE_NONE && drone->kind != DRONE_WARNING;
}
