#include "model/foresight.h"

#include "sim/swarm/swarm.h"

#include <float.h>

enum { KNOT_RADIUS = 22, HATCHING_TICKS = 80 };
static const float HIT_COST = 900, LINK_WORTH = 60, BRUTE_WORTH = 60, WORTH_PER_POINT = 2;
static const float PATIENCE = 0.95F; /* what a beat's delay leaves of any worth or cost */

static Threat threat_of(const World *world, const Drone *drone)
{
    const bool hatching = drone->kind == DRONE_WARNING;
    const DroneType *type = DRONE_TYPES[hatching ? drone->state : drone->kind];
    Threat threat = {.circle = {drone->at, type->radius - type->mercy},
                     .move = per_tick(drone->velocity),
                     .run = FLT_MAX,
                     .worth = WORTH_PER_POINT * (float)type->score};
    if (hatching) {
        threat.wait = drone->timer;
        threat.worth = 0;
    } else if (drone->kind == DRONE_BRUTE) {
        const BrutePhase phase = brute_phase(drone);
        threat.worth = BRUTE_WORTH;
        threat.circle.radius = BRUTE_RADIUS;
        threat.wait = phase == BRUTE_AIMING ? drone->timer : 0;
        if (phase == BRUTE_AIMING || phase == BRUTE_CHARGING)
            threat.run = vec2_length(brute_lane(world, drone).move) / vec2_length(threat.move);
    } else {
        threat.circle = drone_circle(world, drone);
    }
    return threat;
}

/* Flockers that are close together are seen as one thing. */
static bool joins_knot(Sight *sight, const Threat *flocker)
{
    for (Threat *knot = sight->threats; knot < sight->threats + sight->threat_count; knot++) {
        if (!circle_holds((Circle){knot->circle.centre, KNOT_RADIUS}, flocker->circle.centre))
            continue;
        knot->circle.radius = max_of(knot->circle.radius, KNOT_RADIUS * 0.75F);
        knot->worth += flocker->worth;
        return true;
    }
    return false;
}

static void watch(Sight *sight, const Drone *drone)
{
    Threat threat = threat_of(sight->world, drone);
    const Vec2 me = box_centre(sight->world->player.box);
    /* A brute is noticed from anywhere. */
    threat.distance = drone->kind == DRONE_BRUTE ? 0 : vec2_length(vec2_sub(drone->at, me));
    int32_t place = sight->threat_count;
    if (place == sight->outlook->watched && sight->threats[place - 1].distance < threat.distance)
        return;
    if (drone->kind == DRONE_FLOCKER && joins_knot(sight, &threat))
        return;
    for (; place > 0 && sight->threats[place - 1].distance > threat.distance; place--)
        sight->threats[place] = sight->threats[place - 1];
    sight->threats[place] = threat;
    sight->threat_count += sight->threat_count < sight->outlook->watched;
}

static void see_coin(Sight *sight, Box coin)
{
    if (sight->coin_count < MAX_SEEN_COINS)
        sight->coins[sight->coin_count++] = box_centre(coin);
}

void sight_take(Sight *sight, const World *world, const Outlook *outlook, Random *random)
{
    *sight = (Sight){.world = world, .outlook = outlook};
    for (const Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++)
        if (drone_is_harmful(drone) ||
            (drone->kind == DRONE_WARNING && drone->timer < HATCHING_TICKS))
            watch(sight, drone);
    for (Threat *threat = sight->threats; threat < sight->threats + sight->threat_count; threat++) {
        threat->circle.centre.x += random_slip(random, outlook->misjudgement);
        threat->circle.centre.y += random_slip(random, outlook->misjudgement);
    }
    Fixture coin;
    for (uint32_t cursor = 0; world_next_line_coin(world, &cursor, &coin);)
        see_coin(sight, coin.box);
    for (size_t i = 0; i < world->level->compiled.pickups.count; i++)
        if (!world_is_taken(world, i))
            see_coin(sight, world->level->compiled.pickups.items[i].box);
}

/* The player as it is imagined, and a bit for each coin and threat that it has done away with. */
typedef struct {
    Player player;
    uint32_t taken;
    uint64_t cut;
} Figure;

/* Gives the links that it adds to a chain. */
static int32_t move_figure(Player *player, const World *world, Keys keys, bool pressed)
{
    const Rules *rules = &world->rules;
    const Vec2 way = vec2_unit((Vec2){keys.move.x, keys.move.y});
    Vec2 move = {0, 0};
    int32_t links = 0;
    if (!heading_is_zero(keys.move))
        player->facing = way;
    for (int tick = 0; tick < SURVIVOR_BEAT; tick++) {
        count_down(&player->recharge_ticks);
        count_down(&player->knock_ticks);
        if ((pressed || (keys.dash == DASH_HELD && player->recharged)) && player_can_dash(player)) {
            player->chain = player->recharged && player->chain_ticks > 0 ? player->chain + 1 : 1;
            links += player->chain > 1;
            player->push =
                vec2_scale(player->facing, (float)rules->dash_length / (float)rules->dash_ticks);
            player->dash_ticks = rules->dash_ticks;
            player->recharge_ticks = rules->recharge_ticks;
            player->chain_ticks = rules->dash_ticks + rules->chain_grace;
            player->cut_ticks = rules_have_cuts(rules) ? rules->dash_ticks + rules->cut_ticks : 0;
            player->recharged = pressed = false;
        }
        const bool pushed = player->dash_ticks > 0 || player->knock_ticks > 0;
        move =
            vec2_add(move, pushed ? player->push : per_tick(vec2_scale(way, (float)rules->speed)));
        count_down(&player->dash_ticks);
        count_down(&player->chain_ticks);
        count_down(&player->cut_ticks);
        count_down(&player->safe_ticks);
    }
    GridQuery walls = {&world->level->compiled.barriers, world->solid, 0};
    player->box = slide(&walls, player->box, move).box;
    return links;
}

static float meet_coins(Figure *figure, const Sight *sight)
{
    /* It does not count on a coin that it would only graze. */
    const Box reach = box_inflate(figure->player.box, PICKUP_SIZE / 2.0F);
    float worth = 0;
    for (int32_t i = 0; i < sight->coin_count; i++) {
        if (figure->taken >> i & 1 || !box_holds(reach, sight->coins[i]))
            continue;
        figure->taken |= 1U << i;
        figure->player.recharge_ticks = 0;
        figure->player.recharged = true;
        worth += sight->outlook->greed;
    }
    return worth;
}

static float meet_threats(Figure *figure, const Sight *sight, int32_t ticks)
{
    const Player *player = &figure->player;
    const Circle body = world_hurt_circle(sight->world, player);
    const bool cuts = player->cut_ticks > 0;
    const float margin = sight->outlook->margin;
    const float range =
        cuts ? cut_radius(&sight->world->rules, player->chain) : body.radius + margin;
    float worth = 0, alarm = 0;
    for (int32_t i = 0; i < sight->threat_count; i++) {
        const Threat *threat = &sight->threats[i];
        const float moving = clamp((float)(ticks - threat->wait), 0, threat->run);
        const Vec2 at = vec2_add(threat->circle.centre, vec2_scale(threat->move, moving));
        const float near = range + threat->circle.radius;
        if (figure->cut >> i & 1 || !circle_holds((Circle){body.centre, near}, at))
            continue;
        if (cuts) {
            figure->cut |= (uint64_t)(threat->worth > 0) << i;
            worth += threat->worth;
        } else if (player->safe_ticks == 0) {
            alarm = max_of(alarm, (near - vec2_length(vec2_sub(at, body.centre))) / margin);
        }
    }
    alarm = min_of(alarm, 1.2F);
    return worth - HIT_COST * alarm * alarm * alarm;
}

static float way_to_coin(const Figure *figure, const Sight *sight)
{
    float nearest = (float)sight->world->level->width;
    for (int32_t i = 0; i < sight->coin_count; i++)
        if (!(figure->taken >> i & 1))
            nearest = min_of(
                nearest, vec2_length(vec2_sub(sight->coins[i], box_centre(figure->player.box))));
    return nearest;
}

float course_worth(const Course *course, const Sight *sight)
{
    Figure figure = {.player = sight->world->player};
    float worth = 0, weight = 1;
    for (int32_t beat = 0; beat < LATE_BEATS + PLAN_BEATS; beat++) {
        const Keys keys = course->beats[beat];
        const bool pressed =
            beat > 0 && keys.dash != DASH_UP && course->beats[beat - 1].dash == DASH_UP;
        const int32_t links = move_figure(&figure.player, sight->world, keys, pressed);
        const float coins = meet_coins(&figure, sight);
        worth += weight * (LINK_WORTH * (float)links + coins +
                           meet_threats(&figure, sight, (beat + 1) * SURVIVOR_BEAT));
        weight *= PATIENCE;
    }
    return worth - sight->outlook->greed * way_to_coin(&figure, sight) / 400;
}
