/* A level: what its maker wrote, and the CompiledLevel worked out from that for the rules to
 * search.
 *
 * Start with level_new, fill it in, then call level_compile. From then on worlds only read it.
 * After any further change, call level_compile again and start new worlds. */
#pragma once

#include "base/memory.h"
#include "collision/grid.h"
#include "sim/rules.h"
#include "sim/thing.h"

enum {
    TILE_SIZE = 40,
    PLAYER_SIZE = 32,
    DRONE_SIZE = 32,  /* the box that meets walls; the circle that hurts is a rule */
    PICKUP_SIZE = 20, /* coins, keys and exits */
    PALETTE_COUNT = 12,
    LEVEL_MAX_SIDE = 16384,
    LEVEL_MAX_THINGS = 200000,
};

/* The layers of CompiledLevel.terrain. */
enum {
    LAYER_WALL = 1 << 0,
    LAYER_DOORS = 7 << 1, /* see lock_layer */
    LAYER_PIT = 1 << 4,
    LAYER_PICKUP = 1 << 5,
    LAYER_GATE = 1 << 6, /* everywhere that a gate can be */
    LAYER_GLASS = 1 << 7,
    LAYER_FLIP_WALL = 1 << 8, /* a wall at the start, and after every second dash */
    LAYER_FLIP_GAP = 1 << 9,  /* a wall at the other times */
    LAYER_FLIP_FLOOR = 1 << 10,
    LAYER_FLIP_PIT = 1 << 11,
    LAYER_CRUMBLE = 1 << 12,
    LAYER_CONVEYOR = 1 << 13,
    LAYER_LAUNCHER = 1 << 14,
    LAYER_PORTAL = 1 << 15,

    LAYER_SOLID = LAYER_WALL | LAYER_DOORS,
    LAYER_FLIP_WALLS = LAYER_FLIP_WALL | LAYER_FLIP_GAP,
    LAYER_FLIP_FLOORS = LAYER_FLIP_FLOOR | LAYER_FLIP_PIT,
    LAYER_OPENABLE = LAYER_GLASS | LAYER_FLIP_WALLS,               /* these open one by one */
    LAYER_ANY_PIT = LAYER_PIT | LAYER_FLIP_FLOORS | LAYER_CRUMBLE, /* is one, or can be */
    LAYER_DEVICES = LAYER_OPENABLE | LAYER_FLIP_FLOORS | LAYER_CRUMBLE | LAYER_CONVEYOR |
                    LAYER_LAUNCHER | LAYER_PORTAL,
    LAYER_BARRIERS = LAYER_SOLID | LAYER_GATE | LAYER_OPENABLE | LAYER_PORTAL,
};

/* The layer of the doors that a lock shuts; no layer for lock 0, which is no lock. */
static inline uint32_t lock_layer(int32_t lock)
{
    return 1U << lock & LAYER_DOORS;
}

/* A fixture that has a timer. */
typedef struct {
    bool is_pickup; /* or else a device */
    uint32_t index;
} Timed;

typedef struct {
    Fixture start;
    LIST(Fixture) pickups; /* coins, sparks, keys and exits */
    LIST(Fixture) devices; /* one for each tile or line, and for each end of a portal */
    LIST(Timed) timed;
    LIST(Drone) drones;  /* as they are before the first tick */
    LIST(int64_t) along; /* for each point, the way to it along its path, in 1/120 px */
    Grid terrain;        /* an item's id is its pickup, device or drone, or else its line */
    Grid barriers;       /* its LAYER_BARRIERS again, so that drones never wade through coins */
    int32_t coin_count, exit_count;
    int32_t shadow_delay; /* the longest; 0 without a shadow */
    bool has_portals;
} CompiledLevel;

/* The smaller of the two grids that has all of these layers. */
static inline const Grid *compiled_grid(const CompiledLevel *compiled, uint32_t layers)
{
    return layers & ~(uint32_t)LAYER_BARRIERS ? &compiled->terrain : &compiled->barriers;
}

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_BOT, MEDAL_COUNT } Medal;

struct Level {
    char *name, *author, *hint; /* never NULL */
    Mode mode;
    Rules rules;                      /* the mode's, with the maker's changes */
    int32_t palette;                  /* from 1 */
    int32_t medal_ticks[MEDAL_COUNT]; /* the slowest time that earns each; 0 where none is set */
    int32_t width, height;            /* with a map, TILE_SIZE times its columns and rows */
    LIST(char) tiles;                 /* row by row, as in the file; empty without a map */
    LIST(int) row_lines;              /* where each row was read; may be empty */
    LIST(Thing) things;
    LIST(Point) points;
    CompiledLevel compiled;
};

Level level_new(Mode mode);
/* A compiled copy that shares nothing. */
Level level_copy(const Level *level);
void level_free(Level *level);
void level_compile(Level *level);

/* Adds a thing with a copy of its points, which must not be the level's own. */
void level_add_path(Level *level, Thing thing, const Point *points, uint32_t count);
/* Replaces a name, author or hint. */
void level_set_text(char **text, const char *bytes, size_t size);
/* Equal for levels that play alike, whatever their words, colours, medals or rule values. */
uint64_t level_hash(const Level *level);
/* What a win earns. */
Medal level_medal(const Level *level, int32_t ticks, int32_t hits);

/* The space that it takes up; for one with points, the box round them all. */
Box thing_bounds(const Level *level, const Thing *thing);

static inline Box level_bounds(const Level *level)
{
    return (Box){0, 0, (float)level->width, (float)level->height};
}

static inline char *level_tile(const Level *level, Point tile)
{
    assert(level->tiles.count > 0);
    return &level->tiles.items[tile.y * (level->width / TILE_SIZE) + tile.x];
}

static inline Vec2 point_to_vec2(Point point)
{
    return (Vec2){(float)point.x, (float)point.y};
}
