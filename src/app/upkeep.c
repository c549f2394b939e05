/* Keeps the window, the screensaver and the sound in line with the screens and the settings. */
#include "app/app.h"

static const float FIRST_SOUND_WAIT_SECONDS = 2, LONGEST_SOUND_WAIT_SECONDS = 30;
static const float WATCHED_SECONDS =
    5; /* so that a short stop does not call on the desktop twice */

/* A sound device may come late, as headphones do. Looking for one can take longer than a frame, so
 * it is done less and less often, and never again in the middle of play. */
static void find_sound(App *app, float seconds)
{
    app->sound_due_seconds -= seconds;
    const bool first = app->sound_wait_seconds == 0;
    if (app->audio || app->sound_due_seconds > 0 ||
        (!first && stack_top(&app->stack)->type->is_live))
        return;
    Error error;
    app->audio = audio_open(app->assets, &error);
    if (error.message[0])
        stack_fail(&app->stack, &error);
    app->sound_due_seconds = app->sound_wait_seconds =
        clamp(2 * app->sound_wait_seconds, FIRST_SOUND_WAIT_SECONDS, LONGEST_SOUND_WAIT_SECONDS);
}

/* The desktop does not count a pad as the player being there, nor the watching of a replay. */
static void hold_off_screensaver(App *app, float seconds, bool moving)
{
    const bool watched = moving && !stack_top(&app->stack)->type->is_home;
    app->watched_seconds = watched ? WATCHED_SECONDS : app->watched_seconds - seconds;
    if (app->watched_seconds > 0)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

void app_keep_up(App *app, float seconds, bool moving)
{
    if (!app->started)
        devices_start_pads();
    app->started = true;
    find_sound(app, seconds);

    const bool visible = window_is_visible(&app->window);
    hold_off_screensaver(app, seconds, moving && visible);
    if (app->fullscreen != app->stack.fullscreen) {
        window_placement(&app->window); /* while that can still be seen */
        window_set_fullscreen(&app->window, app->fullscreen = app->stack.fullscreen);
    }
    if (app->window.period_ns > 0)
        canvas_set_frame_period(app->canvas, app->window.period_ns);

    const Settings *settings = app_settings(app);
    audio_set_volumes(app->audio, settings->muted ? 0 : settings->effects,
                      settings->muted ? 0 : settings->music);
    audio_music(app->audio, stack_top(&app->stack)->music);
    audio_hold_music(app->audio, !visible);
}
