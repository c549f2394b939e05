/* The pictures and colours of a player's Look. */
#pragma once

#include "play/look.h"
#include "render/sprites.h"

/* The frames of each shape's sprite, and of SPRITE_EYES. */
enum { BODY_CHARGED, BODY_SPENT, BODY_HIT };
enum { EYES_OPEN, EYES_BLINKING, EYES_HURT, EYES_HAPPY };

/* What a dash sheds beside its streak. */
typedef struct {
    int frame;      /* of SPRITE_TRAILS */
    float sizes[2]; /* at the start and the end of its life */
    float speed, life;
} TrailArt;

Colour look_colour(Look look);
Sprite look_body(Look look);
/* NULL for the plain streak. */
const TrailArt *look_trail(Look look);

/* A player standing still, for menus. In play the width is 64. */
void look_draw(const View *view, Look look, int eyes, Vec2 centre, float width);
/* An emblem of just one part of the look. */
void look_draw_part(const View *view, Look look, LookPart part, Vec2 centre, float width);
