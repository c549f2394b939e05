/* The parts of a level that never move. They are painted in squares, which are kept under a key
 * made from what they show: a retry repaints nothing, and an edit only the squares that it
 * touched. */
#pragma once

#include "render/canvas.h"

/* Covers `area`, which is in the level's units and may reach outside it. */
void backdrop_draw(const View *view, const Level *level, Box area);

/* A small picture of the whole level, filling a box. The tint must be opaque. */
void thumbnail_draw(const View *view, const Level *level, Box box, Colour tint);
