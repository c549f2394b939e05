/* What the tests of Swarm share. */
#pragma once

#include "sim/swarm/swarm.h"
#include "support.h"

#define ARENA "rules: swarm\nrule: clock_waits 0\nsize: 1280 680\nplayer: 200 340\n"

/* A scene in which no wave comes, and hunters have no speed of their own. */
static inline TestScene *quiet_scene_of_version(int version, const char *lines)
{
    char *all = string_format("coindash: %d\n" ARENA "rule: swarm_speed 0\n%s", version, lines);
    TestScene *scene = scene_new(all);
    swarm_of(scene->world)->spawn_ticks = INT32_MAX;
    free(all);
    return scene;
}

static inline TestScene *quiet_scene(const char *lines)
{
    return quiet_scene_of_version(DASH_VERSION, lines);
}

static inline Drone *put_drone(TestScene *scene, DroneKind kind, float x, float y)
{
    Drone *slot = swarm_pool(scene->world);
    while (slot->kind != DRONE_NONE)
        slot++;
    *slot = (Drone){{x, y}, .kind = (uint8_t)kind};
    return slot;
}

static inline int count_kind(const World *world, DroneKind kind)
{
    int count = 0;
    for (uint32_t i = 0; i < world->drone_count; i++)
        count += world->drones[i].kind == kind;
    return count;
}
