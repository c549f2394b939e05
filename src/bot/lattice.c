#include "bot/lattice.h"

#include "bot/rank.h"

enum { SPACING = TILE_SIZE / 2, DIAGONAL_SPACING = 28, WAY_COUNT = 8 };
/* What a flight over a pit adds to its length. One longer than a dash needs a coin on the way. */
enum { JUMP_TOLL = 20, LONG_JUMP_TOLL = 4000, TOLL_PER_PIXEL_TOO_FAR = 8 };
enum { MAX_TOLL = 4000 };

static const Point WAYS[WAY_COUNT] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                      {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef enum { GROUND_UNKNOWN, GROUND_WALL, GROUND_FIRM, GROUND_PIT } Ground;

/* Filled in when first needed, so that the far parts of a huge level cost nothing. */
typedef struct {
    Vec2 at; /* off the lattice, where that lets the player fit beside a wall */
    uint16_t toll;
    uint8_t ground;
    bool linked;
    uint8_t in_the_way[WAY_COUNT]; /* the solid layers between here and each neighbour */
} Place;

struct Lattice {
    const Level *level;
    Cells cells;
    Place *places;
    RankHeap heap; /* of places, by distance */
    int64_t work;
};

Lattice *lattice_new(const Level *level)
{
    Lattice *lattice = memory_new(1, sizeof *lattice);
    lattice->level = level;
    /* The outermost places are all out of the arena, so every other has eight neighbours. */
    lattice->cells =
        cells_covering(vec2_add(level->compiled.terrain.size, (Vec2){SPACING, SPACING}), SPACING);
    lattice->places = memory_new((size_t)lattice_place_count(lattice), sizeof(Place));
    return lattice;
}

void lattice_free(Lattice *lattice)
{
    free(lattice->places);
    free(lattice->heap.items);
    free(lattice);
}

int32_t lattice_place_count(const Lattice *lattice)
{
    return lattice->cells.columns * lattice->cells.rows;
}

static Vec2 home_of(const Lattice *lattice, int32_t number)
{
    const int columns = lattice->cells.columns;
    return point_to_vec2((Point){number % columns * SPACING, number / columns * SPACING});
}

void lattice_add_toll(Lattice *lattice, Circle circle, int32_t toll)
{
    const CellRange range = cells_under(lattice->cells, circle_bounds(circle));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int32_t number = row * lattice->cells.columns + column;
            Place *place = &lattice->places[number];
            if (place->toll < MAX_TOLL && circle_holds(circle, home_of(lattice, number)))
                place->toll += (uint16_t)toll;
        }
    }
}

static Box body_at(Vec2 centre)
{
    return box_around(centre, PLAYER_SIZE, PLAYER_SIZE);
}

static uint32_t layers_under(Lattice *lattice, Box box, uint32_t layers)
{
    GridQuery query = {&lattice->level->compiled.terrain, layers, 0};
    uint32_t found = 0;
    GRID_EACH(item, &query, box)
        if ((found |= item->layers) == layers || found & LAYER_WALL)
            break;
    lattice->work += query.tests / 16;
    return found;
}

/* The shortest move along each axis that takes `body` out of `wall`. */
static Vec2 ways_out(Box body, Box wall)
{
    const float left = wall.x - body.w - body.x, right = wall.x + wall.w - body.x;
    const float up = wall.y - body.h - body.y, down = wall.y + wall.h - body.y;
    return (Vec2){right < -left ? right : left, down < -up ? down : up};
}

/* Takes the shorter way out of a wall, unless that would leave the square round `home`. */
static Box pushed_out(Box body, Box wall, Box home)
{
    const Vec2 out = ways_out(body, wall);
    const Box across = box_moved(body, (Vec2){out.x, 0}), down = box_moved(body, (Vec2){0, out.y});
    const bool across_fits = box_holds(home, box_centre(across));
    if (across_fits != box_holds(home, box_centre(down)))
        return across_fits ? across : down;
    return abs_of(out.x) < abs_of(out.y) ? across : down;
}

static Ground ground_at(Lattice *lattice, Vec2 at)
{
    const float footing = (float)lattice->level->rules.footing;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 toe = {corner & 1 ? footing : -footing, corner & 2 ? footing : -footing};
        if (!layers_under(lattice, box_around(vec2_add(at, toe), 1, 1), LAYER_PIT))
            return GROUND_FIRM;
    }
    return GROUND_PIT;
}

static Place *place_at(Lattice *lattice, int32_t number)
{
    Place *place = &lattice->places[number];
    if (place->ground != GROUND_UNKNOWN)
        return place;
    const Grid *terrain = &lattice->level->compiled.terrain;
    const Box arena = level_bounds(lattice->level);
    const Vec2 home = home_of(lattice, number);
    const Box square = box_around(home, SPACING, SPACING);
    GridQuery walls = {terrain, LAYER_WALL, 0};
    Box body = box_clamp(body_at(home), arena);
    const GridItem *wall = grid_any(&walls, body);
    for (int push = 0; wall && push < 2; push++) {
        body = box_clamp(pushed_out(body, wall->box, square), arena);
        wall = grid_any(&walls, body);
    }
    place->at = box_centre(body);
    const bool fits = !wall && box_holds(square, place->at);
    place->ground = (uint8_t)(fits ? ground_at(lattice, place->at) : GROUND_WALL);
    lattice->work += 1 + walls.tests / 16;
    return place;
}

static uint32_t layers_along(Lattice *lattice, Vec2 from, Vec2 corner, Vec2 to)
{
    const float half = PLAYER_SIZE / 2.0F;
    return layers_under(lattice, box_inflate(box_spanning(from, corner), half), LAYER_SOLID) |
           layers_under(lattice, box_inflate(box_spanning(corner, to), half), LAYER_SOLID);
}

/* The way through a narrow gap in a thin wall, which has no place in it: aside, on, and back. */
static uint32_t layers_round(Lattice *lattice, Vec2 from, Vec2 to, Point way)
{
    const Box swept = box_inflate(box_spanning(from, to), PLAYER_SIZE / 2.0F);
    GridQuery walls = {&lattice->level->compiled.terrain, LAYER_WALL, 0};
    const GridItem *wall = grid_any(&walls, swept);
    const Vec2 out = ways_out(body_at(from), wall->box);
    const Vec2 aside = way.x ? (Vec2){0, out.y} : (Vec2){out.x, 0};
    if (vec2_length(aside) > SPACING)
        return LAYER_WALL;
    const Vec2 before = vec2_add(from, aside);
    const Vec2 after = way.x ? (Vec2){to.x, before.y} : (Vec2){before.x, to.y};
    return layers_along(lattice, from, before, after) | layers_along(lattice, after, to, to);
}

static int32_t neighbour(const Lattice *lattice, int32_t number, int way)
{
    return number + WAYS[way].y * lattice->cells.columns + WAYS[way].x;
}

static uint32_t in_the_way(Lattice *lattice, int32_t number, int way)
{
    Place *place = &lattice->places[number];
    for (int i = 0; !place->linked && i < WAY_COUNT; i++) {
        const Place *next = place_at(lattice, neighbour(lattice, number, i));
        const Vec2 a = place->at, b = next->at;
        uint32_t layers = LAYER_WALL;
        if (next->ground != GROUND_WALL)
            layers = layers_along(lattice, a, (Vec2){b.x, a.y}, b);
        if (next->ground != GROUND_WALL && layers & LAYER_WALL)
            layers = layers_along(lattice, a, (Vec2){a.x, b.y}, b);
        if (next->ground != GROUND_WALL && layers & LAYER_WALL && i < 4)
            layers = layers_round(lattice, a, b, WAYS[i]);
        place->in_the_way[i] = (uint8_t)layers;
        lattice->work++;
    }
    place->linked = true;
    return place->in_the_way[way];
}

void lattice_add_to_goal(Lattice *lattice, Box box, Goal *goal)
{
    const CellRange range = cells_under(lattice->cells, box_inflate(box, PLAYER_SIZE + SPACING));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int32_t number = row * lattice->cells.columns + column;
            const Place *place = place_at(lattice, number);
            const float distance = vec2_length(vec2_sub(place->at, box_centre(box)));
            if (place->ground != GROUND_WALL && box_overlaps(body_at(place->at), box))
                LIST_PUSH(*goal, (Approach){number, (int32_t)distance});
        }
    }
}

/* Goes one way from a place: a single stride on firm ground, or a straight flight over a pit. */
static void stride(Lattice *lattice, int32_t *distances, Approach from, int way, uint32_t solid)
{
    const Rules *rules = &lattice->level->rules;
    const int32_t length = way < 4 ? SPACING : DIAGONAL_SPACING;
    int32_t at = from.place;
    for (int32_t flown = length; !(in_the_way(lattice, at, way) & solid); flown += length) {
        at = neighbour(lattice, at, way);
        const int32_t too_far = flown - rules->dash_length - 2 * rules->footing;
        const bool lands = lattice->places[at].ground == GROUND_FIRM;
        from.distance += lattice->places[at].toll;
        int32_t distance = from.distance + flown;
        if (lands && flown > length)
            distance += too_far > 0 ? LONG_JUMP_TOLL : JUMP_TOLL;
        else if (!lands && too_far > 0)
            distance += too_far * TOLL_PER_PIXEL_TOO_FAR;
        if (distance < distances[at]) {
            distances[at] = distance;
            if (lands)
                heap_push(&lattice->heap, rank_of(distance, (size_t)at));
        }
        if (lands || too_far > rules->dash_length)
            return;
        lattice->work += flown % (16 * length) == 0;
    }
}

/* Dijkstra's algorithm. */
Distances lattice_spread(Lattice *lattice, Goal goal, uint32_t solid, int32_t radius, int64_t *work)
{
    Distances distances = {.count = 0};
    const size_t count = (size_t)lattice_place_count(lattice);
    LIST_RESERVE(distances, count);
    while (distances.count < count)
        distances.items[distances.count++] = DISTANCE_FAR;
    lattice->heap.count = 0;
    for (size_t i = 0; i < goal.count; i++) {
        const Approach start = goal.items[i];
        distances.items[start.place] = start.distance;
        heap_push(&lattice->heap, rank_of(start.distance, (size_t)start.place));
    }
    while (lattice->heap.count > 0) {
        const Rank nearest = heap_pop(&lattice->heap);
        const Approach next = {rank_index(nearest), rank_score(nearest)};
        if (next.distance > radius)
            break;
        if (next.distance > distances.items[next.place])
            continue;
        for (int way = 0; way < WAY_COUNT; way++)
            stride(lattice, distances.items, next, way, solid);
        lattice->work++;
    }
    *work += lattice->work + (int64_t)count / 64;
    lattice->work = 0;
    return distances;
}

int32_t lattice_distance_from(const Lattice *lattice, Distances distances, Vec2 centre)
{
    const int columns = lattice->cells.columns;
    const int32_t first =
        cells_row(lattice->cells, centre.y) * columns + cells_column(lattice->cells, centre.x);
    int32_t min = DISTANCE_FAR;
    for (int corner = 0; corner < 4; corner++) {
        const int32_t place = first + corner / 2 * columns + corner % 2;
        const int32_t distance = distances.items[place] +
                                 (int32_t)vec2_length(vec2_sub(lattice->places[place].at, centre));
        min = distance < min ? distance : min;
    }
    return min;
}

int32_t goal_distance(Goal from, Distances distances)
{
    int32_t min = DISTANCE_FAR;
    for (size_t i = 0; i < from.count; i++)
        if (distances.items[from.items[i].place] < min)
            min = distances.items[from.items[i].place];
    return min;
}
