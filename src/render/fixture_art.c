/* The art of walls, pits, doors, pickups and the player's start. */
#include "render/draw.h"
#include "render/figures.h"
#include "render/text.h"
#include "sim/devices/devices.h"

enum { SPARK_READY, SPARK_TAKEN };

static void draw_door(const Painter *painter, const Fixture *door)
{
    draw_panels(painter, door->box, SPRITE_DOOR, door->lock - 1, COLOUR_WHITE);
    const Panels panels = panels_of(painter, door->box);
    for (int row = panels.seen.top; row <= panels.seen.bottom; row++)
        for (int column = panels.seen.left; column <= panels.seen.right; column++)
            sprite_draw(painter->view, SPRITE_LOCK, door->lock - 1,
                        box_centre(panel_at(panels, column, row)));
}

/* The spin runs across the level as a wave. */
static void draw_coin(const Painter *painter, const Fixture *coin)
{
    const Vec2 home = box_centre(coin->box), at = effects_coin_place(painter->effects, home);
    const int frame = (int)(painter->effects->seconds * 10 + abs_of(home.x + home.y) / 80);
    if (coin->kind == THING_AIR_COIN)
        sprite_draw(painter->view, SPRITE_WINGS, frame, at);
    sprite_draw(painter->view, SPRITE_COIN, frame, at);
}

/* One that is taken shows how soon it will be back. */
static void draw_spark(const Painter *painter, const Fixture *spark)
{
    const World *world = painter->world;
    const float wait = (float)world_timer(world, spark) / (float)world->rules.spark_ticks;
    Vec2 at = box_centre(spark->box);
    if (wait > 0)
        sprite_draw_dial(painter->view, at, 30, 1 - wait, COLOUR_PLAYER);
    else
        at.y += 1.5F * sinf(painter->effects->seconds * 5 + at.x);
    sprite_draw(painter->view, SPRITE_SPARK, wait > 0 ? SPARK_TAKEN : SPARK_READY, at);
}

static void draw_key(const Painter *painter, const Fixture *key)
{
    const Vec2 bob = {0, 2.5F * sinf(painter->effects->seconds * 4)};
    sprite_draw(painter->view, SPRITE_KEY, key->lock - 1, vec2_add(box_centre(key->box), bob));
}

static void draw_exit(const Painter *painter, const Fixture *fixture)
{
    const View *view = painter->view;
    const Vec2 at = box_centre(fixture->box);
    if (!world_has_every_coin(painter->world)) {
        sprite_draw(view, SPRITE_EXIT, 0, at);
        draw_rounded(view, box_around(at, 26, 26), 13, COLOUR_NIGHT);
        text_printf(view, at, (TextStyle){16, COLOUR_COIN, ALIGN_CENTRE, 0}, "%d",
                    world_coin_total(painter->world) - painter->world->coins);
        return;
    }
    const float seconds = painter->effects->seconds, pulse = fmodf(seconds, 1),
                size = 50 + 90 * pulse;
    sprite_draw_stretched(view, SPRITE_RING, 0, box_around(at, size, size),
                          colour_faded(COLOUR_GOOD, 1 - pulse));
    sprite_draw(view, SPRITE_EXIT, 1 + (int)(seconds * 12) % 4, at);
}

static void icon_wall(const View *view, ThingIcon icon)
{
    draw_rounded(view, box_inflate(icon.box, -2), 6, icon.palette.wall & icon.tint);
    draw_border(view, box_inflate(icon.box, -2), 6, 2, icon.palette.edge);
}

void icon_pit(const View *view, ThingIcon icon)
{
    icon.palette.wall = COLOUR_VOID;
    icon.palette.edge = colour_mix(icon.palette.floor, icon.palette.edge, 120);
    icon_wall(view, icon);
}

static void icon_wings(const View *view, ThingIcon icon)
{
    icon_pit(view, icon);
    sprite_draw_sized(view, SPRITE_WINGS, 0, box_centre(icon.box), icon.box.w * 1.3F, icon.tint);
}

static void icon_lock(const View *view, ThingIcon icon)
{
    sprite_draw_sized(view, SPRITE_LOCK, icon.frame, box_centre(icon.box), icon.box.w * 0.85F,
                      icon.tint);
}

static void icon_eyes(const View *view, ThingIcon icon)
{
    sprite_draw_sized(view, SPRITE_EYES, 0, box_centre(icon.box), icon.box.w * 0.85F, icon.tint);
}

// clang-format off
const ThingArt WALL_ART = {
    .labels = {"Wall"}, .keys = {"W"}, .order = 10, .under_icon = icon_wall,
    .help = "Drag to paint walls. Right-click erases."};
const ThingArt PIT_ART = {
    .labels = {"Pit"}, .keys = {"I"}, .order = 20, .under_icon = icon_pit,
    .help = "Drag to paint pits. A dash crosses two tiles."};
const ThingArt COIN_ART = {
    .labels = {"Coin"}, .keys = {"C"}, .order = 30, .sprite = SPRITE_COIN, .scale = 1.2F,
    .dot = COLOUR_COIN, .draw = draw_coin,
    .help = "Click or drag to lay coins. Each recharges the dash."};
const ThingArt AIR_COIN_ART = {
    .labels = {"Air coin"}, .keys = {"Q"}, .order = 2060, .sprite = SPRITE_COIN, .scale = 1.1F,
    .under_icon = icon_wings, .dot = COLOUR_COIN, .draw = draw_coin,
    .help = "Click or drag to lay coins over pits. Each holds the player up for the next dash."};
const ThingArt SPARK_ART = {
    .labels = {"Spark"}, .keys = {"Q"}, .order = 60, .sprite = SPRITE_SPARK, .scale = 1.35F,
    .dot = COLOUR_GLASS, .draw = draw_spark,
    .help = "Click to place a spark. It recharges the dash, and is back in two seconds."};
const ThingArt AIR_SPARK_ART = {
    .labels = {"Air spark"}, .keys = {"Q"}, .order = 2070, .sprite = SPRITE_SPARK, .scale = 1,
    .under_icon = icon_pit, .dot = COLOUR_GLASS, .draw = draw_spark,
    .help = "Click to place a spark over a pit, for a gap that is crossed twice."};
const ThingArt KEY_ART = {
    .labels = {"Key 1", "Key 2", "Key 3"}, .keys = {"1", "2", "3"}, .order = 1010,
    .sprite = SPRITE_KEY, .scale = 1.2F, .draw = draw_key,
    .help = "Click to place a key. It opens every door of the same shape."};
const ThingArt DOOR_ART = {
    .labels = {"Door 1", "Door 2", "Door 3"}, .keys = {"4", "5", "6"}, .order = 1020,
    .sprite = SPRITE_DOOR, .scale = 0.9F, .over_icon = icon_lock, .draw = draw_door,
    .help = "Drag to paint a door. Taking the key of the same shape opens it."};
const ThingArt PLAYER_ART = {
    .labels = {"Player"}, .keys = {"P"}, .order = 40, .sprite = SPRITE_PLAYER, .scale = 1.6F,
    .over_icon = icon_eyes, .help = "Click to move the start."};
const ThingArt EXIT_ART = {
    .labels = {"Exit"}, .keys = {"E"}, .order = 50, .sprite = SPRITE_EXIT, .frame = 1,
    .scale = 1.7F, .dot = COLOUR_WHITE, .draw = draw_exit,
    .help = "Click to move the exit. With none, the last coin wins."};
// clang-format on
