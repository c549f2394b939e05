/* The four kinds of drone that the waves bring: how each moves, and what a shot does to it. */
#include "sim/swarm/swarm.h"

static const struct {
    float speed;   /* times the rule swarm_speed */
    float agility; /* the share of its velocity that it turns towards the player each tick */
    uint8_t hits;  /* to kill it */
    int32_t score;
} BREEDS[DRONE_KIND_COUNT] = {
    [DRONE_FALLER] = {1.5F, 0, 1, 2},
    [DRONE_FOLLOWER] = {1.2F, 0.03F, 1, 3},
    [DRONE_ARMOURED] = {0.6F, 0.03F, ARMOURED_HITS, 10},
    [DRONE_FLOCKER] = {0.7F, 0.002F, 1, 1},
};

enum { RECOIL_RADIUS = 160, RECOIL_SPEED = 480, SHOVE_SPEED = 4 /* for each pixel of overlap */ };

Vec2 breed_velocity(const World *world, DroneKind kind, Vec2 direction)
{
    return vec2_scale(direction, BREEDS[kind].speed * (float)world->rules.swarm_speed);
}

static Slide fly(Step *step, Drone *drone)
{
    return drone_fly(step, drone, 2 * drone_body(step->world, drone).radius);
}

void faller_move(Step *step, Drone *drone)
{
    if (fly(step, drone).stopped_y)
        drone->kind = DRONE_NONE;
}

void hunter_move(Step *step, Drone *drone)
{
    const Vec2 toward = vec2_unit(vec2_sub(box_centre(step->world->player.box), drone->at));
    drone->velocity =
        vec2_between(drone->velocity, breed_velocity(step->world, drone->kind, toward),
                     BREEDS[drone->kind].agility);
    const Slide moved = fly(step, drone);
    if (moved.stopped_x)
        drone->velocity.x = -drone->velocity.x;
    if (moved.stopped_y)
        drone->velocity.y = -drone->velocity.y;
}

static bool is_hunter(const Drone *drone)
{
    return BREEDS[drone->kind].agility > 0;
}

static void shove(void *drones, const Member *first, const Member *second)
{
    Drone *a = (Drone *)drones + first->id, *b = (Drone *)drones + second->id;
    if (!is_hunter(a) || !is_hunter(b))
        return;
    const Vec2 apart = vec2_sub(a->at, b->at);
    const float overlap = first->circle.radius + second->circle.radius - vec2_length(apart);
    const Vec2 push = vec2_scale(vec2_unit(apart), overlap * SHOVE_SPEED);
    a->velocity = vec2_add(a->velocity, push);
    b->velocity = vec2_sub(b->velocity, push);
}

void breeds_keep_apart(World *world, Crowd *crowd)
{
    crowd_pairs(crowd, shove, world->drones);
}

/* A hit throws the pack off the player, so that one mistake does not cost every heart. */
void breeds_recoil(World *world)
{
    const Circle near = {box_centre(world->player.box), RECOIL_RADIUS};
    for (Drone *drone = swarm_pool(world); drone < world->drones + world->drone_count; drone++)
        if (is_hunter(drone) && circle_holds(near, drone->at))
            drone->velocity = vec2_scale(vec2_unit(vec2_sub(drone->at, near.centre)), RECOIL_SPEED);
}

void breed_take_shot(Step *step, Drone *drone)
{
    World *world = step->world;
    const DroneKind kind = drone->kind;
    if (BREEDS[kind].hits == 0 || ++drone->state < BREEDS[kind].hits) {
        step_emit(step, EVENT_DENT, drone->at, (int32_t)kind);
        return;
    }
    world->score += (int64_t)BREEDS[kind].score * world->multiplier;
    swarm_of(world)->kills++;
    step_emit(step, EVENT_KILL, drone->at, (int32_t)kind);
    drone->kind = DRONE_NONE;
}
