/* The shapes that daily levels are drawn on. A figure is rooms, joined by straight lanes. Places
 * are in tiles from the middle of the map, and y grows downwards. */
#pragma once

#include "sim/level.h"

typedef enum { SYMMETRY_MIRROR, SYMMETRY_KEEL, SYMMETRY_TURN, SYMMETRY_BOTH } Symmetry;

typedef struct {
    const char *noun;
    Symmetry symmetry; /* left to right, top to bottom, a half turn, or all of those */
    const char *paths; /* rooms as "x,y", with a lane for each space and none for a "|" */
} Figure;

enum { FIGURE_COUNT = 56, MAX_ROOMS = 20, MAX_LANES = 28 };

extern const Figure FIGURES[FIGURE_COUNT];

/* Rooms or lanes that are images of each other are twins. They share a `group`, which is the index
 * of the first of them, and whatever is chosen for one is chosen for all. */
typedef struct {
    Point at;
    int group;
    int radius; /* in tiles, beyond the middle one */
} Room;

typedef struct {
    int from, to;      /* rooms */
    Point way, across; /* one step along it, and one to its side */
    int length;        /* in steps */
    int group;
    bool spare;   /* every room can be reached without any of the spare lanes */
    bool dropped; /* it is spare, and is left out of the level */
} Lane;

/* A figure with all its images. */
typedef struct {
    Room rooms[MAX_ROOMS];
    Lane lanes[MAX_LANES];
    int room_count, lane_count;
} Graph;

/* `reversed` swaps left and right. */
Graph figure_graph(const Figure *figure, bool reversed);
/* The index of the room at a place, or -1. */
int graph_room_at(const Graph *graph, Point at);

static inline Point point_moved(Point at, Point way, int steps)
{
    return (Point){at.x + way.x * steps, at.y + way.y * steps};
}

static inline bool lane_slants(const Lane *lane)
{
    return lane->way.x != 0 && lane->way.y != 0;
}

static inline Point lane_step(const Graph *graph, const Lane *lane, int step)
{
    return point_moved(graph->rooms[lane->from].at, lane->way, step);
}
