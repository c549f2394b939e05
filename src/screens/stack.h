/* The stack of screens, of which the top one is in control.
 *
 * A screen is a struct that starts with a Screen, and a file with a function that opens it (see
 * screens.h). It reads input in `update` and paints in `draw`, and has no loop of its own. */
#pragma once

#include "play/clock.h"
#include "progress/level_files.h"
#include "progress/progress.h"
#include "ui/ui.h"

typedef struct Screen Screen;

typedef struct {
    const char *name;
    /* Reads the input, lets time pass, and lays out the widgets. It is called every frame for each
     * screen that can be seen. True if the picture is changing by itself. */
    bool (*update)(Screen *screen, Ui *ui);
    /* Paints what `update` left, in the units that it chose. Not called while nothing changes. */
    void (*draw)(const Screen *screen, const View *view);
    /* Frees what the screen holds, but not the screen. May be NULL. */
    void (*close)(Screen *screen);
    /* True if it has work to lose, and has asked the player about it. May be NULL. */
    bool (*delays_quit)(Screen *screen);
    bool is_overlay; /* the screen below shows through */
    bool is_live;    /* the game is being played on it, so no press may wait for the next frame */
    bool is_home;    /* where leaving a game comes back to */
} ScreenType;

/* The screens, and what they ask of the program that shows them. */
typedef struct {
    LIST(Screen *) screens;
    bool changed; /* a screen has opened or closed since this was cleared */
    bool quitting, fullscreen;
    char notice[512];
    float notice_seconds;
    bool notice_is_new; /* until the end of the frame in which it is told */
    Output record;      /* where to write the latest attempt; its path may be NULL */
    char farewell[96];  /* that attempt's coins and hearts, which are printed on quitting */
    Error failure;      /* why the game had to stop, or could not do as it was asked */
} ScreenStack;

struct Screen {
    const ScreenType *type;
    ScreenStack *stack;
    Progress *progress; /* NULL for a screen that needs none */
    Menu menu;
    View view;       /* as its last update left Ui.view */
    Music music;     /* at first that of the screen below, or the title's music if `is_home` */
    bool closed;     /* set this to leave; the screen is freed after the update */
    bool grabs_keys; /* while typing or binding, M does not mute */
    bool hides_pointer;
    float top_bar; /* the height of a bar along its top, which a notice must not cover */
};

/* Opens a zeroed screen of `size` bytes on top, for the caller to fill in. */
void *stack_push(ScreenStack *stack, Progress *progress, const ScreenType *type, size_t size);
Screen *stack_top(const ScreenStack *stack);
void stack_remove_closed(ScreenStack *stack);
void stack_close_all(ScreenStack *stack);
/* Closes screens down to the nearest home. */
void stack_go_home(ScreenStack *stack);
/* Unless a screen has something to ask first. */
void stack_quit(ScreenStack *stack);
/* Stops the game over a file that it cannot do without. */
void stack_fail(ScreenStack *stack, const Error *error);
/* Shows a sentence for a few seconds, over the screen that this frame ends on and no later one. */
void stack_tell(ScreenStack *stack, const char *format, ...) PRINTF_LIKE(2);

static inline Profile *screen_profile(const Screen *screen)
{
    return &screen->progress->store.profile;
}

static inline Settings *screen_settings(const Screen *screen)
{
    return &screen_profile(screen)->settings;
}
