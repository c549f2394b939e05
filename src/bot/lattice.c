#include "bot/places.h"

enum { DIAGONAL_SPACING = 28, RIDE_COST = RIDE_SPACING / 2 /* a throw is fast */ };
/* What a flight over a pit adds to its length. One longer than a dash needs a coin on the way. */
enum { JUMP_TOLL = 20, LONG_JUMP_TOLL = 4000, TOLL_PER_PIXEL_TOO_FAR = 8 };
enum { MAX_TOLL = 4000, MAX_BELT_SLOWING = 40 };

/* One run of lattice_spread. */
typedef struct {
    Lattice *lattice;
    int32_t *distances;
    uint32_t solid;
} Spread;

/* A spark always comes back, so unlike a coin it belongs to the map. */
static void mark_sparks(Lattice *lattice)
{
    const Level *level = lattice->level;
    Goal goal = {0};
    for (size_t i = 0; i < level->compiled.pickups.count; i++) {
        const Fixture *pickup = &level->compiled.pickups.items[i];
        if (!thing_has(pickup->kind, TRAIT_TIMED) || !pickup_recharges(level, pickup))
            continue;
        lattice_add_to_goal(lattice, box_inflate(pickup->box, (float)level->rules.reach), &goal);
        while (goal.count > 0)
            lattice->places[goal.items[--goal.count].place].by_spark = true;
    }
    free(goal.items);
}

Lattice *lattice_new(const Level *level)
{
    Lattice *lattice = memory_new(1, sizeof *lattice);
    lattice->level = level;
    lattice->walls = lasting_walls(level);
    lattice->pits = lasting_pits(level);
    /* The outermost places are all out of the arena, so every other has eight neighbours. */
    lattice->cells =
        cells_covering(vec2_add(level->compiled.terrain.size, (Vec2){SPACING, SPACING}), SPACING);
    lattice->places = memory_new((size_t)lattice_place_count(lattice), sizeof(Place));
    mark_sparks(lattice);
    pads_add(lattice);
    return lattice;
}

void lattice_free(Lattice *lattice)
{
    free(lattice->places);
    free(lattice->pads.items);
    free(lattice->rides.items);
    free(lattice->heap.items);
    free(lattice);
}

int32_t lattice_place_count(const Lattice *lattice)
{
    return lattice->cells.columns * lattice->cells.rows;
}

void lattice_add_toll(Lattice *lattice, Circle circle, int32_t toll)
{
    const CellRange range = cells_under(lattice->cells, circle_bounds(circle));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int32_t number = row * lattice->cells.columns + column;
            Place *place = &lattice->places[number];
            if (place->toll < MAX_TOLL && circle_holds(circle, place_home(lattice, number)))
                place->toll += (uint16_t)toll;
        }
    }
}

static const Ride *ride_numbered(const Lattice *lattice, int32_t from_one)
{
    return from_one > 0 ? &lattice->rides.items[from_one - 1] : NULL;
}

static const Ride *first_ride(const Lattice *lattice, int32_t place)
{
    return ride_numbered(lattice, lattice->places[place].first_ride);
}

static int32_t number_of_ride(const Lattice *lattice, const Ride *ride)
{
    return lattice_place_count(lattice) + (int32_t)(ride - lattice->rides.items);
}

#define RIDES_EACH(ride, lattice, place)                          \
    for (const Ride *(ride) = first_ride(lattice, place); (ride); \
         (ride) = ride_numbered(lattice, (ride)->next_here))

static const Pad *pad_of(const Lattice *lattice, int32_t place)
{
    const int32_t from_one = lattice->places[place].pad;
    return from_one > 0 ? &lattice->pads.items[from_one - 1] : NULL;
}

static int32_t pixels_between(Vec2 a, Vec2 b)
{
    return (int32_t)vec2_length(vec2_sub(a, b));
}

static void add_if_touching(Goal *goal, int32_t number, Vec2 at, Box box)
{
    if (box_overlaps(body_at(at), box))
        LIST_PUSH(*goal, (Approach){number, pixels_between(at, box_centre(box))});
}

void lattice_add_to_goal(Lattice *lattice, Box box, Goal *goal)
{
    const CellRange range = cells_under(lattice->cells, box_inflate(box, PLAYER_SIZE + SPACING));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int32_t number = row * lattice->cells.columns + column;
            const Place *place = place_at(lattice, number);
            if (place->ground != GROUND_WALL)
                add_if_touching(goal, number, place->at, box);
            RIDES_EACH(ride, lattice, number)
                add_if_touching(goal, number_of_ride(lattice, ride), ride->at, box);
        }
    }
}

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
    if (lattice->rides.count == 0 || number >= lattice_place_count(lattice))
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
    return (!pad || entered || before == pad) && !(before && before->link.throws);
}

/* Goes back one way from a place: a single stride on firm ground, or a flight over a pit. */
static void stride(const Spread *spread, Approach from, int way)
{
    Lattice *lattice = spread->lattice;
    const Rules *rules = &lattice->level->rules;
    int32_t at = from.place, flown = 0;
    for (int32_t steps = 1; step_back(spread, &at, way, &flown); steps++) {
        const Place *place = &lattice->places[at];
        const bool rest = place->ground == GROUND_FIRM || place->by_spark;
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

/* Dijkstra's algorithm, from the goal backwards. */
Distances lattice_spread(Lattice *lattice, Goal goal, uint32_t solid, int32_t radius, int64_t *work)
{
    Distances distances = {.count = 0};
    const int32_t places = lattice_place_count(lattice);
    const size_t count = (size_t)places + lattice->rides.count;
    LIST_RESERVE(distances, count);
    while (distances.count < count)
        distances.items[distances.count++] = DISTANCE_FAR;
    const Spread spread = {lattice, distances.items, solid};
    lattice->heap.count = 0;
    for (size_t i = 0; i < goal.count; i++)
        relax(&spread, goal.items[i].place, goal.items[i].distance, true);
    while (lattice->heap.count > 0) {
        const Rank nearest = heap_pop(&lattice->heap);
        const Approach next = {rank_index(nearest), rank_score(nearest)};
        if (next.distance > radius)
            break;
        if (next.distance > distances.items[next.place])
            continue;
        if (next.place >= places)
            ride_back(&spread, next);
        for (int way = 0; next.place < places && way < WAY_COUNT; way++)
            stride(&spread, next, way);
        lattice->work++;
    }
    *work += lattice->work + (int64_t)count / 64;
    lattice->work = 0;
    return distances;
}

static int32_t shorter(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

int32_t lattice_distance_from(const Lattice *lattice, Distances distances, Vec2 centre)
{
    int32_t min = DISTANCE_FAR;
    for (int corner = 0; corner < 4; corner++) {
        int32_t place = place_round(lattice, centre, corner);
        Vec2 to = lattice->places[place].at;
        const Pad *pad = pad_of(lattice, place);
        if (pad && !box_holds(pad->link.entry, centre)) {
            place = pad->exit;
            to = box_nearest_point(pad->link.entry, centre);
        }
        min = shorter(min, distances.items[place] + pixels_between(to, centre));
    }
    return min;
}

static int32_t distance_when_thrown(const Lattice *lattice, Distances distances, Vec2 centre,
                                    Vec2 way)
{
    int32_t min = DISTANCE_FAR;
    for (int corner = 0; corner < 4; corner++)
        RIDES_EACH(ride, lattice, place_round(lattice, centre, corner))
            if (vec2_dot(ride->way, way) > 0.99F)
                min = shorter(min, distances.items[number_of_ride(lattice, ride)] +
                                       pixels_between(ride->at, centre));
    return min;
}

int32_t lattice_distance_of(const Lattice *lattice, Distances distances, const Player *player)
{
    const Vec2 centre = box_centre(player->box);
    int32_t distance =
        player->launched ? distance_when_thrown(lattice, distances, centre, vec2_unit(player->push))
                         : DISTANCE_FAR;
    if (distance == DISTANCE_FAR)
        distance = lattice_distance_from(lattice, distances, centre);
    if (player->hang_ticks > 0 && player->anchored)
        distance = shorter(distance, lattice_distance_from(lattice, distances, player->anchor) +
                                         pixels_between(player->anchor, centre) / 2);
    return distance;
}

int32_t goal_distance(Goal from, Distances distances)
{
    int32_t min = DISTANCE_FAR;
    for (size_t i = 0; i < from.count; i++)
        if (distances.items[from.items[i].place] < min)
            min = distances.items[from.items[i].place];
    return min;
}
