/* The running game: a window, and a stack of screens of which the top one is in control.
 *
 * A frame is one call of app_frame, which returns; no screen has a loop of its own. A screen is a
 * struct that starts with a Screen, and a file with a function that opens it (see screens.h). */
#pragma once

#include "platform/store.h"
#include "platform/window.h"
#include "screens/campaign.h"
#include "ui/ui.h"

typedef struct App App;
typedef struct Screen Screen;

/* Only `name` and `draw` are needed. */
typedef struct {
    const char *name;
    /* Called every frame while on top. True if the picture is changing by itself. */
    bool (*update)(Screen *screen, App *app, int64_t elapsed_ns);
    /* Draws the screen and acts on its widgets. Not called while nothing changes. */
    void (*draw)(Screen *screen, App *app, Ui *ui);
    /* Frees what the screen holds, but not the screen. */
    void (*close)(Screen *screen, App *app);
    /* True if it has work to lose, and has asked the player about it. */
    bool (*delays_quit)(Screen *screen, App *app);
    bool is_overlay; /* the screen below shows through */
    bool is_live;    /* it takes every press of a frame at once, through the latch */
    bool is_home;    /* where leaving a game comes back to */
} ScreenType;

struct Screen {
    const ScreenType *type;
    Menu menu;
    bool closed;     /* set this to leave; the screen is freed after the frame */
    bool grabs_keys; /* while typing or binding, M does not mute */
};

typedef struct {
    int width, height;
    bool fullscreen;
    const char *record_path; /* for the latest attempt; may be NULL */
} AppOptions;

struct App {
    AppOptions options;
    char *assets;
    Window window;
    Canvas *canvas;
    Audio *audio;
    Devices devices;
    Store store;
    Campaign campaign;
    LIST(Screen *) screens;

    bool running, started, fullscreen;
    bool stack_changed;
    bool xray;          /* F3 */
    bool hides_pointer; /* the top screen sets this anew each frame */
    Music music;
    float awake_seconds; /* keep drawing for this long, since menus move briefly */
    float pointer_rest_seconds;
    int64_t frame_cost_ns;
    char notice[512];
    float notice_seconds;
    char farewell[96]; /* the last attempt's coins and hearts */
    Error failure;     /* why the game had to stop, or could not do as it was asked */
};

/* NULL on failure. The stack starts with the title screen. */
App *app_open(AppOptions options, Error *error);
void app_frame(App *app, int64_t elapsed_ns);
/* Closes every screen; after this, `farewell` and `failure` are final. */
void app_close_screens(App *app);
void app_close(App *app);

/* Opens a zeroed screen of `size` bytes on top, for the caller to fill in. */
void *app_push(App *app, const ScreenType *type, size_t size);
Screen *app_top(const App *app);
void app_remove_closed(App *app);
/* Closes screens down to the nearest home. */
void app_go_home(App *app);
/* Unless a screen has something to ask first. */
void app_quit(App *app);

/* Shows a line over whatever is on screen, for a few seconds. */
void app_tell(App *app, const char *format, ...) PRINTF_LIKE(2);
/* Stops the game over a file that it cannot do without. Always false. */
bool app_fail(App *app, const char *path, const Error *error);
/* Saves the profile. False if the player had to be told that it failed. */
bool app_save(App *app);
void app_set_fullscreen(App *app, bool fullscreen);

static inline Settings *app_settings(App *app)
{
    return &app->store.profile.settings;
}
