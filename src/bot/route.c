#include "bot/route.h"

#include "bot/rank.h"
#include "bot/tour.h"

enum { MOST_DISTANCES = 16 << 20, LEAST_STOPS = 4, STOPS_OF_A_PART = 48 };
/* In pixels. A stop has a cost of its own, so that reaching one is always progress. */
enum { STOP_COST = 70, SHUNNED_COST = 400, ROOM_TO_DODGE = 600 };

typedef struct {
    int32_t pickup;
    Goal goal;
    Distances distances[KEY_SETS];
} Stop;

struct Route {
    Atlas *atlas;
    const Level *level;
    const Legs *shunned;
    uint32_t solid; /* at the start */
    int keys;       /* a bit for each lock that the route can open */
    int32_t radius; /* DISTANCE_FAR for a whole route */
    int spread;     /* how many pairs of a stop and a set of keys have been measured */
    int64_t work;
    Stop stops[TOUR_MOST_STOPS];
    Tour tour;
};

static uint32_t lock_layer(const Fixture *pickup)
{
    return pickup->kind == THING_KEY ? 1U << pickup->lock : 0;
}

static bool is_wanted(const World *world, size_t index)
{
    const Stage *stage = &world->level->stage;
    const Fixture *pickup = &stage->pickups.items[index];
    const bool opens = lock_layer(pickup) & world->solid & stage->terrain.layers;
    return !world_is_taken(world, index) && (pickup->kind == THING_COIN || opens);
}

static void add_stop(Route *route, int32_t index)
{
    const Fixture *pickup = &route->level->stage.pickups.items[index];
    const int number = route->tour.count++;
    route->stops[number].pickup = index;
    atlas_add_to_goal(route->atlas, box_inflate(pickup->box, (float)route->level->rules.reach),
                      &route->stops[number].goal);
    route->tour.opens[number] = (uint8_t)(lock_layer(pickup) >> 1);
    route->keys |= route->tour.opens[number];
}

static void add_nearest_stops(Route *route, const World *world, size_t most)
{
    const Stage *stage = &route->level->stage;
    const Distances distances = atlas_spread(route->atlas, route->stops[TOUR_START].goal,
                                             route->solid, DISTANCE_FAR, &route->work);
    LIST(Rank) nearest = {0};
    for (size_t i = 0; i < stage->pickups.count; i++) {
        const Vec2 at = box_centre(stage->pickups.items[i].box);
        const int32_t distance = atlas_distance_from(route->atlas, distances, at);
        if (is_wanted(world, i))
            LIST_PUSH(nearest, rank_of(distance, i));
    }
    ranks_sort(nearest.items, nearest.count);
    for (size_t i = 0; i < most && i < nearest.count; i++) {
        const int32_t distance = rank_score(nearest.items[i]);
        if (i > 0 && distance >= DISTANCE_FAR)
            break;
        add_stop(route, rank_index(nearest.items[i]));
        route->radius = 2 * distance + ROOM_TO_DODGE;
    }
    route->work += 2 * (int64_t)stage->pickups.count;
    free(nearest.items);
    free(distances.items);
}

/* Memory allows only so many tables of distances, and each lock doubles those of every stop. */
static size_t room_for_stops(const Route *route)
{
    size_t most = MOST_DISTANCES / (size_t)atlas_place_count(route->atlas);
    for (int lock = 1; lock <= LOCK_COUNT; lock++)
        most /= route->solid & route->level->stage.terrain.layers & 1U << lock ? 2 : 1;
    return most < LEAST_STOPS           ? LEAST_STOPS
           : most > TOUR_MOST_STOPS - 2 ? TOUR_MOST_STOPS - 2
                                        : most;
}

Route *route_new(Atlas *atlas, const World *from, const Legs *shunned, uint64_t seed)
{
    const Stage *stage = &from->level->stage;
    Route *route = memory_new(1, sizeof *route);
    route->atlas = atlas;
    route->level = from->level;
    route->shunned = shunned;
    route->solid = from->solid;
    route->radius = DISTANCE_FAR;
    route->tour.count = 2;
    route->tour.random = (Random){seed};
    route->stops[TOUR_START].pickup = route->stops[TOUR_FINISH].pickup = -1;
    atlas_add_to_goal(atlas, box_around(box_centre(from->player.box), 1, 1),
                      &route->stops[TOUR_START].goal);

    size_t wanted = 0;
    for (size_t i = 0; i < stage->pickups.count; i++)
        wanted += is_wanted(from, i);
    const size_t most = room_for_stops(route);
    if (wanted > most)
        add_nearest_stops(route, from, most < STOPS_OF_A_PART ? most : STOPS_OF_A_PART);
    for (size_t i = 0; wanted <= most && i < stage->pickups.count; i++)
        if (stage->pickups.items[i].kind == THING_EXIT)
            atlas_add_to_goal(atlas, stage->pickups.items[i].box, &route->stops[TOUR_FINISH].goal);
        else if (is_wanted(from, i))
            add_stop(route, (int32_t)i);
    return route;
}

void route_free(Route *route)
{
    for (int i = 0; route && i < route->tour.count; i++) {
        free(route->stops[i].goal.items);
        for (int keys = 0; keys < KEY_SETS; keys++)
            free(route->stops[i].distances[keys].items);
    }
    free(route);
}

bool route_is_whole(const Route *route)
{
    return route->radius == DISTANCE_FAR;
}

/* Measures every leg that ends at one stop. */
static void measure_legs(Route *route, int to, int keys)
{
    Stop *stop = &route->stops[to];
    if (to == TOUR_FINISH && stop->goal.count == 0)
        return;
    stop->distances[keys] =
        atlas_spread(route->atlas, stop->goal, route->solid & ~((uint32_t)keys << 1), route->radius,
                     &route->work);
    for (int from = 0; from < route->tour.count; from++) {
        int32_t length = goal_distance(route->stops[from].goal, stop->distances[keys]);
        for (size_t i = 0; i < route->shunned->count; i++) {
            const Leg leg = route->shunned->items[i];
            if (leg.from == route->stops[from].pickup && leg.to == stop->pickup)
                length += SHUNNED_COST;
        }
        route->tour.legs[keys][from][to] = length;
    }
}

bool route_plan(Route *route, int64_t *work)
{
    const int to = TOUR_FINISH + route->spread / KEY_SETS, keys = route->spread % KEY_SETS;
    if (to == route->tour.count)
        return tour_improve(&route->tour, work);
    if ((keys & route->keys) == keys)
        measure_legs(route, to, keys);
    route->spread++;
    *work += route->work;
    route->work = 0;
    return false;
}

Estimate route_estimate(const Route *route, const World *world)
{
    const Tour *tour = &route->tour;
    Estimate estimate = {
        .coins = world->coins, .at = box_centre(world->player.box), .leg = {-1, -1}};
    int keys = (int)(~world->solid >> 1) & route->keys, from = TOUR_START;
    for (const uint8_t *to = &tour->best[1]; from != TOUR_FINISH; to++) {
        const Stop *stop = &route->stops[*to];
        if (*to != TOUR_FINISH && world_is_taken(world, (size_t)stop->pickup)) {
            estimate.leg.from = from == TOUR_START ? stop->pickup : estimate.leg.from;
            continue;
        }
        if (from != TOUR_START) {
            estimate.distance += tour->legs[keys][from][*to];
        } else if (stop->distances[keys].items) {
            estimate.distance =
                atlas_distance_from(route->atlas, stop->distances[keys], estimate.at);
            estimate.leg.to = stop->pickup;
        }
        estimate.stops += *to != TOUR_FINISH;
        keys |= tour->opens[*to];
        from = *to;
    }
    estimate.distance += estimate.stops * STOP_COST;
    return estimate;
}
