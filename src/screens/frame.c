/* One frame of the game: read the devices, update the top screen, draw. */
#include "play/clock.h"
#include "screens/screens.h"

static const float AWAKE_SECONDS = 0.25F;

/* False where the rest of the events should wait for the next frame. */
static bool read_event(App *app, const SDL_Event *event)
{
    if (event->type == SDL_QUIT)
        app->running = false;
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET)
        canvas_forget(app->canvas);
    if (event->type == SDL_WINDOWEVENT) /* the window may have new pixels */
        app->canvas->dirty.backdrop = 0;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE) {
        app_quit(app);
        return false;
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE)
            drop_open(app, event->drop.file);
        SDL_free(event->drop.file);
        return false;
    }
    const bool press = devices_read(&app->devices, event, app_settings(app)->bindings);
    const UiInput *input = &app->devices.input;
    const bool steers = input->action < ACTION_RESTART || input->code == UNBOUND;
    return !press || (app_top(app)->type->is_live && steers && !input->interrupted);
}

static void read_events(App *app, float seconds)
{
    devices_begin_frame(&app->devices, seconds);
    app->devices.pixels_per_point = window_pixels_per_point(&app->window);
    bool any = app->devices.input.nav != NAV_NONE;
    SDL_PumpEvents(); /* SDL_PollEvent would not, in the frame after one that stopped early */
    SDL_Event event;
    for (bool more = true;
         more && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        /* A resting stick trembles, and must not keep a still menu drawing. */
        any |= event.type != SDL_JOYAXISMOTION && event.type != SDL_CONTROLLERAXISMOTION;
        more = read_event(app, &event);
        any |= !more;
    }
    if (any)
        app->awake_seconds = AWAKE_SECONDS;
    app->pointer_rest_seconds =
        app->devices.input.pointer_moved ? 0 : app->pointer_rest_seconds + seconds;
}

/* The keys that work on every screen. */
static void read_shortcuts(App *app)
{
    UiInput *input = &app->devices.input;
    if (input->nav != NAV_NONE && input->action >= ACTION_RESTART && !app_top(app)->type->is_live)
        input->action = ACTION_COUNT; /* a menu's own keys mean only that, whatever is bound */
    const int32_t key = app->devices.device == DEVICE_KEYS ? input->code : UNBOUND;
    if (key == SDL_SCANCODE_F11 || (key == SDL_SCANCODE_RETURN && input->alt)) {
        app_set_fullscreen(app, !app->fullscreen);
    } else if (key == SDL_SCANCODE_F3) {
        app->xray ^= !app_top(app)->grabs_keys;
    } else if (input->action == ACTION_MUTE && !app_top(app)->grabs_keys && !input->control) {
        app_settings(app)->muted ^= 1;
        app_tell(app, "Sound %s", app_settings(app)->muted ? "off" : "on");
        app->notice_seconds = 1;
        app_save(app);
    } else {
        return;
    }
    *input = NO_INPUT;
}

static void draw_notice(App *app)
{
    const View page = canvas_page(app->canvas);
    const TextStyle type = {TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, PAGE_WIDTH - 2 * UI_MARGIN};
    const Box box =
        box_around((Vec2){PAGE_WIDTH / 2.0F, 24}, text_width(&page, type, app->notice) + 40, 42);
    draw_rounded(&page, box, 21, COLOUR_NIGHT);
    draw_border(&page, box, 21, 2, COLOUR_TEXT);
    text_draw(&page, box_centre(box), type, app->notice);
}

static void draw_screens(App *app)
{
    app->canvas->high_contrast = app_settings(app)->contrast;
    const size_t top = app->screens.count - 1;
    size_t first = top;
    while (app->screens.items[first]->type->is_overlay)
        first--;
    for (size_t i = first; i <= top; i++) {
        Screen *screen = app->screens.items[i];
        Ui ui = {canvas_page(app->canvas),
                 &screen->menu,
                 i == top ? app->devices.input : NO_INPUT,
                 &app->devices,
                 app_settings(app)->bindings,
                 app->audio,
                 .covered = i != top};
        ui_begin(&ui);
        screen->type->draw(screen, app, &ui);
    }
    if (app->notice_seconds > 0)
        draw_notice(app);
}

/* True if another screen is now on top. */
static bool apply_stack_changes(App *app)
{
    app_remove_closed(app);
    if (!app->stack_changed)
        return false;
    app->stack_changed = false;
    app->awake_seconds = AWAKE_SECONDS;
    devices_consume_press(&app->devices);
    return true;
}

static void draw(App *app)
{
    canvas_begin_frame(app->canvas);
    do /* a widget may open another screen, which is shown at once */
        draw_screens(app);
    while (apply_stack_changes(app));
    if (app->canvas->unfinished)
        app->awake_seconds = AWAKE_SECONDS;
    SDL_ShowCursor(!app->hides_pointer);
    SDL_RenderFlush(app->window.renderer);
}

/* Sound and pads wait for the first picture, so that it comes sooner. */
static void finish_starting(App *app)
{
    app->started = true;
    devices_start_pads();
    app->audio = audio_open(app->assets, &app->failure);
    app->running &= app->failure.message[0] == '\0';
}

static void play_music(App *app)
{
    const Settings *settings = app_settings(app);
    audio_set_volumes(app->audio, settings->muted ? 0 : settings->effects,
                      settings->muted ? 0 : settings->music);
    audio_music(app->audio, app->music);
}

static void count_down(App *app, float seconds)
{
    if (app->notice_seconds > 0 && (app->notice_seconds -= seconds) <= 0)
        app->awake_seconds = AWAKE_SECONDS;
    app_top(app)->menu.age += seconds;
    app_top(app)->menu.focus_age += seconds;
    app->awake_seconds -= seconds;
}

void app_frame(App *app, int64_t elapsed_ns)
{
    const int64_t start_ns = time_now_ns();
    elapsed_ns = SDL_min(elapsed_ns, CLOCK_LONGEST_FRAME_NS);
    count_down(app, seconds_of(elapsed_ns));
    apply_stack_changes(app);
    read_events(app, seconds_of(elapsed_ns));
    read_shortcuts(app);
    apply_stack_changes(app);

    const bool visible = window_is_visible(&app->window);
    Screen *top = app_top(app);
    app->hides_pointer = false;
    const bool moving = top->type->update && top->type->update(top, app, visible ? elapsed_ns : 0);
    apply_stack_changes(app);
    if (app->running && visible && (moving || app->awake_seconds > 0)) {
        draw(app);
        app->frame_cost_ns = time_now_ns() - start_ns;
        SDL_RenderPresent(app->window.renderer);
    }
    if (app->running && !app->started)
        finish_starting(app);
    play_music(app);
}
