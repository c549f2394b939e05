#include "bot/atlas.h"

#include "bot/rank.h"

enum { SPACING = TILE_SIZE / 2, DIAGONAL_SPACING = 28, WAY_COUNT = 8 };
/* What a flight over a pit adds to its length. One longer than a dash needs a coin on the way. */
enum { JUMP_TOLL = 20, LONG_JUMP_TOLL = 4000, TOLL_PER_PIXEL_TOO_FAR = 8 };
enum { MOST_TOLL = 4000 };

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

struct Atlas {
    const Level *level;
    Cells cells;
    Place *places;
    LIST(Rank) heap; /* of places, by distance */
    int64_t work;
};

Atlas *atlas_new(const Level *level)
{
    Atlas *atlas = memory_new(1, sizeof *atlas);
    atlas->level = level;
    /* The outermost places are all out of the arena, so every other has eight neighbours. */
    atlas->cells =
        cells_covering(vec2_add(level->stage.terrain.size, (Vec2){SPACING, SPACING}), SPACING);
    atlas->places = memory_new((size_t)atlas_place_count(atlas), sizeof(Place));
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    free(atlas->places);
    free(atlas->heap.items);
    free(atlas);
}

int32_t atlas_place_count(const Atlas *atlas)
{
    return atlas->cells.columns * atlas->cells.rows;
}

static Vec2 lattice_point(const Atlas *atlas, int32_t number)
{
    const int columns = atlas->cells.columns;
    return point_to_vec2((Point){number % columns * SPACING, number / columns * SPACING});
}

void atlas_add_toll(Atlas *atlas, Circle circle, int32_t toll)
{
    const CellRange range = cells_under(atlas->cells, circle_bounds(circle));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int32_t number = row * atlas->cells.columns + column;
            Place *place = &atlas->places[number];
            if (place->toll < MOST_TOLL && circle_holds(circle, lattice_point(atlas, number)))
                place->toll += (uint16_t)toll;
        }
    }
}

static Box body_at(Vec2 centre)
{
    return box_around(centre, PLAYER_SIZE, PLAYER_SIZE);
}

static uint32_t layers_under(Atlas *atlas, Box box, uint32_t layers)
{
    Probe probe = {&atlas->level->stage.terrain, layers, 0};
    uint32_t found = 0;
    GRID_EACH(item, &probe, box)
        if ((found |= item->layers) == layers || found & LAYER_WALL)
            break;
    atlas->work += probe.tests / 16;
    return found;
}

/* The shortest move along an axis that takes `body` out of `wall`. */
static Vec2 way_out(Box body, Box wall)
{
    const float left = wall.x - body.w - body.x, right = wall.x + wall.w - body.x;
    const float up = wall.y - body.h - body.y, down = wall.y + wall.h - body.y;
    const float x = right < -left ? right : left, y = down < -up ? down : up;
    return size_of(x) < size_of(y) ? (Vec2){x, 0} : (Vec2){0, y};
}

static Ground ground_at(Atlas *atlas, Vec2 at)
{
    const float footing = (float)atlas->level->rules.footing;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 toe = {corner & 1 ? footing : -footing, corner & 2 ? footing : -footing};
        if (!layers_under(atlas, box_around(vec2_add(at, toe), 1, 1), LAYER_PIT))
            return GROUND_FIRM;
    }
    return GROUND_PIT;
}

static Place *place_at(Atlas *atlas, int32_t number)
{
    Place *place = &atlas->places[number];
    if (place->ground != GROUND_UNKNOWN)
        return place;
    const Grid *terrain = &atlas->level->stage.terrain;
    const Box arena = {0, 0, terrain->size.x, terrain->size.y};
    const Vec2 home = lattice_point(atlas, number);
    Probe walls = {terrain, LAYER_WALL, 0};
    Box body = box_clamp(body_at(home), arena);
    const GridItem *wall = grid_any(&walls, body);
    for (int push = 0; wall && push < 2; push++) {
        body = box_clamp(box_moved(body, way_out(body, wall->box)), arena);
        wall = grid_any(&walls, body);
    }
    place->at = box_centre(body);
    const bool fits = !wall && box_holds(box_around(home, SPACING, SPACING), place->at);
    place->ground = (uint8_t)(fits ? ground_at(atlas, place->at) : GROUND_WALL);
    atlas->work += 1 + walls.tests / 16;
    return place;
}

static uint32_t layers_along(Atlas *atlas, Vec2 from, Vec2 corner, Vec2 to)
{
    const float half = PLAYER_SIZE / 2.0F;
    return layers_under(atlas, box_inflate(box_spanning(from, corner), half), LAYER_SOLID) |
           layers_under(atlas, box_inflate(box_spanning(corner, to), half), LAYER_SOLID);
}

static int32_t neighbour(const Atlas *atlas, int32_t number, int way)
{
    return number + WAYS[way].y * atlas->cells.columns + WAYS[way].x;
}

static uint32_t in_the_way(Atlas *atlas, int32_t number, int way)
{
    Place *place = &atlas->places[number];
    for (int i = 0; !place->linked && i < WAY_COUNT; i++) {
        const Place *next = place_at(atlas, neighbour(atlas, number, i));
        const Vec2 a = place->at, b = next->at;
        uint32_t layers = LAYER_WALL;
        if (next->ground != GROUND_WALL)
            layers = layers_along(atlas, a, (Vec2){b.x, a.y}, b);
        if (next->ground != GROUND_WALL && layers & LAYER_WALL)
            layers = layers_along(atlas, a, (Vec2){a.x, b.y}, b);
        place->in_the_way[i] = (uint8_t)layers;
        atlas->work++;
    }
    place->linked = true;
    return place->in_the_way[way];
}

void atlas_add_to_goal(Atlas *atlas, Box box, Goal *goal)
{
    const CellRange range = cells_under(atlas->cells, box_inflate(box, PLAYER_SIZE + SPACING));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int32_t number = row * atlas->cells.columns + column;
            const Place *place = place_at(atlas, number);
            const float distance = vec2_length(vec2_sub(place->at, box_centre(box)));
            if (place->ground != GROUND_WALL && box_overlaps(body_at(place->at), box))
                LIST_PUSH(*goal, (Approach){number, (int32_t)distance});
        }
    }
}

static void heap_push(Atlas *atlas, int32_t distance, int32_t place)
{
    const Rank entry = rank_of(distance, (size_t)place);
    if (atlas->heap.count == atlas->heap.room)
        LIST_RESERVE(atlas->heap, 1);
    Rank *heap = atlas->heap.items;
    size_t i = atlas->heap.count++;
    for (; i > 0 && heap[(i - 1) / 2] > entry; i = (i - 1) / 2)
        heap[i] = heap[(i - 1) / 2];
    heap[i] = entry;
}

static Approach heap_pop(Atlas *atlas)
{
    Rank *heap = atlas->heap.items;
    const size_t count = --atlas->heap.count;
    const Rank least = heap[0], last = heap[count];
    size_t i = 0;
    for (size_t child = 1; child < count; i = child, child = 2 * i + 1) {
        child += heap[child + 1] < heap[child];
        if (last <= heap[child])
            break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return (Approach){rank_index(least), rank_score(least)};
}

/* Goes one way from a place: a single stride on firm ground, or a straight flight over a pit. */
static void stride(Atlas *atlas, int32_t *distances, Approach from, int way, uint32_t solid)
{
    const Rules *rules = &atlas->level->rules;
    const int32_t length = way < 4 ? SPACING : DIAGONAL_SPACING;
    int32_t at = from.place;
    for (int32_t flown = length; !(in_the_way(atlas, at, way) & solid); flown += length) {
        at = neighbour(atlas, at, way);
        const int32_t too_far = flown - rules->dash_length - 2 * rules->footing;
        const bool lands = atlas->places[at].ground == GROUND_FIRM;
        from.distance += atlas->places[at].toll;
        int32_t distance = from.distance + flown;
        if (lands && flown > length)
            distance += too_far > 0 ? LONG_JUMP_TOLL : JUMP_TOLL;
        else if (!lands && too_far > 0)
            distance += too_far * TOLL_PER_PIXEL_TOO_FAR;
        if (distance < distances[at]) {
            distances[at] = distance;
            if (lands)
                heap_push(atlas, distance, at);
        }
        if (lands || too_far > rules->dash_length)
            return;
        atlas->work += flown % (16 * length) == 0;
    }
}

/* Dijkstra's algorithm. */
Distances atlas_spread(Atlas *atlas, Goal goal, uint32_t solid, int32_t radius, int64_t *work)
{
    Distances distances = {.count = 0};
    const size_t count = (size_t)atlas_place_count(atlas);
    LIST_RESERVE(distances, count);
    while (distances.count < count)
        distances.items[distances.count++] = DISTANCE_FAR;
    atlas->heap.count = 0;
    for (size_t i = 0; i < goal.count; i++) {
        distances.items[goal.items[i].place] = goal.items[i].distance;
        heap_push(atlas, goal.items[i].distance, goal.items[i].place);
    }
    while (atlas->heap.count > 0) {
        const Approach next = heap_pop(atlas);
        if (next.distance > radius)
            break;
        if (next.distance > distances.items[next.place])
            continue;
        for (int way = 0; way < WAY_COUNT; way++)
            stride(atlas, distances.items, next, way, solid);
        atlas->work++;
    }
    *work += atlas->work + (int64_t)count / 64;
    atlas->work = 0;
    return distances;
}

int32_t atlas_distance_from(const Atlas *atlas, Distances distances, Vec2 centre)
{
    const int columns = atlas->cells.columns;
    const int32_t first =
        cells_row(atlas->cells, centre.y) * columns + cells_column(atlas->cells, centre.x);
    int32_t least = DISTANCE_FAR;
    for (int corner = 0; corner < 4; corner++) {
        const int32_t place = first + corner / 2 * columns + corner % 2;
        const int32_t distance = distances.items[place] +
                                 (int32_t)vec2_length(vec2_sub(atlas->places[place].at, centre));
        least = distance < least ? distance : least;
    }
    return least;
}

int32_t goal_distance(Goal from, Distances distances)
{
    int32_t least = DISTANCE_FAR;
    for (size_t i = 0; i < from.count; i++)
        if (distances.items[from.items[i].place] < least)
            least = distances.items[from.items[i].place];
    return least;
}
