#include "sim/hazards/hazards.h"

void hazard_place(Level *level, uint32_t thing)
{
    const Thing *placed = &level->things.items[thing];
    const ThingType *type = THING_TYPES[placed->kind];
    LIST_PUSH(level->compiled.drones, (Drone){.at = {(float)placed->x, (float)placed->y},
                                              .velocity = {(float)placed->vx, (float)placed->vy},
                                              .thing = thing,
                                              .kind = (uint8_t)type->drone});
    if (type->place)
        type->place(level, &level->compiled.drones.items[level->compiled.drones.count - 1]);
}

void hazards_move(Step *step)
{
    World *world = step->world;
    for (Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++)
        if (drone->kind != DRONE_NONE)
            DRONE_TYPES[drone->kind]->move(step, drone);
}

Circle drone_body(const World *world, const Drone *drone)
{
    const float radius = DRONE_TYPES[drone->kind]->radius;
    return (Circle){drone->at, radius > 0 ? radius : (float)world->rules.drone_radius};
}

Circle drone_circle(const World *world, const Drone *drone)
{
    const Circle body = drone_body(world, drone);
    return (Circle){body.centre, body.radius - DRONE_TYPES[drone->kind]->mercy};
}

const Drone *hazards_touching(Step *step, Circle body, Vec2 *contact)
{
    const World *world = step->world;
    for (const Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++) {
        const DroneType *type = DRONE_TYPES[drone->kind];
        if (type->harmless)
            continue;
        step->terrain.tests++;
        if (type->touches) {
            if (type->touches(world->level, drone, body, contact))
                return drone;
        } else if (circle_overlaps(body, drone_circle(world, drone))) {
            *contact = drone->at;
            return drone;
        }
    }
    return NULL;
}
