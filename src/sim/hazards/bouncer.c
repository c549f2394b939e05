/* A bouncer flies straight, and turns round at walls and edges. */
#include "sim/hazards/hazards.h"

/* A whole speed moves by whole 120ths of a pixel. Rounding to them stops float error adding up. */
static float without_drift(float position)
{
    const float steps = position * TICKS_PER_SECOND;
    return (float)(int32_t)(steps + (steps < 0 ? -0.5F : 0.5F)) / TICKS_PER_SECOND;
}

/* Turning is judged after rounding, so one that lands exactly on a wall only touches it. */
static void round_and_turn(float *position, float *velocity, float wanted, bool stopped)
{
    if (*velocity == 0)
        return;
    *position = without_drift(*position);
    if (stopped && *position != without_drift(wanted))
        *velocity = -*velocity;
}

static void move(Step *step, Drone *drone)
{
    const Vec2 wanted = vec2_add(drone->at, per_tick(drone->velocity));
    const Slide moved = drone_fly(step, drone, DRONE_SIZE);
    round_and_turn(&drone->at.x, &drone->velocity.x, wanted.x, moved.stopped_x);
    round_and_turn(&drone->at.y, &drone->velocity.y, wanted.y, moved.stopped_y);
}

static const Field VX = THING_FIELD(vx, -THING_MAX_SPEED, THING_MAX_SPEED);
static const Field VY = THING_FIELD(vy, -THING_MAX_SPEED, THING_MAX_SPEED);
// clang-format off
const ThingType BOUNCER_THING = {
    .name = "bouncer", .traits = TRAIT_HAZARD | TRAIT_AIMED, .size = DRONE_SIZE,
    .fields = {&FIELD_X, &FIELD_Y, &VX, &VY}, .fresh = {.vx = FRESH_SPEED, .vy = FRESH_SPEED},
    .drone = DRONE_BOUNCER};
const DroneType BOUNCER_DRONE = {.move = move, .solid = true};
// clang-format on
