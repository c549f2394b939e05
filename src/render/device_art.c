/* The art of the devices that stand on the floor: glass, flip walls, launchers and portals. */
#include "render/draw.h"
#include "render/figures.h"
#include "sim/devices/devices.h"

enum { GLASS_WHOLE, GLASS_BROKEN };
enum { PAIR_MARKS = 5, POINTER_DOTS = 4 };

/* In a chain, flip walls swap several times a second, so with reduced flashing they are dimmer. */
static const Colour CALM_FLIP = 0xffb0b0b0;
static const Colour PAIR_COLOURS[PAIR_MARKS] = {0xffc9a0ff, 0xff62d8ff, 0xff9cf56a, 0xffffffff,
                                                0xff7d95ff};

/* A pane of several tiles breaks all at once, so one frame goes round it. */
static void draw_glass(const Painter *painter, const Fixture *pane)
{
    const bool whole = device_is_there(painter->world, pane);
    draw_panels(painter, pane->box, SPRITE_GLASS, whole ? GLASS_WHOLE : GLASS_BROKEN, COLOUR_WHITE);
    if (whole && max_of(pane->box.w, pane->box.h) > TILE_SIZE)
        draw_border(painter->view, pane->box, 0, 3, COLOUR_WHITE);
}

/* One that waits for somebody to leave before it closes has a full outline. */
static void draw_flip_wall(const Painter *painter, const Fixture *wall)
{
    const World *world = painter->world;
    const bool up = device_is_there(world, wall);
    const Colour tint = up && painter->effects->reduce_flashing ? CALM_FLIP : COLOUR_WHITE;
    draw_panels(painter, wall->box, SPRITE_FLIP_WALL, flip_frame(world, wall), tint);
    if (THING_TYPES[wall->kind]->layers & world->solid && !up)
        draw_border(painter->view, wall->box, 5, 3, fixture_colour(wall));
}

static void draw_launcher(const Painter *painter, const Fixture *launcher)
{
    sprite_draw_turned(painter->view, SPRITE_LAUNCHER, box_centre(launcher->box), 56, launcher->way,
                       COLOUR_WHITE);
}

/* The throw, with a ring where it ends. */
static void track_launcher(const Painter *painter, Batch *batch, const Fixture *launcher)
{
    const World *world = painter->world;
    const Path flight = {box_centre(launcher->box),
                         vec2_scale(launcher->way, (float)world->rules.launch_length)};
    if (!box_overlaps(painter->area, path_bounds(flight)))
        return;
    const Vec2 end = track_end(world, batch, LAYER_SOLID & world->solid, flight);
    const Colour colour = track_colour(painter, COLOUR_PLAYER);
    /* Where a wall turns a slanting throw aside, the straight line would not be the way. */
    const float length = vec2_dot(vec2_sub(end, flight.from), launcher->way);
    if (vec2_length(vec2_sub(end, flight.from)) > length + 0.1F)
        return;
    batch_dots(batch, flight.from, end, 20, 2, colour);
    if (batch_admit(batch, box_around(end, 12, 12), 0))
        draw_border(painter->view, box_around(end, 12, 12), 6, 2, colour);
}

/* Both ends of a pair have one colour and one count of pips, and dots that point to each other.
 * `lock` is the number of the pair. */
static void draw_portal(const Painter *painter, const Fixture *portal)
{
    const View *view = painter->view;
    const Vec2 at = box_centre(portal->box), way = vec2_unit(portal->way);
    const Colour colour = PAIR_COLOURS[portal->lock % PAIR_MARKS];
    for (int i = 0; i < POINTER_DOTS; i++)
        draw_dot(view, vec2_add(at, vec2_scale(way, 31 + 8 * (float)i)), 3,
                 colour_faded(colour, 0.8F - 0.2F * (float)i));
    sprite_draw_tinted(view, SPRITE_PORTAL, (int)(painter->effects->seconds * 16), at, 64, colour);
    sprite_draw(view, SPRITE_PIPS, portal->lock % PAIR_MARKS, at);
}

static void icon_portal(const View *view, ThingIcon icon)
{
    const Vec2 at = box_centre(icon.box);
    sprite_draw_sized(view, SPRITE_PORTAL, 0, at, icon.box.w * 1.35F, PAIR_COLOURS[0] & icon.tint);
    sprite_draw_sized(view, SPRITE_PIPS, 0, at, icon.box.w * 0.55F, icon.tint);
}

// clang-format off
const ThingArt FLIP_WALL_ART = {
    .labels = {"Flip wall"}, .keys = {"7"}, .order = 1030, .sprite = SPRITE_FLIP_WALL,
    .scale = 0.9F, .dot = COLOUR_FLIP_FIRST, .draw = draw_flip_wall,
    .help = "Drag to paint a wall that opens or closes at each dash. It starts closed."};
const ThingArt FLIP_GAP_ART = {
    .labels = {"Flip gap"}, .keys = {"7"}, .order = 1031, .sprite = SPRITE_FLIP_WALL, .frame = 3,
    .scale = 0.9F, .dot = COLOUR_FLIP_SECOND, .draw = draw_flip_wall,
    .help = "Drag to paint a wall that opens or closes at each dash. It starts open."};
const ThingArt GLASS_ART = {
    .labels = {"Glass"}, .keys = {"9"}, .order = 1040, .sprite = SPRITE_GLASS, .scale = 0.9F,
    .dot = 0xff8dbfd9, .draw = draw_glass,
    .help = "Drag to paint glass. It stops bolts and drones until a dash breaks it."};
const ThingArt LAUNCHER_ART = {
    .labels = {"Launcher"}, .keys = {"J"}, .order = 2040, .sprite = SPRITE_LAUNCHER, .scale = 1.3F,
    .dot = 0xff2f9be0, .draw = draw_launcher, .track = track_launcher,
    .help = "It throws the player six tiles. Press, and drag to aim it."};
const ThingArt PORTAL_ART = {
    .labels = {"Portal"}, .keys = {"0"}, .order = 2050, .under_icon = icon_portal,
    .dot = COLOUR_RIVAL, .draw = draw_portal,
    .help = "Drag from one end to the other. Dashes and bolts pass through."};
// clang-format on
