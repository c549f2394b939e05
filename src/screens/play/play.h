/* The play screen's state, which the pause and results screens over it share. */
#pragma once

#include "play/attempt.h"
#include "render/hud.h"
#include "screens/play/lineup.h"
#include "screens/presenter.h"
#include "screens/screens.h"

typedef struct Play Play;

/* For a marathon, which plays a level as a part of something longer and shows no results for it. */
typedef struct {
    void (*counted)(void *context, Play *play); /* once for each attempt: won, lost or left */
    void (*ended)(void *context, Play *play);   /* a moment after a win or a loss */
    void *context;
    Entrant ghost; /* the only one, unless its `run` is NULL; that must outlive the play screen */
    HudMarathon marathon; /* without any attempt that is not counted yet */
} PlayOwner;

struct Play {
    Screen screen;
    PlaySource source;
    Attempt attempt;
    Presenter presenter;
    Latch *latch; /* where each tick's input comes from */

    Snapshots history; /* of the attempt, so that practice can rewind it at once */
    Roster roster;
    Lineup lineup;
    PlayOwner owner; /* all zero for none */

    int32_t began_on;  /* the day, so that a run which goes past midnight is still in time */
    bool recorded;     /* this attempt is in the records */
    bool any_recorded; /* this one or an earlier one is */
    Verdict verdict;
    float seconds_since_end;
    float quiet_seconds; /* since the last press of dash, or a click that was part of play */
    int losses;
    Run *trial_run; /* in the editor's trial, where the latest attempt is left; otherwise NULL */

    /* Keys that are still held from the last level are ignored until they are let go, or for this
     * long. They would start the clock of a level that the player has not yet seen. */
    int32_t carry_over_ticks;
    bool has_begun; /* the player has given some input in this attempt */
    bool shows_hint;
    float long_hint_height;
};

/* Each takes over the source, and the first also the rivals, which are those of its level. */
void play_open_race(ScreenStack *stack, Progress *progress, PlaySource source, Rivals rivals);
Play *play_open_leg(ScreenStack *stack, Progress *progress, PlaySource source, PlayOwner owner);
void play_restart(Play *play);
/* The same, and it closes every screen over the play screen. */
void play_retry_from_menu(Play *play);
/* Call each update. After the end of a run, drops a press that only carries on the rhythm of the
 * run. */
void play_ignore_mashing(Play *play, Ui *ui);

/* racing.c */
/* Brings the ghosts into line with the roster and the player's choice. */
void play_choose_racers(Play *play);
/* Whether the level's own run has buttons of its own, and their words. */
bool play_offers_level_run(const Play *play);
const char *play_race_label(const Play *play);
const char *play_watch_label(const Play *play);
/* Races the level's own run, or stops racing it, from a new attempt. */
void play_toggle_level_run(Play *play);
void play_watch_level_run(Play *play);
/* Each opens the attempt, as far as it has got, beside its ghosts. */
void play_watch_attempt(Play *play);
void play_practise(Play *play);

/* play_view.c */
/* Aims the camera, and lays out the hint and the pause button. True if that was clicked. */
bool play_lay_out(Play *play, Ui *ui);
void play_draw(const Screen *screen, const View *view);

/* attempt_summary.c */
enum { RESULTS_WIDTH = 500 };
/* Gives its height. With no view it only measures. */
float attempt_summary_draw(const View *view, Vec2 top, const Play *play);

void runs_open_in_play(Play *play);
void report_open(Play *play);
void pause_open(Play *play);
void results_open(Play *play);
