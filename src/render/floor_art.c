/* The art of the floors that do something. Those that can vanish lie over a painted pit. */
#include "render/draw.h"
#include "render/figures.h"
#include "sim/devices/devices.h"

enum { CRUMBLE_WHOLE, CRUMBLE_CRACKING, CRUMBLE_GONE = 4, CRUMBLE_RETURNING, CRUMBLE_STAGES = 3 };
enum { RETURN_WARNING_TICKS = 90 };
/* A belt that ran much faster than this would seem to stand still or to run backwards. */
static const float FASTEST_BELT = 320, CALM_BELT = 40;
static const Colour BELT = 0xff1f2942, BELT_ARROW = 0xff7488b8;

static void draw_flip_floor(const Painter *painter, const Fixture *floor)
{
    draw_panels(painter, floor->box, SPRITE_FLIP_FLOOR, flip_frame(painter->world, floor),
                COLOUR_WHITE);
}

static int crumble_frame(const Rules *rules, int32_t ticks_left)
{
    const int32_t bearing = ticks_left - rules->regrow_ticks;
    const int32_t warning = SDL_min(RETURN_WARNING_TICKS, rules->regrow_ticks);
    if (ticks_left == 0)
        return CRUMBLE_WHOLE;
    if (bearing > 0)
        return CRUMBLE_CRACKING +
               CRUMBLE_STAGES * (rules->crumble_ticks - bearing) / rules->crumble_ticks;
    if (ticks_left > warning)
        return CRUMBLE_GONE;
    return CRUMBLE_RETURNING + CRUMBLE_STAGES * (warning - ticks_left) / warning;
}

/* A slab of several tiles falls all at once, so one frame goes round it. */
static void draw_crumble(const Painter *painter, const Fixture *slab)
{
    const int frame = crumble_frame(&painter->world->rules, world_timer(painter->world, slab));
    draw_panels(painter, slab->box, SPRITE_CRUMBLE, frame, COLOUR_WHITE);
    if (device_is_there(painter->world, slab) && max_of(slab->box.w, slab->box.h) > TILE_SIZE)
        draw_border(painter->view, slab->box, 0, 2, COLOUR_DIM);
}

/* A belt of whole tiles along a row or column rolls. Any other has an arrow on each panel. */
static void draw_conveyor(const Painter *painter, const Fixture *belt)
{
    const View *view = painter->view;
    const Panels panels = panels_of(painter, belt->box);
    const bool rolls = belt->way.x * belt->way.y == 0 && panels.first.w == TILE_SIZE &&
                       panels.first.h == TILE_SIZE;
    const float speed = min_of((float)painter->world->rules.conveyor_speed,
                               painter->effects->reduce_flashing ? CALM_BELT : FASTEST_BELT);
    const Vec2 roll = vec2_scale(belt->way, fmodf(painter->effects->seconds * speed, TILE_SIZE));
    if (!rolls)
        draw_box(view, belt->box, BELT);
    for (int row = panels.seen.top; row <= panels.seen.bottom; row++) {
        for (int column = panels.seen.left; column <= panels.seen.right; column++) {
            const Box panel = panel_at(panels, column, row);
            if (rolls)
                sprite_draw_tile(view, SPRITE_CONVEYOR, quarter_of(belt->way), panel, roll,
                                 COLOUR_WHITE);
            else
                sprite_draw_turned(view, SPRITE_AIM, box_centre(panel), 28, belt->way, BELT_ARROW);
        }
    }
    if (!rolls)
        draw_border(view, belt->box, 0, 2, BELT_ARROW);
}

// clang-format off
const ThingArt FLIP_FLOOR_ART = {
    .labels = {"Flip floor"}, .keys = {"8"}, .order = 2010, .sprite = SPRITE_FLIP_FLOOR,
    .scale = 0.9F, .dot = 0xff1b8582, .draw = draw_flip_floor, .is_floor = true,
    .help = "Drag to paint floor that swaps with a pit at each dash. It starts as floor."};
const ThingArt FLIP_PIT_ART = {
    .labels = {"Flip pit"}, .keys = {"8"}, .order = 2011, .sprite = SPRITE_FLIP_FLOOR, .frame = 3,
    .scale = 0.9F, .under_icon = icon_pit, .dot = 0xff7f45a5, .draw = draw_flip_floor,
    .is_floor = true,
    .help = "Drag to paint floor that swaps with a pit at each dash. It starts as a pit."};
const ThingArt CRUMBLE_ART = {
    .labels = {"Crumble"}, .keys = {"U"}, .order = 2020, .sprite = SPRITE_CRUMBLE, .scale = 0.9F,
    .dot = 0xff666d8a, .draw = draw_crumble, .is_floor = true,
    .help = "Drag to paint floor that falls half a second after it is stood on, and comes back."};
const ThingArt CONVEYOR_ART = {
    .labels = {"Conveyor"}, .keys = {"J"}, .order = 2030, .sprite = SPRITE_CONVEYOR, .scale = 0.9F,
    .dot = 0xff44547f, .draw = draw_conveyor, .is_floor = true,
    .help = "Drag along the way it carries. It moves whoever walks on it, but not a dash."};
// clang-format on
