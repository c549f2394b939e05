#include "editor/stroke.h"

#include "collision/slide.h"
#include "editor/selection.h"

#include <stdlib.h>

bool pen_paints(Pen pen)
{
    return pen.erases || thing_has(pen.kind, TRAIT_PAINTED);
}

bool pen_draws_paths(Pen pen)
{
    return !pen.erases && thing_has(pen.kind, TRAIT_PATH);
}

/* On the fine grid a block fills a cell, but anything else stands where cells meet, so that the
 * middles of tiles are still among its places. */
static int32_t snap(Pen pen, float position, int32_t size)
{
    const int32_t pixel = (int32_t)clamp(position, 0, (float)size - 1);
    if (pen.grid == TILE_SIZE || pen.erases || thing_has(pen.kind, TRAIT_BLOCK))
        return pixel / pen.grid * pen.grid + pen.grid / 2;
    return (pixel + pen.grid / 2) / pen.grid * pen.grid;
}

Point pen_snap(Pen pen, const Level *level, Vec2 at)
{
    return (Point){snap(pen, at.x, level->width), snap(pen, at.y, level->height)};
}

Point point_mirrored(const Level *level, Point point, int mirror)
{
    return (Point){mirror & MIRROR_ACROSS ? level->width - point.x : point.x,
                   mirror & MIRROR_DOWN ? level->height - point.y : point.y};
}

static Thing fresh_thing(Pen pen)
{
    Thing thing = THING_TYPES[pen.kind]->fresh;
    thing.kind = pen.kind;
    thing.lock = pen.lock;
    return thing;
}

/* Fills the cells from one corner to the other. An eraser leaves blocks, to mark what goes. */
static void paint(Clip *clip, Pen pen, Point a, Point b)
{
    const Box box =
        box_inflate(box_spanning(point_to_vec2(a), point_to_vec2(b)), (float)pen.grid / 2);
    const bool block = pen.erases || thing_has(pen.kind, TRAIT_BLOCK);
    Thing thing = fresh_thing(pen);
    thing.x = block ? (int32_t)box.x : a.x;
    thing.y = block ? (int32_t)box.y : a.y;
    thing.w = block ? (int32_t)box.w : 0;
    thing.h = block ? (int32_t)box.h : 0;
    clip_add(clip, thing, NULL);
}

static void paint_line(Clip *clip, Pen pen, Point from, Point to)
{
    if (!pen.erases && thing_has(pen.kind, TRAIT_BLOCK) && (from.x == to.x || from.y == to.y)) {
        paint(clip, pen, from, to); /* one long block, where it has to stand free */
        return;
    }
    const Point cells = {(to.x - from.x) / pen.grid, (to.y - from.y) / pen.grid};
    const int32_t steps = abs(cells.x) > abs(cells.y) ? abs(cells.x) : abs(cells.y);
    for (int32_t i = 0; i <= steps; i++) {
        const Vec2 way = vec2_scale(point_to_vec2(cells), (float)i / max_of((float)steps, 1));
        const Point at = {from.x + (int32_t)roundf(way.x) * pen.grid,
                          from.y + (int32_t)roundf(way.y) * pen.grid};
        paint(clip, pen, at, at);
    }
}

static void erase_under(Level *level, const Clip *blocks)
{
    Box *boxes = memory_new(blocks->things.count, sizeof *boxes);
    for (size_t i = 0; i < blocks->things.count; i++) {
        const Thing *block = &blocks->things.items[i];
        boxes[i] = (Box){(float)block->x, (float)block->y, (float)block->w, (float)block->h};
    }
    edit_erase(level, boxes, blocks->things.count);
    free(boxes);
}

static void paint_shape(Level *level, Clip *clip, Pen pen, const Point *points, size_t count)
{
    const Point a = points[0], b = points[count - 1];
    const Point corners[] = {a, {b.x, a.y}, b, {a.x, b.y}};
    const Selection picked = selection_at(level, point_to_vec2(a));
    if (pen.erases && count == 1 && picked.thing) /* a click takes one thing, by any part of it */
        selection_erase(level, picked);
    else if (pen.shape == SHAPE_LINE || count == 1)
        paint_line(clip, pen, a, b);
    else if (pen.shape == SHAPE_FREE)
        for (size_t i = 1; i < count; i++)
            paint_line(clip, pen, points[i - 1], points[i]);
    else if (pen.erases || thing_has(pen.kind, TRAIT_BLOCK))
        paint(clip, pen, a, b);
    else
        for (size_t i = 0; i < COUNT_OF(corners); i++)
            paint_line(clip, pen, corners[i], corners[(i + 1) % COUNT_OF(corners)]);
}

/* Turns a fresh thing to the nearest of the eight ways, or only mirrors it after a click. */
static void aim(Thing *thing, Point from, Point to, int mirror)
{
    const int32_t x = to.x - from.x, y = to.y - from.y;
    const int32_t speed = thing->vx;
    if (x == 0 && y == 0) {
        thing->vx *= mirror & MIRROR_ACROSS ? -1 : 1;
        thing->vy *= mirror & MIRROR_DOWN ? -1 : 1;
    } else {
        thing->vx = 2 * abs(x) > abs(y) ? x / abs(x) * speed : 0;
        thing->vy = 2 * abs(y) > abs(x) ? y / abs(y) * speed : 0;
    }
}

static Box wall_to_wall(const Level *level, Point at, Vec2 axis)
{
    GridQuery walls = {&level->compiled.terrain, LAYER_SOLID, 0};
    const Box dot = box_around(point_to_vec2(at), 2, 2);
    const Box low = slide(&walls, dot, vec2_scale(axis, -LEVEL_MAX_SIDE)).box,
              high = slide(&walls, dot, vec2_scale(axis, LEVEL_MAX_SIDE)).box;
    return box_spanning(vec2_sub(box_centre(low), axis), vec2_add(box_centre(high), axis));
}

/* A click bars the narrower way through that place; a drag, the cells that it covers. */
static Box straight_line(const Level *level, Pen pen, Point from, Point to)
{
    if (from.x == to.x && from.y == to.y) {
        const Box across = wall_to_wall(level, from, (Vec2){1, 0}),
                  down = wall_to_wall(level, from, (Vec2){0, 1});
        return across.w < down.h ? across : down;
    }
    const Box drag = box_spanning(point_to_vec2(from), point_to_vec2(to));
    const float rim = pen.grid == TILE_SIZE ? TILE_SIZE / 2.0F : 0;
    return drag.w > drag.h ? (Box){drag.x - rim, (float)from.y, drag.w + 2 * rim, 0}
                           : (Box){(float)from.x, drag.y - rim, 0, drag.h + 2 * rim};
}

static void place_one(const Level *level, Clip *clip, Pen pen, const Point *points, size_t count,
                      int mirror)
{
    Point ends[] = {points[0], points[count - 1]};
    Thing thing = fresh_thing(pen);
    if (thing_has(pen.kind, TRAIT_STRAIGHT)) {
        const Box line = straight_line(level, pen, ends[0], ends[1]);
        ends[0] = (Point){(int32_t)line.x, (int32_t)line.y};
        ends[1] = (Point){(int32_t)(line.x + line.w), (int32_t)(line.y + line.h)};
        thing.gap = (int32_t)min_of((float)thing.gap, 0.75F * (line.w + line.h));
    }
    if (thing_has(pen.kind, TRAIT_AIMED))
        aim(&thing, ends[0], ends[1], mirror);
    if (thing_has(pen.kind, TRAIT_TWO_ENDS)) {
        thing.point_count = 2;
        clip_add(clip, thing, ends);
    } else if (!thing_has(pen.kind, TRAIT_PATH)) {
        const Point at = ends[thing_has(pen.kind, TRAIT_AIMED) ? 0 : 1];
        thing.x = at.x;
        thing.y = at.y;
        clip_add(clip, thing, NULL);
    } else if (count > 1) {
        thing.point_count = (uint32_t)count;
        clip_add(clip, thing, points);
    }
}

/* A stroke along a mirror's own line would put two hazards in one place. */
static bool lies_on_mirror(const Level *level, const Stroke *stroke, int mirror)
{
    bool across = mirror & MIRROR_ACROSS, down = mirror & MIRROR_DOWN;
    for (size_t i = 0; i < stroke->points.count; i++) {
        across &= 2 * stroke->points.items[i].x == level->width;
        down &= 2 * stroke->points.items[i].y == level->height;
    }
    return across || down;
}

void stroke_apply(Level *level, const Stroke *stroke)
{
    assert(stroke->points.count > 0);
    const Pen pen = stroke->pen;
    const size_t count = stroke->points.count;
    if (!pen.erases && pen.kind == THING_EXIT && level->compiled.exit_count == 1)
        edit_remove_all(level, THING_EXIT);
    Clip clip = {0};
    Point *points = memory_new(count, sizeof *points);
    for (int mirror = MIRROR_COUNT; mirror-- > 0;) { /* the stroke itself comes last, on top */
        if (mirror & ~pen.mirror || lies_on_mirror(level, stroke, mirror) ||
            (mirror && !pen.erases && pen.kind == THING_PLAYER))
            continue;
        for (size_t i = 0; i < count; i++)
            points[i] = point_mirrored(level, stroke->points.items[i], mirror);
        if (pen_paints(pen))
            paint_shape(level, &clip, pen, points, count);
        else
            place_one(level, &clip, pen, points, count, mirror);
    }
    if (pen.erases)
        erase_under(level, &clip);
    else
        edit_place(level, &clip);
    clip_free(&clip);
    free(points);
}
