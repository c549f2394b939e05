/* Which part of a level is seen, and how large: for play, replays, the title and the editor. */
#pragma once

#include "render/canvas.h"

typedef struct {
    Box pixels;  /* the part of the window that it fills */
    Vec2 centre; /* the point of the level that is in the middle of that */
    View view;
} Camera;

/* Puts `focus` as near the middle as it can without looking past the level's edge. Along a side
 * that fits whole, the level is centred. `scale` is in pixels for each of the level's. */
Camera camera_at(Canvas *canvas, const Level *level, Box pixels, Vec2 focus, float scale);
/* The same at the scale of play: the whole level, unless that would be too small to read. */
Camera camera_fitting(Canvas *canvas, const Level *level, Box pixels, Vec2 focus);
