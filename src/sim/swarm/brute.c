/* The brute stalks the player, shows a lane, and charges down it. Then it rests, with a trail of
 * coins behind it to chain along. Shots do nothing to it; a dash knocks its plates off. */
#include "sim/devices/devices.h"
#include "sim/swarm/swarm.h"

enum {
    STALK_TICKS = 90, /* at least, between a rest and the next charge */
    STRUCK_TICKS = 100,
    CHARGE_TICKS = 100, /* unless a wall comes first */
    SHORTEST_LANE = 120,
    LONGEST_SIGHT = 520,
    PLATE_SCORE = 20,
};

static void enter(Drone *brute, BrutePhase phase, int32_t ticks)
{
    brute->state = (uint8_t)(brute_plates_lost(brute) * BRUTE_PHASES + (int32_t)phase);
    brute->timer = (int16_t)ticks;
}

/* The margin is a little less than its size, or a wall that it is flush with would block it. */
Path brute_lane(const World *world, const Drone *brute)
{
    const Grid barriers = world_grid(world, &world->level->compiled.barriers);
    const Path whole = {brute->at, vec2_scale(per_tick(brute->velocity), CHARGE_TICKS)};
    const float share =
        swarm_sweep(whole, BRUTE_RADIUS - 0.5F, &(GridQuery){&barriers, world->solid, 0});
    return (Path){whole.from, vec2_scale(whole.move, share)};
}

/* A slide can get round a corner that stops the lane, so a charge is timed to end with its lane. */
static int32_t lane_ticks(const World *world, const Drone *brute)
{
    const float length = vec2_length(brute_lane(world, brute).move);
    return (int32_t)(length * TICKS_PER_SECOND / BRUTE_CHARGE_SPEED + 0.5F);
}

/* The nearest of the eight ways that keys can go, so that its trail can be followed on keys. */
static Vec2 eight_way(Vec2 way)
{
    const float least = 0.38268343F * vec2_length(way); /* the sine of 22.5 degrees */
    return vec2_unit((Vec2){(float)((way.x > least) - (way.x < -least)),
                            (float)((way.y > least) - (way.y < -least))});
}

static void stalk(Step *step, Drone *brute)
{
    const World *world = step->world;
    const Vec2 apart = vec2_sub(box_centre(nearest_player(world, brute->at)->box), brute->at);
    const Vec2 way = eight_way(apart);
    const bool in_line = vec2_dot(apart, way) < LONGEST_SIGHT &&
                         abs_of(apart.x * way.y - apart.y * way.x) < BRUTE_RADIUS;
    brute->velocity = vec2_scale(way, BRUTE_CHARGE_SPEED);
    if (brute->timer == 0 && in_line &&
        vec2_length(brute_lane(world, brute).move) >= SHORTEST_LANE) {
        enter(brute, BRUTE_AIMING, world->rules.brute_warning);
        step_emit(step, (Event){EVENT_WIND_UP, brute->at, .player = NO_PLAYER});
        return;
    }
    brute->velocity = breed_velocity(world, DRONE_BRUTE, vec2_unit(apart));
    drone_fly(step, brute, 2 * BRUTE_RADIUS);
}

static void charge(Step *step, Drone *brute)
{
    const Slide moved = drone_fly(step, brute, 2 * BRUTE_RADIUS);
    if (brute->timer > 0 && !moved.stopped_x && !moved.stopped_y)
        return;
    const Rules *rules = &step->world->rules;
    const Vec2 back = vec2_scale(vec2_unit(brute->velocity), -1);
    lines_lay_trail(step->world, brute->at, back, rules->brute_rest + STALK_TICKS);
    brute->velocity = (Vec2){0, 0};
    enter(brute, BRUTE_RESTING, rules->brute_rest);
    step_emit(step, (Event){EVENT_CRASH, brute->at, .player = NO_PLAYER});
}

static void brute_move(Step *step, Drone *brute)
{
    if (brute->timer > 0)
        brute->timer--;
    const BrutePhase phase = brute_phase(brute);
    if (phase == BRUTE_STALKING)
        stalk(step, brute);
    else if (phase == BRUTE_CHARGING)
        charge(step, brute);
    else if (phase == BRUTE_AIMING && brute->timer == 0)
        enter(brute, BRUTE_CHARGING, lane_ticks(step->world, brute));
    else if (brute->timer == 0)
        enter(brute, BRUTE_STALKING, STALK_TICKS);
}

bool brute_strike(Step *step, Player *player, Drone *brute)
{
    const int32_t left = step->world->rules.brute_plates - brute_plates_lost(brute);
    const int32_t plates = player->chain < 1 ? 1 : player->chain < left ? player->chain : left;
    player->score += (int64_t)PLATE_SCORE * plates * player->multiplier;
    if (plates == left)
        return true;
    brute->kind = DRONE_STRUCK_BRUTE;
    brute->state = (uint8_t)(brute->state + plates * BRUTE_PHASES);
    brute->velocity = (Vec2){0, 0};
    enter(brute, BRUTE_STALKING, STRUCK_TICKS);
    step_emit(step, (Event){EVENT_STRIKE, brute->at, .player = player->number});
    return false;
}

/* A dash may end inside a brute, so a struck one stays harmless until the player is clear of it. */
static void struck_move(Step *step, Drone *brute)
{
    const Player *player = nearest_player(step->world, brute->at);
    const Circle near = {brute->at, BRUTE_RADIUS + TILE_SIZE};
    if (brute->timer > 0)
        brute->timer--;
    if (brute->timer == 0 && !circle_holds(near, box_centre(player->box)))
        brute->kind = DRONE_BRUTE;
}

// clang-format off
const DroneType BRUTE_DRONE = {
    .move = brute_move, .radius = BRUTE_RADIUS, .mercy = 5, .score = 100, .speed = 0.9F};
const DroneType STRUCK_BRUTE_DRONE = {.move = struck_move, .radius = BRUTE_RADIUS, .harmless = true};
// clang-format on
