/* Where a moving point first enters a shape. The whole path is examined, so no speed steps over
 * anything. For a moving circle, add its radius to the shape.
 *
 * Each answer is a share of the path: 0 at its start, which is also the answer from inside the
 * shape, up to but not including 1 at its end. As everywhere, only touching is a miss. */
#pragma once

#include "collision/grid.h"

#define SWEEP_MISS 1.0F

typedef struct {
    Vec2 from, move;
} Path;

static inline Vec2 path_point(Path path, float share)
{
    return vec2_add(path.from, vec2_scale(path.move, share));
}

static inline Box path_bounds(Path path)
{
    return box_spanning(path.from, path_point(path, 1));
}

float sweep_circle(Path path, Circle circle);
float sweep_box(Path path, Box box);
/* The first of the query's boxes, each grown by `margin`, or else the edge of the grid's area. */
float sweep_walls(Path path, float margin, GridQuery *walls);
