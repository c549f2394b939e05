#include "rig.h"

/* This takes the place of SDL's, which would start a file manager or a browser. */
int SDL_OpenURL(const char *url)
{
    return SDL_SetError("a test may not open %s", url);
}

static void forget_captions(Rig *rig)
{
    while (rig->captions.count > 0)
        free(rig->captions.items[--rig->captions.count].text);
}

static void hear_text(void *listener, const char *text, SDL_Rect place)
{
    Rig *rig = listener;
    if (rig->captions_frame != rig->app->canvas->frame)
        forget_captions(rig);
    rig->captions_frame = rig->app->canvas->frame;
    const Box box = {(float)place.x, (float)place.y, (float)place.w, (float)place.h};
    LIST_PUSH(rig->captions, (Caption){string_format("%s", text), box_centre(box), {box.w, box.h}});
}

static void watch_canvas(Rig *rig)
{
    rig->app->canvas->paint_budget_ns = INT64_MAX; /* so that a slow build draws the same */
    rig->app->canvas->on_text = hear_text;
    rig->app->canvas->listener = rig;
    rig_frame(rig, 0);
}

static void launch(Rig *rig)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* so that Ctrl+C stops a test */
    Error error;
    rig->app = app_open((AppOptions){.width = RIG_WIDTH, .height = RIG_HEIGHT}, &error);
    if (!rig->app) {
        fail_msg("%s", error.message);
        return;
    }
    rig->app->devices.by_touch = rig->hand == BY_TOUCH;
    watch_canvas(rig);
    if (rig->hand == BY_PAD)
        rig_plug(rig);
}

static void quit(Rig *rig)
{
    if (rig->pad)
        SDL_JoystickClose(rig->pad);
    rig->pad = NULL;
    app_close(rig->app);
    SDL_FreeSurface(rig->display);
    rig->display = NULL;
    forget_captions(rig);
}

int rig_setup(void **state)
{
    Rig *rig = memory_new(1, sizeof *rig);
    rig->hand = *state ? *(const Hand *)*state : BY_KEYS;
    rig->home = test_folder_new();
    setenv("XDG_DATA_HOME", rig->home, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    *state = rig;
    launch(rig);
    return 0;
}

int rig_teardown(void **state)
{
    Rig *rig = *state;
    quit(rig);
    test_folder_remove(rig->home);
    free(rig->captions.items);
    free(rig);
    return 0;
}

void rig_relaunch(Rig *rig)
{
    quit(rig);
    launch(rig);
}

void rig_resize(const Rig *rig, int width, int height)
{
    SDL_SetWindowSize(rig->app->window.handle, width, height);
}

/* SDL's dummy driver has one pixel to a point, so the renderer gets a surface of its own. */
void rig_use_display(Rig *rig, int width, int height, int ratio)
{
    App *app = rig->app;
    canvas_close(app->canvas);
    SDL_DestroyRenderer(app->window.renderer);
    SDL_FreeSurface(rig->display);
    rig_resize(rig, width, height);
    rig->display = SDL_CreateRGBSurfaceWithFormat(0, width * ratio, height * ratio, 32,
                                                  SDL_PIXELFORMAT_RGB888);
    app->window.renderer = SDL_CreateSoftwareRenderer(rig->display);
    app->canvas = canvas_open(app->window.renderer, app->assets, &(Error){0});
    assert_non_null(app->canvas);
    rig->captions_frame = UINT64_MAX;
    watch_canvas(rig);
}

void rig_frame(Rig *rig, int64_t elapsed_ns)
{
    rig->now_ns += elapsed_ns;
    app_frame(rig->app, elapsed_ns);
    assert_string_equal(rig->app->stack.failure.message, "");
}

void rig_wait(Rig *rig, float seconds)
{
    for (int frame = 0; (float)frame * seconds_of(CLOCK_LONGEST_FRAME_NS) < seconds; frame++)
        rig_frame(rig, CLOCK_LONGEST_FRAME_NS);
}

bool rig_is_on(const Rig *rig, const char *screen)
{
    return strcmp(stack_top(&rig->app->stack)->type->name, screen) == 0;
}

/* Some screens work in real time, so that is what limits the wait. */
void rig_wait_for(Rig *rig, const char *screen)
{
    const int64_t end_ns = time_now_ns() + 120 * NANOSECONDS_PER_SECOND;
    while (!rig_is_on(rig, screen) && time_now_ns() < end_ns)
        rig_frame(rig, CLOCK_LONGEST_FRAME_NS);
    assert_screen(rig, screen);
}

bool rig_shows(const Rig *rig, const char *part)
{
    for (size_t i = 0; i < rig->captions.count; i++)
        if (strstr(rig->captions.items[i].text, part))
            return true;
    return false;
}

bool rig_print_captions(const Rig *rig)
{
    print_error("The %s screen shows:", stack_top(&rig->app->stack)->type->name);
    for (size_t i = 0; i < rig->captions.count; i++)
        print_error(" [%s]", rig->captions.items[i].text);
    print_error("\n");
    return false;
}

uint64_t rig_picture(Rig *rig)
{
    do
        rig_frame(rig, 0);
    while (rig->app->canvas->unfinished);
    const SDL_Surface *picture =
        rig->display ? rig->display : SDL_GetWindowSurface(rig->app->window.handle);
    return hash_bytes(0, picture->pixels, (size_t)picture->pitch * (size_t)picture->h);
}

Screen *rig_screen(const Rig *rig, const char *name)
{
    size_t i = rig->app->stack.screens.count - 1;
    while (i > 0 && strcmp(rig->app->stack.screens.items[i]->type->name, name) != 0)
        i--;
    assert_string_equal(rig->app->stack.screens.items[i]->type->name, name);
    return rig->app->stack.screens.items[i];
}

Play *rig_play(const Rig *rig)
{
    return (Play *)rig_screen(rig, "play");
}

const World *rig_world(const Rig *rig)
{
    return rig_play(rig)->attempt.world;
}

Vec2 rig_player(const Rig *rig)
{
    return box_centre(rig_world(rig)->player.box);
}

const Trace *rig_ghost(const Rig *rig, RivalId id)
{
    Lineup *lineup = &rig_play(rig)->lineup;
    for (Racer *racer = lineup->racers; racer < lineup->racers + lineup->count; racer++) {
        if (rival_id_equal(racer->entrant.id, id)) {
            trace_extend(&racer->trace, INT32_MAX);
            return &racer->trace;
        }
    }
    return NULL;
}

DashFile rig_endless_replay(void)
{
    Buffer lines = {0};
    buffer_printf(&lines, "runner: Ann\n" OPEN_FIELD);
    for (int i = 0; i < 1000; i++)
        buffer_printf(&lines, "bouncer: %d 500 0 0\n", 100 + 3 * i);
    buffer_printf(&lines, "inputs:\n%d R\n", RUN_MAX_TICKS);
    const DashFile file = test_dash(lines.items);
    free(lines.items);
    return file;
}

char *rig_write(const Rig *rig, const char *name, const char *text)
{
    char *path = string_format("%s%s", rig->home, name);
    test_write(path, text, strlen(text));
    return path;
}

LevelInPack rig_level(const Rig *rig, size_t world, size_t index)
{
    Pack *pack = &rig->app->progress.worlds.items[world];
    Error error;
    if (!pack_level(pack, index, &error))
        fail_msg("%s", error.message);
    return (LevelInPack){pack, index};
}
