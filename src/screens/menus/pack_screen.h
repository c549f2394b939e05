/* The screen of one of the player's packs. pack_screen.c shows it, and pack_menu.c changes it. */
#pragma once

#include "screens/menus/cards.h"
#include "screens/menus/level_menu.h"

typedef struct {
    LevelChooser chooser;
    Pack pack;
    Pages pages;
    Totals totals;
    bool recounts; /* the totals may be out of date once the screen is on top again */
    bool moving;   /* the chosen level is waiting for its new place */
    size_t copied; /* levels, while the pack is being taken apart */
} PackScreen;

/* What can be done with the whole pack. */
void pack_menu_open(Screen *screen);
void pack_menu_add_levels(Screen *screen);
/* These two act on the chosen level. */
void pack_menu_take_out(Screen *screen);
void pack_menu_move_to(Screen *screen, size_t index);
