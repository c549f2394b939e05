/* A flood spreads from the start's area to its neighbours, on foot and by jumps and links. */
#include "sim/reach.h"

#include "sim/areas.h"
#include "sim/links.h"

#include <stdlib.h>

enum {
    MAX_JUMP_TESTS = 20000000,        /* after this much searching, every pit counts as crossable */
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
    Areas areas;
    Grid grid;
    Visit *visits;
    bool *has_pickup;
    bool *has_link;        /* for each device */
    size_t missing;        /* pickups */
    uint32_t closed, keys; /* door layers */
    LIST(uint32_t) walks, flight;
    LIST(Jump) jumps;
    uint64_t tests; /* made by jumps */
};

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
        const Box zone = touching_zone(box_inflate(pickup->box, margin));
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
    GridQuery query = {&reach->grid, LAYER_AREA, 0};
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
    GridQuery query = {&reach->grid, LAYER_AREA, 0};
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
    GridQuery query = {&reach->grid, LAYER_AREA, 0};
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
        grid_any(&(GridQuery){&reach->grid, LAYER_AREA, 0}, (Box){start.x, start.y, 1, 1});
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
    reach->areas = areas_of(level);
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
    GridQuery query = {&reach->grid, LAYER_AREA, 0};
    GRID_EACH(area, &query, touching_zone(box))
        if (reach->visits[area->id].stood)
            return true;
    return false;
}
