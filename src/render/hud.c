#include "render/hud.h"

#include "render/draw.h"
#include "render/sprites.h"
#include "render/text.h"

#include <inttypes.h>

static const float MIDDLE = HUD_HEIGHT / 2.0F, NARROWEST = 1100;
static const TextStyle FIGURES = {TEXT_BODY, COLOUR_TEXT, ALIGN_LEFT, 0};
static const TextStyle NOTE = {TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT, 0};
enum { MAX_HEART_ICONS = 5, GAP_WIDTH = 76, RIVAL_NAME_WIDTH = 120 };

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
    const bool few = world->rules.hearts <= MAX_HEART_ICONS;
    float x = 14;
    for (int i = 0; i < (few ? world->rules.hearts : 1); i++) {
        sprite_draw(view, SPRITE_HEART, i >= world->player.hearts, (Vec2){x + 15, MIDDLE});
        x += 30;
    }
    return few ? x
               : x + text_printf(view, (Vec2){x + 4, MIDDLE}, FIGURES, "%d", world->player.hearts);
}

static void draw_score(const View *view, const World *world, float middle)
{
    char points[24];
    snprintf(points, sizeof points, "%" PRId64, world->player.score);
    const float width =
        text_draw_digits(view, (Vec2){middle, MIDDLE},
                         (TextStyle){TEXT_BODY + 4, COLOUR_TEXT, ALIGN_CENTRE, 0}, points);
    const Vec2 at = {middle + width / 2 + 12, MIDDLE};
    text_printf(view, at, STYLE(BODY, PLAYER, LEFT), "x%d", world->player.multiplier);
    if (world->player.multiplier > 1 && world_chains_multiply(world)) {
        const float left = 1 - (float)world->player.drained / (float)world->rules.drain_ticks;
        draw_box(view, (Box){at.x, HUD_HEIGHT - 8, 40 * left, 4}, COLOUR_PLAYER);
    }
}

/* Before a first win, the time for each medal; after it, the best time and the next medal's. */
static void draw_targets(const View *view, Vec2 right, const Level *level, HudTimes times)
{
    if (times.best_ticks > 0)
        right.x -= text_printf(view, right, NOTE, "Best %s", time_text(times.best_ticks).text) + 16;
    const int first = (int)times.best_medal + 1;
    const int last = times.best_ticks > 0 ? first : times.gap.known ? MEDAL_SILVER : MEDAL_BOT;
    for (int medal = last; medal >= first && medal < MEDAL_COUNT; medal--) {
        if (level->medal_ticks[medal] == 0)
            continue;
        right.x -= text_draw(view, right, NOTE, time_text(level->medal_ticks[medal]).text) + 15;
        sprite_draw_sized(view, SPRITE_MEDAL, medal, right, 28, COLOUR_WHITE);
        right.x -= 20;
    }
}

static void draw_rival(const View *view, Vec2 right, HudTimes times)
{
    const TextStyle style = {TEXT_SMALL, times.rival_colour, ALIGN_RIGHT, RIVAL_NAME_WIDTH};
    if (times.rival_ticks > 0)
        right.x -= text_draw(view, right, style, time_text(times.rival_ticks).text) + 8;
    text_draw(view, right, style, times.rival);
}

static void draw_marathon(const View *view, Vec2 right, HudMarathon marathon)
{
    if (marathon.gap.known)
        right.x -= 8 + text_draw(view, right,
                                 (TextStyle){TEXT_SMALL, gap_colour(marathon.gap), ALIGN_RIGHT, 0},
                                 gap_text(marathon.gap).text);
    right.x -= 12 + text_draw_digits(view, right, STYLE(BODY, PLAYER, RIGHT),
                                     time_text(marathon.ticks).text);
    text_printf(view, right, NOTE, "%d/%d", marathon.level, marathon.levels);
}

/* What follows the count of coins. */
static void draw_status(const View *view, Vec2 at, const World *world, bool is_practice)
{
    const TextStyle style = {TEXT_SMALL, COLOUR_DIM, ALIGN_LEFT, 0};
    if (is_practice)
        at.x += text_draw(view, at, STYLE(SMALL, GOOD, LEFT), "Practice") + 16;
    else if (rules_are_assisted(&world->rules, &world->level->rules))
        at.x += text_draw(view, at, style, "Assisted") + 16;
    if (world_is_endless(world))
        at.x += text_printf(view, at, style, "Blaster %d", world->player.blaster_level) + 16;
    if (world->player.chain >= 2)
        text_printf(view, at, STYLE(SMALL, COIN, LEFT), "Chain %d", world->player.chain);
}

void hud_draw(Canvas *canvas, const World *world, HudTimes times)
{
    const View view = hud_view(canvas);
    const float width = view_window(&view).w;
    draw_box(&view, (Box){0, 0, width, HUD_HEIGHT}, COLOUR_NIGHT);

    Vec2 left = {draw_hearts(&view, world) + 56, MIDDLE};
    sprite_draw(&view, SPRITE_COIN, 0, (Vec2){left.x - 20, MIDDLE});
    Vec2 right = {width - HUD_BUTTON_WIDTH - 8, MIDDLE};
    const TextStyle clock = {TEXT_BODY, COLOUR_TEXT, ALIGN_RIGHT, 0};
    right.x -= max_of(text_draw_digits(&view, right, clock, time_text(world->tick).text), 72) + 20;

    if (world_is_endless(world)) {
        left.x += text_printf(&view, left, FIGURES, "%d", world->coins);
        draw_score(&view, world, width / 2);
        text_printf(&view, right, NOTE, "Wave %d", world_swarm(world)->wave);
    } else {
        left.x += text_printf(&view, left, FIGURES, "%d/%d", world->coins, world_coin_total(world));
        const bool open =
            world_has_every_coin(world) && world->phase == PHASE_PLAYING && world->coins > 0;
        const TextStyle title = {TEXT_BODY, open ? COLOUR_GOOD : COLOUR_DIM, ALIGN_CENTRE,
                                 max_of(width - 880, 230)};
        text_draw(&view, (Vec2){width / 2, MIDDLE}, title,
                  open ? "The exit is open" : world->level->name);
    }
    draw_status(&view, (Vec2){left.x + 20, MIDDLE}, world, times.is_practice);
    if (world_is_endless(world)) /* it has no time to beat */
        return;
    if (times.gap.known)
        text_draw(&view, right, (TextStyle){TEXT_SMALL, gap_colour(times.gap), ALIGN_RIGHT, 0},
                  gap_text(times.gap).text);
    /* The gap has one width, so that nothing moves from coin to coin. */
    if (times.gap.known || times.rival || times.marathon.levels > 0)
        right.x -= GAP_WIDTH;
    if (times.marathon.levels > 0)
        draw_marathon(&view, right, times.marathon);
    else if (times.rival)
        draw_rival(&view, right, times);
    else
        draw_targets(&view, right, world->level, times);
}
