#include "screens/screens.h"

static const float NOTICE_SECONDS = 6;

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
    *app = (App){.options = options,
                 .assets = folder_of_assets(),
                 .devices = devices_new(),
                 .running = true};
    if (!store_open(&app->store, folder_of_user_data(), error))
        app_tell(app, "%s", error->message);
    app->fullscreen = options.fullscreen || app_settings(app)->fullscreen;
    if (window_open(&app->window, options.width, options.height, app->fullscreen, error))
        app->canvas = canvas_open(app->window.renderer, app->assets, error);
    if (!app->canvas) {
        app_close(app);
        return NULL;
    }
    set_icon(app);
    title_open(app);
    return app;
}

void app_close_screens(App *app)
{
    for (size_t i = 0; i < app->screens.count; i++)
        app->screens.items[i]->closed = true;
    app_remove_closed(app);
}

void app_close(App *app)
{
    app_close_screens(app);
    free(app->screens.items);
    campaign_free(&app->campaign);
    audio_close(app->audio);
    devices_close(&app->devices);
    canvas_close(app->canvas);
    window_close(&app->window);
    store_close(&app->store);
    free(app->assets);
    free(app);
}

void *app_push(App *app, const ScreenType *type, size_t size)
{
    Screen *screen = memory_new(1, size);
    screen->type = type;
    LIST_PUSH(app->screens, screen);
    app->stack_changed = true;
    return screen;
}

Screen *app_top(const App *app)
{
    return app->screens.items[app->screens.count - 1];
}

/* From the top down, since a screen may refer to those below it. */
void app_remove_closed(App *app)
{
    for (size_t i = app->screens.count; i-- > 0;) {
        Screen *screen = app->screens.items[i];
        if (!screen->closed)
            continue;
        if (screen->type->close)
            screen->type->close(screen, app);
        free(screen);
        for (size_t above = i + 1; above < app->screens.count; above++)
            app->screens.items[above - 1] = app->screens.items[above];
        app->screens.count--;
        app->stack_changed = true;
    }
}

void app_go_home(App *app)
{
    for (size_t i = app->screens.count - 1; !app->screens.items[i]->type->is_home; i--)
        app->screens.items[i]->closed = true;
}

void app_quit(App *app)
{
    for (size_t i = app->screens.count; i-- > 0;) {
        Screen *screen = app->screens.items[i];
        if (screen->type->delays_quit && screen->type->delays_quit(screen, app))
            return;
    }
    app->running = false;
}

void app_tell(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_seconds = NOTICE_SECONDS;
    app->awake_seconds = max_of(app->awake_seconds, 0.1F);
}

bool app_fail(App *app, const char *path, const Error *error)
{
    app->running = false;
    app->failure = error_at(path, error);
    return false;
}

bool app_save(App *app)
{
    Error error;
    const bool saved = store_save(&app->store, &error);
    if (!saved)
        app_tell(app, "Your profile was not saved: %s.", error.message);
    return saved;
}

void app_set_fullscreen(App *app, bool fullscreen)
{
    app_settings(app)->fullscreen = app->fullscreen = fullscreen;
    window_set_fullscreen(&app->window, fullscreen);
    app_save(app);
}
