/* A bouncer flies straight, and turns round at walls and edges. */
#include "sim/hazards/hazards.h"

/* A whole speed moves by whole 120ths of a pixel. Rounding to them stops float error adding up. */
static float without_drift(float position)
{
    return (float)(int32_t)(position * TICKS_PER_SECOND + 0.5F) / TICKS_PER_SECOND;
}

void bouncer_move(Step *step, Drone *drone)
{
    const Slide moved = drone_fly(step, drone, DRONE_SIZE);
    drone->at = (Vec2){without_drift(drone->at.x), without_drift(drone->at.y)};
    if (moved.stopped_x)
        drone->velocity.x = -drone->velocity.x;
    if (moved.stopped_y)
        drone->velocity.y = -drone->velocity.y;
}
