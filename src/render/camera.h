#pragma once

#include "render/canvas.h"

/* Fits a level into a box of pixels. One too large to read whole scrolls to keep `focus` in view.
 */
View scene_view(Canvas *canvas, const Level *level, Box pixels, Vec2 focus);
/* The same at a given scale. */
View scene_view_at(Canvas *canvas, const Level *level, Box pixels, Vec2 focus, float scale);
