/* The strip across the top of the window: hearts, coins, name and time. */
#pragma once

#include "render/canvas.h"
#include "sim/world.h"

enum { HUD_HEIGHT = 40, HUD_BUTTON_WIDTH = 48 };

/* Units that start at the window's top-left corner. */
View hud_view(Canvas *canvas);
/* The pixels that are left for the level, above a footer of this many units. */
Box hud_field(Canvas *canvas, float footer);
/* Leaves HUD_BUTTON_WIDTH free at the right. `best_ticks` and `best_medal` are the record to beat;
 * both are zero where there is none. */
void hud_draw(Canvas *canvas, const World *world, int32_t best_ticks, Medal best_medal);
