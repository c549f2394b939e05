/* A charger that sees the player along its row or column winds up, then runs to the wall. */
#include "sim/hazards/hazards.h"

/* The way to the player, or zero if they are out of line or behind a wall. */
static Vec2 look(Step *step, const Drone *drone)
{
    const Vec2 apart = vec2_sub(box_centre(nearest_player(step->world, drone->at)->box), drone->at);
    if (min_of(abs_of(apart.x), abs_of(apart.y)) >= TILE_SIZE / 2.0F)
        return (Vec2){0, 0};
    const Vec2 sight = abs_of(apart.x) > abs_of(apart.y) ? (Vec2){apart.x, 0} : (Vec2){0, apart.y};
    const Box line = box_inflate(box_spanning(drone->at, vec2_add(drone->at, sight)), 1);
    return grid_any(step_query(step, step->world->solid), line) ? (Vec2){0, 0} : vec2_unit(sight);
}

/* False once a wall stops the run. It halts half a tile short, in the middle of the last tile. */
static bool run(Step *step, Drone *drone)
{
    const Vec2 way = vec2_unit(drone->velocity),
               margin = vec2_scale(way, (TILE_SIZE - DRONE_SIZE) / 2.0F);
    const Vec2 wanted = vec2_add(per_tick(drone->velocity), margin);
    const Slide moved = step_slide(step, box_around(drone->at, DRONE_SIZE, DRONE_SIZE), wanted);
    const Vec2 end = vec2_sub(box_centre(moved.box), margin);
    if (vec2_dot(vec2_sub(end, drone->at), way) > 0)
        drone->at = end;
    return !moved.stopped_x && !moved.stopped_y;
}

static void enter(Drone *drone, ChargerState state, int32_t ticks)
{
    drone->state = (uint8_t)state;
    drone->timer = (int16_t)ticks;
}

static void move(Step *step, Drone *drone)
{
    const Rules *rules = &step->world->rules;
    switch ((ChargerState)drone->state) {
    case CHARGER_WATCHING:
        drone->velocity = vec2_scale(look(step, drone), (float)rules->charge_speed);
        if (drone->velocity.x != 0 || drone->velocity.y != 0) {
            enter(drone, CHARGER_WINDING_UP, rules->wind_up_ticks);
            step_emit(step, (Event){EVENT_WIND_UP, drone->at, .player = NO_PLAYER});
        }
        break;
    case CHARGER_WINDING_UP:
        if (--drone->timer == 0)
            enter(drone, CHARGER_RUNNING, 0);
        break;
    case CHARGER_RUNNING:
        if (!run(step, drone)) {
            enter(drone, CHARGER_DAZED, rules->dazed_ticks);
            step_emit(step, (Event){EVENT_CRASH, drone->at, .player = NO_PLAYER});
        }
        break;
    case CHARGER_DAZED:
        if (--drone->timer == 0)
            enter(drone, CHARGER_WATCHING, 0);
        break;
    }
}

// clang-format off
const ThingType CHARGER_THING = {
    .name = "charger", .traits = TRAIT_HAZARD, .size = DRONE_SIZE, .fields = {&FIELD_X, &FIELD_Y},
    .drone = DRONE_CHARGER};
const DroneType CHARGER_DRONE = {.move = move, .solid = true, .reacts = true};
// clang-format on
