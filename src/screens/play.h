/* The play screen's state, which the pause and results screens over it share. */
#pragma once

#include "play/attempt.h"
#include "play/clock.h"
#include "play/playback.h"
#include "render/effects.h"
#include "render/xray.h"
#include "screens/records.h"
#include "screens/screens.h"

typedef struct {
    Screen screen;
    Course course;
    Attempt attempt;
    Clock clock;
    Effects effects;
    View view; /* of the level, in the last frame */
    Costs costs;

    DashFile best;
    Playback ghost, rival; /* not racing while their `world` is NULL */
    bool racing_rival;

    bool settled,
        recorded; /* the attempt is in the records; some attempt is in the --record file */
    Verdict verdict;
    float seconds_since_end;
    float mash_seconds; /* until a press of dash, or a click, is a choice again, once the run has
                           ended */
    int losses;
    Run *trial_run;
} Play;

void play_restart(Play *play, App *app);
/* Call each frame after the end. Drops a press that only carries on the rhythm of the run. */
void play_ignore_mashing(Play *play, App *app, float seconds);
/* The bot's run would spoil a level, so it is offered only after a win or several losses. */
bool play_offers_rival(const Play *play, App *app);
/* The buttons to race and to watch the course's own run, side by side in one row. */
void play_rival_buttons(Play *play, App *app, Ui *ui, Box row);
/* play_view.c */
void play_draw(Screen *screen, App *app, Ui *ui);

void pause_open(App *app, Play *play);
void results_open(App *app, Play *play);
