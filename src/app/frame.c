/* One frame of the game: read the devices, update the screens, draw. */
#include "app/app.h"

#include "platform/system.h"

static const float AWAKE_SECONDS = 0.25F;
enum { MAX_NOTICE_LINES = 3 };

static void read_window_event(App *app, SDL_WindowEventID what)
{
    app->canvas->dirty.backdrop = 0; /* the window may have new pixels */
    if (what != SDL_WINDOWEVENT_SIZE_CHANGED && what != SDL_WINDOWEVENT_MOVED)
        return;
    app->touch.loupe = (Loupe){0};
    if (window_notice_change(&app->window))
        app->stack.fullscreen = app->fullscreen = app->window.covers_display;
}

/* False where the rest of the events should wait for the next frame. */
static bool read_event(App *app, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET)
        canvas_forget(app->canvas);
    if (event->type == SDL_WINDOWEVENT)
        read_window_event(app, event->window.event);
    if (event->type == SDL_QUIT || /* as from Cmd+Q */
        (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE)) {
        stack_quit(&app->stack);
        return false;
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (!(event->type == SDL_DROPFILE ? drop_open : drop_open_text)(&app->stack, &app->progress,
                                                                        event->drop.file))
            audio_play(app->audio, SOUND_REFUSE, 0);
        SDL_free(event->drop.file);
        return false;
    }
    const bool press = devices_read(&app->devices, event, app_settings(app)->bindings);
    const UiInput *input = &app->devices.input;
    const bool steers = action_steers(input->action) || input->code == UNBOUND;
    return !press || (stack_top(&app->stack)->type->is_live && steers && !input->interrupted);
}

static void read_events(App *app, float seconds)
{
    devices_begin_frame(&app->devices, seconds);
    app->devices.pixels_per_point = window_pixels_per_point(&app->window);
    app->devices.window = (Vec2){(float)app->canvas->width, (float)app->canvas->height};
    bool any = app->devices.input.nav != NAV_NONE;
    /* SDL_PollEvent asks the system for new events only after it has drained the queue. This loop
     * can stop early, so with it the next frame would miss whatever had happened since. */
    SDL_PumpEvents();
    SDL_Event event;
    for (bool more = true;
         more && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        /* A resting stick trembles, and must not keep a still menu drawing. */
        any |= event.type != SDL_JOYAXISMOTION && event.type != SDL_CONTROLLERAXISMOTION;
        more = read_event(app, &event);
        any |= !more;
    }
    touch_update(&app->touch, &app->devices, &stack_top(&app->stack)->menu);
    if (any)
        app->awake_seconds = AWAKE_SECONDS;
}

/* The keys that work on every screen. */
static void read_shortcuts(App *app)
{
    UiInput *input = &app->devices.input;
    /* In a menu, its own keys and the mouse's buttons mean only that, whatever is bound to them. */
    const bool taken = input->clicked || (input->nav != NAV_NONE && !action_steers(input->action));
    if (taken && !stack_top(&app->stack)->type->is_live)
        input->action = NO_ACTION;
    const int32_t key = app->devices.device == DEVICE_KEYS ? input->code : UNBOUND;
    if (key == SDL_SCANCODE_F11 || (key != UNBOUND && input->key == SDLK_RETURN && input->alt)) {
        settings_set_fullscreen(&app->stack, &app->progress, !app->stack.fullscreen);
    } else if (key == SDL_SCANCODE_F3) {
        app->xray ^= !stack_top(&app->stack)->grabs_keys;
    } else if (input->action == ACTION_MUTE && !stack_top(&app->stack)->grabs_keys &&
               !input->control) {
        app_settings(app)->muted ^= 1;
        stack_tell(&app->stack, "%s", app_settings(app)->muted ? "Sound off" : "Sound on");
        app->stack.notice_seconds = 1;
        settings_save(&app->stack, &app->progress);
    } else {
        return;
    }
    *input = NO_INPUT;
}

static void draw_notice(const App *app, const Screen *screen)
{
    const View page = canvas_page(app->canvas);
    const char *text = app->stack.notice;
    const TextStyle style = {TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, PAGE_WIDTH - 2 * UI_MARGIN};
    const float bar_pixels = screen->top_bar * screen->view.scale;
    const float top = max_of(view_from_pixels(&page, (Vec2){0, bar_pixels}).y, 0) + 3;
    const float width = text_width(&page, style, text) + 40;
    const Box box = {(PAGE_WIDTH - width) / 2, top, width,
                     text_wrapped_height(&page, style, MAX_NOTICE_LINES, text) + 12};
    draw_rounded(&page, box, 19, COLOUR_NIGHT);
    draw_border(&page, box, 19, 2, COLOUR_TEXT);
    text_draw_wrapped(&page, (Vec2){PAGE_WIDTH / 2.0F, top + 19}, style, MAX_NOTICE_LINES, text);
}

/* The lowest screen that can be seen. */
static size_t first_visible(const ScreenStack *stack)
{
    size_t first = stack->screens.count - 1;
    while (stack->screens.items[first]->type->is_overlay)
        first--;
    return first;
}

/* True if some picture is changing by itself. */
static bool update_screens(App *app, int64_t elapsed_ns)
{
    const Settings *settings = app_settings(app);
    const size_t top = app->stack.screens.count - 1;
    bool moving = false;
    for (size_t i = first_visible(&app->stack); i <= top; i++) {
        Screen *screen = app->stack.screens.items[i];
        Ui ui = {.view = canvas_page(app->canvas),
                 .menu = &screen->menu,
                 .covered = i != top,
                 .input = i == top ? app->devices.input : NO_INPUT,
                 .elapsed_ns = i == top ? elapsed_ns : 0,
                 .devices = &app->devices,
                 .bindings = settings->bindings,
                 .audio = app->audio,
                 .display = {settings->shake, settings->reduce_flashing, app->xray,
                             app->frame_cost_ns, settings->look}};
        ui_begin(&ui);
        moving |= screen->type->update(screen, &ui);
        screen->view = ui.view;
    }
    return moving;
}

/* True if a screen has opened or closed. */
static bool apply_stack_changes(App *app)
{
    stack_remove_closed(&app->stack);
    if (!app->stack.changed)
        return false;
    app->stack.changed = false;
    app->awake_seconds = AWAKE_SECONDS;
    devices_consume_press(&app->devices);
    app->touch.loupe = (Loupe){0};
    return true;
}

static void draw(App *app)
{
    app->canvas->high_contrast = app_settings(app)->contrast;
    for (size_t i = first_visible(&app->stack); i < app->stack.screens.count; i++) {
        const Screen *screen = app->stack.screens.items[i];
        screen->type->draw(screen, &screen->view);
    }
    if (app->stack.notice_seconds > 0)
        draw_notice(app, app->stack.screens.items[first_visible(&app->stack)]);
    touch_draw(&app->touch, app->canvas, app->devices.pixels_per_point);
    if (app->canvas->unfinished)
        app->awake_seconds = AWAKE_SECONDS;
    SDL_ShowCursor(!stack_top(&app->stack)->hides_pointer);
    canvas_end_frame(app->canvas);
}

static void advance_timers(App *app, float seconds)
{
    ScreenStack *stack = &app->stack;
    if (stack->notice_seconds > 0 && (stack->notice_seconds -= seconds) <= 0)
        app->awake_seconds = AWAKE_SECONDS;
    if (!stack_top(stack)->type->is_live && store_retry(&app->progress.store, seconds))
        stack_tell(stack, "Your progress is saved now.");
    stack_top(stack)->menu.age += seconds;
    stack_top(stack)->menu.focus_age += seconds;
    app->awake_seconds -= seconds;
}

void app_frame(App *app, int64_t elapsed_ns)
{
    const int64_t start_ns = time_now_ns();
    elapsed_ns = SDL_min(elapsed_ns, CLOCK_LONGEST_FRAME_NS);
    advance_timers(app, seconds_of(elapsed_ns));
    apply_stack_changes(app);
    read_events(app, seconds_of(elapsed_ns));
    read_shortcuts(app);
    apply_stack_changes(app);

    const bool visible = window_is_visible(&app->window);
    canvas_begin_frame(app->canvas);
    bool moving = update_screens(app, visible ? elapsed_ns : 0);
    while (apply_stack_changes(app)) /* a screen that has just opened is shown at once */
        moving = update_screens(app, 0);
    moving |= app->stack.notice_is_new;
    app->stack.notice_is_new = false;
    if (!app->stack.quitting && visible && (moving || app->awake_seconds > 0)) {
        draw(app);
        app->frame_cost_ns = time_now_ns() - start_ns;
        SDL_RenderPresent(app->window.renderer);
    }
    if (!app->stack.quitting)
        app_keep_up(app, seconds_of(elapsed_ns), moving);
}
