/* How long a level should take, judged from the length of a short tour of its coins. The numbers
 * were fitted to the bot's runs once, and may never change; see docs/daily.md. */
#include "daily/sketch.h"

#include <stdlib.h>

/* Distances are in tenths of a tile. */
enum { STRAIGHT = 10, DIAGONAL = 14, NO_WAY = 9999 };
enum { LONGEST_HOP = 30 /* from air to air */, LONGEST_LEAP = 40, LONGEST_THROW = 60 };
enum { MAX_STOPS = MAX_COINS + 2 };

typedef struct {
    int16_t to[MAP_ROWS][MAP_COLUMNS];
} Distances;

static int16_t *distance_at(Distances *distances, Point at)
{
    return &distances->to[at.y + REACH_Y][at.x + REACH_X];
}

typedef LIST(Point) Queue;

static void reach(Distances *distances, Queue *queue, Point at, int distance)
{
    if (distance < *distance_at(distances, at)) {
        *distance_at(distances, at) = (int16_t)distance;
        LIST_PUSH(*queue, at);
    }
}

/* Goes one way to the first tile that is no empty pit, if a leap or a throw can get so far. */
static void step_or_leap(const Sketch *sketch, Distances *distances, Queue *queue, Point from,
                         Point way)
{
    int steps = 1;
    while (tile_is(sketch, point_moved(from, way, steps), "~,"))
        steps++;
    const Point to = point_moved(from, way, steps);
    const int length = steps * (way.x && way.y ? DIAGONAL : STRAIGHT);
    const bool thrown = tile_at(sketch, from) == PAD || tile_at(sketch, to) == PAD;
    const bool hops = tile_is(sketch, from, "@+") && tile_is(sketch, to, "@+");
    if (tile_at(sketch, to) != '#' && length <= (thrown ? LONGEST_THROW
                                                 : hops ? LONGEST_HOP
                                                        : LONGEST_LEAP))
        reach(distances, queue, to, *distance_at(distances, from) + length);
}

static Distances distances_from(const Sketch *sketch, Point from)
{
    Distances distances = {0};
    EACH_TILE(at)
        *distance_at(&distances, at) = NO_WAY;
    Queue queue = {0};
    reach(&distances, &queue, from, 0);
    for (size_t next = 0; next < queue.count; next++) {
        const Point at = queue.items[next];
        const int so_far = *distance_at(&distances, at);
        for (int i = 0; i < 9; i++)
            if (i != 4) /* which would be no way at all */
                step_or_leap(sketch, &distances, &queue, at, (Point){i % 3 - 1, i / 3 - 1});
        for (int i = 0; i < 2 * sketch->portal_count; i++) {
            const PortalEnd *ends = sketch->portals[i / 2];
            if (ends[i % 2].at.x == at.x && ends[i % 2].at.y == at.y)
                reach(&distances, &queue, ends[1 - i % 2].at, so_far);
        }
    }
    free(queue.items);
    return distances;
}

/* The first stop is the start and the last is the exit. */
typedef struct {
    int count;
    int order[MAX_STOPS];
    int cost[MAX_STOPS][MAX_STOPS];
} Tour;

static int tour_cost(const Tour *tour, const int *order)
{
    int cost = 0;
    for (int i = 1; i < tour->count; i++)
        cost += tour->cost[order[i - 1]][order[i]];
    return cost;
}

/* Threshold accepting: it reverses one stretch at a time, and keeps a change unless that costs more
 * than an allowance, which shrinks to nothing. */
static int shortest_tour(Tour *tour, Random random)
{
    enum { TRIES = 40000, TRIES_PER_TICK = 1000 };
    int *order = tour->order;
    for (int left = TRIES; left > 0; left--) {
        int i = random_between(&random, 1, tour->count - 2);
        int j = random_between(&random, i, tour->count - 2);
        const int rise = tour->cost[order[i - 1]][order[j]] + tour->cost[order[i]][order[j + 1]] -
                         tour->cost[order[i - 1]][order[i]] - tour->cost[order[j]][order[j + 1]];
        for (; rise <= left / TRIES_PER_TICK && i < j; i++, j--) {
            const int stop = order[i];
            order[i] = order[j];
            order[j] = stop;
        }
    }
    return tour_cost(tour, order);
}

/* The first stretch after a coin is dashed, and the rest is mostly walked. */
static int leg_ticks(int distance)
{
    enum { DASHED = 37, DASH_TICKS = 18 };
    return DASH_TICKS + (distance > DASHED ? (distance - DASHED) * 5 / 4 : 0);
}

int32_t sketch_par(const Sketch *sketch)
{
    Point stops[MAX_STOPS] = {sketch->graph.rooms[sketch->start].at};
    Tour tour = {.count = 1};
    EACH_TILE(at)
        if (has_coin(sketch, at))
            stops[tour.count++] = at;
    stops[tour.count++] = sketch->graph.rooms[sketch->exit].at;
    for (int i = 0; i < tour.count; i++) {
        Distances distances = distances_from(sketch, stops[i]);
        tour.order[i] = i;
        for (int j = 0; j <= i; j++)
            tour.cost[i][j] = tour.cost[j][i] = leg_ticks(*distance_at(&distances, stops[j]));
    }
    return shortest_tour(&tour, (Random){sketch->brief.seed}) * sketch->idea->pace / 100;
}
