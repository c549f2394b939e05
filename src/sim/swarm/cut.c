/* A dash cuts through the waves' drones, and cuts wider the further along a chain it is. */
#include "sim/swarm/swarm.h"

enum {
    GROWING_LINKS = 5,  /* after this many, a chain cuts no wider */
    BLAST_RADIUS = 220, /* a brute takes the small drones this near with it */
};

float cut_radius(const Rules *rules, int32_t chain)
{
    const float links = clamp((float)chain - 1, 0, GROWING_LINKS);
    return (float)(rules->hurt_radius + rules->cut_reach) + links * (float)rules->cut_growth;
}

static void blast(Step *step, Player *player, Vec2 at)
{
    World *world = step->world;
    for (Drone *drone = swarm_pool(world); drone < world->drones + world->drone_count; drone++)
        if (DRONE_TYPES[drone->kind]->hits > 0 &&
            circle_holds((Circle){at, BLAST_RADIUS}, drone->at))
            breed_kill(step, player, drone, EVENT_CUT, player->multiplier);
}

/* The cut is wider than the player, so no drone of the waves is left to touch them. */
void cut_drones(Step *step, Player *player)
{
    World *world = step->world;
    if (player->dash_ticks > 0 && rules_have_cuts(&world->rules))
        player->cut_ticks = world->rules.cut_ticks + 1;
    else
        count_down(&player->cut_ticks);
    if (player->cut_ticks == 0)
        return;

    const Circle edge = {box_centre(player->box), cut_radius(&world->rules, player->chain)};
    for (Drone *drone = swarm_pool(world); drone < world->drones + world->drone_count; drone++) {
        const DroneType *type = DRONE_TYPES[drone->kind];
        if (type->harmless || !circle_overlaps(edge, (Circle){drone->at, type->radius}))
            continue;
        if (drone->kind != DRONE_BRUTE) {
            breed_kill(step, player, drone, EVENT_CUT, player->multiplier);
        } else if (brute_strike(step, player, drone)) {
            breed_kill(step, player, drone, EVENT_BRUTE_DOWN, player->multiplier);
            blast(step, player, drone->at);
        }
    }
}
