/* A turret fires a bolt on every beat. Its bolts take turns in the drone slots that follow it. */
#include "sim/devices/devices.h"
#include "sim/hazards/hazards.h"

enum { MAX_BOLTS = 32, MAX_BOLT_SPEED = 2400 };

static int16_t ticks_to_shot(const Thing *thing, int32_t tick)
{
    return (int16_t)(thing->period - ((int64_t)tick + thing->phase) % thing->period);
}

static void turret_place(Level *level, Drone *drone)
{
    const Thing *thing = drone_thing(level, drone);
    const float spacing = vec2_length(per_tick(drone->velocity)) * (float)thing->period;
    const float range = vec2_length((Vec2){(float)level->width, (float)level->height});
    /* A portal can keep a bolt in the air for any distance. */
    const float needed = level->compiled.has_portals ? MAX_BOLTS : range / max_of(spacing, 1) + 1;
    const uint8_t bolts = (uint8_t)min_of(needed, MAX_BOLTS);
    drone->state = bolts;
    drone->timer = ticks_to_shot(thing, 0);
    for (int i = 0; i < bolts; i++) /* the list may move, so `drone` is not used after this */
        LIST_PUSH(level->compiled.drones, (Drone){.kind = DRONE_NONE});
}

static void turret_move(Step *step, Drone *drone)
{
    const Thing *thing = drone_thing(step->world->level, drone);
    if (--drone->timer > 0)
        return;
    drone->timer = (int16_t)thing->period;
    const int32_t turn = step->world->tick / thing->period % drone->state;
    drone[1 + turn] = (Drone){drone->at, drone->velocity, drone->thing, .kind = DRONE_BOLT};
    step_emit(step, (Event){EVENT_BOLT, drone->at, .player = NO_PLAYER});
}

/* Whatever is solid stops a bolt, as do the bars of gates. */
static void bolt_move(Step *step, Drone *drone)
{
    const Vec2 from = drone->at;
    const Slide moved = drone_fly(step, drone, 2 * BOLT_RADIUS);
    bool stopped = moved.stopped_x || moved.stopped_y;
    const Box way = box_inflate(box_spanning(from, drone->at), BOLT_RADIUS);
    GRID_EACH(item, step_query(step, LAYER_GATE), way) {
        const GateBars gate = gate_bars(step->world->level, &step->world->drones[item->id]);
        stopped |= box_first_overlap(way, gate.bars, 2) < 2;
    }
    if (!stopped && step->world->level->compiled.has_portals) {
        Box box = box_around(drone->at, 2 * BOLT_RADIUS, 2 * BOLT_RADIUS);
        if (portal_pass(step, &box, from, NO_PLAYER))
            drone->at = box_centre(box);
    }
    if (stopped)
        drone->kind = DRONE_NONE;
}

static const char *turret_problem(const Level *level, const Thing *thing)
{
    (void)level;
    return thing->vx == 0 && thing->vy == 0 ? "a turret's bolts need a speed" : NULL;
}

static const Field VX = THING_FIELD(vx, -MAX_BOLT_SPEED, MAX_BOLT_SPEED);
static const Field VY = THING_FIELD(vy, -MAX_BOLT_SPEED, MAX_BOLT_SPEED);
static const Field PERIOD = THING_FIELD(period, 1, 30000);
// clang-format off
const ThingType TURRET_THING = {
    .name = "turret", .traits = TRAIT_HAZARD | TRAIT_AIMED, .size = DRONE_SIZE,
    .fields = {&FIELD_X, &FIELD_Y, &VX, &VY, &PERIOD}, .options = {&FIELD_PHASE},
    .fresh = {.vx = 2 * FRESH_SPEED, .period = TICKS_PER_SECOND}, .drone = DRONE_TURRET,
    .problem = turret_problem, .place = turret_place};
const DroneType TURRET_DRONE = {.move = turret_move, .stays = true};
const DroneType BOLT_DRONE = {.move = bolt_move, .radius = BOLT_RADIUS};
// clang-format on
