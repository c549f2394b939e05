/* An arm is a bar that turns round a point, over walls and all. It starts out pointing right. */
#include "sim/hazards/hazards.h"

#include <stdlib.h>

/* The sine of up to a quarter turn, by its series: libm's differs from one machine to another. */
static float sine(float quarters)
{
    const float x = quarters * 1.57079633F, xx = x * x;
    return x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72 * (1 - xx / 110)))));
}

static int32_t ticks_into_turn(const Thing *thing, int32_t tick)
{
    return (int32_t)(((int64_t)tick + thing->phase) % abs(thing->period));
}

static Vec2 tip(const Thing *thing, int32_t tick)
{
    const int32_t period = abs(thing->period), quarters = 4 * ticks_into_turn(thing, tick);
    const float part = (float)(quarters % period) / (float)period;
    Vec2 way = {sine(1 - part), sine(part)};
    for (int32_t i = 0; i < quarters / period; i++)
        way = (Vec2){-way.y, way.x};
    if (thing->period < 0)
        way.y = -way.y;
    return vec2_add((Vec2){(float)thing->x, (float)thing->y},
                    vec2_scale(way, (float)thing->length));
}

Path arm_bar(const Level *level, const Drone *arm)
{
    const Thing *thing = drone_thing(level, arm);
    const Vec2 pivot = {(float)thing->x, (float)thing->y};
    const Vec2 inner = vec2_between(pivot, arm->at, (float)thing->gap / (float)thing->length);
    return (Path){inner, vec2_sub(arm->at, inner)};
}

static void place(Level *level, Drone *drone)
{
    drone->at = tip(drone_thing(level, drone), 0);
}

static void move(Step *step, Drone *drone)
{
    const Thing *thing = drone_thing(step->world->level, drone);
    drone->at = tip(thing, step->world->tick);
    if (ticks_into_turn(thing, step->world->tick) == 0)
        step_emit(step, (Event){EVENT_SWING, drone->at, .player = NO_PLAYER});
}

static bool touches(const Level *level, const Drone *drone, Circle body, Vec2 *contact)
{
    const Path bar = arm_bar(level, drone);
    const float along = vec2_dot(vec2_sub(body.centre, bar.from), bar.move);
    *contact = path_point(bar, clamp(along / vec2_dot(bar.move, bar.move), 0, 1));
    return circle_overlaps(body, (Circle){*contact, ARM_THICKNESS / 2.0F});
}

static const char *problem(const Level *level, const Thing *thing)
{
    (void)level;
    if (thing->period == 0)
        return "an arm's period cannot be 0; a negative one turns it anticlockwise";
    return thing->gap >= thing->length ? "an arm must be longer than its gap" : NULL;
}

static const Field LENGTH = THING_FIELD(length, 1, LEVEL_MAX_SIDE);
static const Field PERIOD = THING_FIELD(period, -30000, 30000);
static const Field GAP = THING_FIELD(gap, 0, LEVEL_MAX_SIDE);
// clang-format off
const ThingType ARM_THING = {
    .name = "arm", .traits = TRAIT_HAZARD | TRAIT_MOUNTED, .size = PICKUP_SIZE,
    .fields = {&FIELD_X, &FIELD_Y, &LENGTH, &PERIOD}, .options = {&FIELD_PHASE, &GAP},
    .fresh = {.length = 3 * TILE_SIZE, .period = 4 * TICKS_PER_SECOND}, .drone = DRONE_ARM,
    .problem = problem, .place = place};
const DroneType ARM_DRONE = {.move = move, .touches = touches};
// clang-format on
