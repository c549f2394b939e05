#include "model/route.h"

#include "bot/lattice.h"
#include "play/playback.h"

#include <stdlib.h>

enum { MAX_DISTANCES = 16 << 20, MIN_MAPS = 4, EXIT = -1 };
/* In pixels. A stop is worth something in itself, so that reaching one is always progress. */
enum { STOP_WORTH = 70, STILL_DRONE_TOLL = 100, LOST = 20000 };

typedef struct {
    int32_t pickup; /* in CompiledLevel.pickups, or EXIT */
    uint32_t solid; /* the layers that block the way to it */
    int32_t progress;
} Stop;

/* The distance from everywhere to one stop. */
typedef struct {
    int32_t stop;
    Distances distances;
} Map;

struct Route {
    const Level *level;
    Lattice *lattice;
    LIST(int32_t) order; /* the pickups that the guide took */
    bool guide_wins;     /* so the keys that it left are not needed */
    LIST(Stop) stops;    /* those worked out so far; the first is the start */
    bool *is_stop;       /* for each pickup */
    Map *maps;           /* stop n uses maps[n % map_count] */
    int32_t map_count;
    int64_t work;
};

static bool is_wanted(const Fixture *pickup)
{
    return thing_has(pickup->kind, TRAIT_COIN) || pickup->kind == THING_KEY;
}

static void avoid_still_drones(Route *route)
{
    const CompiledLevel *compiled = &route->level->compiled;
    for (size_t i = 0; i < compiled->drones.count; i++) {
        const Drone *drone = &compiled->drones.items[i];
        if (DRONE_TYPES[drone->kind]->stays)
            lattice_add_toll(route->lattice, (Circle){drone->at, TILE_SIZE}, STILL_DRONE_TOLL);
    }
}

static void watch_guide(Route *route, const Run *guide)
{
    const CompiledLevel *compiled = &route->level->compiled;
    Playback playback = playback_start(route->level, guide);
    while (!playback_is_over(&playback)) {
        playback_step(&playback, NULL);
        GridQuery pickups = {.grid = &compiled->terrain, .layers = LAYER_PICKUP};
        GRID_EACH(item, &pickups, world_reach_box(playback.world, &playback.world->player)) {
            if (!route->is_stop[item->id] && is_wanted(&compiled->pickups.items[item->id]) &&
                world_is_taken(playback.world, item->id)) {
                route->is_stop[item->id] = true;
                LIST_PUSH(route->order, (int32_t)item->id);
            }
        }
    }
    route->guide_wins = playback.world->phase == PHASE_WON;
    playback_free(&playback);
}

Route *route_new(const Level *level, const Run *guide)
{
    Route *route = memory_new(1, sizeof *route);
    route->level = level;
    route->lattice = lattice_new(level);
    route->is_stop = memory_new(level->compiled.pickups.count + 1, sizeof *route->is_stop);
    const int32_t fit = MAX_DISTANCES / lattice_place_count(route->lattice);
    route->map_count = fit > MIN_MAPS ? fit : MIN_MAPS;
    route->maps = memory_new((size_t)route->map_count, sizeof *route->maps);
    avoid_still_drones(route);
    if (guide)
        watch_guide(route, guide);
    LIST_PUSH(route->stops, (Stop){.solid = LAYER_SOLID});
    return route;
}

void route_free(Route *route)
{
    if (!route)
        return;
    for (int32_t i = 0; i < route->map_count; i++)
        free(route->maps[i].distances.items);
    free(route->maps);
    free(route->is_stop);
    free(route->stops.items);
    free(route->order.items);
    lattice_free(route->lattice);
    free(route);
}

const Level *route_level(const Route *route)
{
    return route->level;
}

static const Fixture *fixture_of(const Route *route, int32_t stop)
{
    const CompiledLevel *compiled = &route->level->compiled;
    return stop == 0 ? &compiled->start : &compiled->pickups.items[route->stops.items[stop].pickup];
}

static Distances spread_from(Route *route, int32_t stop, uint32_t solid)
{
    const CompiledLevel *compiled = &route->level->compiled;
    Goal goal = {0};
    if (route->stops.items[stop].pickup != EXIT)
        lattice_add_to_goal(route->lattice, fixture_of(route, stop)->box, &goal);
    else
        for (size_t i = 0; i < compiled->pickups.count; i++)
            if (compiled->pickups.items[i].kind == THING_EXIT)
                lattice_add_to_goal(route->lattice, compiled->pickups.items[i].box, &goal);
    const Distances distances =
        lattice_spread(route->lattice, goal, solid, DISTANCE_FAR, &route->work);
    free(goal.items);
    return distances;
}

static Distances map_of(Route *route, int32_t stop)
{
    Map *map = &route->maps[stop % route->map_count];
    if (map->stop != stop) {
        free(map->distances.items);
        *map = (Map){stop, spread_from(route, stop, route->stops.items[stop].solid)};
    }
    return map->distances;
}

/* Where there is no way, sums of distances must still not overflow. */
static int32_t capped(int32_t distance)
{
    return distance < LOST ? distance : LOST;
}

static int32_t claim_nearest_pickup(Route *route, int32_t from, uint32_t solid)
{
    const CompiledLevel *compiled = &route->level->compiled;
    const Distances distances = spread_from(route, from, solid);
    int32_t nearest = EXIT, min = DISTANCE_FAR;
    for (size_t i = 0; i < compiled->pickups.count; i++) {
        const Fixture *pickup = &compiled->pickups.items[i];
        if (route->is_stop[i] || !is_wanted(pickup))
            continue;
        const int32_t distance =
            lattice_distance_from(route->lattice, distances, box_centre(pickup->box));
        if (distance < min) {
            min = distance;
            nearest = (int32_t)i;
        }
    }
    route->work += (int64_t)compiled->pickups.count / 4;
    free(distances.items);
    if (nearest != EXIT)
        route->is_stop[nearest] = true;
    return nearest;
}

static void add_stop(Route *route)
{
    const int32_t last = (int32_t)route->stops.count - 1;
    const Fixture *from = fixture_of(route, last);
    Stop stop = route->stops.items[last];
    stop.solid &= from->kind == THING_KEY ? ~(1U << from->lock) : ~0U;
    if ((size_t)last < route->order.count)
        stop.pickup = route->order.items[last];
    else
        stop.pickup = route->guide_wins ? EXIT : claim_nearest_pickup(route, last, stop.solid);
    LIST_PUSH(route->stops, stop);
    const int32_t leg =
        lattice_distance_from(route->lattice, map_of(route, last + 1), box_centre(from->box));
    route->stops.items[last + 1].progress += STOP_WORTH + capped(leg);
}

int32_t route_next_stop(Route *route, const World *world, int32_t first)
{
    for (int32_t stop = first > 0 ? first : 1;; stop++) {
        if ((size_t)stop == route->stops.count)
            add_stop(route);
        const int32_t pickup = route->stops.items[stop].pickup;
        if (pickup == EXIT || !world_is_taken(world, (size_t)pickup))
            return stop;
        route->work += stop % 16 == 0;
    }
}

int32_t route_progress(Route *route, int32_t stop, const Player *player)
{
    return route->stops.items[stop].progress -
           capped(lattice_distance_of(route->lattice, map_of(route, stop), player));
}

int32_t route_progress_at(Route *route, int32_t stop, Vec2 centre)
{
    return route->stops.items[stop].progress -
           capped(lattice_distance_from(route->lattice, map_of(route, stop), centre));
}

int64_t route_work(const Route *route)
{
    return route->work;
}
