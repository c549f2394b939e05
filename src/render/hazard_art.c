/* The art of the hazards and their drones. Their rows are at the end. */
#include "render/draw.h"
#include "render/figures.h"
#include "sim/devices/devices.h"
#include "sim/hazards/hazards.h"

enum { CHARGER_ASLEEP, CHARGER_ANGRY, CHARGER_SEEING_STARS = 5 };
enum { TURRET_WARNING_TICKS = 40, SIGHT_UNITS = LEVEL_MAX_SIDE, DOT_SIDE = 26 };

Colour track_colour(const Painter *painter, Colour colour)
{
    const bool high_contrast = painter->view->canvas->high_contrast;
    const Colour floor = palette_of(painter->world->level, high_contrast).floor;
    return colour_mix(floor, colour, high_contrast ? 200 : 105);
}

static void track_path(const Painter *painter, Batch *batch, const Drone *drone)
{
    const Level *level = painter->world->level;
    const Thing *thing = drone_thing(level, drone);
    if (!box_overlaps(painter->area, thing_bounds(level, thing)))
        return;
    const Point *points = &level->points.items[thing->first_point];
    const uint32_t legs = thing_leg_count(thing);
    const Colour colour = track_colour(painter, COLOUR_DANGER);
    for (uint32_t i = 0; i < legs; i++)
        batch_dots(batch, point_to_vec2(points[i]),
                   point_to_vec2(points[(i + 1) % thing->point_count]), 10, 2, colour);
    for (uint32_t i = 0; !thing_has(thing->kind, TRAIT_CLOSED) && i <= legs; i += legs) {
        const Box end = box_around(point_to_vec2(points[i]), 8, 8);
        if (batch_admit(batch, end, 0))
            draw_rounded(painter->view, end, 4, colour);
    }
}

/* The two lines at which a sweeping gate turns round. */
static void track_gate(const Painter *painter, Batch *batch, const Drone *drone)
{
    const Level *level = painter->world->level;
    const Thing *gate = drone_thing(level, drone);
    if (gate->sweep == 0)
        return;
    const Vec2 from = point_to_vec2(level->points.items[gate->first_point]);
    const Vec2 to = point_to_vec2(level->points.items[gate->first_point + 1]);
    const Vec2 sweep =
        from.y == to.y ? (Vec2){0, (float)gate->sweep} : (Vec2){(float)gate->sweep, 0};
    batch_dots(batch, from, to, 10, 2, track_colour(painter, COLOUR_DANGER));
    batch_dots(batch, vec2_add(from, sweep), vec2_add(to, sweep), 10, 2,
               track_colour(painter, COLOUR_DANGER));
}

Vec2 track_end(const World *world, Batch *batch, uint32_t layers, Path path)
{
    const Grid barriers = world_grid(world, &world->level->compiled.barriers);
    GridQuery walls = {.grid = &barriers, .layers = layers};
    const Box end =
        slide(&walls, box_around(path.from, 2 * BOLT_RADIUS, 2 * BOLT_RADIUS), path.move).box;
    batch_spend(batch, 1 + walls.tests / 16);
    return box_centre(end);
}

/* From a drone to the wall that it faces. */
static Vec2 far_end(const World *world, Batch *batch, const Drone *drone)
{
    const Path sight = {drone->at, vec2_scale(vec2_unit(drone->velocity), SIGHT_UNITS)};
    return track_end(world, batch, world->solid, sight);
}

static void track_turret(const Painter *painter, Batch *batch, const Drone *drone)
{
    if (box_holds(painter->area, drone->at) && drone->velocity.x * drone->velocity.y == 0)
        batch_dots(batch, drone->at, far_end(painter->world, batch, drone), 20, 2,
                   track_colour(painter, COLOUR_DANGER));
}

static void track_charger(const Painter *painter, Batch *batch, const Drone *drone)
{
    if (drone->state != CHARGER_WINDING_UP)
        return;
    const Box lane = box_inflate(box_spanning(drone->at, far_end(painter->world, batch, drone)), 5);
    const Colour colour = colour_faded(COLOUR_DANGER, 0.35F);
    if (batch_admit(batch, lane, colour))
        draw_box(painter->view, lane, colour);
}

void draw_hazard_tracks(const Painter *painter)
{
    const Drone *drones = painter->world->drones;
    Batch batch = batch_begin(painter->view, painter->area);
    for (size_t i = 0; batch.budget > 0 && i < painter->world->level->compiled.drones.count; i++)
        if (DRONE_ART[drones[i].kind]->track)
            DRONE_ART[drones[i].kind]->track(painter, &batch, &drones[i]);
    batch_end(&batch);
}

static void draw_gate(const Painter *painter, Batch *batch, const Drone *drone)
{
    const View *view = painter->view;
    const GateBars gate = gate_bars(painter->world->level, drone);
    bool shown[2];
    for (int i = 0; i < 2; i++) {
        const Box bar = gate.bars[i];
        shown[i] = batch_admit(batch, bar, COLOUR_DANGER);
        if (!shown[i])
            continue;
        draw_box(view, box_inflate(bar, 4), colour_faded(COLOUR_DANGER, 0.22F));
        draw_box(view, bar, COLOUR_DANGER);
        /* Beads, so that it is not taken for a wall's edge where colour cannot be seen. */
        const Box core = box_inflate(bar, -GATE_THICKNESS / 2.0F);
        const Vec2 ends[] = {{core.x, core.y}, {core.x + core.w, core.y + core.h}};
        batch_dots(batch, ends[!i], ends[i], 12, 4, COLOUR_WHITE);
    }
    /* Each post sits just inside its bar's end, so that the gap looks as wide as it is. */
    for (int i = 0; i < 2; i++) {
        const Vec2 end = box_nearest_point(gate.bars[i], drone->at);
        if (shown[i])
            sprite_draw(view, SPRITE_POST, 0,
                        vec2_add(end, vec2_scale(vec2_unit(vec2_sub(end, drone->at)), 6)));
    }
}

static void outline_gate(Batch *batch, const World *world, const Drone *drone)
{
    const GateBars gate = gate_bars(world->level, drone);
    for (int i = 0; i < 2; i++)
        if (batch_admit(batch, gate.bars[i], 0))
            draw_border(batch->view, gate.bars[i], 0, 1, COLOUR_WHITE);
}

static void icon_bar(const View *view, ThingIcon icon)
{
    draw_box(view, box_around(box_centre(icon.box), icon.box.w * 1.2F, 5),
             COLOUR_DANGER & icon.tint);
}

static void draw_charger(const Painter *painter, const Drone *drone)
{
    const int frame = drone->state == CHARGER_WATCHING ? CHARGER_ASLEEP
                      : drone->state == CHARGER_DAZED  ? CHARGER_SEEING_STARS
                                                      : CHARGER_ANGRY + quarter_of(drone->velocity);
    Vec2 at = drone->at;
    if (drone->state == CHARGER_WINDING_UP && !painter->effects->reduce_flashing)
        at.x += 1.5F * sinf((float)drone->timer);
    sprite_draw(painter->view, SPRITE_CHARGER, frame, at);
}

static void draw_turret(const Painter *painter, const Drone *drone)
{
    sprite_draw(painter->view, SPRITE_TURRET, quarter_of(drone->velocity), drone->at);
    if (drone->timer >= TURRET_WARNING_TICKS)
        return;
    const float heat = 1 - (float)drone->timer / TURRET_WARNING_TICKS, size = 16 + 30 * heat;
    const Vec2 muzzle = vec2_add(drone->at, vec2_scale(vec2_unit(drone->velocity), 22));
    sprite_draw_stretched(painter->view, SPRITE_GLOW, 0, box_around(muzzle, size, size),
                          colour_faded(0xffffb0c0, heat));
}

/* What is harmless lies under what hurts. The rest go backwards, so a turret covers its bolts. */
void draw_hazards(const Painter *painter, WorldBlend between)
{
    const World *world = between.world;
    Batch batch = batch_begin(painter->view, painter->area);
    for (const Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++)
        if (!drone_is_harmful(drone) && DRONE_ART[drone->kind]->draw &&
            batch_admit(&batch, box_around(drone->at, DOT_SIDE, DOT_SIDE), 0))
            DRONE_ART[drone->kind]->draw(painter, drone);
    batch_end(&batch);
    batch = batch_begin(painter->view, painter->area);
    for (uint32_t i = world->drone_count; i-- > 0;) {
        Drone drone = world->drones[i];
        if (!drone_is_harmful(&drone))
            continue;
        const Drone *before = &between.previous->drones[i];
        if (before->kind == drone.kind)
            drone.at = smoothed(before->at, drone.at, between.blend);
        const DroneArt *art = DRONE_ART[drone.kind];
        if (art->draw_shape)
            art->draw_shape(painter, &batch, &drone);
        if (art->draw_shape ||
            !batch_admit(&batch, box_around(drone.at, DOT_SIDE, DOT_SIDE), COLOUR_DANGER))
            continue;
        if (art->draw)
            art->draw(painter, &drone);
        else
            sprite_draw(painter->view, art->sprite,
                        (int)(painter->effects->seconds * art->frames_per_second), drone.at);
    }
    batch_end(&batch);
}

#define PATH_HELP "Click each point of its path, then the last one again."
// clang-format off
const ThingArt PATROL_ART = {
    .labels = {"Patrol"}, .keys = {"A"}, .order = 500, .sprite = SPRITE_PATROL, .scale = 1.4F,
    .help = "A drone that goes there and back. " PATH_HELP};
const DroneArt PATROL_DRONE_ART = {
    .cause = "Hit by a patrol", .sprite = SPRITE_PATROL, .frames_per_second = 20,
    .track = track_path};

const ThingArt LOOP_ART = {
    .labels = {"Loop"}, .keys = {"O"}, .order = 510, .sprite = SPRITE_LOOP, .scale = 1.4F,
    .help = "A drone that goes round. " PATH_HELP};
const DroneArt LOOP_DRONE_ART = {
    .cause = "Hit by a circling drone", .sprite = SPRITE_LOOP, .frames_per_second = 20,
    .track = track_path};

const ThingArt BOUNCER_ART = {
    .labels = {"Bouncer"}, .keys = {"N"}, .order = 520, .sprite = SPRITE_BOUNCER, .scale = 1.4F,
    .help = "It turns at walls. Press, and drag to aim it."};
const DroneArt BOUNCER_DRONE_ART = {
    .cause = "Hit by a bouncing drone", .sprite = SPRITE_BOUNCER, .frames_per_second = 4};

const ThingArt CHARGER_ART = {
    .labels = {"Charger"}, .keys = {"H"}, .order = 530, .sprite = SPRITE_CHARGER, .scale = 1.4F,
    .help = "It runs at a player in its row or column."};
const DroneArt CHARGER_DRONE_ART = {
    .cause = "Hit by a charger", .draw = draw_charger, .track = track_charger};

const ThingArt TURRET_ART = {
    .labels = {"Turret"}, .keys = {"T"}, .order = 540, .sprite = SPRITE_TURRET, .scale = 1.4F,
    .help = "It fires on a beat. Press, and drag to aim it."};
const DroneArt TURRET_DRONE_ART = {
    .cause = "Ran into a turret", .draw = draw_turret, .track = track_turret};
const DroneArt BOLT_DRONE_ART = {.cause = "Shot by a turret", .sprite = SPRITE_BOLT};

const ThingArt GATE_ART = {
    .labels = {"Gate"}, .keys = {"G"}, .order = 550, .sprite = SPRITE_POST, .scale = 0.8F,
    .under_icon = icon_bar,
    .help = "A barrier with a moving gap. Click between two walls, or drag."};
const DroneArt GATE_DRONE_ART = {
    .cause = "Caught by a gate", .draw_shape = draw_gate, .track = track_gate, .outline = outline_gate};

const DroneArt NONE_DRONE_ART = {0};
// clang-format on
