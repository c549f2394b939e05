/* The stack of screens, of which the top one is in control.
 *
 * A screen is a struct that starts with a Screen, and a file with a function that opens it (see
 * screens.h). It reads input in `update` and paints in `draw`, and has no loop of its own. */
#pragma once

#include "play/clock.h"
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
    bool is_live;    /* it takes every press of a frame at once, through the latch */
    bool is_home;    /* where leaving a game comes back to */
} ScreenType;

/* The screens, and what they ask of the program that shows them. */
typedef struct {
    LIST(Screen *) screens;
    bool changed; /* a screen has opened or closed since this was cleared */
    bool quitting, fullscreen;
    char notice[512];
    float notice_seconds;
    const char *record_path; /* where to write the latest attempt; may be NULL */
    char farewell[96];       /* that attempt's coins and hearts */
    Error failure;           /* why the game had to stop, or could not do as it was asked */
} ScreenStack;

struct Screen {
    const ScreenType *type;
    ScreenStack *stack;
    Progress *progress; /* NULL for a screen that needs none */
    Menu menu;
    View view;   /* as its last update left Ui.view */
    Music music; /* a home starts with the title's, and any other with that of the screen below */
    bool closed; /* set this to leave; the screen is freed after the update */
    bool grabs_keys; /* while typing or binding, M does not mute */
    bool hides_pointer;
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
/* Shows a line over whatever is on screen, for a few seconds. */
void stack_tell(ScreenStack *stack, const char *format, ...) PRINTF_LIKE(2);

static inline Profile *screen_profile(const Screen *screen)
{
    return &screen->progress->store.profile;
}

static inline Settings *screen_settings(const Screen *screen)
{
    return &screen_profile(screen)->settings;
}
