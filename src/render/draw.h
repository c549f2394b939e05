/* Plain shapes, in a view's units. */
#pragma once

#include "render/canvas.h"

void draw_box(const View *view, Box box, Colour colour);
void draw_rounded(const View *view, Box box, float radius, Colour colour);
/* A border just inside the box. A radius of half the side gives a ring. */
void draw_border(const View *view, Box box, float radius, float thickness, Colour colour);
/* Dots from `from` up to `to`, further apart if they would run together. Gives how many were in the
 * window. */
size_t draw_dots(const View *view, Vec2 from, Vec2 to, float spacing, float size, Colour colour);
