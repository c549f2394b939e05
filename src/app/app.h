/* The running game: it owns the window, the devices, the sound and the player's progress, and shows
 * a stack of screens. A frame is one call of app_frame, which returns. */
#pragma once

#include "platform/window.h"
#include "screens/screens.h"
#include "ui/touch.h"

typedef struct {
    int width, height; /* 0 for the size and place that the window had last time */
    bool fullscreen;
    const char *record_path; /* for the latest attempt; may be NULL */
} AppOptions;

typedef struct {
    char *assets;
    Window window;
    Canvas *canvas;
    Audio *audio;
    Devices devices;
    Touch touch;
    Progress progress;
    ScreenStack stack;

    bool started; /* pads and sound, which wait for the first picture so that it comes sooner */
    bool remembers_window;
    float sound_due_seconds, sound_wait_seconds; /* until the next look for a device, and in all */
    float watched_seconds;                       /* the screensaver is held off for this long */
    bool fullscreen, xray;
    float awake_seconds; /* keep drawing for this long, since menus move briefly */
    int64_t frame_cost_ns;
} App;

/* NULL on failure. The stack starts with the title screen. */
App *app_open(AppOptions options, Error *error);
void app_frame(App *app, int64_t elapsed_ns);
/* The end of app_frame. `moving` says that the picture is changing by itself. */
void app_keep_up(App *app, float seconds, bool moving);
void app_close(App *app);

static inline Settings *app_settings(App *app)
{
    return &app->progress.store.profile.settings;
}
