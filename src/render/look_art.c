#include "render/look_art.h"

#include "render/draw.h"

/* None may be near the gold of coins or the red of danger. */
static const Colour COLOURS[LOOK_CHOICES] = {COLOUR_PLAYER, 0xff4ff5a8, 0xffb98cff,
                                             0xffa8f542,    0xff4f7dff, 0xffdde4f2};

static const Sprite BODIES[LOOK_CHOICES] = {SPRITE_PLAYER,        SPRITE_PLAYER_CAT,
                                            SPRITE_PLAYER_SPROUT, SPRITE_PLAYER_ROBOT,
                                            SPRITE_PLAYER_COMET,  SPRITE_PLAYER_CROWN};

/* The first choice sheds nothing, and so has no row. */
static const TrailArt TRAILS[LOOK_CHOICES - 1] = {
    {.frame = 0, .sizes = {20, 12}, .speed = 110, .life = 0.7F},
    {.frame = 1, .sizes = {20, 6}, .speed = 150, .life = 0.6F},
    {.frame = 2, .sizes = {24, 14}, .speed = 130, .life = 0.75F},
    {.frame = 3, .sizes = {24, 16}, .speed = 150, .life = 0.7F},
    {.frame = 4, .sizes = {28, 8}, .speed = 190, .life = 0.8F},
};

Colour look_colour(Look look)
{
    return COLOURS[look.choices[LOOK_COLOUR]];
}

Sprite look_body(Look look)
{
    return BODIES[look.choices[LOOK_SHAPE]];
}

const TrailArt *look_trail(Look look)
{
    const int32_t choice = look.choices[LOOK_TRAIL];
    return choice > 0 ? &TRAILS[choice - 1] : NULL;
}

void look_draw(const View *view, Look look, int eyes, Vec2 centre, float width)
{
    const Dye dye = {look_colour(look), COLOUR_WHITE};
    for (int side = -1; side <= 1; side += 2)
        sprite_draw_dyed(view, SPRITE_FOOT, 0,
                         (Vec2){centre.x + width / 8 * (float)side, centre.y + width * 17 / 64},
                         width / 4, dye);
    sprite_draw_dyed(view, look_body(look), BODY_CHARGED, centre, width, dye);
    sprite_draw_sized(view, SPRITE_EYES, eyes, centre, width / 2, COLOUR_WHITE);
}

void look_draw_part(const View *view, Look look, LookPart part, Vec2 centre, float width)
{
    if (part != LOOK_TRAIL) {
        look_draw(view, look, EYES_OPEN, centre, width);
        return;
    }
    const Colour colour = look_colour(look);
    const TrailArt *trail = look_trail(look);
    for (int i = -1; i <= 1; i++) {
        const Vec2 at = {centre.x + (trail ? 0.27F : 0.18F) * width * (float)i, centre.y};
        const float size = width * (0.38F + 0.1F * (float)i);
        if (trail)
            sprite_draw_tinted(view, SPRITE_TRAILS, trail->frame,
                               (Vec2){at.x, at.y + width * (i ? 0.1F : -0.14F)}, size, colour);
        else
            sprite_draw_dyed(view, SPRITE_DASH, 0, at, 1.6F * size,
                             (Dye){colour, colour_faded(colour, 0.65F + 0.3F * (float)i)});
    }
}
