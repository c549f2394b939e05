#include "editor/paint.h"

#include <stdlib.h>

typedef struct {
    Clip *clip;
    Pen pen;
    Thing thing; /* what is put down, but for its place and size */
} Painting;

Thing pen_fresh_thing(Pen pen)
{
    Thing thing = THING_TYPES[pen.kind]->fresh;
    thing.kind = pen.kind;
    thing.lock = pen.lock;
    return thing;
}

static bool leaves_blocks(Pen pen)
{
    return pen.erases || thing_has(pen.kind, TRAIT_BLOCK);
}

/* One thing over the cells from one corner to the other. */
static void put(const Painting *painting, Point a, Point b)
{
    Thing thing = painting->thing;
    thing.x = a.x;
    thing.y = a.y;
    if (leaves_blocks(painting->pen)) {
        const int32_t grid = painting->pen.grid;
        thing.x = (a.x < b.x ? a.x : b.x) - grid / 2;
        thing.y = (a.y < b.y ? a.y : b.y) - grid / 2;
        thing.w = abs(b.x - a.x) + grid;
        thing.h = abs(b.y - a.y) + grid;
    }
    clip_add(painting->clip, thing, NULL);
}

/* One long block is a single line of text where it has to stand free. Devices go cell by cell, or
 * a whole row of glass would break as one pane. */
static void fill(const Painting *painting, Point a, Point b)
{
    const Pen pen = painting->pen;
    if (pen.erases || !thing_has(pen.kind, TRAIT_DEVICE)) {
        put(painting, a, b);
        return;
    }
    const Point first = {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
    for (int32_t y = first.y; y <= first.y + abs(b.y - a.y); y += pen.grid)
        for (int32_t x = first.x; x <= first.x + abs(b.x - a.x); x += pen.grid)
            put(painting, (Point){x, y}, (Point){x, y});
}

/* Where the longer leg of an L from one point to the other ends. */
static Point elbow(Point from, Point to)
{
    return abs(to.x - from.x) >= abs(to.y - from.y) ? (Point){to.x, from.y} : (Point){from.x, to.y};
}

/* Fills from corner to corner with things that point the longer way, unless that is no way. */
static void fill_aimed(Painting *painting, Point from, Point to)
{
    if (from.x == to.x && from.y == to.y)
        return;
    painting->thing = pen_fresh_thing(painting->pen);
    aim_thing(&painting->thing, from, elbow(from, to), 0);
    fill(painting, from, to);
}

static bool is_aimed(Pen pen)
{
    return !pen.erases && thing_has(pen.kind, TRAIT_AIMED);
}

static void line(Painting *painting, Point from, Point to)
{
    const Pen pen = painting->pen;
    if (is_aimed(pen)) { /* an unbroken belt, whose corners point the way that it goes on */
        fill_aimed(painting, from, elbow(from, to));
        fill_aimed(painting, elbow(from, to), to);
        return;
    }
    if (!pen.erases && leaves_blocks(pen) && (from.x == to.x || from.y == to.y)) {
        fill(painting, from, to);
        return;
    }
    const Point cells = {(to.x - from.x) / pen.grid, (to.y - from.y) / pen.grid};
    const int32_t steps = abs(cells.x) > abs(cells.y) ? abs(cells.x) : abs(cells.y);
    for (int32_t i = 0; i <= steps; i++) {
        const Vec2 way = vec2_scale(point_to_vec2(cells), (float)i / max_of((float)steps, 1));
        const Point at = {from.x + (int32_t)roundf(way.x) * pen.grid,
                          from.y + (int32_t)roundf(way.y) * pen.grid};
        put(painting, at, at);
    }
}

void paint_shape(Clip *clip, Pen pen, const Point *points, size_t count, int mirror)
{
    Painting painting = {clip, pen, pen_fresh_thing(pen)};
    const Point a = points[0], b = points[count - 1];
    const Point corners[] = {a, {b.x, a.y}, b, {a.x, b.y}};
    if (pen.shape == SHAPE_FREE && count > 1) {
        for (size_t i = 1; i < count; i++)
            line(&painting, points[i - 1], points[i]);
    } else if (a.x == b.x && a.y == b.y) {
        aim_thing(&painting.thing, a, a, mirror);
        put(&painting, a, a);
    } else if (pen.shape == SHAPE_LINE) {
        line(&painting, a, b);
    } else if (is_aimed(pen)) {
        fill_aimed(&painting, a, b);
    } else if (leaves_blocks(pen)) {
        fill(&painting, a, b);
    } else {
        for (size_t i = 0; i < COUNT_OF(corners); i++)
            line(&painting, corners[i], corners[(i + 1) % COUNT_OF(corners)]);
    }
}
