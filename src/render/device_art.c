/* The art of devices, sparks, arms and shadows. */
#include "render/draw.h"
#include "render/figures.h"
#include "sim/devices/devices.h"
#include "sim/hazards/hazards.h"

static void draw_spark(const Painter *painter, const Fixture *spark)
{
    draw_rounded(painter->view, box_inflate(spark->box, -2), 3, COLOUR_PLAYER);
}

static void draw_air_coin(const Painter *painter, const Fixture *coin)
{
    THING_ART[THING_COIN]->draw(painter, coin);
}

static void draw_glass(const Painter *painter, const Fixture *pane)
{
    if (device_is_there(painter->world, pane))
        draw_rounded(painter->view, box_inflate(pane->box, -1), 2,
                     colour_faded(COLOUR_PLAYER, 0.4F));
}

static void draw_floor(const Painter *painter, const Fixture *tile)
{
    const bool cracked = tile->kind == THING_CRUMBLE && world_timer(painter->world, tile) > 0;
    if (!device_is_there(painter->world, tile))
        draw_box(painter->view, tile->box, COLOUR_VOID);
    draw_border(painter->view, box_inflate(tile->box, -3), 2, cracked ? 6 : 2,
                tile->kind == THING_CRUMBLE ? COLOUR_DIM : COLOUR_RIVAL);
}

static void draw_flip_wall(const Painter *painter, const Fixture *wall)
{
    draw_border(painter->view, wall->box, 6, device_is_there(painter->world, wall) ? 14 : 1,
                COLOUR_RIVAL);
}

static void draw_arrow(const Painter *painter, const Fixture *device)
{
    const Vec2 at = box_centre(device->box);
    const bool launcher = device->kind == THING_LAUNCHER;
    draw_rounded(painter->view, device->box, launcher ? 20 : 0, COLOUR_RAISED);
    draw_dots(painter->view, at, vec2_add(at, vec2_scale(device->way, 20)), 5, 5,
              launcher ? COLOUR_GOOD : COLOUR_DIM);
}

static void draw_portal(const Painter *painter, const Fixture *portal)
{
    draw_border(painter->view, portal->box, 20, 5, COLOUR_RIVAL);
}

static void outline_arm(Batch *batch, const World *world, const Drone *arm)
{
    const Path bar = arm_bar(world->level, arm);
    batch_dots(batch, bar.from, path_point(bar, 1), 4, ARM_THICKNESS, COLOUR_WHITE);
}

static void draw_arm(const Painter *painter, const Drone *arm)
{
    const Path bar = arm_bar(painter->world->level, arm);
    draw_dots(painter->view, bar.from, path_point(bar, 1), 4, ARM_THICKNESS, COLOUR_DANGER);
}

static void draw_shadow(const Painter *painter, const Drone *shadow)
{
    draw_border(painter->view, box_around(shadow->at, 28, 28), 8, drone_is_harmful(shadow) ? 8 : 2,
                COLOUR_DANGER);
}

static void icon_plain(const View *view, ThingIcon icon)
{
    draw_border(view, box_inflate(icon.box, -4), 4, 2, COLOUR_DIM & icon.tint);
}

// clang-format off
const ThingArt AIR_COIN_ART = {
    .labels = {"Air coin"}, .keys = {""}, .order = 31, .sprite = SPRITE_COIN, .scale = 1.2F,
    .under_icon = icon_plain, .dot = COLOUR_COIN, .draw = draw_air_coin,
    .help = "A coin over a pit. It holds the player up for the next dash."};
const ThingArt SPARK_ART = {
    .labels = {"Spark"}, .keys = {""}, .order = 32, .under_icon = icon_plain, .dot = COLOUR_PLAYER,
    .draw = draw_spark, .help = "A spark recharges the dash, and is back in two seconds."};
const ThingArt AIR_SPARK_ART = {
    .labels = {"Air spark"}, .keys = {""}, .order = 33, .under_icon = icon_plain,
    .dot = COLOUR_PLAYER, .draw = draw_spark, .help = "A spark over a pit, for the way back."};
const ThingArt GLASS_ART = {
    .labels = {"Glass"}, .keys = {""}, .order = 51, .under_icon = icon_plain, .draw = draw_glass,
    .help = "Glass is a wall until a dash breaks it."};
const ThingArt FLIP_FLOOR_ART = {
    .labels = {"Flip floor"}, .keys = {""}, .order = 52, .under_icon = icon_plain,
    .draw = draw_floor, .help = "Floor at first. Each dash swaps it between floor and pit."};
const ThingArt FLIP_PIT_ART = {
    .labels = {"Flip pit"}, .keys = {""}, .order = 53, .under_icon = icon_plain,
    .draw = draw_floor, .help = "A pit at first. Each dash swaps it between pit and floor."};
const ThingArt FLIP_WALL_ART = {
    .labels = {"Flip wall"}, .keys = {""}, .order = 54, .under_icon = icon_plain,
    .draw = draw_flip_wall, .help = "A wall at first. Each dash opens or closes it."};
const ThingArt FLIP_GAP_ART = {
    .labels = {"Flip gap"}, .keys = {""}, .order = 55, .under_icon = icon_plain,
    .draw = draw_flip_wall, .help = "Open at first. Each dash closes or opens it."};
const ThingArt CRUMBLE_ART = {
    .labels = {"Crumble"}, .keys = {""}, .order = 56, .under_icon = icon_plain, .draw = draw_floor,
    .help = "It falls half a second after it is stood on, and grows back."};
const ThingArt CONVEYOR_ART = {
    .labels = {"Conveyor"}, .keys = {""}, .order = 57, .under_icon = icon_plain,
    .draw = draw_arrow, .help = "It carries whoever walks on it, but not a dash."};
const ThingArt LAUNCHER_ART = {
    .labels = {"Launcher"}, .keys = {""}, .order = 58, .under_icon = icon_plain,
    .draw = draw_arrow, .help = "It throws the player six tiles along its arrow."};
const ThingArt PORTAL_ART = {
    .labels = {"Portal"}, .keys = {""}, .order = 59, .under_icon = icon_plain, .draw = draw_portal,
    .help = "Drag from one end to the other. Dashes and bolts pass through."};
const ThingArt ARM_ART = {
    .labels = {"Arm"}, .keys = {""}, .order = 800, .under_icon = icon_plain,
    .help = "A bar that turns round a point."};
const ThingArt SHADOW_ART = {
    .labels = {"Shadow"}, .keys = {""}, .order = 810, .under_icon = icon_plain,
    .help = "It follows the player's own path, a little behind."};

const DroneArt ARM_DRONE_ART = {
    .cause = "Swept by an arm", .draw = draw_arm, .outline = outline_arm};
const DroneArt SHADOW_DRONE_ART = {.cause = "Caught by your shadow", .draw = draw_shadow};
const DroneArt FAINT_SHADOW_DRONE_ART = {.draw = draw_shadow};
// clang-format on
