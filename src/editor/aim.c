#include "editor/aim.h"

#include <stdlib.h>

static const float FULL_TURN = 6.28318531F;

void aim_thing(Thing *thing, Point from, Point to, int mirror)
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

void aim_turn(Thing *thing)
{
    const int32_t vx = thing->vx;
    thing->vx = -thing->vy;
    thing->vy = vx;
}

/* Both of these are in turns, clockwise from the right. */
static float start_angle(const Thing *arm)
{
    return arm->period ? (float)(arm->phase % abs(arm->period)) / (float)arm->period : 0;
}

static void set_start_angle(Thing *arm, float turns)
{
    const int32_t ticks = abs(arm->period);
    arm->phase = ((int32_t)lroundf(turns * (float)arm->period) % ticks + ticks) % ticks;
}

void arm_reach(Thing *arm, Point tip)
{
    const Vec2 reach = point_to_vec2((Point){tip.x - arm->x, tip.y - arm->y});
    const int32_t length = (int32_t)min_of(roundf(vec2_length(reach)), LEVEL_MAX_SIDE);
    if (length <= arm->gap)
        return;
    arm->length = length;
    set_start_angle(arm, atan2f(reach.y, reach.x) / FULL_TURN);
}

void aim_arm(Thing *arm, Point tip, int mirror)
{
    if (mirror == MIRROR_ACROSS || mirror == MIRROR_DOWN)
        arm->period = -arm->period;
    set_start_angle(arm, mirror & MIRROR_ACROSS ? 0.5F : 0);
    arm_reach(arm, tip);
}

Vec2 arm_start_tip(const Thing *arm)
{
    const float angle = start_angle(arm) * FULL_TURN, length = (float)arm->length;
    return (Vec2){(float)arm->x + length * cosf(angle), (float)arm->y + length * sinf(angle)};
}

void arm_set_period(Thing *arm, int32_t period)
{
    const float turns = start_angle(arm);
    arm->period = period;
    if (period != 0)
        set_start_angle(arm, turns);
}
