#include "render/draw.h"
#include "render/figures.h"

enum { BLINK_TICKS = 12, HANG_LIFT = 3 };

static int eyes_of(const World *world, float seconds)
{
    if (world->phase == PHASE_WON)
        return EYES_HAPPY;
    if (world->phase == PHASE_LOST || world->player.knock_ticks > 0)
        return EYES_HURT;
    return fmodf(seconds, 3.1F) > 2.95F ? EYES_BLINKING : EYES_OPEN;
}

/* A bar under the feet fills as the dash recharges. */
static void draw_charge(const View *view, const World *world, Vec2 at, Colour colour)
{
    const float done = 1 - (float)world->player.recharge_ticks / (float)world->rules.recharge_ticks;
    draw_box(view, (Box){at.x - 14, at.y + 24, 28, 3}, COLOUR_RAISED);
    draw_box(view, (Box){at.x - 14, at.y + 24, 28 * done, 3}, colour);
}

/* A dash that ends just short of the ground hangs for a moment too, which is not worth showing. */
static bool is_held_up(const World *world)
{
    const Player *player = &world->player;
    return world->phase == PHASE_PLAYING && player_is_hanging(player) &&
           !(player->anchored && world_has_footing(world, player->anchor));
}

/* A bubble whose rim runs out with the time, and the line of the next dash. */
static void draw_hang(const View *view, const World *world, Vec2 centre, Colour colour)
{
    const Player *player = &world->player;
    const Vec2 from = player->anchored ? player->anchor : centre;
    const Vec2 end = vec2_add(from, vec2_scale(player->facing, (float)world->rules.dash_length));
    const Vec2 way = vec2_unit(vec2_sub(end, centre)),
               arrow = vec2_add(centre, vec2_scale(way, 45));
    draw_rounded(view, box_around(centre, 62, 62), 31, colour_faded(colour, 0.2F));
    sprite_draw_dial(view, centre, 70, (float)player->hang_ticks / (float)world->rules.hang_ticks,
                     COLOUR_WHITE);
    draw_dots(view, end, arrow, 12, 3, colour);
    sprite_draw_turned(view, SPRITE_AIM, arrow, 24, way, COLOUR_WHITE);
}

void draw_player(const View *view, const Scene *scene, Look look)
{
    const World *world = scene->now.world;
    const Player *player = &world->player;
    const Box before = scene->now.previous->player.box;
    const bool playing = world->phase == PHASE_PLAYING, safe = playing && player->safe_ticks > 0;
    const bool reduce_flashing = scene->effects->reduce_flashing, held_up = is_held_up(world);
    const bool walking = !held_up && (before.x != player->box.x || before.y != player->box.y);
    const Colour tint = colour_faded(
        COLOUR_WHITE,
        safe && !reduce_flashing && player->safe_ticks / BLINK_TICKS % 2 == 0 ? 0.3F : 1);
    const Colour colour = look_colour(look);
    const Dye dye = {colour, tint};
    const float stride = walking ? sinf(((float)world->tick + scene->now.blend) * 0.24F) : 0;
    const Vec2 centre = blend_player(scene->now),
               body = {centre.x,
                       centre.y - (float)(held_up ? HANG_LIFT : 1) - 1.5F * abs_of(stride)};

    if (held_up)
        draw_hang(view, world, centre, colour);
    if (player->dash_ticks > 0 && playing) {
        if (player->chain > 1)
            sprite_draw_tinted(view, SPRITE_GLOW, 0, centre, 104,
                               colour_faded(colour, 0.8F * chain_heat(player->chain)));
        sprite_draw_dyed(view, SPRITE_DASH, dash_frame(player->push), centre, 64, dye);
    } else {
        for (int side = -1; side <= 1; side += 2) {
            const float swing = 3 * stride * (float)side;
            const Vec2 foot = {centre.x + 8 * (float)side + swing * player->facing.x,
                               centre.y + 16 + min_of(swing, 1)};
            sprite_draw_dyed(view, SPRITE_FOOT, 0, foot, 16, dye);
        }
        const int frame = player->knock_ticks > 0 && !reduce_flashing ? BODY_HIT
                          : player->recharge_ticks > 0                ? BODY_SPENT
                                                                      : BODY_CHARGED;
        sprite_draw_dyed(view, look_body(look), frame, body, 64, dye);
    }
    const Vec2 gaze = world_swarm(world) ? player->aim : player->facing;
    sprite_draw_sized(view, SPRITE_EYES, eyes_of(world, scene->effects->seconds),
                      vec2_add(body, vec2_scale(gaze, world->tick > 0 ? 3.5F : 0)), 32, tint);
    if (safe && reduce_flashing)
        sprite_draw(view, SPRITE_SHIELD, 0, centre);
    if (playing && player->recharge_ticks > 0)
        draw_charge(view, world, centre, colour);
}

void draw_shots(const View *view, WorldBlend between)
{
    const Swarm *swarm = world_swarm(between.world), *before = world_swarm(between.previous);
    for (uint32_t i = 0; swarm && i < swarm->shot_count; i++) {
        const Vec2 at = swarm->shots[i].at;
        if (swarm->shots[i].live)
            sprite_draw(view, SPRITE_SHOT, 0,
                        before->shots[i].live ? smoothed(before->shots[i].at, at, between.blend)
                                              : at);
    }
}
