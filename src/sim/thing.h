/* What a level is made of, and the row of rules that each kind of it has. */
#pragma once

#include "base/field.h"
#include "sim/drone.h"

#include <assert.h>

enum { LOCK_COUNT = 3, THING_MAX_FIELDS = 6, THING_MAX_OPTIONS = 2, THING_MAX_SPEED = 100000 };
enum { THING_MAX_TILES = 4 };

typedef struct {
    int32_t x, y;
} Point;

/* Each kind uses the fields that its row lists, and leaves the rest zero. */
typedef struct {
    ThingKind kind;
    int32_t x, y; /* the top-left corner of a block; otherwise the centre */
    int32_t w, h;
    int32_t vx, vy;
    int32_t lock; /* from 1 */
    int32_t speed, period, phase, gap, sweep, length, delay;
    uint32_t first_point, point_count; /* a path or two ends, in Level.points */
    int line;                          /* where it was read, for messages */
    uint32_t comment;                  /* see DashFile.comments */
} Thing;

/* A tile or a thing that never moves. */
typedef struct {
    Box box;
    ThingKind kind;
    int32_t lock;
    int line;
    Vec2 way;       /* a conveyor's or launcher's, of length 1; from a portal to its other end */
    uint32_t timer; /* for a kind with TRAIT_TIMED, its place in CompiledLevel.timed */
} Fixture;

/* Every kind but the player has exactly one of BLOCK, PICKUP, HAZARD and PAD. */
enum {
    TRAIT_BLOCK = 1 << 0,     /* a rectangle of terrain; its layers make it solid or a floor */
    TRAIT_PICKUP = 1 << 1,    /* waits for the player's touch, in CompiledLevel.pickups */
    TRAIT_HAZARD = 1 << 2,    /* puts a drone in the world */
    TRAIT_COIN = 1 << 3,      /* a win needs every one */
    TRAIT_RECHARGES = 1 << 4, /* taking it recharges the dash */
    TRAIT_LOCKED = 1 << 5,    /* comes in one sort for each lock */
    TRAIT_PATH = 1 << 6,      /* has two points or more, in place of a position */
    TRAIT_CLOSED = 1 << 7,    /* its path returns from the last point to the first */
    TRAIT_TWO_ENDS = 1 << 8,  /* has exactly two points, in place of a position */
    TRAIT_STRAIGHT = 1 << 9,  /* its ends share a row or column, and belong against walls */
    TRAIT_AIMED = 1 << 10,    /* a drag in the editor turns its velocity */
    TRAIT_PAINTED = 1 << 11,  /* a drag in the editor leaves a row of them */
    TRAIT_PAD = 1 << 12, /* a square a tile wide, which acts when the player's centre enters it */
    TRAIT_DEVICE = 1 << 13,   /* a block or pad that does something, in CompiledLevel.devices */
    TRAIT_OVER_PIT = 1 << 14, /* a pickup that brings a tile of pit with it */
    TRAIT_TIMED = 1 << 15,    /* each has a timer in the world, and comes back when that runs out */
    TRAIT_MOUNTED = 1 << 16,  /* a hazard that may be placed in a wall */
};

/* The row of THING_NAME is called NAME_THING. Whatever does not apply to a kind is zero. */
typedef struct {
    const char *name; /* the key of its line */
    /* Its map character; or one for each lock; or, if it is aimed, for right, down, left and up. */
    char tiles[THING_MAX_TILES + 1];
    uint32_t traits;
    uint32_t layers; /* of CompiledLevel.terrain, for a block, a pad or a barrier */
    int32_t size;    /* the side of its box, unless it is a block or has points */
    /* Its line is `name: FIELDS... POINTS... option N...`; an option that is left out is zero. */
    const Field *fields[THING_MAX_FIELDS], *options[THING_MAX_OPTIONS];
    Thing fresh; /* the numbers that the editor gives a new one */
    DroneKind drone;
    /* Why the rules cannot use a thing whose numbers are each in range; NULL if they can. */
    const char *(*problem)(const Level *level, const Thing *thing);
    /* Completes a hazard's drone, which already has the thing's position and velocity. */
    void (*place)(Level *level, Drone *drone);
    /* For a hazard that stops bolts and shots: everywhere that it can be. */
    Box (*barrier)(const Level *level, const Thing *thing);
    /* What taking a pickup does. One without this is never taken. */
    void (*take)(Step *step, Player *player, const Fixture *pickup);
    /* For a timed kind, on each tick that its timer has counted down to `ticks_left`. */
    void (*count)(Step *step, const Fixture *fixture, int32_t ticks_left);
} ThingType;

extern const ThingType *const THING_TYPES[THING_KIND_COUNT];

// clang-format off
#define THING_FIELD(member, min, max) {#member, offsetof(Thing, member), min, max}
// clang-format on
extern const Field FIELD_X, FIELD_Y, FIELD_LOCK, FIELD_SPEED, FIELD_PHASE;
extern const Field FIELD_WIDTH, FIELD_HEIGHT, FIELD_FLOOR_WIDTH, FIELD_FLOOR_HEIGHT;
extern const Field FIELD_DX, FIELD_DY; /* a direction, in vx and vy; its length means nothing */

/* Whether the kind has any of these traits. */
static inline bool thing_has(ThingKind kind, uint32_t traits)
{
    return THING_TYPES[kind]->traits & traits;
}

/* How many straight lines join its points. */
static inline uint32_t thing_leg_count(const Thing *thing)
{
    assert(thing->point_count > 0);
    return thing->point_count - !thing_has(thing->kind, TRAIT_CLOSED);
}

/* What a map character stands for at a column and row. False for floor and for unknown ones. */
bool thing_of_tile(char tile, int column, int row, Thing *thing);
/* The map character for this kind and lock, or 0 where there is none. */
char tile_of_kind(ThingKind kind, int32_t lock);
/* The same for a thing, minding its aim: one that points along a diagonal has none. */
char tile_of_thing(const Thing *thing);
