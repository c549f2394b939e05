/* The play screen's state, which the pause and results screens over it share. */
#pragma once

#include "play/attempt.h"
#include "play/playback.h"
#include "progress/records.h"
#include "screens/play/run_warning.h"
#include "screens/presenter.h"
#include "screens/screens.h"

typedef struct {
    Screen screen;
    PlaySource source;
    Attempt attempt;
    Presenter presenter;
    Latch *latch; /* where each tick's input comes from */

    DashFile best;
    /* The player's best run, and the source's own. Neither races while its `world` is NULL. */
    Playback ghost, rival;
    bool racing_rival;
    RunWarning rival_warning;

    int32_t began_on;  /* the day, so that a run which goes past midnight is still in time */
    bool recorded;     /* this attempt is in the records */
    bool any_recorded; /* this one or an earlier one is */
    Verdict verdict;
    float seconds_since_end;
    float quiet_seconds; /* since the last press of dash, or a click that was part of play */
    int losses;
    Run *trial_run; /* in the editor's trial, where the latest attempt is left; otherwise NULL */

    bool has_begun; /* the player has given some input in this attempt */
    bool shows_hint;
    float long_hint_height;
} Play;

void play_restart(Play *play);
/* Call each update. After the end of a run, drops a press that only carries on the rhythm of the
 * run. */
void play_ignore_mashing(Play *play, Ui *ui);
bool play_offers_rival(const Play *play);
/* The buttons to race and to watch the source's own run, side by side in one row. */
void play_rival_buttons(Play *play, Ui *ui, Box row);

/* play_view.c */
/* Aims the camera, and lays out the hint and the pause button. True if that was clicked. */
bool play_lay_out(Play *play, Ui *ui);
void play_draw(const Screen *screen, const View *view);

void pause_open(Play *play);
void results_open(Play *play);
