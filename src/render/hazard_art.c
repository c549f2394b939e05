#include "render/draw.h"
#include "render/figures.h"
#include "sim/hazards/hazards.h"

enum { CHARGER_ASLEEP, CHARGER_ANGRY, CHARGER_SEEING_STARS = 5 };
enum { TURRET_WARNING_TICKS = 40, SIGHT_UNITS = LEVEL_MAX_SIDE };

static const struct {
    Sprite sprite;
    float frames_per_second;
} LOOKS[DRONE_KIND_COUNT] = {
    [DRONE_BOUNCER] = {SPRITE_BOUNCER, 4},   [DRONE_PATROL] = {SPRITE_PATROL, 20},
    [DRONE_LOOP] = {SPRITE_LOOP, 20},        [DRONE_CHARGER] = {SPRITE_CHARGER, 0},
    [DRONE_TURRET] = {SPRITE_TURRET, 0},     [DRONE_BOLT] = {SPRITE_BOLT, 0},
    [DRONE_GATE] = {SPRITE_POST, 0},         [DRONE_FALLER] = {SPRITE_FALLER, 0},
    [DRONE_FOLLOWER] = {SPRITE_FOLLOWER, 5}, [DRONE_ARMOURED] = {SPRITE_ARMOURED, 0},
    [DRONE_FLOCKER] = {SPRITE_FLOCKER, 0},
};

/* Right, down, left, up. */
static int quarter_of(Vec2 way)
{
    return abs_of(way.x) >= abs_of(way.y) ? (way.x < 0 ? 2 : 0) : (way.y < 0 ? 3 : 1);
}

static void draw_path(const View *view, const Level *level, const Thing *thing, Colour colour)
{
    const Point *points = &level->points.items[thing->first_point];
    const uint32_t legs = thing->point_count - (thing->kind != THING_LOOP);
    for (uint32_t i = 0; i < legs; i++)
        draw_dots(view, point_to_vec2(points[i]),
                  point_to_vec2(points[(i + 1) % thing->point_count]), 10, 2, colour);
    for (uint32_t i = 0; thing->kind == THING_PATROL && i <= legs; i += legs)
        draw_rounded(view, box_around(point_to_vec2(points[i]), 8, 8), 4, colour);
}

/* The two lines at which a sweeping gate turns round. */
static void draw_sweep(const View *view, const Level *level, const Thing *gate, Colour colour)
{
    const Vec2 from = point_to_vec2(level->points.items[gate->first_point]);
    const Vec2 to = point_to_vec2(level->points.items[gate->first_point + 1]);
    const Vec2 sweep =
        from.y == to.y ? (Vec2){0, (float)gate->sweep} : (Vec2){(float)gate->sweep, 0};
    draw_dots(view, from, to, 10, 2, colour);
    draw_dots(view, vec2_add(from, sweep), vec2_add(to, sweep), 10, 2, colour);
}

/* From a drone to the wall that it faces. */
static Vec2 far_end(const World *world, const Drone *drone)
{
    GridQuery walls = {&world->level->compiled.terrain, world->solid, 0};
    const Vec2 way = vec2_scale(vec2_unit(drone->velocity), SIGHT_UNITS);
    return box_centre(
        slide(&walls, box_around(drone->at, 2 * BOLT_RADIUS, 2 * BOLT_RADIUS), way).box);
}

/* Where each hazard will go. */
void draw_hazard_tracks(const View *view, const World *world, Box area)
{
    const Level *level = world->level;
    const Colour floor = palette_of(level, view->canvas->high_contrast).floor;
    const Colour faint = colour_mix(floor, COLOUR_DANGER, view->canvas->high_contrast ? 200 : 105);
    for (const Drone *drone = world->drones; drone < world->drones + level->compiled.drones.count;
         drone++) {
        if (drone->kind == DRONE_PATROL || drone->kind == DRONE_LOOP) {
            if (box_overlaps(area, thing_bounds(level, drone_thing(level, drone))))
                draw_path(view, level, drone_thing(level, drone), faint);
        } else if (drone->kind == DRONE_GATE && drone_thing(level, drone)->sweep) {
            draw_sweep(view, level, drone_thing(level, drone), faint);
        } else if (drone->kind == DRONE_TURRET && box_holds(area, drone->at) &&
                   drone->velocity.x * drone->velocity.y == 0) {
            draw_dots(view, drone->at, far_end(world, drone), 20, 2, faint);
        } else if (drone->kind == DRONE_CHARGER && drone->state == CHARGER_WINDING_UP) {
            const Box lane = box_inflate(box_spanning(drone->at, far_end(world, drone)), 5);
            draw_box(view, lane, colour_faded(COLOUR_DANGER, 0.35F));
        }
    }
}

static void draw_gate(const View *view, const Level *level, const Drone *drone)
{
    const GateBars gate = gate_bars(level, drone);
    for (int i = 0; i < 2; i++) {
        const Box bar = gate.bars[i];
        draw_box(view, box_inflate(bar, 4), colour_faded(COLOUR_DANGER, 0.22F));
        draw_box(view, bar, COLOUR_DANGER);
        /* Beads, so that it is not taken for a wall's edge where colour cannot be seen. */
        const Box core = box_inflate(bar, -GATE_THICKNESS / 2.0F);
        const Vec2 ends[] = {{core.x, core.y}, {core.x + core.w, core.y + core.h}};
        draw_dots(view, ends[!i], ends[i], 12, 4, COLOUR_WHITE);
    }
    /* Each post sits just inside its bar's end, so that the gap looks as wide as it is. */
    for (int i = 0; i < 2; i++) {
        const Vec2 end = box_nearest_point(gate.bars[i], drone->at);
        sprite_draw(view, SPRITE_POST, 0,
                    vec2_add(end, vec2_scale(vec2_unit(vec2_sub(end, drone->at)), 6)));
    }
}

static void draw_drone(const View *view, Drone drone, const Effects *effects)
{
    int frame = (int)(effects->seconds * LOOKS[drone.kind].frames_per_second);
    if (drone.kind == DRONE_ARMOURED)
        frame = drone.state;
    if (drone.kind == DRONE_TURRET)
        frame = quarter_of(drone.velocity);
    if (drone.kind == DRONE_CHARGER)
        frame = drone.state == CHARGER_WATCHING ? CHARGER_ASLEEP
                : drone.state == CHARGER_DAZED  ? CHARGER_SEEING_STARS
                                                : CHARGER_ANGRY + quarter_of(drone.velocity);
    if (drone.kind == DRONE_CHARGER && drone.state == CHARGER_WINDING_UP &&
        !effects->reduce_flashing)
        drone.at.x += 1.5F * sinf((float)drone.timer);
    sprite_draw(view, LOOKS[drone.kind].sprite, frame, drone.at);

    if (drone.kind == DRONE_TURRET && drone.timer < TURRET_WARNING_TICKS) {
        const float heat = 1 - (float)drone.timer / TURRET_WARNING_TICKS, size = 16 + 30 * heat;
        const Vec2 muzzle = vec2_add(drone.at, vec2_scale(vec2_unit(drone.velocity), 22));
        sprite_draw_stretched(view, SPRITE_GLOW, 0, box_around(muzzle, size, size),
                              colour_faded(0xffffb0c0, heat));
    }
}

/* A flock's marks are small, or they would run together into a blot. */
static void draw_warnings(const View *view, const World *world)
{
    for (const Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++) {
        if (drone->kind == DRONE_WARNING && drone->state == DRONE_FLOCKER)
            sprite_draw_sized(view, SPRITE_WARNING, 0, drone->at, 14, COLOUR_WHITE);
        else if (drone->kind == DRONE_WARNING)
            sprite_draw(view, SPRITE_WARNING, 0, drone->at);
    }
}

void draw_hazards(const View *view, const Scene *scene, Box area)
{
    const World *world = scene->now.world;
    draw_warnings(view, world);
    for (uint32_t i = world->drone_count; i-- > 0;) { /* backwards, so a turret covers its bolts */
        Drone drone = world->drones[i];
        if (!drone_is_harmful(&drone))
            continue;
        const Drone *before = &scene->now.previous->drones[i];
        if (before->kind == drone.kind)
            drone.at = smoothed(before->at, drone.at, scene->now.blend);
        if (drone.kind == DRONE_GATE &&
            box_overlaps(area, gate_bounds(world->level, drone_thing(world->level, &drone))))
            draw_gate(view, world->level, &drone);
        else if (box_holds(area, drone.at))
            draw_drone(view, drone, scene->effects);
    }
}
