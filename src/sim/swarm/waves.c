/* When and where drones arrive. They come in groups of one kind, each drone as a warning first. */
#include "sim/swarm/swarm.h"

enum {
    GROUP_CLEARANCE = 260, /* from the player to the middle of a group, where there is room */
    HATCH_CLEARANCE = 72,  /* and to any one drone of it */
    PLACES_TRIED = 12,
    FALLER_SPACING = 64,
    REGION_WIDTH = 1280, /* in a larger level, the groups arrive in this much around the player */
    REGION_HEIGHT = 680,
};

/* The groups take turns in this order, each once its first wave has come. */
static const struct {
    DroneKind kind;
    int32_t first_wave, first_size;
    int32_t growth; /* drones added in ten waves, when the rule wave_growth is 100 */
} GROUPS[] = {
    {DRONE_FOLLOWER, 1, 4, 1}, {DRONE_FALLER, 1, 6, 2},     {DRONE_FLOCKER, 2, 16, 72},
    {DRONE_ARMOURED, 3, 2, 1}, {DRONE_FLOCKER, 8, 30, 105},
};

static const Vec2 GOLDEN_ANGLE = {-0.73736888F, 0.67549029F};

static bool has_room(Step *step, Circle body, float clearance)
{
    const Circle near = {box_centre(nearest_player(step->world, body.centre)->box), clearance};
    return !circle_holds(near, body.centre) && swarm_is_open(step, circle_bounds(body));
}

/* Each try settles for a place nearer the player, so that a small level still gets its drones. */
static bool find_place(Step *step, const Player *player, Circle *body, bool at_top)
{
    World *world = step->world;
    const Box arena = level_bounds(world->level);
    const Box field = box_clamp(box_around(box_centre(player->box), min_of(REGION_WIDTH, arena.w),
                                           min_of(REGION_HEIGHT, arena.h)),
                                arena);
    for (int tried = 0; tried < PLACES_TRIED; tried++) {
        const float strictness = 1 - (float)tried / PLACES_TRIED;
        const float depth = at_top ? 1.15F - strictness : 1;
        body->centre.x = field.x + field.w * random_unit(&swarm_of(world)->random);
        body->centre.y = field.y + field.h * depth * random_unit(&swarm_of(world)->random);
        if (has_room(step, *body,
                     HATCH_CLEARANCE + (GROUP_CLEARANCE - HATCH_CLEARANCE) * strictness))
            return true;
    }
    return false;
}

/* Fallers line up from the middle outwards; the rest pack like the seeds of a sunflower. */
static Vec2 place_in_group(DroneKind kind, float radius, int32_t member, Vec2 *spoke)
{
    const int32_t rank = (member + 1) / 2;
    if (kind == DRONE_FALLER)
        return (Vec2){(float)(FALLER_SPACING * (member % 2 ? rank : -rank)), 0};
    *spoke = vec2_turned(*spoke, GOLDEN_ANGLE);
    return vec2_scale(*spoke, 1.4F * radius * sqrtf((float)member));
}

/* The pool must have `size` free slots. Members that find no room are left out. */
static bool announce(Step *step, const Player *player, DroneKind kind, int32_t size)
{
    World *world = step->world;
    Circle middle = drone_body(world, &(Drone){.kind = (uint8_t)kind});
    if (!find_place(step, player, &middle, kind == DRONE_FALLER))
        return false;
    const Vec2 toward = vec2_unit(vec2_sub(box_centre(player->box), middle.centre));
    const Vec2 velocity = breed_velocity(world, kind, kind == DRONE_FALLER ? (Vec2){0, 1} : toward);
    Drone *slot = swarm_pool(world);
    Vec2 spoke = {1, 0};
    for (int32_t member = 0; member < size; member++) {
        const Vec2 at =
            vec2_add(middle.centre, place_in_group(kind, middle.radius, member, &spoke));
        if (!has_room(step, (Circle){at, middle.radius}, HATCH_CLEARANCE))
            continue;
        while (slot->kind != DRONE_NONE)
            slot++;
        *slot = (Drone){at, velocity, .timer = (int16_t)world->rules.warning_ticks,
                        .kind = DRONE_WARNING, .state = (uint8_t)kind};
    }
    step_emit(step, (Event){kind == DRONE_BRUTE ? EVENT_BRUTE : EVENT_WARNING, middle.centre,
                            NO_PLAYER, .drone = kind});
    return true;
}

static int32_t free_slots(World *world)
{
    int32_t count = 0;
    for (const Drone *drone = swarm_pool(world); drone < world->drones + world->drone_count;
         drone++)
        count += drone->kind == DRONE_NONE;
    return count;
}

/* A brute that finds no room is tried again with the next group. Only a cut can kill one. */
static void send_brute(Step *step, const Player *player)
{
    World *world = step->world;
    Swarm *swarm = swarm_of(world);
    if (world->rules.brute_waves == 0 || !rules_have_cuts(&world->rules))
        return;
    const int32_t due = swarm->wave / world->rules.brute_waves;
    if (swarm->brutes < due && free_slots(world) > 0 && announce(step, player, DRONE_BRUTE, 1))
        swarm->brutes = due;
}

void waves_advance(Step *step, const Player *player)
{
    World *world = step->world;
    const Rules *rules = &world->rules;
    Swarm *swarm = swarm_of(world);
    swarm->wave = 1 + world->tick / rules->wave_ticks;
    count_down(&swarm->spawn_ticks);
    if (swarm->spawn_ticks > 0 || rules->drone_pool == 0)
        return;

    send_brute(step, player);
    const int32_t wave = swarm->wave + (rules_have_cuts(rules) ? rules->head_start : 0);
    size_t turn;
    while (GROUPS[turn = (size_t)swarm->groups % COUNT_OF(GROUPS)].first_wave > wave)
        swarm->groups++;
    const int64_t age = (int64_t)(wave - GROUPS[turn].first_wave) * rules->wave_growth;
    const int64_t wanted = GROUPS[turn].first_size + GROUPS[turn].growth * age / 1000;
    const int32_t max = (rules->drone_pool + 3) / 4, size = wanted < max ? (int32_t)wanted : max;
    if (free_slots(world) < size)
        return;
    swarm->groups++;
    if (!announce(step, player, GROUPS[turn].kind, size))
        return; /* no room for this kind, so the next has its turn at once */
    /* The wait shrinks with each wave, towards half of the first. */
    swarm->spawn_ticks = (rules->spawn_ticks + rules->spawn_ticks * 8 / (wave + 7)) / 2;
}

/* A warning marks where a drone will be, and waits for as long as the player stands near. */
static void warning_move(Step *step, Drone *drone)
{
    const Circle near = {box_centre(nearest_player(step->world, drone->at)->box), HATCH_CLEARANCE};
    if (drone->timer > 0)
        drone->timer--;
    if (drone->timer == 0 && !circle_holds(near, drone->at))
        *drone = (Drone){drone->at, drone->velocity, .kind = drone->state};
}

const DroneType WARNING_DRONE = {.move = warning_move, .harmless = true};
