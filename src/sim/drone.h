/* Anything that moves by itself and hurts. Every kind shares this one small struct, and keeps its
 * place in the world's array for life, so two worlds can be compared slot by slot. */
#pragma once

#include "collision/shapes.h"
#include "sim/kinds.h"

#include <stdint.h>

typedef struct Level Level;
typedef struct Player Player;
typedef struct Step Step;

typedef enum { CHARGER_WATCHING, CHARGER_WINDING_UP, CHARGER_RUNNING, CHARGER_DAZED } ChargerState;

typedef struct {
    Vec2 at;        /* its centre; for a gate, the centre of the gap; for an arm, its tip */
    Vec2 velocity;  /* pixels a second */
    uint32_t thing; /* what placed it, in Level.things */
    int16_t timer;  /* ticks until its state changes; for a turret, until it fires */
    uint8_t kind;   /* a DroneKind */
    /* A charger's ChargerState; a turret's number of bolt slots; the kind that a warning will
     * become; the hits that an armoured drone has taken; a brute's phase and lost plates. */
    uint8_t state;
} Drone;

/* The row of DRONE_NAME is called NAME_DRONE. Whatever does not apply to a kind is zero. */
typedef struct {
    void (*move)(Step *step, Drone *drone); /* by one tick */
    /* For one that is not round: whether it overlaps `body`, and the point that it pushes from. */
    bool (*touches)(const Level *level, const Drone *drone, Circle body, Vec2 *contact);
    float radius; /* 0 for the rule drone_radius */
    float mercy;  /* how much smaller than that it is when it comes to hurting */
    bool harmless;
    bool solid;  /* walls stop it, as a box of DRONE_SIZE; the waves' drones all are */
    bool stays;  /* it never leaves its place, so the solver plans round it */
    bool reacts; /* what it does depends on the player, so the solver tells its states apart */
    /* For the drones of Swarm's waves: */
    uint8_t hits; /* to kill it */
    int32_t score;
    float speed;  /* times the rule swarm_speed */
    float homing; /* how much it wants the player, against going on as it is; from 0 to 1 */
} DroneType;

extern const DroneType *const DRONE_TYPES[DRONE_KIND_COUNT];

static inline bool drone_is_harmful(const Drone *drone)
{
    return !DRONE_TYPES[drone->kind]->harmless;
}
