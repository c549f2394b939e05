/* What can be done with a level of the player's own, whether it is alone or in a pack. */
#pragma once

#include "screens/ask.h"

/* A screen that shows such levels starts with this. */
typedef struct {
    Screen screen;
    LevelInPack chosen;
    Choice more[2]; /* what this screen adds to playing, editing and watching */
} LevelChooser;

/* Reads the chosen level, under a notice if that takes long, and asks what to do with it. */
void level_menu_open(LevelChooser *chooser);
/* Asks before the file is deleted, with the focus on keeping it. */
void ask_to_delete(Screen *screen, const char *path, void (*delete_it)(Screen *screen));
