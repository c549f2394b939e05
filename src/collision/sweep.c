#include "collision/sweep.h"

float sweep_circle(Path path, Circle circle)
{
    if (circle_holds(circle, path.from))
        return 0;
    const Vec2 ahead = vec2_sub(circle.centre, path.from);
    const float along = vec2_dot(ahead, path.move);
    if (along <= 0)
        return SWEEP_MISS;
    /* Working back from the nearest approach keeps its precision on a long path, where the
     * quadratic formula subtracts two huge numbers. */
    const float length_squared = vec2_dot(path.move, path.move), nearest = along / length_squared;
    const Vec2 aside = vec2_sub(ahead, vec2_scale(path.move, nearest));
    const float depth = circle.radius * circle.radius - vec2_dot(aside, aside);
    return depth > 0 ? clamp(nearest - sqrtf(depth / length_squared), 0, SWEEP_MISS) : SWEEP_MISS;
}

/* The shares between which the point is within a box along one axis. */
typedef struct {
    float enter, leave;
} Visit;

static Visit visit_axis(float from, float move, float low, float size)
{
    if (move == 0)
        return (Visit){0, from >= low && from < low + size ? INFINITY : 0};
    const float a = (low - from) / move, b = (low + size - from) / move;
    return (Visit){min_of(a, b), max_of(a, b)};
}

static Visit visit_box(Path path, Box box)
{
    const Visit x = visit_axis(path.from.x, path.move.x, box.x, box.w);
    const Visit y = visit_axis(path.from.y, path.move.y, box.y, box.h);
    return (Visit){max_of(max_of(x.enter, y.enter), 0), min_of(x.leave, y.leave)};
}

float sweep_box(Path path, Box box)
{
    const Visit visit = visit_box(path, box);
    return visit.enter < visit.leave ? min_of(visit.enter, SWEEP_MISS) : SWEEP_MISS;
}

float sweep_walls(Path path, float margin, GridQuery *walls)
{
    const Box area = {0, 0, walls->grid->size.x, walls->grid->size.y};
    float first = clamp(visit_box(path, area).leave, 0, SWEEP_MISS);
    GRID_EACH(wall, walls, box_inflate(path_bounds(path), margin + 1))
        first = min_of(first, sweep_box(path, box_inflate(wall->box, margin)));
    return first;
}
