/* Where the player fits, what it stands on there, and what lies between neighbouring places. */
#include "bot/places.h"

#include "bot/work.h"

const Point WAYS[WAY_COUNT] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                               {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

Vec2 place_home(const Lattice *lattice, int32_t number)
{
    const int columns = lattice->cells.columns;
    return point_to_vec2((Point){number % columns * SPACING, number / columns * SPACING});
}

/* Whatever always blocks is given as LAYER_WALL. */
static uint32_t layers_under(Lattice *lattice, Box box, uint32_t layers)
{
    GridQuery query = {compiled_grid(&lattice->level->compiled, layers), layers, 0};
    uint32_t found = 0;
    GRID_EACH(item, &query, box)
        if ((found |= item->layers) == layers || found & lattice->walls)
            break;
    lattice->work += query.tests / 16;
    return found & lattice->walls ? LAYER_WALL : found;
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
        if (!layers_under(lattice, box_around(vec2_add(at, toe), 1, 1), lattice->pits))
            return GROUND_FIRM;
    }
    return GROUND_PIT;
}

static void find_belt(const Level *level, Place *place)
{
    GridQuery conveyors = {&level->compiled.terrain, LAYER_CONVEYOR, 0};
    const GridItem *item = grid_any(&conveyors, box_around(place->at, 1, 1));
    if (!item)
        return;
    const Vec2 way = level->compiled.devices.items[item->id].way;
    place->belt_x = (int8_t)(100 * way.x);
    place->belt_y = (int8_t)(100 * way.y);
}

Place *place_at(Lattice *lattice, int32_t number)
{
    Place *place = &lattice->places[number];
    if (place->ground != GROUND_UNKNOWN)
        return place;
    const Box arena = level_bounds(lattice->level);
    const Vec2 home = place_home(lattice, number);
    const Box square = box_around(home, SPACING, SPACING);
    GridQuery walls = {&lattice->level->compiled.barriers, lattice->walls, 0};
    Box body = box_clamp(body_at(home), arena);
    const GridItem *wall = grid_any(&walls, body);
    for (int push = 0; wall && push < 2; push++) {
        body = box_clamp(pushed_out(body, wall->box, square), arena);
        wall = grid_any(&walls, body);
    }
    place->at = box_centre(body);
    const bool fits = !wall && box_holds(square, place->at);
    place->ground = (uint8_t)(fits ? ground_at(lattice, place->at) : GROUND_WALL);
    find_belt(lattice->level, place);
    lattice->work += 1 + walls.tests / 16 + clutter_work(lattice->level, home);
    return place;
}

static uint32_t layers_along(Lattice *lattice, Vec2 from, Vec2 corner, Vec2 to)
{
    const float half = PLAYER_SIZE / 2.0F;
    const uint32_t solid = lattice->walls | LAYER_DOORS;
    return layers_under(lattice, box_inflate(box_spanning(from, corner), half), solid) |
           layers_under(lattice, box_inflate(box_spanning(corner, to), half), solid);
}

/* The way through a narrow gap in a thin wall, which has no place in it: aside, on, and back. */
static uint32_t layers_round(Lattice *lattice, Vec2 from, Vec2 to, Point way)
{
    const Box swept = box_inflate(box_spanning(from, to), PLAYER_SIZE / 2.0F);
    GridQuery walls = {&lattice->level->compiled.barriers, lattice->walls, 0};
    const GridItem *wall = grid_any(&walls, swept);
    const Vec2 out = ways_out(body_at(from), wall->box);
    const Vec2 aside = way.x ? (Vec2){0, out.y} : (Vec2){out.x, 0};
    if (vec2_length(aside) > SPACING)
        return LAYER_WALL;
    const Vec2 before = vec2_add(from, aside);
    const Vec2 after = way.x ? (Vec2){to.x, before.y} : (Vec2){before.x, to.y};
    return layers_along(lattice, from, before, after) | layers_along(lattice, after, to, to);
}

void place_link(Lattice *lattice, int32_t number)
{
    Place *place = &lattice->places[number];
    for (int i = 0; i < WAY_COUNT; i++) {
        const Place *next = place_at(lattice, place_beside(lattice, number, i));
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
}
