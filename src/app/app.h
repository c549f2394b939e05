/* The running game: it owns the window, the devices, the sound and the player's progress, and shows
 * a stack of screens. A frame is one call of app_frame, which returns. */
#pragma once

#include "platform/window.h"
#include "screens/screens.h"
#include "ui/touch.h"

typedef struct {
    int width, height;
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

    bool started; /* sound and pads, which wait for the first picture */
    bool fullscreen, xray;
    float awake_seconds; /* keep drawing for this long, since menus move briefly */
    int64_t frame_cost_ns;
} App;

/* NULL on failure. The stack starts with the title screen. */
App *app_open(AppOptions options, Error *error);
void app_frame(App *app, int64_t elapsed_ns);
void app_close(App *app);

static inline Settings *app_settings(App *app)
{
    return &app->progress.store.profile.settings;
}
