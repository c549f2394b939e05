#include "sim/hazards/hazards.h"

#include "sim/swarm/swarm.h"

static const struct {
    DroneKind kind;
    void (*place)(Level *level, Drone *drone); /* NULL where position and velocity are all */
} PLACES[THING_KIND_COUNT] = {
    [THING_BOUNCER] = {DRONE_BOUNCER, NULL},       [THING_PATROL] = {DRONE_PATROL, path_place},
    [THING_LOOP] = {DRONE_LOOP, path_place},       [THING_CHARGER] = {DRONE_CHARGER, NULL},
    [THING_TURRET] = {DRONE_TURRET, turret_place}, [THING_GATE] = {DRONE_GATE, gate_place},
};

static const struct {
    void (*move)(Step *step, Drone *drone);
    float radius; /* 0 for the rules' drone_radius */
} KINDS[DRONE_KIND_COUNT] = {
    [DRONE_BOUNCER] = {bouncer_move, 0},
    [DRONE_PATROL] = {path_move, 0},
    [DRONE_LOOP] = {path_move, 0},
    [DRONE_CHARGER] = {charger_move, 0},
    [DRONE_TURRET] = {turret_move, 0},
    [DRONE_BOLT] = {bolt_move, BOLT_RADIUS},
    [DRONE_GATE] = {gate_move, 0},
    [DRONE_WARNING] = {warning_move, 0},
    [DRONE_FALLER] = {faller_move, FALLER_RADIUS},
    [DRONE_FOLLOWER] = {hunter_move, FOLLOWER_RADIUS},
    [DRONE_ARMOURED] = {hunter_move, ARMOURED_RADIUS},
    [DRONE_FLOCKER] = {hunter_move, FLOCKER_RADIUS},
};

void hazard_place(Level *level, uint32_t thing)
{
    const Thing *placed = &level->things.items[thing];
    LIST_PUSH(level->compiled.drones, (Drone){.at = {(float)placed->x, (float)placed->y},
                                              .velocity = {(float)placed->vx, (float)placed->vy},
                                              .thing = thing,
                                              .kind = (uint8_t)PLACES[placed->kind].kind});
    if (PLACES[placed->kind].place)
        PLACES[placed->kind].place(level,
                                   &level->compiled.drones.items[level->compiled.drones.count - 1]);
}

void hazards_move(Step *step)
{
    World *world = step->world;
    for (Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++)
        if (drone->kind != DRONE_NONE)
            KINDS[drone->kind].move(step, drone);
}

Circle drone_body(const World *world, const Drone *drone)
{
    const float radius = KINDS[drone->kind].radius;
    return (Circle){drone->at, radius > 0 ? radius : (float)world->rules.drone_radius};
}

Circle drone_circle(const World *world, const Drone *drone)
{
    const Circle body = drone_body(world, drone);
    const int mercy = drone->kind > DRONE_WARNING ? SWARM_MERCY : 0;
    return (Circle){body.centre, body.radius - (float)mercy};
}

static bool touches(const World *world, const Drone *drone, Circle body, Vec2 *contact)
{
    *contact = drone->at;
    if (drone->kind != DRONE_GATE)
        return circle_overlaps(body, drone_circle(world, drone));
    const GateBars gate = gate_bars(world->level, drone);
    const Box bar = gate.bars[circle_overlaps_box(body, gate.bars[0]) ? 0 : 1];
    *contact = box_nearest_point(bar, body.centre);
    return circle_overlaps_box(body, bar);
}

const Drone *hazards_touching(Step *step, Circle body, Vec2 *contact)
{
    const World *world = step->world;
    for (const Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++) {
        if (!drone_is_harmful(drone))
            continue;
        step->terrain.tests++;
        if (touches(world, drone, body, contact))
            return drone;
    }
    return NULL;
}
