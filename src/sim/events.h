/* What happened during a step, for picture and sound to act on. The rules only append; the caller
 * owns the buffer and empties it. Nothing in the rules reads it back. */
#pragma once

#include "collision/shapes.h"
#include "sim/kinds.h"

#include <stdint.h>

typedef enum {
    EVENT_COIN,
    EVENT_KEY,
    EVENT_EXIT_OPEN,
    EVENT_DASH,
    EVENT_RECHARGE,
    EVENT_HIT, /* `at` is what hit the player */
    EVENT_FALL,
    EVENT_WIN,
    EVENT_LOSE,
    EVENT_WIND_UP,
    EVENT_CRASH,
    EVENT_BOLT,
    EVENT_SHOT, /* once a volley */
    EVENT_DENT, /* a shot that did not kill */
    EVENT_KILL,
    EVENT_WARNING, /* once a group */
    EVENT_UPGRADE,
    EVENT_CHAIN_END, /* of two dashes or more */
    EVENT_HANG,      /* a dash has ended in the air, and the player is held up */
    EVENT_COIN_BACK, /* for each coin that a fall gives back */
    EVENT_SPARK,
    EVENT_SPARK_BACK,
    EVENT_SHATTER, /* for each pane */
    EVENT_FLIP,
    EVENT_CRACK, /* crumbling floor is stood on */
    EVENT_CRUMBLE,
    EVENT_REGROW,
    EVENT_CARRY, /* the player has walked onto a conveyor */
    EVENT_LAUNCH,
    EVENT_PORTAL, /* for a player or a bolt; `at` is the way in */
    EVENT_SWING,  /* an arm begins a turn */
    EVENT_SHADOW, /* from now on it hurts */
    EVENT_CUT,    /* a dash kills a drone */
    EVENT_BRUTE,  /* one is about to arrive */
    EVENT_STRIKE, /* a dash knocks plates off a brute */
    EVENT_BRUTE_DOWN,
    EVENT_KIND_COUNT
} EventKind;

/* Events past the limit are dropped, so nothing but a passing effect may rely on one. */
enum { MAX_EVENTS = 256, NO_PLAYER = UINT8_MAX };

typedef struct {
    EventKind kind;
    Vec2 at;
    uint8_t player; /* the Player.number of who did it or suffered it, or NO_PLAYER */
    union {
        /* DASH, LAUNCH, SPARK, COIN, CHAIN_END: the length of the chain. Where the rules have no
         * dash, a COIN has Player.coin_streak instead. */
        int32_t chain;
        Vec2 to;               /* PORTAL: the way out */
        int32_t lock;          /* KEY */
        int32_t blaster_level; /* SHOT, UPGRADE */
        DroneKind drone;       /* HIT, DENT, KILL, CUT; for WARNING, the kind to come */
    };
} Event;

typedef struct {
    uint32_t count;
    uint32_t overlap_tests; /* made by the latest step */
    Event items[MAX_EVENTS];
} Events;
