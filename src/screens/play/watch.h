/* The replay viewer, and practice, which is the viewer with the controls in the player's hands.
 *
 * A practice run exists only here. This screen is given no Progress, and the run has no claim, so
 * there is no way for it to set a record or to be saved or shared. */
#pragma once

#include "screens/play/lineup.h"
#include "screens/presenter.h"
#include "screens/stack.h"

enum { NOT_SEEKING = -1 };
enum { RUN_UP_TICKS = TICKS_PER_SECOND }; /* how long before a run's end practice takes it over */

typedef enum {
    WATCH_VIEWING,
    WATCH_READY,   /* practice stands still until the next input; what lies ahead is still there */
    WATCH_DRIVING, /* practice goes on */
} WatchMode;

typedef struct {
    Screen screen;
    Level level;
    Lineup cast;          /* its `hidden` is the run that is followed; NULL for the practice run */
    RivalId first_target; /* the target whenever it is not itself being followed */
    Playback playback;
    Presenter presenter;
    RunWarning warning;
    int32_t length, sought; /* ticks */
    int pace;               /* an index; see watch_pace */
    bool paused;
    WatchMode mode;
    float footer; /* its height */

    Run practice;
    int32_t mark; /* the tick at which practice last went on, and to which Retry goes back */
    Latch *latch;
    Clock rewind_clock;
    float rewind_seconds; /* for which its key has been held */
} Watch;

/* A key and a pad's button that Settings cannot change. */
typedef struct {
    int32_t codes[DEVICE_COUNT];
} FixedKey;

/* Follows the first of the runs, with the others as ghosts. It takes over the list, and copies the
 * rest. `history` is emptied: it holds snapshots of the first run, or is NULL. */
Watch *watch_open_runs(ScreenStack *stack, const Level *level, Entrants entrants, RivalId target,
                       Snapshots *history);
void watch_set_mode(Watch *watch, WatchMode mode);
/* NULL follows the practice run. */
void watch_set_followed(Watch *watch, const Racer *racer);
void watch_seek(Watch *watch, int32_t tick);
/* The tick that is on screen, or that will be once a seek is done. */
int32_t watch_tick(const Watch *watch);
/* In percent. */
int32_t watch_pace(const Watch *watch);
void watch_limit_pace(Watch *watch, int32_t percent);

/* practice.c */
/* Puts the controls in the player's hands at the moment that is shown. */
void practice_take_over(Watch *watch);
void practice_controls(Watch *watch, Ui *ui);
/* A Ticker's `step`. */
const World *practice_step(void *context, Events *events);

/* watch_view.c */
/* True if it was clicked or pressed. */
bool fixed_key_prompt(Ui *ui, FixedKey key, const char *label);
/* Chooses the view's units, and puts prompt_at in the upper row of the footer. Practice by touch
 * has only that row, which leaves more of the window to the level. */
void watch_begin_footer(Watch *watch, Ui *ui);
/* Fills the rest of that row, and moves prompt_at to the lower. */
void watch_timeline(Watch *watch, Ui *ui);
/* With touch, it also lays out the controls of practice. */
void watch_aim_camera(Watch *watch, Ui *ui, float seconds);
void watch_draw(const Screen *screen, const View *view);
