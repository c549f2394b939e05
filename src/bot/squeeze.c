#include "bot/squeeze.h"

#include "collision/slide.h"
#include "sim/step.h"

/* Positions are measured along `side`, and are those of the box's left or top edge. */
typedef struct {
    Vec2 forward, side;
    float at;       /* the player */
    float min, max; /* where the player fits through */
    float speed;
} Gap;

static float position_along(Vec2 side, Box box)
{
    return vec2_dot((Vec2){box.x, box.y}, side);
}

static bool find_gap(const World *world, Heading forward, float range, Gap *gap)
{
    GridQuery walls = {&world->level->compiled.terrain, world->solid, 0};
    const Vec2 ahead = {forward.x, forward.y}, side = {abs_of(ahead.y), abs_of(ahead.x)};
    const Slide approach = slide(&walls, world->player.box, vec2_scale(ahead, range));
    if (!approach.stopped_x && !approach.stopped_y)
        return false;
    Box box = box_moved(approach.box, vec2_scale(ahead, 0.5F));
    const float at = position_along(side, box);
    float before = at, after = at;
    GRID_EACH(wall, &walls, box) {
        const float start = position_along(side, wall->box);
        before = min_of(before, start - PLAYER_SIZE);
        after = max_of(after, start + vec2_dot((Vec2){wall->box.w, wall->box.h}, side));
    }
    const float near = after - at < at - before ? after : before;
    *(forward.x ? &box.y : &box.x) = near;
    if (abs_of(near - at) > range || !box_covers(level_bounds(world->level), box) ||
        grid_any(&walls, box))
        return false;
    const Slide across = slide(&walls, box, vec2_scale(side, near > at ? range : -range));
    const float far = position_along(side, across.box);
    *gap = (Gap){.forward = ahead,
                 .side = side,
                 .at = at,
                 .min = min_of(near, far),
                 .max = max_of(near, far),
                 .speed = (float)world->rules.speed};
    return across.stopped_x || across.stopped_y;
}

static Heading heading_of(const Gap *gap, int32_t ahead, int32_t aside)
{
    const Vec2 sum =
        vec2_add(vec2_scale(gap->forward, (float)ahead), vec2_scale(gap->side, (float)aside));
    return (Heading){(int8_t)sum.x, (int8_t)sum.y};
}

/* This must round exactly as the rules do. */
static float position_after(const Gap *gap, float at, Heading heading)
{
    const Vec2 velocity = vec2_scale(vec2_unit((Vec2){heading.x, heading.y}), gap->speed);
    return at + vec2_dot(per_tick(velocity), gap->side);
}

/* The heading that puts the player in line in one tick, or zero. Its slope must be a very good
 * fraction for the exact one, and Euclid's algorithm lists those: a continued fraction. */
static Heading last_step(const Gap *gap, float at)
{
    const float sine = ((gap->min + gap->max) / 2 - at) * TICKS_PER_SECOND / gap->speed;
    if (abs_of(sine) >= 1)
        return (Heading){0, 0};
    const float scale = 1 << 24;
    int32_t rise = (int32_t)(abs_of(sine) * scale), run = (int32_t)(sqrtf(1 - sine * sine) * scale);
    Point slope = {0, 1}, previous = {1, 0};
    while (run > 0) {
        const int32_t times = rise / run, rest = rise % run;
        if (times > HEADING_MAX)
            break;
        const Point next = {times * slope.x + previous.x, times * slope.y + previous.y};
        if (next.x > HEADING_MAX || next.y > HEADING_MAX)
            break;
        const Heading heading = heading_of(gap, next.x, sine < 0 ? -next.y : next.y);
        const float end = position_after(gap, at, heading);
        if (end >= gap->min && end <= gap->max)
            return heading;
        previous = slope;
        slope = next;
        rise = run;
        run = rest;
    }
    return (Heading){0, 0};
}

/* A heading after which there is a last step, or zero. The shallowest are tried first, because a
 * long step could end against some other wall. */
static Heading last_step_but_one(const Gap *gap)
{
    for (int32_t size = 1; size <= HEADING_MAX; size++) {
        for (int32_t ahead = HEADING_MAX; ahead > 0; ahead--) {
            const Heading heading = heading_of(gap, ahead, gap->at < gap->min ? size : -size);
            if (!heading_is_zero(last_step(gap, position_after(gap, gap->at, heading))))
                return heading;
        }
    }
    return (Heading){0, 0};
}

bool squeeze_is_needed(const World *world, Heading forward, float range)
{
    Gap gap;
    return find_gap(world, forward, range, &gap);
}

Heading squeeze_heading(const World *world, Heading forward, float range)
{
    Gap gap;
    if (!find_gap(world, forward, range, &gap))
        return forward;
    const float apart = max_of(gap.min - gap.at, gap.at - gap.max);
    Heading heading = last_step(&gap, gap.at);
    if (heading_is_zero(heading) && apart < gap.speed / TICKS_PER_SECOND)
        heading = last_step_but_one(&gap);
    return heading_is_zero(heading) ? heading_of(&gap, 0, gap.at < gap.min ? 1 : -1) : heading;
}
