#include "bot/plan.h"

#include "bot/rank.h"
#include "bot/tour.h"
#include "sim/links.h"

enum {
    MAX_DISTANCES = 16 << 20,
    MIN_STOPS = 4,
    STOPS_OF_A_PART = 48,
    STOPS_OF_A_LINKED_PART = 120
};
/* In pixels. A stop has a cost of its own, so that reaching one is always progress. */
enum { STOP_COST = 70, SHUNNED_COST = 400, ROOM_TO_DODGE = 600 };

typedef struct {
    int32_t pickup;
    Goal goal;
    Distances distances[KEY_SETS];
} Stop;

struct Plan {
    Lattice *lattice;
    const Level *level;
    const Legs *shunned;
    uint32_t solid;      /* at the start */
    int keys;            /* a bit for each lock that the plan can open */
    int32_t radius;      /* DISTANCE_FAR for a whole plan */
    int spread;          /* how many pairs of a stop and a set of keys have been measured */
    int32_t spare_stops; /* those of a part that need not be taken */
    int64_t work;
    Stop stops[TOUR_MAX_STOPS];
    Tour tour;
};

static bool is_wanted(const World *world, size_t index)
{
    const CompiledLevel *compiled = &world->level->compiled;
    const Fixture *pickup = &compiled->pickups.items[index];
    const bool opens = lock_layer(pickup->lock) & world->solid & compiled->terrain.layers;
    return !world_is_taken(world, index) && (thing_has(pickup->kind, TRAIT_COIN) || opens);
}

static void add_stop(Plan *plan, int32_t index)
{
    const Fixture *pickup = &plan->level->compiled.pickups.items[index];
    const int number = plan->tour.count++;
    plan->stops[number].pickup = index;
    lattice_add_to_goal(plan->lattice, box_inflate(pickup->box, (float)plan->level->rules.reach),
                        &plan->stops[number].goal);
    plan->tour.opens[number] = (uint8_t)(lock_layer(pickup->lock) >> 1);
    plan->keys |= plan->tour.opens[number];
}

/* Where a step may not be undone, a part looks further ahead, and is played only half way: its last
 * stops may really belong after others that it has left out. */
static void add_nearest_stops(Plan *plan, const World *world, size_t capacity)
{
    const bool plain = level_is_plain(plan->level);
    const size_t part = plain ? STOPS_OF_A_PART : STOPS_OF_A_LINKED_PART;
    const size_t max_stops = capacity < part ? capacity : part;
    const CompiledLevel *compiled = &plan->level->compiled;
    const Distances distances = lattice_spread_onward(plan->lattice, plan->stops[TOUR_START].goal,
                                                      plan->solid, &plan->work);
    LIST(Rank) nearest = {0};
    for (size_t i = 0; i < compiled->pickups.count; i++) {
        const Vec2 at = box_centre(compiled->pickups.items[i].box);
        const int32_t distance = lattice_distance_from(plan->lattice, distances, at);
        if (is_wanted(world, i))
            LIST_PUSH(nearest, rank_of(distance, i));
    }
    ranks_sort(nearest.items, nearest.count);
    for (size_t i = 0; i < max_stops && i < nearest.count; i++) {
        const int32_t distance = rank_score(nearest.items[i]);
        if (i > 0 && distance >= DISTANCE_FAR)
            break;
        add_stop(plan, rank_index(nearest.items[i]));
        plan->radius = 2 * distance + ROOM_TO_DODGE;
    }
    plan->spare_stops = plain ? 0 : (plan->tour.count - 2) / 2;
    plan->work += 2 * (int64_t)compiled->pickups.count;
    free(nearest.items);
    free(distances.items);
}

/* Memory allows only so many tables of distances, and each lock doubles those of every stop. */
static size_t stop_capacity(const Plan *plan)
{
    size_t max_stops = MAX_DISTANCES / (size_t)lattice_place_count(plan->lattice);
    for (int lock = 1; lock <= LOCK_COUNT; lock++)
        max_stops /= plan->solid & plan->level->compiled.terrain.layers & lock_layer(lock) ? 2 : 1;
    return max_stops < MIN_STOPS            ? MIN_STOPS
           : max_stops > TOUR_MAX_STOPS - 2 ? TOUR_MAX_STOPS - 2
                                            : max_stops;
}

Plan *plan_new(Lattice *lattice, const World *from, const Legs *shunned, uint64_t seed)
{
    const CompiledLevel *compiled = &from->level->compiled;
    Plan *plan = memory_new(1, sizeof *plan);
    plan->lattice = lattice;
    plan->level = from->level;
    plan->shunned = shunned;
    plan->solid = from->solid;
    plan->radius = DISTANCE_FAR;
    plan->tour.count = 2;
    plan->tour.random = (Random){seed};
    plan->stops[TOUR_START].pickup = plan->stops[TOUR_FINISH].pickup = -1;
    lattice_add_to_goal(lattice, box_around(box_centre(from->player.box), 1, 1),
                        &plan->stops[TOUR_START].goal);

    size_t wanted = 0;
    for (size_t i = 0; i < compiled->pickups.count; i++)
        wanted += is_wanted(from, i);
    const size_t max_stops = stop_capacity(plan);
    if (wanted > max_stops)
        add_nearest_stops(plan, from, max_stops);
    for (size_t i = 0; wanted <= max_stops && i < compiled->pickups.count; i++)
        if (compiled->pickups.items[i].kind == THING_EXIT)
            lattice_add_to_goal(lattice, compiled->pickups.items[i].box,
                                &plan->stops[TOUR_FINISH].goal);
        else if (is_wanted(from, i))
            add_stop(plan, (int32_t)i);
    return plan;
}

void plan_free(Plan *plan)
{
    for (int i = 0; plan && i < plan->tour.count; i++) {
        free(plan->stops[i].goal.items);
        for (int keys = 0; keys < KEY_SETS; keys++)
            free(plan->stops[i].distances[keys].items);
    }
    free(plan);
}

bool plan_is_used_up(const Plan *plan, Estimate estimate)
{
    return plan->radius != DISTANCE_FAR && estimate.stops <= plan->spare_stops;
}

/* Measures every leg that ends at one stop. */
static void measure_legs(Plan *plan, int to, int keys)
{
    Stop *stop = &plan->stops[to];
    if (to == TOUR_FINISH && stop->goal.count == 0)
        return;
    stop->distances[keys] = lattice_spread(
        plan->lattice, stop->goal, plan->solid & ~((uint32_t)keys << 1), plan->radius, &plan->work);
    for (int from = 0; from < plan->tour.count; from++) {
        int32_t length = goal_distance(plan->stops[from].goal, stop->distances[keys]);
        for (size_t i = 0; i < plan->shunned->count; i++) {
            const Leg leg = plan->shunned->items[i];
            if (leg.from == plan->stops[from].pickup && leg.to == stop->pickup)
                length += SHUNNED_COST;
        }
        plan->tour.legs[keys][from][to] = length;
    }
}

bool plan_prepare(Plan *plan, int64_t *work)
{
    const int to = TOUR_FINISH + plan->spread / KEY_SETS, keys = plan->spread % KEY_SETS;
    if (to == plan->tour.count)
        return tour_improve(&plan->tour, work);
    if ((keys & plan->keys) == keys)
        measure_legs(plan, to, keys);
    plan->spread++;
    *work += plan->work;
    plan->work = 0;
    return false;
}

Estimate plan_estimate(const Plan *plan, const World *world)
{
    const Tour *tour = &plan->tour;
    Estimate estimate = {
        .coins = world->coins, .at = box_centre(world->player.box), .leg = {-1, -1}};
    int keys = (int)(~world->solid >> 1) & plan->keys, from = TOUR_START;
    for (const uint8_t *to = &tour->best[1]; from != TOUR_FINISH; to++) {
        const Stop *stop = &plan->stops[*to];
        if (*to != TOUR_FINISH && world_is_taken(world, (size_t)stop->pickup)) {
            estimate.leg.from = from == TOUR_START ? stop->pickup : estimate.leg.from;
            continue;
        }
        if (from != TOUR_START) {
            estimate.distance += tour->legs[keys][from][*to];
        } else if (stop->distances[keys].items) {
            estimate.distance =
                lattice_distance_of(plan->lattice, stop->distances[keys], &world->player);
            estimate.leg.to = stop->pickup;
        }
        estimate.stops += *to != TOUR_FINISH;
        keys |= tour->opens[*to];
        from = *to;
    }
    estimate.distance += estimate.stops * STOP_COST;
    return estimate;
}
