/* A stored run that plays by itself in a part of a menu. */
#pragma once

#include "play/playback.h"
#include "screens/presenter.h"
#include "screens/stack.h"

/* All zero is no show. It must not move while it plays, since the playback points into it. */
typedef struct {
    DashFile file;
    Playback playback;
    Presenter presenter;
    float seconds, rest_seconds; /* since it started, and since the run ended */
} Show;

/* Reads a file of assets/levels/scenes/. If that fails, so does the game. */
bool menu_level_load(const Screen *screen, const char *name, DashFile *file);

/* Plays the show's file from a tick, as if for the first time. */
void show_start(Show *show, int32_t tick);
/* `box` is in the units of the Ui's view. */
void show_advance(Show *show, const Ui *ui, Box box, bool audible);
void show_draw(const Show *show);
/* Leaves it all zero. */
void show_free(Show *show);
