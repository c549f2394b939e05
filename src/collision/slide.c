#include "collision/slide.h"

#include <float.h>

/* One axis of a box. */
typedef struct {
    float start, size;
} Extent;

/* Shortens a move to `to` if the wall is in its way. */
static float stop_short(Extent mover, float to, Extent wall)
{
    if (wall.start + wall.size <= mover.start)
        return max_of(to, wall.start + wall.size);
    if (mover.start + mover.size > wall.start) /* it starts inside the wall, which lets it go */
        return to;
    float flush = wall.start - mover.size;
    if (flush + mover.size > wall.start) /* a fractional size rounded into the wall */
        flush -= (abs_of(wall.start) + mover.size) * FLT_EPSILON;
    return min_of(to, flush);
}

/* Each axis searches a pixel more than it needs, so that rounding cannot hide a wall. */
Slide slide(GridQuery *walls, Box box, Vec2 move)
{
    const Vec2 size = walls->grid->size, wanted = {box.x + move.x, box.y + move.y};
    if (move.x != 0) {
        float x = clamp(wanted.x, 0, size.x - box.w);
        const Box way = {min_of(box.x, x) - 1, box.y, box.w + abs_of(x - box.x) + 2, box.h};
        GRID_EACH(wall, walls, way)
            x = stop_short((Extent){box.x, box.w}, x, (Extent){wall->box.x, wall->box.w});
        box.x = x;
    }
    if (move.y != 0) {
        float y = clamp(wanted.y, 0, size.y - box.h);
        const Box way = {box.x, min_of(box.y, y) - 1, box.w, box.h + abs_of(y - box.y) + 2};
        GRID_EACH(wall, walls, way)
            y = stop_short((Extent){box.y, box.h}, y, (Extent){wall->box.y, wall->box.h});
        box.y = y;
    }
    return (Slide){box, box.x != wanted.x, box.y != wanted.y};
}
