#include "editor/stroke.h"

#include "collision/slide.h"
#include "editor/air.h"
#include "editor/paint.h"
#include "editor/selection.h"

#include <stdlib.h>

bool pen_paints(Pen pen)
{
    return pen.erases || thing_has(pen.kind, TRAIT_PAINTED);
}

bool pen_draws_paths(Pen pen)
{
    return !pen.erases && thing_has(pen.kind, TRAIT_PATH | TRAIT_TWO_ENDS) &&
           !thing_has(pen.kind, TRAIT_STRAIGHT);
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

static bool is_on_floater(const Level *level, Point at)
{
    const Selection picked = selection_at(level, point_to_vec2(at));
    Clip clip = clip_copy(level, picked);
    const bool floater = clip.things.count > 0 && air_can_float(clip.things.items[0].kind);
    clip_free(&clip);
    return floater;
}

/* A stroke that starts on a coin or a spark is meant for those, and leaves the pits under them. */
static void erase_under(Level *level, const Clip *blocks, Point start)
{
    Box *boxes = memory_new(blocks->things.count, sizeof *boxes);
    for (size_t i = 0; i < blocks->things.count; i++) {
        const Thing *block = &blocks->things.items[i];
        boxes[i] = (Box){(float)block->x, (float)block->y, (float)block->w, (float)block->h};
    }
    edit_erase(level, boxes, blocks->things.count,
               is_on_floater(level, start) ? ERASE_BUT_PITS : ERASE_ALL);
    free(boxes);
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
    Thing thing = pen_fresh_thing(pen);
    if (thing_has(pen.kind, TRAIT_STRAIGHT)) {
        const Box line = straight_line(level, pen, ends[0], ends[1]);
        ends[0] = (Point){(int32_t)line.x, (int32_t)line.y};
        ends[1] = (Point){(int32_t)(line.x + line.w), (int32_t)(line.y + line.h)};
        thing.gap = (int32_t)min_of((float)thing.gap, 0.75F * (line.w + line.h));
    }
    if (thing_has(pen.kind, TRAIT_AIMED))
        aim_thing(&thing, ends[0], ends[1], mirror);
    if (!thing_has(pen.kind, TRAIT_PATH | TRAIT_TWO_ENDS)) {
        const Point at = ends[thing_has(pen.kind, TRAIT_AIMED) || pen.kind == THING_ARM ? 0 : 1];
        thing.x = at.x;
        thing.y = at.y;
        if (pen.kind == THING_ARM)
            aim_arm(&thing, ends[1], mirror);
        clip_add(clip, thing, NULL);
    } else if (count > 1 || !pen_draws_paths(pen)) {
        const bool two = thing_has(pen.kind, TRAIT_TWO_ENDS);
        thing.point_count = two ? 2 : (uint32_t)count;
        clip_add(clip, thing, two ? ends : points);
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
    /* A portal from one place to its reflection is its own reflection. */
    const Point first = stroke->points.items[0],
                last = stroke->points.items[stroke->points.count - 1];
    const Point image = point_mirrored(level, first, mirror);
    const bool same = mirror && !stroke->pen.erases && stroke->pen.kind == THING_PORTAL &&
                      image.x == last.x && image.y == last.y;
    return across || down || same;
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
        const bool click = pen.erases && count == 1; /* it takes one thing, by any part of it */
        const Selection picked =
            click ? selection_at(level, point_to_vec2(points[0])) : (Selection){0};
        if (picked.thing)
            selection_erase(level, picked);
        else if (pen_paints(pen))
            paint_shape(&clip, pen, points, count, mirror);
        else
            place_one(level, &clip, pen, points, count, mirror);
    }
    if (pen.erases)
        erase_under(level, &clip, stroke->points.items[0]);
    else
        edit_place(level, &clip);
    clip_free(&clip);
    free(points);
}
