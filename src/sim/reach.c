/* Growing every wall by half a player turns the player into a point. The space left for that point
 * is cut into rectangles, and a flood spreads from one to its neighbours. A rectangle stands for
 * the whole-pixel positions that it holds. */
#include "sim/reach.h"

#include <stdlib.h>

enum { PATCH = 256, OPEN = 1 << 8 }; /* OPEN: a layer that every area is on */

typedef struct {
    bool stood;     /* reached on foot */
    uint32_t flown; /* the latest jump to have crossed it */
} Visit;

/* A search for where a dash can land. */
typedef struct {
    uint32_t area;
    Box from;
    float length;
} Jump;

struct Reach {
    const Level *level;
    LIST(GridItem) areas; /* layers: the doors and pits that cover each */
    Grid grid;
    Visit *visits;
    bool *has_pickup;
    uint32_t closed, keys; /* door layers */
    LIST(uint32_t) walks, flight;
    LIST(Jump) jumps;
};

/* The positions of the player's centre at which its box overlaps this one. */
static Box grown(Box box)
{
    const float half = PLAYER_SIZE / 2.0F;
    return (Box){box.x - half + 1, box.y - half + 1, box.w + PLAYER_SIZE - 1,
                 box.h + PLAYER_SIZE - 1};
}

/* Cuts `part` round the first block that changes it, then each piece round the rest. */
static void carve(Reach *reach, Box part, uint32_t layers, const GridItem *blocks, size_t count)
{
    if (part.w <= 0 || part.h <= 0 || layers & LAYER_WALL)
        return;
    while (count > 0 && (blocks->layers & layers || !box_overlaps(part, blocks->box)))
        blocks++, count--;
    if (count == 0) {
        LIST_PUSH(reach->areas, (GridItem){part, layers, (uint32_t)reach->areas.count});
        return;
    }
    const Box in = box_intersection(part, blocks->box);
    const float right = in.x + in.w, bottom = in.y + in.h;
    const Box around[] = {{part.x, part.y, part.w, in.y - part.y},
                          {part.x, bottom, part.w, part.y + part.h - bottom},
                          {part.x, in.y, in.x - part.x, in.h},
                          {right, in.y, part.x + part.w - right, in.h}};
    carve(reach, in, layers | blocks->layers, blocks + 1, count - 1);
    for (size_t i = 0; i < COUNT_OF(around); i++)
        carve(reach, around[i], layers, blocks + 1, count - 1);
}

/* Patch by patch, so that each cut looks only at the blocks nearby. */
static void find_areas(Reach *reach)
{
    const Grid *terrain = &reach->level->stage.terrain;
    const Box arena = {PLAYER_SIZE / 2.0F, PLAYER_SIZE / 2.0F, terrain->size.x - PLAYER_SIZE + 1,
                       terrain->size.y - PLAYER_SIZE + 1};
    Probe probe = {terrain, LAYER_SOLID | LAYER_PIT, 0};
    LIST(GridItem) blocks = {0};
    for (int y = 0; y < reach->level->height; y += PATCH) {
        for (int x = 0; x < reach->level->width; x += PATCH) {
            const Box patch = box_intersection((Box){(float)x, (float)y, PATCH, PATCH}, arena);
            blocks.count = 0;
            GRID_EACH(item, &probe, box_inflate(patch, PLAYER_SIZE))
                LIST_PUSH(blocks,
                          (GridItem){item->layers & LAYER_PIT ? item->box : grown(item->box),
                                     item->layers, 0});
            carve(reach, patch, OPEN, blocks.items, blocks.count);
        }
    }
    free(blocks.items);
    reach->grid = grid_build(terrain->size, reach->areas.items, reach->areas.count);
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

static float jump_length(const Rules *rules, int dashes)
{
    return (float)(dashes * rules->dash_length + 2 * rules->footing) +
           (float)rules->speed / TICKS_PER_SECOND;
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
    Probe probe = {&level->stage.terrain, LAYER_PICKUP, 0};
    GRID_EACH(item, &probe, box_inflate(box, (float)(PLAYER_SIZE + level->rules.reach))) {
        const Fixture *pickup = &level->stage.pickups.items[item->id];
        const float margin = pickup->kind == THING_EXIT ? 0 : (float)level->rules.reach;
        const Box zone = grown(box_inflate(pickup->box, margin));
        if (reach->has_pickup[item->id] || !box_overlaps(zone, box) ||
            !within(box_intersection(zone, box), range.from, range.length))
            continue;
        reach->has_pickup[item->id] = true;
        if (pickup->kind == THING_KEY)
            reach->keys |= 1U << pickup->lock;
        if (pickup->kind == THING_COIN && level->stage.terrain.layers & LAYER_PIT)
            LIST_PUSH(reach->jumps, (Jump){area, zone, jump_length(&level->rules, 2)});
    }
}

static void walk(Reach *reach, uint32_t area)
{
    const Box box = reach->areas.items[area].box;
    collect(reach, area, (Jump){area, box, 0});
    bool by_pit = false;
    Probe probe = {&reach->grid, OPEN, 0};
    GRID_EACH(next, &probe, box_inflate(box, 1)) {
        if (next->layers & reach->closed || !joined(box, next->box))
            continue;
        if (next->layers & LAYER_PIT)
            by_pit = true;
        else
            stand(reach, next->id);
    }
    if (by_pit)
        LIST_PUSH(reach->jumps, (Jump){area, box, jump_length(&reach->level->rules, 1)});
}

static void fly(Reach *reach, Jump jump, uint32_t number)
{
    Probe probe = {&reach->grid, OPEN, 0};
    LIST_PUSH(reach->flight, jump.area);
    while (reach->flight.count > 0) {
        const GridItem area = reach->areas.items[reach->flight.items[--reach->flight.count]];
        if (area.layers & LAYER_PIT)
            collect(reach, area.id, jump);
        else
            stand(reach, area.id);
        GRID_EACH(next, &probe, box_inflate(area.box, 1)) {
            if (reach->visits[next->id].flown == number || next->layers & reach->closed ||
                !joined(area.box, next->box) || !within(next->box, jump.from, jump.length))
                continue;
            reach->visits[next->id].flown = number;
            LIST_PUSH(reach->flight, next->id);
        }
    }
}

static void flood(Reach *reach)
{
    const Stage *stage = &reach->level->stage;
    free(reach->visits);
    free(reach->has_pickup);
    reach->visits = memory_new(reach->areas.count, sizeof *reach->visits);
    reach->has_pickup = memory_new(stage->pickups.count, sizeof *reach->has_pickup);

    const Vec2 start = box_centre(stage->start.box);
    const GridItem *first =
        grid_any(&(Probe){&reach->grid, OPEN, 0}, (Box){start.x, start.y, 1, 1});
    if (first)
        stand(reach, first->id);
    for (uint32_t jumps = 0; reach->walks.count > 0 || reach->jumps.count > 0;) {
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
    find_areas(reach);
    do { /* once more for each time that a key opens something */
        reach->closed = level->stage.terrain.layers & LAYER_DOORS & ~reach->keys;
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
    Probe probe = {&reach->grid, OPEN, 0};
    GRID_EACH(area, &probe, grown(box))
        if (reach->visits[area->id].stood)
            return true;
    return false;
}
