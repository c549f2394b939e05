/* The strip across the top of the window: hearts, coins, name and time. */
#pragma once

#include "render/gap.h"
#include "sim/world.h"

enum { HUD_HEIGHT = 40, HUD_BUTTON_WIDTH = 48 };

/* Units that start at the window's top-left corner. */
View hud_view(Canvas *canvas);
/* The pixels that are left for the level, above a footer of this many units. */
Box hud_field(Canvas *canvas, float footer);

/* The clock of a marathon. All zero is none. */
typedef struct {
    int32_t level, levels;
    int32_t ticks;
    Gap gap; /* at the latest split */
} HudMarathon;

/* What the clock is up against. All zero is nothing. */
typedef struct {
    int32_t best_ticks; /* the record, and the medal that it earns */
    Medal best_medal;
    const char *rival; /* if this is set, its time is shown in place of the record and medals */
    int32_t rival_ticks;
    Colour rival_colour;
    Gap gap; /* at the latest coin */
    bool is_practice;
    HudMarathon marathon; /* it takes the place of the record and medals too */
} HudTimes;

/* Leaves HUD_BUTTON_WIDTH free at the right. */
void hud_draw(Canvas *canvas, const World *world, HudTimes times);
