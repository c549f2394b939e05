/* Plain shapes, in a view's units. */
#pragma once

#include "render/canvas.h"

void draw_box(const View *view, Box box, Colour colour);
void draw_rounded(const View *view, Box box, float radius, Colour colour);
/* A border just inside the box. A radius of half the side gives a ring. */
void draw_border(const View *view, Box box, float radius, float thickness, Colour colour);
/* A square that is the same number of pixels wherever it falls. */
void draw_dot(const View *view, Vec2 at, float size, Colour colour);
/* Of `count` even steps from `from` up to `to`, those that come within `margin` of the window. */
typedef struct {
    int first, end;
} StepRange;
StepRange steps_in_window(const View *view, Vec2 from, Vec2 to, float count, float margin);
/* Dots from `from` up to `to`, further apart if they would run together. Gives how many were in the
 * window. */
size_t draw_dots(const View *view, Vec2 from, Vec2 to, float spacing, float size, Colour colour);
