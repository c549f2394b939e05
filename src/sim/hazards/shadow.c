/* A shadow goes wherever the player went a while ago, through portals too. At the start and after a
 * fall there is no such place yet, so it is faint and harmless, and drifts to where it will begin.
 */
#include "sim/hazards/hazards.h"

/* Two points of the trail that are further apart than this have a portal between them. */
enum { LONGEST_STRIDE = 64 };

static size_t ring_length(const World *world)
{
    return (size_t)world->level->compiled.shadow_delay / TRAIL_TICKS + 2;
}

size_t trail_length(const World *world)
{
    return world->level->compiled.shadow_delay > 0 ? ring_length(world) : 0;
}

/* Points are numbered from the start of the run, and each overwrites the oldest in the ring. */
static size_t slot_of(const World *world, size_t index)
{
    return index % ring_length(world);
}

static Vec2 point_at(const World *world, size_t index)
{
    const TrailPoint *trail = (const TrailPoint *)((const char *)world + world->trail_offset);
    const TrailPoint point = trail[slot_of(world, index)];
    return (Vec2){point.x, point.y};
}

static void set_point(World *world, size_t index, const Player *player)
{
    TrailPoint *trail = (TrailPoint *)((char *)world + world->trail_offset);
    const Vec2 centre = box_centre(player->box);
    trail[slot_of(world, index)] =
        (TrailPoint){(int16_t)(centre.x + 0.5F), (int16_t)(centre.y + 0.5F)};
}

void trail_record(World *world, const Player *player)
{
    if (world->tick % TRAIL_TICKS == 0)
        set_point(world, (size_t)(world->tick / TRAIL_TICKS), player);
}

Vec2 trail_point(const World *world, int32_t ticks_ago)
{
    assert(ticks_ago >= TRAIL_TICKS && ticks_ago <= world->level->compiled.shadow_delay);
    const int32_t tick = world->tick > ticks_ago ? world->tick - ticks_ago : 0;
    const size_t index = (size_t)(tick / TRAIL_TICKS);
    const Vec2 before = point_at(world, index), after = point_at(world, index + 1);
    if (vec2_length(vec2_sub(after, before)) > LONGEST_STRIDE)
        return before;
    return vec2_between(before, after, (float)(tick % TRAIL_TICKS) / TRAIL_TICKS);
}

uint64_t trail_hash(uint64_t hash, const World *world)
{
    for (size_t i = 0; i < trail_length(world); i++)
        hash = hash_vec2(hash, point_at(world, i));
    return hash;
}

void shadows_restart(World *world, const Player *player)
{
    for (size_t i = 0; i < trail_length(world); i++)
        set_point(world, i, player);
    for (Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++) {
        if (drone->kind == DRONE_SHADOW || drone->kind == DRONE_FAINT_SHADOW) {
            drone->kind = DRONE_FAINT_SHADOW;
            drone->timer = (int16_t)drone_thing(world->level, drone)->delay;
        }
    }
}

static Vec2 goal(const World *world, const Drone *drone)
{
    return trail_point(world, drone_thing(world->level, drone)->delay);
}

static void drift(Step *step, Drone *drone)
{
    drone->at = vec2_between(drone->at, goal(step->world, drone), 1 / (float)drone->timer);
    if (--drone->timer > 0)
        return;
    drone->kind = DRONE_SHADOW;
    step_emit(step, (Event){EVENT_SHADOW, drone->at, .player = NO_PLAYER});
}

static void follow(Step *step, Drone *drone)
{
    drone->at = goal(step->world, drone);
}

static void place(Level *level, Drone *drone)
{
    const int32_t delay = drone_thing(level, drone)->delay;
    if (delay > level->compiled.shadow_delay)
        level->compiled.shadow_delay = delay;
}

static const Field DELAY = THING_FIELD(delay, 30, 1200);
// clang-format off
const ThingType SHADOW_THING = {
    .name = "shadow", .traits = TRAIT_HAZARD | TRAIT_MOUNTED, .size = DRONE_SIZE,
    .fields = {&FIELD_X, &FIELD_Y, &DELAY}, .fresh = {.delay = 180}, .drone = DRONE_FAINT_SHADOW,
    .place = place};
const DroneType FAINT_SHADOW_DRONE = {.move = drift, .harmless = true, .reacts = true};
const DroneType SHADOW_DRONE = {.move = follow, .reacts = true};
// clang-format on
