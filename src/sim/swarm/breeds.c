/* The four kinds of small drone that the waves bring: how each moves, and what a shot does to it.
 */
#include "sim/swarm/swarm.h"

enum { RECOIL_RADIUS = 160, RECOIL_SPEED = 600, SHOVE_SPEED = 3 /* for each pixel of overlap */ };
static const float AGILITY = 0.04F; /* the share of its velocity that a hunter changes in a tick */
static const float FELLOWSHIP = 0.03F; /* and the share that it takes from one that it touches */

Vec2 breed_velocity(const World *world, DroneKind kind, Vec2 direction)
{
    return vec2_scale(direction, DRONE_TYPES[kind]->speed * (float)world->rules.swarm_speed);
}

/* Most drones are in the open, where one look round is cheaper than a slide along each axis. */
static Slide fly(Step *step, Drone *drone)
{
    const Circle body = drone_body(step->world, drone);
    const Vec2 to = vec2_add(drone->at, per_tick(drone->velocity));
    if (!swarm_is_open(step, box_inflate(box_spanning(drone->at, to), body.radius + 1)))
        return drone_fly(step, drone, 2 * body.radius);
    drone->at = to;
    return (Slide){.stopped_x = false};
}

static void faller_move(Step *step, Drone *drone)
{
    if (fly(step, drone).stopped_y)
        drone->kind = DRONE_NONE;
}

static void hunter_move(Step *step, Drone *drone)
{
    const Slide moved = fly(step, drone);
    if (moved.stopped_x)
        drone->velocity.x = -drone->velocity.x;
    if (moved.stopped_y)
        drone->velocity.y = -drone->velocity.y;
}

static bool is_hunter(const Drone *drone)
{
    return DRONE_TYPES[drone->kind]->homing > 0;
}

static void shove(void *drones, const Member *first, const Member *second)
{
    Drone *a = (Drone *)drones + first->id, *b = (Drone *)drones + second->id;
    if (!is_hunter(a) || !is_hunter(b))
        return;
    const Vec2 apart = vec2_sub(a->at, b->at);
    const float overlap = first->circle.radius + second->circle.radius - vec2_length(apart);
    const Vec2 push = vec2_add(vec2_scale(vec2_unit(apart), overlap * SHOVE_SPEED),
                               vec2_scale(vec2_sub(b->velocity, a->velocity), FELLOWSHIP));
    a->velocity = vec2_add(a->velocity, push);
    b->velocity = vec2_sub(b->velocity, push);
}

void breeds_steer(World *world, Crowd *crowd)
{
    crowd_pairs(crowd, shove, world->drones);

    for (Drone *drone = swarm_pool(world); drone < world->drones + world->drone_count; drone++) {
        if (!is_hunter(drone))
            continue;
        const Vec2 player = box_centre(nearest_player(world, drone->at)->box);
        const Vec2 way =
            vec2_between(vec2_unit(drone->velocity), vec2_unit(vec2_sub(player, drone->at)),
                         DRONE_TYPES[drone->kind]->homing);
        drone->velocity =
            vec2_between(drone->velocity, breed_velocity(world, drone->kind, way), AGILITY);
    }
}

/* A hit throws the pack off the player, so that one mistake does not cost every heart. */
void breeds_recoil(World *world, const Player *player)
{
    const Circle near = {box_centre(player->box), RECOIL_RADIUS};
    for (Drone *drone = swarm_pool(world); drone < world->drones + world->drone_count; drone++)
        if (is_hunter(drone) && circle_holds(near, drone->at))
            drone->velocity = vec2_scale(vec2_unit(vec2_sub(drone->at, near.centre)), RECOIL_SPEED);
}

void breed_kill(Step *step, Player *player, Drone *drone, EventKind how, int32_t times)
{
    player->score += (int64_t)DRONE_TYPES[drone->kind]->score * times;
    swarm_of(step->world)->kills++;
    step_emit(step, (Event){how, drone->at, player->number, .drone = drone->kind});
    drone->kind = DRONE_NONE;
}

void breed_take_shot(Step *step, Player *shooter, Drone *drone)
{
    const DroneKind kind = drone->kind;
    if (DRONE_TYPES[kind]->hits == 0 || ++drone->state < DRONE_TYPES[kind]->hits) {
        step_emit(step, (Event){EVENT_DENT, drone->at, shooter->number, .drone = kind});
        return;
    }
    /* Where the dash cuts, the multiplier is for cuts alone. */
    breed_kill(step, shooter, drone, EVENT_KILL,
               rules_have_cuts(&step->world->rules) ? 1 : shooter->multiplier);
}

// clang-format off
const DroneType FALLER_DRONE = {
    .move = faller_move, .radius = 11, .mercy = 2, .hits = 1, .score = 2, .speed = 1.7F};
const DroneType FOLLOWER_DRONE = {
    .move = hunter_move, .radius = 12, .mercy = 2, .hits = 1, .score = 3, .speed = 1.5F,
    .homing = 0.8F};
const DroneType ARMOURED_DRONE = {
    .move = hunter_move, .radius = 18, .mercy = 2, .hits = 3, .score = 10, .speed = 0.75F,
    .homing = 0.8F};
const DroneType FLOCKER_DRONE = {
    .move = hunter_move, .radius = 6, .mercy = 2, .hits = 1, .score = 1, .speed = 0.5F,
    .homing = 0.04F};
// clang-format on
