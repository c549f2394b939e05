#include "app/app.h"

#include "app/window_file.h"
#include "platform/system.h"
#include "progress/records.h"

static void set_icon(const App *app)
{
    SDL_Surface *icon = sprite_render(app->canvas, SPRITE_COIN, 64);
    if (icon) {
        icon->w = icon->h; /* the first frame */
        SDL_SetWindowIcon(app->window.handle, icon);
    }
    SDL_FreeSurface(icon);
}

App *app_open(AppOptions options, Error *error)
{
    App *app = memory_new(1, sizeof *app);
    app->progress.assets = app->assets = folder_of_assets();
    app->devices = devices_new();
    app->stack.record.path = options.record_path;
    if (!store_open(&app->progress.store, &DISK, folder_of_user_data(), DEFAULT_BINDINGS, error))
        stack_tell(&app->stack, "%s", error->message);
    app->stack.fullscreen = app->fullscreen = options.fullscreen || app_settings(app)->fullscreen;
    app->window.placement = window_file_read(&app->progress.store);
    if (campaign_open(&app->progress, error) &&
        window_open(&app->window, options.width, options.height, app->fullscreen, error))
        app->canvas = canvas_open(app->window.renderer, app->assets, error);
    if (!app->canvas) {
        app_close(app);
        return NULL;
    }
    app->remembers_window = options.width == 0;
    set_icon(app);
    title_open(&app->stack, &app->progress);
    return app;
}

void app_close(App *app)
{
    stack_close_all(&app->stack);
    Error error;
    if (!records_save_at_quit(&app->progress.store, &error))
        fprintf(stderr, "%s\n", error.message);
    if (app->remembers_window)
        window_file_write(&app->progress.store, window_placement(&app->window));
    free(app->stack.screens.items);
    progress_free(&app->progress);
    audio_close(app->audio);
    devices_close(&app->devices);
    canvas_close(app->canvas);
    window_close(&app->window);
    free(app->assets);
    free(app);
}
