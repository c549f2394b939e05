/* Points, boxes and circles, and whether they overlap.
 *
 * Two conventions hold everywhere. Shapes that only touch do not overlap, so a box can rest flush
 * against a wall. A box holds its left and top edges but not its right and bottom, so a point on
 * the seam between two tiles is in exactly one of them. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    float x, y;
} Vec2;

/* By its top-left corner; y grows downwards. */
typedef struct {
    float x, y, w, h;
} Box;

typedef struct {
    Vec2 centre;
    float radius;
} Circle;

static inline float min_of(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_of(float a, float b)
{
    return a > b ? a : b;
}

static inline float abs_of(float value)
{
    return fabsf(value);
}

static inline float clamp(float value, float low, float high)
{
    return max_of(low, min_of(value, high));
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, float factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

static inline float vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_length(Vec2 v)
{
    return sqrtf(vec2_dot(v, v));
}

/* The same way with length 1; zero stays zero. */
static inline Vec2 vec2_unit(Vec2 v)
{
    const float length = vec2_length(v);
    return length > 0 ? (Vec2){v.x / length, v.y / length} : v;
}

static inline Vec2 vec2_between(Vec2 from, Vec2 to, float share)
{
    return vec2_add(from, vec2_scale(vec2_sub(to, from), share));
}

static inline Box box_around(Vec2 centre, float w, float h)
{
    return (Box){centre.x - w / 2, centre.y - h / 2, w, h};
}

/* The smallest box that holds both points. */
static inline Box box_spanning(Vec2 a, Vec2 b)
{
    return (Box){min_of(a.x, b.x), min_of(a.y, b.y), abs_of(a.x - b.x), abs_of(a.y - b.y)};
}

static inline Vec2 box_centre(Box box)
{
    return (Vec2){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Box box_moved(Box box, Vec2 by)
{
    return (Box){box.x + by.x, box.y + by.y, box.w, box.h};
}

/* Moves every edge outwards by `margin`. */
static inline Box box_inflate(Box box, float margin)
{
    return (Box){box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin};
}

/* Moves the box as little as puts it inside `bounds`. */
static inline Box box_clamp(Box box, Box bounds)
{
    return (Box){clamp(box.x, bounds.x, bounds.x + bounds.w - box.w),
                 clamp(box.y, bounds.y, bounds.y + bounds.h - box.h), box.w, box.h};
}

/* The part that two overlapping boxes share. */
static inline Box box_intersection(Box a, Box b)
{
    const float x = max_of(a.x, b.x), y = max_of(a.y, b.y);
    return (Box){x, y, min_of(a.x + a.w, b.x + b.w) - x, min_of(a.y + a.h, b.y + b.h) - y};
}

static inline Vec2 box_nearest_point(Box box, Vec2 to)
{
    return (Vec2){clamp(to.x, box.x, box.x + box.w), clamp(to.y, box.y, box.y + box.h)};
}

static inline bool box_holds(Box box, Vec2 point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* Whether all of `inner` is inside `outer`. */
static inline bool box_covers(Box outer, Box inner)
{
    return outer.x <= inner.x && inner.x + inner.w <= outer.x + outer.w && outer.y <= inner.y &&
           inner.y + inner.h <= outer.y + outer.h;
}

/* One against a few: the index of the first that overlaps, or `count`. For many, see grid.h. */
static inline size_t box_first_overlap(Box box, const Box *others, size_t count)
{
    size_t i = 0;
    while (i < count && !box_overlaps(box, others[i]))
        i++;
    return i;
}

static inline Box circle_bounds(Circle circle)
{
    return box_around(circle.centre, 2 * circle.radius, 2 * circle.radius);
}

static inline bool circle_holds(Circle circle, Vec2 point)
{
    const Vec2 apart = vec2_sub(point, circle.centre);
    return vec2_dot(apart, apart) < circle.radius * circle.radius;
}

static inline bool circle_overlaps(Circle a, Circle b)
{
    return circle_holds((Circle){a.centre, a.radius + b.radius}, b.centre);
}

static inline bool circle_overlaps_box(Circle circle, Box box)
{
    return circle_holds(circle, box_nearest_point(box, circle.centre));
}
