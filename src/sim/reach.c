/* Growing every wall by half a player turns the player into a point. The space left for that point
 * is cut into rectangles, and a flood spreads from one to its neighbours. A rectangle stands for
 * the whole-pixel positions that it holds. */
#include "sim/reach.h"

#include "sim/links.h"

#include <stdlib.h>

enum {
    PATCH = 256,               /* the longest side of an area */
    OPEN = 1 << 30,            /* a layer that every area is on */
    MAX_JUMP_TESTS = 20000000, /* after this much searching, every pit counts as crossable */
    MAX_AREAS = 1 << 19,       /* if doors and pits would make more, only the walls are judged */
    SET_DOWN_RANGE = PLAYER_SIZE / 2, /* how far from a link's exit the player may be put */
};

typedef struct {
    bool stood;     /* reached on foot */
    uint32_t flown; /* the latest jump to have crossed it */
} Visit;

/* A search for where a dash can land. */
typedef struct {
    uint32_t area;
    Box from;
    float length;
    bool passes_ground;
} Jump;

struct Reach {
    const Level *level;
    LIST(GridItem) areas; /* layers: the doors and pits that cover each */
    Grid grid;
    Visit *visits;
    bool *has_pickup;
    bool *has_link; /* for each device */
    size_t max_areas;
    size_t missing;        /* pickups */
    uint32_t closed, keys; /* door layers */
    LIST(uint32_t) walks, flight;
    LIST(Jump) jumps;
    uint64_t tests; /* made by jumps */
};

/* The positions of the player's centre at which its box overlaps this one. */
static Box grown(Box box)
{
    const float half = PLAYER_SIZE / 2.0F;
    return (Box){box.x - half + 1, box.y - half + 1, box.w + PLAYER_SIZE - 1,
                 box.h + PLAYER_SIZE - 1};
}

/* Moves to the front the blocks that would add a layer to some of `part`, and counts them. */
static size_t keep_relevant(GridItem *blocks, size_t count, Box part, uint32_t layers)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const GridItem block = blocks[i];
        if (block.layers & layers || !box_overlaps(part, block.box))
            continue;
        blocks[i] = blocks[kept];
        blocks[kept++] = block;
    }
    return kept;
}

/* Cuts `part` in half while it is large, then round a block, until no block's edge is in it. */
static void carve(Reach *reach, Box part, uint32_t layers, GridItem *blocks, size_t count)
{
    if (part.w <= 0 || part.h <= 0 || reach->areas.count > reach->max_areas)
        return;
    for (size_t i = 0; i < count; i++)
        layers |= box_covers(blocks[i].box, part) ? blocks[i].layers : 0;
    if (layers & LAYER_WALL)
        return;
    count = keep_relevant(blocks, count, part, layers);

    Box in = part;
    if (max_of(part.w, part.h) > PATCH) {
        float *longer = part.w > part.h ? &in.w : &in.h;
        *longer = (float)((int)*longer >> 1);
    } else if (count > 0) {
        in = box_intersection(part, blocks[count / 2].box);
    } else {
        LIST_PUSH(reach->areas, (GridItem){part, layers, (uint32_t)reach->areas.count});
        return;
    }
    const float right = in.x + in.w, bottom = in.y + in.h;
    const Box pieces[] = {in,
                          {part.x, part.y, part.w, in.y - part.y},
                          {part.x, bottom, part.w, part.y + part.h - bottom},
                          {part.x, in.y, in.x - part.x, in.h},
                          {right, in.y, part.x + part.w - right, in.h}};
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        carve(reach, pieces[i], layers, blocks, count);
}

/* Cuts the level up by the blocks on some layers. False if that makes too many areas. */
static bool find_areas(Reach *reach, uint32_t layers, size_t max_areas)
{
    const Grid *terrain = &reach->level->compiled.terrain;
    const Vec2 size = terrain->size;
    size_t count = 0;
    GridItem *blocks = grid_list(terrain, layers, &count);
    const uint32_t walls = lasting_walls(reach->level);
    for (size_t i = 0; i < count; i++) {
        GridItem *block = &blocks[i];
        if (block->layers & LAYER_ANY_PIT) {
            block->layers = LAYER_PIT;
        } else {
            block->layers = block->layers & walls ? LAYER_WALL : block->layers;
            block->box = grown(block->box);
        }
    }
    reach->areas.count = 0;
    reach->max_areas = max_areas;
    const Box arena = {PLAYER_SIZE / 2.0F, PLAYER_SIZE / 2.0F, size.x - PLAYER_SIZE + 1,
                       size.y - PLAYER_SIZE + 1};
    carve(reach, arena, OPEN, blocks, count);
    free(blocks);
    return reach->areas.count <= max_areas;
}

static bool within(Box a, Box b, float distance)
{
    const Vec2 gap = {max_of(max_of(a.x - b.x - b.w, b.x - a.x - a.w), 0),
                      max_of(max_of(a.y - b.y - b.h, b.y - a.y - a.h), 0)};
    return vec2_length(gap) <= distance;
}

/* Along an edge; corner to corner is no way through. */
static bool joined(Box a, Box b)
{
    const Box shared = box_intersection(a, b);
    return shared.w > 0 || shared.h > 0;
}

static void stand(Reach *reach, uint32_t area)
{
    if (!reach->visits[area].stood)
        LIST_PUSH(reach->walks, area);
    reach->visits[area].stood = true;
}

/* Takes what can be touched from the area, within the range of a jump. */
static void collect(Reach *reach, uint32_t area, Jump range)
{
    const Level *level = reach->level;
    const Box box = reach->areas.items[area].box;
    GridQuery query = {&level->compiled.terrain, LAYER_PICKUP, 0};
    GRID_EACH(item, &query, box_inflate(box, (float)(PLAYER_SIZE + level->rules.reach))) {
        const Fixture *pickup = &level->compiled.pickups.items[item->id];
        const float margin = pickup->kind == THING_EXIT ? 0 : (float)level->rules.reach;
        const Box zone = grown(box_inflate(pickup->box, margin));
        if (reach->has_pickup[item->id] || !box_overlaps(zone, box) ||
            !within(box_intersection(zone, box), range.from, range.length))
            continue;
        reach->has_pickup[item->id] = true;
        reach->missing--;
        reach->keys |= lock_layer(pickup->lock);
        if (pickup_recharges(level, pickup) && reach->grid.layers & LAYER_PIT)
            LIST_PUSH(reach->jumps,
                      (Jump){area, zone, jump_limit_from_pickup(level, pickup), true});
    }
    reach->tests += range.length > 0 ? query.tests : 0;
}

static void leave_link(Reach *reach, const Link *link)
{
    const Box exit = box_around(link->exit, 2 * SET_DOWN_RANGE + 2, 2 * SET_DOWN_RANGE + 2);
    const Box from =
        box_inflate(box_spanning(link->exit, vec2_add(link->exit, link->flight)), SET_DOWN_RANGE);
    GridQuery query = {&reach->grid, OPEN, 0};
    GRID_EACH(area, &query, exit) {
        if (area->layers & reach->closed)
            continue;
        if (!(area->layers & LAYER_PIT))
            stand(reach, area->id);
        if (reach->grid.layers & LAYER_PIT)
            LIST_PUSH(reach->jumps,
                      (Jump){area->id, from, jump_limit_from_link(reach->level, link), true});
    }
}

/* Follows the launchers and portals that can be entered from the area, within range of a jump. */
static void enter_links(Reach *reach, uint32_t area, Jump range)
{
    const Box box = box_inflate(reach->areas.items[area].box, 1);
    GridQuery query = {&reach->level->compiled.terrain, LAYER_LINKS, 0};
    GRID_EACH(item, &query, box) {
        if (reach->has_link[item->id] ||
            !within(box_intersection(item->box, box), range.from, range.length))
            continue;
        reach->has_link[item->id] = true;
        const Link link = link_of(reach->level, item->id);
        leave_link(reach, &link);
    }
    reach->tests += range.length > 0 ? query.tests : 0;
}

static void walk(Reach *reach, uint32_t area)
{
    const Box box = reach->areas.items[area].box;
    const Jump on_foot = {.area = area, .from = box};
    collect(reach, area, on_foot);
    enter_links(reach, area, on_foot);
    bool by_pit = false;
    GridQuery query = {&reach->grid, OPEN, 0};
    GRID_EACH(next, &query, box_inflate(box, 1)) {
        if (next->layers & reach->closed || !joined(box, next->box))
            continue;
        if (next->layers & LAYER_PIT)
            by_pit = true;
        else
            stand(reach, next->id);
    }
    if (by_pit)
        LIST_PUSH(reach->jumps, (Jump){area, box, jump_limit_from_ground(reach->level), false});
}

/* Ground on the way will make a jump of its own, so only a longer one goes on over it. */
static void fly(Reach *reach, Jump jump, uint32_t number)
{
    if (reach->tests > MAX_JUMP_TESTS)
        jump.length = INFINITY;
    if (jump.length == INFINITY)
        number = UINT32_MAX; /* endless jumps are all alike, so they share their marks */
    if (reach->visits[jump.area].flown == number)
        return;
    reach->visits[jump.area].flown = number;
    GridQuery query = {&reach->grid, OPEN, 0};
    LIST_PUSH(reach->flight, jump.area);
    while (reach->flight.count > 0) {
        const GridItem area = reach->areas.items[reach->flight.items[--reach->flight.count]];
        if (area.layers & LAYER_PIT) {
            collect(reach, area.id, jump);
            enter_links(reach, area.id, jump);
        }
        GRID_EACH(next, &query, box_inflate(area.box, 1)) {
            if (reach->visits[next->id].flown == number || next->layers & reach->closed ||
                !joined(area.box, next->box) || !within(next->box, jump.from, jump.length))
                continue;
            reach->visits[next->id].flown = number;
            if (!(next->layers & LAYER_PIT))
                stand(reach, next->id);
            if (next->layers & LAYER_PIT || jump.passes_ground)
                LIST_PUSH(reach->flight, next->id);
        }
    }
    reach->tests += query.tests;
}

static void flood(Reach *reach)
{
    const CompiledLevel *compiled = &reach->level->compiled;
    free(reach->visits);
    free(reach->has_pickup);
    free(reach->has_link);
    reach->visits = memory_new(reach->areas.count, sizeof *reach->visits);
    reach->has_pickup = memory_new(compiled->pickups.count, sizeof *reach->has_pickup);
    reach->has_link = memory_new(compiled->devices.count, sizeof *reach->has_link);
    reach->missing = compiled->pickups.count;
    reach->jumps.count = 0;

    const Vec2 start = box_centre(compiled->start.box);
    const GridItem *first =
        grid_any(&(GridQuery){&reach->grid, OPEN, 0}, (Box){start.x, start.y, 1, 1});
    if (first)
        stand(reach, first->id);
    /* Jumps are costly, so they are tried only while walking leaves something out of reach. */
    for (uint32_t jumps = 0;
         reach->walks.count > 0 || (reach->jumps.count > 0 && reach->missing > 0);) {
        if (reach->walks.count > 0)
            walk(reach, reach->walks.items[--reach->walks.count]);
        else
            fly(reach, reach->jumps.items[--reach->jumps.count], ++jumps);
    }
}

Reach *reach_new(const Level *level)
{
    Reach *reach = memory_new(1, sizeof *reach);
    reach->level = level;
    const uint32_t walls = lasting_walls(level);
    if (!find_areas(reach, walls | LAYER_DOORS | lasting_pits(level), MAX_AREAS))
        find_areas(reach, walls, SIZE_MAX);
    reach->grid = grid_build(level->compiled.terrain.size, reach->areas.items, reach->areas.count);
    do { /* once more for each time that a key opens something */
        reach->closed = reach->grid.layers & LAYER_DOORS & ~reach->keys;
        flood(reach);
    } while (reach->closed & reach->keys);
    return reach;
}

void reach_free(Reach *reach)
{
    free(reach->areas.items);
    grid_free(&reach->grid);
    free(reach->visits);
    free(reach->has_pickup);
    free(reach->has_link);
    free(reach->walks.items);
    free(reach->flight.items);
    free(reach->jumps.items);
    free(reach);
}

bool reach_has_pickup(const Reach *reach, size_t pickup)
{
    return reach->has_pickup[pickup];
}

bool reach_touches(const Reach *reach, Box box)
{
    GridQuery query = {&reach->grid, OPEN, 0};
    GRID_EACH(area, &query, grown(box))
        if (reach->visits[area->id].stood)
            return true;
    return false;
}
