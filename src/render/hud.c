#include "render/hud.h"

#include "render/draw.h"
#include "render/sprites.h"
#include "render/type.h"

#include <inttypes.h>

static const float MIDDLE = HUD_HEIGHT / 2.0F, NARROWEST = 960;
static const Type FIGURES = {TYPE_BODY, COLOUR_TEXT, ALIGN_LEFT, 0};
static const Type NOTE = {TYPE_SMALL, COLOUR_DIM, ALIGN_RIGHT, 0};
enum { MOST_HEART_ICONS = 5 };

View hud_view(Canvas *canvas)
{
    return (View){
        canvas,
        {0, 0},
        max_of(min_of((float)canvas->width / NARROWEST, (float)canvas->height / PAGE_HEIGHT),
               0.1F)};
}

Box hud_field(Canvas *canvas, float footer)
{
    const float scale = hud_view(canvas).scale, top = roundf(HUD_HEIGHT * scale);
    return (Box){0, top, (float)canvas->width,
                 max_of((float)canvas->height - top - roundf(footer * scale), 1)};
}

/* Gives the x at which it ends. */
static float draw_hearts(const View *view, const World *world)
{
    const bool few = world->rules.hearts <= MOST_HEART_ICONS;
    float x = 14;
    for (int i = 0; i < (few ? world->rules.hearts : 1); i++) {
        sprite_draw(view, SPRITE_HEART, i >= world->player.hearts, (Vec2){x + 15, MIDDLE});
        x += 30;
    }
    return few ? x
               : x + type_printf(view, (Vec2){x + 4, MIDDLE}, FIGURES, "%d", world->player.hearts);
}

static void draw_score(const View *view, const World *world, float middle)
{
    char points[24];
    snprintf(points, sizeof points, "%" PRId64, world->score);
    const float width = type_digits(view, (Vec2){middle, MIDDLE},
                                    (Type){TYPE_BODY + 4, COLOUR_TEXT, ALIGN_CENTRE, 0}, points);
    type_printf(view, (Vec2){middle + width / 2 + 12, MIDDLE},
                (Type){TYPE_BODY, COLOUR_COIN, ALIGN_LEFT, 0}, "x%d", world->multiplier);
}

void hud_draw(Canvas *canvas, const World *world, int32_t target_ticks)
{
    const View view = hud_view(canvas);
    const float width = view_window(&view).w;
    draw_box(&view, (Box){0, 0, width, HUD_HEIGHT}, COLOUR_NIGHT);

    const Swarm *swarm = world_swarm(world);
    const Vec2 coins = {draw_hearts(&view, world) + 56, MIDDLE};
    sprite_draw(&view, SPRITE_COIN, 0, (Vec2){coins.x - 20, MIDDLE});
    if (world_is_endless(world)) {
        const float x = coins.x + type_printf(&view, coins, FIGURES, "%d", world->coins);
        type_printf(&view, (Vec2){x + 24, MIDDLE}, (Type){TYPE_SMALL, COLOUR_DIM, ALIGN_LEFT, 0},
                    "Blaster %d", swarm->blaster_level);
        draw_score(&view, world, width / 2);
    } else {
        type_printf(&view, coins, FIGURES, "%d/%d", world->coins, world->level->stage.coin_count);
        const bool open =
            world_has_every_coin(world) && world->phase == PHASE_PLAYING && world->coins > 0;
        type_draw(&view, (Vec2){width / 2, MIDDLE},
                  (Type){TYPE_BODY, open ? COLOUR_GOOD : COLOUR_DIM, ALIGN_CENTRE, width - 640},
                  open ? "The exit is open" : world->level->name);
    }

    const Vec2 clock = {width - HUD_BUTTON_WIDTH - 8, MIDDLE};
    const float taken = type_digits(&view, clock, (Type){TYPE_BODY, COLOUR_TEXT, ALIGN_RIGHT, 0},
                                    time_text(world->tick).text);
    const Vec2 note = {clock.x - max_of(taken, 72) - 20, MIDDLE};
    if (world_is_endless(world))
        type_printf(&view, note, NOTE, "Wave %d", swarm->wave);
    else if (target_ticks > 0)
        type_printf(&view, note, NOTE, "Best %s", time_text(target_ticks).text);
}
