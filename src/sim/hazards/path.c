/* A patrol follows its points there and back; a loop goes round them. Walls do not stop either. */
#include "sim/hazards/hazards.h"

static int64_t distance(Point a, Point b)
{
    const float pixels = vec2_length(vec2_sub(point_to_vec2(a), point_to_vec2(b)));
    return (int64_t)(pixels * TICKS_PER_SECOND + 0.5F);
}

/* The last point at or before `way`, by halving. */
static uint32_t last_passed(const int64_t *along, uint32_t count, int64_t way)
{
    uint32_t low = 0, high = count;
    while (high - low > 1) {
        const uint32_t middle = (low + high) / 2;
        if (along[middle] <= way)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static Vec2 position(const Level *level, const Thing *thing, int32_t tick)
{
    const Point *points = &level->points.items[thing->first_point];
    const int64_t *along = &level->compiled.along.items[thing->first_point];
    const uint32_t last = thing->point_count - 1;
    const bool loop = thing_has(thing->kind, TRAIT_CLOSED);
    const int64_t length = along[last] + (loop ? distance(points[last], points[0]) : 0);
    if (length == 0)
        return point_to_vec2(points[0]);
    const int64_t travel = thing_travel(thing, tick);
    const int64_t way = loop ? travel % length : to_and_fro(travel, length);

    const uint32_t passed = last_passed(along, thing->point_count, way);
    const uint32_t next = passed == last ? 0 : passed + 1;
    const int64_t leg = (passed == last ? length : along[next]) - along[passed];
    return vec2_between(point_to_vec2(points[passed]), point_to_vec2(points[next]),
                        leg > 0 ? (float)(way - along[passed]) / (float)leg : 0);
}

static void place(Level *level, Drone *drone)
{
    const Thing *thing = drone_thing(level, drone);
    LIST_RESERVE(level->compiled.along, level->points.count);
    const Point *points = &level->points.items[thing->first_point];
    int64_t *along = &level->compiled.along.items[thing->first_point];
    along[0] = 0;
    for (uint32_t i = 1; i < thing->point_count; i++)
        along[i] = along[i - 1] + distance(points[i - 1], points[i]);
    drone->at = position(level, thing, 0);
}

static void move(Step *step, Drone *drone)
{
    const Level *level = step->world->level;
    drone->at = position(level, drone_thing(level, drone), step->world->tick);
}

// clang-format off
const ThingType PATROL_THING = {
    .name = "patrol", .traits = TRAIT_HAZARD | TRAIT_PATH, .fields = {&FIELD_SPEED},
    .options = {&FIELD_PHASE}, .fresh = {.speed = FRESH_SPEED}, .drone = DRONE_PATROL,
    .place = place};
const ThingType LOOP_THING = {
    .name = "loop", .traits = TRAIT_HAZARD | TRAIT_PATH | TRAIT_CLOSED, .fields = {&FIELD_SPEED},
    .options = {&FIELD_PHASE}, .fresh = {.speed = FRESH_SPEED}, .drone = DRONE_LOOP,
    .place = place};
const DroneType PATROL_DRONE = {.move = move};
const DroneType LOOP_DRONE = {.move = move};
// clang-format on
