/* What the lattice is made of, for lattice.c, places.c, pads.c and spread.c alone. */
#pragma once

#include "bot/lattice.h"
#include "bot/rank.h"
#include "sim/links.h"

enum { SPACING = TILE_SIZE / 2, WAY_COUNT = 8, RIDE_SPACING = 8 };

extern const Point WAYS[WAY_COUNT]; /* the first four lie along the axes */

typedef enum { GROUND_UNKNOWN, GROUND_WALL, GROUND_FIRM, GROUND_PIT } Ground;

/* Its terrain is filled in when first needed, so the far parts of a huge level cost nothing. */
typedef struct {
    Vec2 at;            /* off the lattice, where that lets the player fit beside a wall */
    int32_t pad;        /* the one that it is in, counted from 1; or 0 */
    int32_t first_ride; /* of those that are nearest to it, counted from 1; or 0 */
    uint16_t toll;
    uint8_t ground;
    bool linked;
    uint8_t in_the_way[WAY_COUNT]; /* the solid layers between here and each neighbour */
    int8_t belt_x, belt_y;         /* the direction of a conveyor, in hundredths */
    bool by_spark, by_air_coin;
} Place;

/* A launcher, or one end of a portal. */
typedef struct {
    Link link;
    int32_t middle, exit; /* places */
    size_t first_ride;    /* of a launcher, in Lattice.rides */
} Pad;

/* A point of a launcher's throw. It is no place, because a thrown player cannot stop or turn. The
 * rides of one throw follow each other in Lattice.rides. */
typedef struct {
    Vec2 at, way;
    int32_t place;
    int32_t next_here; /* another ride at the same place, counted from 1; or 0 */
    uint8_t doors;     /* the layers of those between here and the next ride */
    bool first, last;
} Ride;

struct Lattice {
    const Level *level;
    uint32_t walls, pits; /* layers */
    Cells cells;
    Place *places;
    LIST(Pad) pads;
    LIST(Ride) rides; /* in Distances and goals, they are numbered after the places */
    RankHeap heap;    /* of places and rides, by distance */
    int64_t work;
};

static inline Box body_at(Vec2 centre)
{
    return box_around(centre, PLAYER_SIZE, PLAYER_SIZE);
}

static inline int32_t place_beside(const Lattice *lattice, int32_t number, int way)
{
    return number + WAYS[way].y * lattice->cells.columns + WAYS[way].x;
}

/* Corners 0 to 3 are the places round a point, which may be outside the level. */
static inline int32_t place_round(const Lattice *lattice, Vec2 point, int corner)
{
    point = box_nearest_point(level_bounds(lattice->level), point);
    return (cells_row(lattice->cells, point.y) + corner / 2) * lattice->cells.columns +
           cells_column(lattice->cells, point.x) + corner % 2;
}

static inline const Ride *ride_numbered(const Lattice *lattice, int32_t from_one)
{
    return from_one > 0 ? &lattice->rides.items[from_one - 1] : NULL;
}

static inline const Ride *first_ride(const Lattice *lattice, int32_t place)
{
    return ride_numbered(lattice, lattice->places[place].first_ride);
}

static inline int32_t number_of_ride(const Lattice *lattice, const Ride *ride)
{
    return lattice_place_count(lattice) + (int32_t)(ride - lattice->rides.items);
}

#define RIDES_EACH(ride, lattice, place)                          \
    for (const Ride *(ride) = first_ride(lattice, place); (ride); \
         (ride) = ride_numbered(lattice, (ride)->next_here))

static inline const Pad *pad_of(const Lattice *lattice, int32_t place)
{
    const int32_t from_one = lattice->places[place].pad;
    return from_one > 0 ? &lattice->pads.items[from_one - 1] : NULL;
}

/* Where on the lattice a place belongs. */
Vec2 place_home(const Lattice *lattice, int32_t number);
/* With its terrain filled in. */
Place *place_at(Lattice *lattice, int32_t number);
/* Fills in Place.in_the_way. */
void place_link(Lattice *lattice, int32_t number);

/* Marks the places of every launcher and portal, and follows each throw. */
void pads_add(Lattice *lattice);
