/* The strip across the top of the window: hearts, coins, name and time. */
#pragma once

#include "format/profile.h"
#include "render/canvas.h"
#include "sim/world.h"

enum { HUD_HEIGHT = 40, HUD_BUTTON_WIDTH = 48 };

/* Units that start at the window's top-left corner. */
View hud_view(Canvas *canvas);
/* The pixels that are left for the level, above a footer of this many units. */
Box hud_field(Canvas *canvas, float footer);
/* Leaves HUD_BUTTON_WIDTH free at the right. `best` is the record to beat, or NULL. */
void hud_draw(Canvas *canvas, const World *world, const Record *best);
