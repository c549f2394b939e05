/* A bot that plays Swarm with a person's handicaps, for tuning it. It sees the drones as they were
 * a quarter of a second ago, walks on eight-way keys, attends to only the nearest few, and holds
 * each choice for a while. */
#pragma once

#include "sim/hazards/hazards.h"

#include <stdlib.h>

enum { REACTION_TICKS = 30, SURVIVOR_MAX_WATCHED = 48 };

typedef struct {
    const char *name;
    int32_t think_ticks; /* between choices */
    int watched;         /* drones that it can dodge at once */
    float aim_error;     /* radians either way */
    float misjudgement;  /* pixels either way, in where it sees a drone */
    bool dashes, heeds_warnings;
} Skill;

typedef struct {
    const Skill *skill;
    Random random;
    World *seen[REACTION_TICKS]; /* the latest worlds, by tick */
    Input input;
} Survivor;

typedef struct {
    Circle circle; /* where the bot believes that it is by now */
    Vec2 velocity;
    float distance;
} Threat;

typedef struct {
    Threat items[SURVIVOR_MAX_WATCHED + 1]; /* the nearest first */
    int count;
} Threats;

static Survivor survivor_new(const World *world, const Skill *skill)
{
    Survivor survivor = {skill, .random = {(uint64_t)world->rules.seed}};
    for (int i = 0; i < REACTION_TICKS; i++)
        survivor.seen[i] = world_clone(world);
    return survivor;
}

static void survivor_free(Survivor *survivor)
{
    for (int i = 0; i < REACTION_TICKS; i++)
        free(survivor->seen[i]);
}

static float survivor_slip(Survivor *survivor, float max)
{
    return (2 * random_unit(&survivor->random) - 1) * max;
}

static bool is_hatching(const Drone *drone)
{
    return drone->kind == DRONE_WARNING && drone->timer < 2 * REACTION_TICKS;
}

static Threats survivor_watch(Survivor *survivor, const World *seen, Vec2 me)
{
    Threats threats = {.count = 0};
    for (const Drone *drone = seen->drones; drone < seen->drones + seen->drone_count; drone++) {
        if (!drone_is_harmful(drone) && !(survivor->skill->heeds_warnings && is_hatching(drone)))
            continue;
        Threat threat = {drone_circle(seen, drone), per_tick(drone->velocity), 0};
        if (is_hatching(drone))
            threat.velocity = (Vec2){0, 0};
        Vec2 *at = &threat.circle.centre;
        *at = vec2_add(*at, vec2_scale(threat.velocity, REACTION_TICKS));
        at->x += survivor_slip(survivor, survivor->skill->misjudgement);
        at->y += survivor_slip(survivor, survivor->skill->misjudgement);
        threat.distance = vec2_length(vec2_sub(*at, me));
        int place = threats.count;
        for (; place > 0 && threats.items[place - 1].distance > threat.distance; place--)
            threats.items[place] = threats.items[place - 1];
        threats.items[place] = threat;
        threats.count += threats.count < survivor->skill->watched;
    }
    return threats;
}

static float survivor_coin_distance(const World *seen, Vec2 from)
{
    float nearest = (float)seen->level->width;
    for (size_t i = 0; i < seen->level->compiled.pickups.count; i++) {
        const Vec2 coin = box_centre(seen->level->compiled.pickups.items[i].box);
        if (!world_is_taken(seen, i))
            nearest = min_of(nearest, vec2_length(vec2_sub(coin, from)));
    }
    return nearest;
}

/* How bad it looks to hold an input for the next 0.4 s: close shaves, and no nearer to a coin. */
static float survivor_cost(const World *now, const World *seen, const Threats *threats, Input input)
{
    enum { STRIDE_TICKS = 6, STRIDES = 8, WARY = 45 };
    const Vec2 direction = vec2_unit((Vec2){input.move.x, input.move.y});
    GridQuery walls = {&now->level->compiled.terrain, now->solid, 0};
    Box box = now->player.box;
    float cost = 0, coin = INFINITY;
    for (int ticks = STRIDE_TICKS; ticks <= STRIDES * STRIDE_TICKS; ticks += STRIDE_TICKS) {
        const float speed = input.dash && ticks <= now->rules.dash_ticks
                                ? (float)now->rules.dash_length / (float)now->rules.dash_ticks
                                : (float)now->rules.speed / TICKS_PER_SECOND;
        const Slide moved = slide(&walls, box, vec2_scale(direction, speed * STRIDE_TICKS));
        box = moved.box;
        coin = min_of(coin, survivor_coin_distance(seen, box_centre(box)));
        for (const Threat *t = threats->items; t < threats->items + threats->count; t++) {
            const Vec2 at = vec2_add(t->circle.centre, vec2_scale(t->velocity, (float)ticks));
            const float gap = vec2_length(vec2_sub(at, box_centre(box))) - t->circle.radius -
                              (float)now->rules.hurt_radius;
            const float alarm = max_of(1 - gap / WARY, 0);
            cost += alarm * alarm * alarm * 4000 / (float)(ticks + STRIDE_TICKS);
        }
    }
    return cost + coin;
}

static Input survivor_choose(Survivor *survivor, const World *now, const World *seen)
{
    const Vec2 me = box_centre(now->player.box);
    const Threats threats = survivor_watch(survivor, seen, me);
    const bool can_dash = survivor->skill->dashes && !now->player.recharge_ticks;
    Input best = {0};
    float min = INFINITY;
    for (int option = 0; option < (can_dash ? 18 : 9); option++) {
        const Input input = {.move = {(int8_t)(option % 3 - 1), (int8_t)(option / 3 % 3 - 1)},
                             .dash = option >= 9};
        const float cost = survivor_cost(now, seen, &threats, input) + (input.dash ? 40.0F : 0);
        if (cost < min && !(input.dash && heading_is_zero(input.move))) {
            min = cost;
            best = input;
        }
    }
    best.fire = true;
    if (threats.count > 0) {
        const Vec2 to = vec2_sub(threats.items[0].circle.centre, me);
        const float angle =
            atan2f(to.y, to.x) + survivor_slip(survivor, survivor->skill->aim_error);
        best.aim = (Heading){(int8_t)(cosf(angle) * 32), (int8_t)(sinf(angle) * 32)};
    }
    return best;
}

/* Call it once before each step. */
static Input survivor_input(Survivor *survivor, const World *world)
{
    World *oldest = survivor->seen[world->tick % REACTION_TICKS];
    if (world->tick % survivor->skill->think_ticks == 0)
        survivor->input = survivor_choose(survivor, world, oldest);
    world_copy(oldest, world);
    return survivor->input;
}
