/* Distances over the lattice, by Dijkstra's algorithm. */
#include "bot/places.h"

enum { DIAGONAL_SPACING = 28, RIDE_COST = RIDE_SPACING / 2 /* a throw is fast */ };
/* What a flight over a pit adds to its length. One longer than a dash needs a coin on the way. */
enum { JUMP_TOLL = 20, LONG_JUMP_TOLL = 4000, TOLL_PER_PIXEL_TOO_FAR = 8 };
enum { MAX_BELT_SLOWING = 40 };

/* A spread cannot be paused. The largest map takes a tenth of this, unless its terrain is heaped.
 */
enum { MAX_SPREAD_WORK = 80000000 };

/* One search. */
typedef struct {
    Lattice *lattice;
    int32_t *distances;
    uint32_t solid;
    bool onward; /* see lattice_spread_onward */
} Spread;

/* Notes a way to the goal if it is the shortest yet. The search goes on only from where the player
 * can `rest`, and from any throw that ends here. */
static void relax(const Spread *spread, int32_t number, int32_t distance, bool rest)
{
    Lattice *lattice = spread->lattice;
    if (distance >= spread->distances[number])
        return;
    spread->distances[number] = distance;
    if (rest)
        heap_push(&lattice->heap, rank_of(distance, (size_t)number));
    if (lattice->rides.count == 0 || spread->onward || number >= lattice_place_count(lattice))
        return;
    RIDES_EACH(ride, lattice, number)
        if (ride->last || ride->doors & spread->solid)
            relax(spread, number_of_ride(lattice, ride), distance, true);
}

/* A step on a conveyor, against `way`, as the length on still floor that would take as long. A
 * player who can dash spends about a third of the time out of the belt's reach. */
static int32_t length_on_belt(const Rules *rules, const Place *place, int way, int32_t length)
{
    const Vec2 belt = {(float)place->belt_x / 100, (float)place->belt_y / 100};
    const float help = -vec2_dot(belt, vec2_unit(point_to_vec2(WAYS[way])));
    const float speed = (float)rules->speed * (rules->dash_length > 0 ? 1.5F : 1);
    const float carried =
        max_of(speed + help * (float)rules->conveyor_speed, speed / MAX_BELT_SLOWING);
    return 1 + (int32_t)((float)length * speed / carried);
}

/* What it costs to set out from a place and go `flown` pixels, in steps of `length`. */
static int32_t cost_from(const Rules *rules, const Place *place, int way, int32_t flown)
{
    const int32_t length = way < 4 ? SPACING : DIAGONAL_SPACING;
    const int32_t too_far = flown - jump_length(rules);
    const bool firm = place->ground == GROUND_FIRM;
    if (flown <= length && (place->belt_x || place->belt_y))
        return length_on_belt(rules, place, way, flown);
    if (flown <= length && firm)
        return flown;
    if (too_far <= 0)
        return flown + (firm ? JUMP_TOLL : 0);
    return flown + (firm && !place->by_spark ? LONG_JUMP_TOLL : too_far * TOLL_PER_PIXEL_TOO_FAR);
}

static bool is_blocked(const Spread *spread, int32_t number, int way)
{
    const Place *place = &spread->lattice->places[number];
    if (!place->linked)
        place_link(spread->lattice, number);
    return place->in_the_way[way] & spread->solid;
}

/* Moves `at` one step back along the player's path; false if no player can have come that way.
 * One in the middle of a pad has just come in by its entry, and no other can have come in. */
static bool step_back(const Spread *spread, int32_t *at, int way, int32_t *flown)
{
    const Lattice *lattice = spread->lattice;
    const Pad *pad = pad_of(lattice, *at);
    const bool entered = pad && *at == pad->middle;
    if (entered) {
        *at = pad->exit; /* a portal's two ends are each other's exits */
        *flown -= TILE_SIZE / 2;
        pad = pad_of(lattice, *at);
    }
    do {
        if (is_blocked(spread, *at, way))
            return false;
        *at = place_beside(lattice, *at, way);
        *flown += way < 4 ? SPACING : DIAGONAL_SPACING;
    } while (entered && pad && pad_of(lattice, *at) == pad);
    const Pad *before = pad_of(lattice, *at);
    return (!pad || entered || before == pad) &&
           (spread->onward || !before || !before->link.throws);
}

/* Goes back one way from a place: a single stride on firm ground, or a flight over a pit. */
static void stride(const Spread *spread, Approach from, int way)
{
    Lattice *lattice = spread->lattice;
    const Rules *rules = &lattice->level->rules;
    int32_t at = from.place, flown = 0;
    for (int32_t steps = 1; step_back(spread, &at, way, &flown); steps++) {
        const Place *place = &lattice->places[at];
        /* A spark always comes back, so a way may count on it. Air coins are left to the tour. */
        const bool rest = place->ground == GROUND_FIRM || place->by_spark ||
                          (spread->onward && (place->by_air_coin || place->pad));
        from.distance += place->toll;
        relax(spread, at,
              from.distance + cost_from(rules, place, way, flown > steps ? flown : steps), rest);
        if (rest || flown - jump_length(rules) > rules->dash_length ||
            steps > rules->dash_length + SPACING)
            return;
        lattice->work += steps % 16 == 0;
    }
}

/* Goes back along a throw, and from its start to the launcher. */
static void ride_back(const Spread *spread, Approach from)
{
    const Lattice *lattice = spread->lattice;
    const Ride *ride = &lattice->rides.items[from.place - lattice_place_count(lattice)];
    if (ride->first)
        relax(spread, ride->place, from.distance, true);
    else if (!(ride[-1].doors & spread->solid))
        relax(spread, from.place - 1,
              from.distance + RIDE_COST + lattice->places[ride->place].toll / 4, true);
}

/* If the place is on a launcher, goes to every point of its throw. */
static void ride_on(const Spread *spread, Approach from)
{
    const Pad *pad = pad_of(spread->lattice, from.place);
    if (!pad || !pad->link.throws)
        return;
    for (const Ride *ride = &spread->lattice->rides.items[pad->first_ride];; ride++) {
        relax(spread, ride->place, from.distance += RIDE_SPACING, true);
        if (ride->last || ride->doors & spread->solid)
            return;
    }
}

static Distances search(Spread spread, Goal goal, int32_t radius, int64_t *work)
{
    Lattice *lattice = spread.lattice;
    Distances distances = {.count = 0};
    const int32_t places = lattice_place_count(lattice);
    const size_t count = (size_t)places + lattice->rides.count;
    LIST_RESERVE(distances, count);
    while (distances.count < count)
        distances.items[distances.count++] = DISTANCE_FAR;
    spread.distances = distances.items;
    lattice->heap.count = 0;
    for (size_t i = 0; i < goal.count; i++)
        relax(&spread, goal.items[i].place, goal.items[i].distance, true);
    while (lattice->heap.count > 0) {
        const Rank nearest = heap_pop(&lattice->heap);
        const Approach next = {rank_index(nearest), rank_score(nearest)};
        if (next.distance > radius || lattice->work > MAX_SPREAD_WORK)
            break;
        if (next.distance > distances.items[next.place])
            continue;
        if (next.place >= places)
            ride_back(&spread, next);
        else if (spread.onward)
            ride_on(&spread, next);
        for (int way = 0; next.place < places && way < WAY_COUNT; way++)
            stride(&spread, next, way);
        lattice->work++;
    }
    *work += lattice->work + (int64_t)count / 64;
    lattice->work = 0;
    return distances;
}

Distances lattice_spread(Lattice *lattice, Goal goal, uint32_t solid, int32_t radius, int64_t *work)
{
    return search((Spread){.lattice = lattice, .solid = solid}, goal, radius, work);
}

/* Walks, jumps and portals are much the same in both directions, so only throws are turned round.
 */
Distances lattice_spread_onward(Lattice *lattice, Goal start, uint32_t solid, int64_t *work)
{
    return search((Spread){.lattice = lattice, .solid = solid, .onward = true}, start, DISTANCE_FAR,
                  work);
}
