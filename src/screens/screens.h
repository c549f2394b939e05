/* Every screen, by the function that opens it on top of the stack. */
#pragma once

#include "screens/app.h"
#include "screens/course.h"

void title_open(App *app);
void modes_open(App *app);
void levels_open(App *app);
void ending_open(App *app);
void scores_open(App *app);
void settings_open(App *app);
void controls_open(App *app);
void lab_open(App *app);
/* Makes today's level, then plays it. */
void daily_open(App *app);
/* Edits a copy of the file, or for NULL a new level. With no path it is saved in My levels. */
void editor_open(App *app, const DashFile *file, const char *path);
void library_open(App *app);
/* If My levels is on top, turns it to this file, which may be NULL. False if it is not on top. */
bool library_show(App *app, const char *path);

/* Takes over the course. */
void play_open(App *app, Course course);
/* Plays a copy of the level with no records and no results screen. When the screen closes, the
 * latest attempt replaces `*run`. */
void play_open_trial(App *app, const Level *level, Run *run);
/* Shows a copy of the run. */
void watch_open(App *app, const Level *level, const Run *run);

/* Acts on a file dropped on the window. */
void drop_open(App *app, const char *path);

/* What live play and replays share: the sounds and rumble of a tick's events. */
void feedback_give(App *app, const Events *events, bool rumble);
