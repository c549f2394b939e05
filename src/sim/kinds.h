/* Every kind of thing that a level can hold, and of drone that a world can. The tables of rules
 * (sim/thing.h, sim/drone.h) and of art (render/art.h) are made from these two lists, so a kind
 * that lacks a row does not link.
 *
 * The numbers are hashed into stored records and replays, so a kind keeps its number for ever and a
 * new kind takes the next. Nothing else may be read into them. */
#pragma once

// clang-format off
#define THING_KINDS(KIND)                                                                          \
    KIND(PLAYER, 0) KIND(COIN, 1) KIND(KEY, 2) KIND(EXIT, 3) KIND(WALL, 4) KIND(PIT, 5)            \
    KIND(DOOR, 6) KIND(BOUNCER, 7) KIND(PATROL, 8) KIND(LOOP, 9) KIND(CHARGER, 10)                 \
    KIND(TURRET, 11) KIND(GATE, 12) KIND(AIR_COIN, 13) KIND(SPARK, 14) KIND(AIR_SPARK, 15)         \
    KIND(GLASS, 16) KIND(FLIP_FLOOR, 17) KIND(FLIP_PIT, 18) KIND(FLIP_WALL, 19) KIND(FLIP_GAP, 20) \
    KIND(CRUMBLE, 21) KIND(CONVEYOR, 22) KIND(LAUNCHER, 23) KIND(PORTAL, 24) KIND(ARM, 25)         \
    KIND(SHADOW, 26)

/* NONE is a free slot. */
#define DRONE_KINDS(KIND)                                                                          \
    KIND(NONE, 0) KIND(BOUNCER, 1) KIND(PATROL, 2) KIND(LOOP, 3) KIND(CHARGER, 4) KIND(TURRET, 5)  \
    KIND(BOLT, 6) KIND(GATE, 7) KIND(WARNING, 8) KIND(FALLER, 9) KIND(FOLLOWER, 10)                \
    KIND(ARMOURED, 11) KIND(FLOCKER, 12) KIND(ARM, 13) KIND(SHADOW, 14) KIND(FAINT_SHADOW, 15) \
    KIND(BRUTE, 16) KIND(STRUCK_BRUTE, 17)
// clang-format on

#define AS_THING_KIND(name, id) THING_##name = (id),
#define AS_DRONE_KIND(name, id) DRONE_##name = (id),
typedef enum { THING_KINDS(AS_THING_KIND) THING_KIND_COUNT } ThingKind;
typedef enum { DRONE_KINDS(AS_DRONE_KIND) DRONE_KIND_COUNT } DroneKind;
