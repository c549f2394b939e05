/* Which part of a level is seen, and how large: for play, replays, the title and the editor. */
#pragma once

#include "render/scene.h"

typedef struct {
    Box pixels;  /* the part of the window that it fills */
    Vec2 centre; /* the point of the level that is in the middle of that */
    View view;
    /* While it follows a player, in the level's units a second: */
    Vec2 velocity;
    Vec2 heading; /* the player's recent velocity */
} Camera;

/* Puts `focus` as near the middle as it can without looking past the level's edge. Along a side
 * that fits whole, the level is centred. `scale` is in pixels for each of the level's. */
Camera camera_at(Canvas *canvas, const Level *level, Box pixels, Vec2 focus, float scale);
/* The scale of play: that of the whole level, unless it would be too small to read. */
float camera_play_scale(Canvas *canvas, const Level *level, Box pixels);
/* Glides after the player for some seconds, looking ahead the way they go. A camera that is all
 * zero starts right on them. */
void camera_follow(Camera *camera, Canvas *canvas, WorldBlend now, Box pixels, float scale,
                   float seconds);
/* What it sees, in the level's units. */
Box camera_area(const Camera *camera);
