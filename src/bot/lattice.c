#include "bot/places.h"

enum { MAX_TOLL = 4000 };

static void mark_stepping_stones(Lattice *lattice)
{
    const Level *level = lattice->level;
    Goal goal = {0};
    for (size_t i = 0; i < level->compiled.pickups.count; i++) {
        const Fixture *pickup = &level->compiled.pickups.items[i];
        const bool is_spark = thing_has(pickup->kind, TRAIT_TIMED);
        if (is_spark ? !pickup_recharges(level, pickup) : !pickup_is_in_air(level, pickup))
            continue;
        lattice_add_to_goal(lattice, box_inflate(pickup->box, (float)level->rules.reach), &goal);
        while (goal.count > 0) {
            Place *place = &lattice->places[goal.items[--goal.count].place];
            place->by_spark |= is_spark;
            place->by_air_coin |= !is_spark;
        }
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
    mark_stepping_stones(lattice);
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
