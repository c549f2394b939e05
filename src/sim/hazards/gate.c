/* A gate is a level or upright barrier with a safe gap. The gap slides from end to end; or, with a
 * sweep, it stays in the middle and the whole barrier travels sideways and back. */
#include "sim/hazards/hazards.h"

/* The unit vector along the barrier. Swapping its x and y gives the one across. */
static Vec2 axis(Box line)
{
    return line.w >= line.h ? (Vec2){1, 0} : (Vec2){0, 1};
}

static Vec2 gap_centre(const Level *level, const Thing *thing, int32_t tick)
{
    const Box line = thing_bounds(level, thing);
    const Vec2 along = axis(line), across = {along.y, along.x};
    const float slack = max_of(line.w + line.h - (float)thing->gap, 0);
    const float track = thing->sweep ? abs_of((float)thing->sweep) : slack;
    const int64_t way = to_and_fro(thing_travel(thing, tick), (int64_t)track * TICKS_PER_SECOND);
    const float moved = (float)way / TICKS_PER_SECOND;
    return vec2_add(box_centre(line), thing->sweep
                                          ? vec2_scale(across, thing->sweep > 0 ? moved : -moved)
                                          : vec2_scale(along, moved - slack / 2));
}

GateBars gate_bars(const Level *level, const Drone *gate)
{
    const Thing *thing = drone_thing(level, gate);
    const Box line = thing_bounds(level, thing);
    const float half = (float)thing->gap / 2, t = GATE_THICKNESS;
    const Vec2 at = gate->at;
    if (axis(line).x > 0)
        return (GateBars){{{line.x, at.y - t / 2, at.x - half - line.x, t},
                           {at.x + half, at.y - t / 2, line.x + line.w - at.x - half, t}}};
    return (GateBars){{{at.x - t / 2, line.y, t, at.y - half - line.y},
                       {at.x - t / 2, at.y + half, t, line.y + line.h - at.y - half}}};
}

Box gate_bounds(const Level *level, const Thing *thing)
{
    const Box line = thing_bounds(level, thing);
    const Vec2 sweep = vec2_scale((Vec2){axis(line).y, axis(line).x}, (float)thing->sweep);
    const Vec2 far_end = {line.x + line.w + sweep.x, line.y + line.h + sweep.y};
    return box_inflate(box_spanning((Vec2){line.x, line.y}, far_end), GATE_THICKNESS / 2.0F);
}

static void place(Level *level, Drone *drone)
{
    drone->at = gap_centre(level, drone_thing(level, drone), 0);
}

static void move(Step *step, Drone *drone)
{
    const Level *level = step->world->level;
    drone->at = gap_centre(level, drone_thing(level, drone), step->world->tick);
}

static bool touches(const Level *level, const Drone *drone, Circle body, Vec2 *contact)
{
    const GateBars gate = gate_bars(level, drone);
    const Box bar = gate.bars[circle_overlaps_box(body, gate.bars[0]) ? 0 : 1];
    *contact = box_nearest_point(bar, body.centre);
    return circle_overlaps_box(body, bar);
}

static const char *problem(const Level *level, const Thing *thing)
{
    const Box line = thing_bounds(level, thing);
    if (line.w > 0 && line.h > 0)
        return "a gate's ends must be in one row or one column";
    return (float)thing->gap >= line.w + line.h ? "a gate must be longer than its gap" : NULL;
}

static const Field GAP = THING_FIELD(gap, 0, LEVEL_MAX_SIDE);
static const Field SWEEP = THING_FIELD(sweep, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
// clang-format off
const ThingType GATE_THING = {
    .name = "gate", .traits = TRAIT_HAZARD | TRAIT_TWO_ENDS | TRAIT_STRAIGHT, .layers = LAYER_GATE,
    .fields = {&FIELD_SPEED, &GAP}, .options = {&FIELD_PHASE, &SWEEP},
    .fresh = {.speed = FRESH_SPEED / 2, .gap = 100}, .drone = DRONE_GATE, .problem = problem,
    .place = place, .barrier = gate_bounds};
const DroneType GATE_DRONE = {.move = move, .touches = touches};
// clang-format on
