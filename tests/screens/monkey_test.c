/* Random events through every screen, and long play. Both are short unless the environment gives
 * COINDASH_MONKEY_EVENTS or COINDASH_SOAK_MINUTES; COINDASH_MONKEY_SEED picks another monkey.
 * Each screen that the monkey comes to is also checked once for touch. */
#include "progress/user_levels.h"
#include "rig.h"
#include "screens/menus/pack_screen.h"
#include "screens/naming.h"
#include "screens/play/marathon.h"
#include "screens/share.h"

#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static const char *const SCREENS[] = {
    "title", "modes",    "levels", "daily",    "calendar", "play",     "pause",  "results",
    "watch", "lab",      "ending", "scores",   "settings", "controls", "editor", "library",
    "ask",   "summary",  "pack",   "picking",  "naming",   "busy",     "share",  "looks",
    "runs",  "practice", "report", "arrivals", "transfer", "marathon"};

typedef struct {
    Rig *rig;
    Random random;
    long events, visits[COUNT_OF(SCREENS)];
    size_t openings; /* of screens for it, which it is given in turn */
    bool suits_touch[COUNT_OF(SCREENS)];
} Monkey;

static long number_from(const char *variable, long defaults)
{
    const char *value = getenv(variable);
    return value ? strtol(value, NULL, 10) : defaults;
}

static int below(Monkey *monkey, size_t count)
{
    return random_between(&monkey->random, 0, (int32_t)count - 1);
}

static void tap_menu_key(Monkey *monkey)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,
                                        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    const SDL_Scancode key = KEYS[below(monkey, COUNT_OF(KEYS))];
    rig_push_key(key, true, KMOD_NONE);
    rig_push_key(key, false, KMOD_NONE);
}

static void use_any_key(Monkey *monkey)
{
    static const SDL_Keymod MODIFIERS[8] = {KMOD_LCTRL, KMOD_LCTRL, KMOD_LSHIFT, KMOD_LALT};
    const int key = below(monkey, below(monkey, 10) ? SDL_SCANCODE_UP + 1 : SDL_NUM_SCANCODES);
    rig_push_key((SDL_Scancode)key, true, MODIFIERS[below(monkey, COUNT_OF(MODIFIERS))]);
    if (below(monkey, 8) > 0)
        rig_push_key((SDL_Scancode)key, false, KMOD_NONE);
}

static void type_text(Monkey *monkey)
{
    static const char *const TEXTS[] = {"a", "7", " ", "é",    "猫",  "%s%n",
                                        "/", ";", ":", "\x1b", "\xff"};
    rig_push_text(TEXTS[below(monkey, COUNT_OF(TEXTS))]);
}

static void move_mouse(Monkey *monkey)
{
    const Canvas *canvas = monkey->rig->app->canvas;
    const float x = (float)canvas->width * (1.2F * random_unit(&monkey->random) - 0.1F);
    const float y = (float)canvas->height * (1.2F * random_unit(&monkey->random) - 0.1F);
    for (int left = below(monkey, 16); left >= 0; left--) /* a mouse reports many times a frame */
        rig_push_motion(monkey->rig, (Vec2){x - (float)left, y});
}

static void use_mouse_button(Monkey *monkey)
{
    const int button = below(monkey, 2) ? SDL_BUTTON_LEFT : 1 + below(monkey, SDL_BUTTON_X2);
    rig_push_click(monkey->rig, button, below(monkey, 2));
}

static void click_words(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    if (rig->captions.count > 0)
        rig_push_motion(rig, rig->captions.items[below(monkey, rig->captions.count)].centre);
    rig_push_click(rig, SDL_BUTTON_LEFT, true);
    rig_push_click(rig, SDL_BUTTON_LEFT, false);
}

static void use_finger(Monkey *monkey)
{
    static const SDL_EventType TYPES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP,
                                          SDL_FINGERUP};
    const Rig *rig = monkey->rig;
    const Vec2 pixel = {(float)(below(monkey, (size_t)rig->app->canvas->width + 20) - 10),
                        (float)(below(monkey, (size_t)rig->app->canvas->height + 20) - 10)};
    const int finger = below(monkey, below(monkey, 20) ? 2 : MAX_FINGERS + 2);
    const SDL_EventType type = TYPES[below(monkey, COUNT_OF(TYPES))];
    rig_push_finger(rig, type, finger, pixel);
    if (type == SDL_FINGERDOWN && below(monkey, 2))
        rig_push_finger(rig, SDL_FINGERUP, finger, pixel);
}

static void turn_wheel(Monkey *monkey)
{
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = below(monkey, 7) - 3}});
}

static void use_pad(Monkey *monkey)
{
    const int control = below(monkey, SDL_CONTROLLER_BUTTON_MAX + SDL_CONTROLLER_AXIS_MAX);
    const int value = below(monkey, 2) ? 0 : below(monkey, 1 << 16) + INT16_MIN;
    if (!monkey->rig->pad)
        rig_plug(monkey->rig);
    else if (below(monkey, 100) == 0)
        rig_unplug(monkey->rig);
    else if (control < SDL_CONTROLLER_AXIS_MAX)
        SDL_JoystickSetVirtualAxis(monkey->rig->pad, control, (Sint16)value);
    else
        SDL_JoystickSetVirtualButton(monkey->rig->pad, control - SDL_CONTROLLER_AXIS_MAX,
                                     value != 0);
}

static void disturb_window(Monkey *monkey)
{
    static const SDL_WindowEventID EVENTS[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_EXPOSED,
                                               SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_CLOSE};
    rig_push_window_event(EVENTS[below(monkey, COUNT_OF(EVENTS))]);
}

static void resize_or_reset(Monkey *monkey)
{
    const int width = WINDOW_MIN_WIDTH + below(monkey, 120);
    if (below(monkey, 4) == 0)
        SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    else
        rig_resize(monkey->rig, width, WINDOW_MIN_HEIGHT + below(monkey, 160));
}

static void drop_file(Monkey *monkey)
{
    static const char *const TEXTS[] = {"coindash: 1\n" QUICK_WIN,
                                        "coindash: 1\n" QUICK_LOSS,
                                        "coindash: 1\n" OPEN_FIELD,
                                        "coindash: 9\n",
                                        "\xff%n",
                                        ""};
    char *path = rig_write(monkey->rig, "dropped.dash", TEXTS[below(monkey, COUNT_OF(TEXTS))]);
    rig_drop(monkey->rig, below(monkey, 8) ? path : monkey->rig->home);
    free(path);
}

static void open_lab(ScreenStack *stack, Progress *progress)
{
    (void)progress;
    lab_open(stack);
}

static void open_summary(ScreenStack *stack, Progress *progress)
{
    summary_open(stack, progress, progress->worlds.items);
}

/* A pack in My levels, with a level that can be added to it. */
static void open_pack(ScreenStack *stack, Progress *progress)
{
    static const char LEVEL[] = "coindash: 2\n" QUICK_WIN;
    Buffer text = {0};
    buffer_printf(&text, "%s", LEVEL);
    free(user_levels_add(&progress->store, "lone", text, &(Error){0}));
    buffer_printf(&text, "coindash: 2\nbroken\n%s", LEVEL);
    char *path = user_levels_add(&progress->store, "pack", text, &(Error){0});
    pack_open(stack, progress, pack_of_file(&DISK, path));
    free(path);
    free(text.items);
}

static void open_pack_menu(ScreenStack *stack, Progress *progress)
{
    open_pack(stack, progress);
    pack_menu_open(stack_top(stack));
}

static void open_picking(ScreenStack *stack, Progress *progress)
{
    open_pack(stack, progress);
    pack_menu_add_levels(stack_top(stack));
}

static void ignore_name(Screen *asker, const char *text)
{
    (void)asker, (void)text;
}

static void open_naming(ScreenStack *stack, Progress *progress)
{
    library_open(stack, progress);
    naming_open(stack_top(stack), (Naming){"Name", "", ignore_name});
}

static void open_daily(ScreenStack *stack, Progress *progress)
{
    daily_open(stack, progress, time_today());
}

static void drop_large_file(ScreenStack *stack, Progress *progress)
{
    test_write("large.dash", "", 0);
    assert_int_equal(truncate("large.dash", QUICK_MAX_BYTES + 1), 0);
    drop_open(stack, progress, "large.dash");
}

static void open_share(ScreenStack *stack, Progress *progress)
{
    PlaySource source = source_of_file(test_dash(QUICK_WIN));
    library_open(stack, progress);
    share_open_run(stack_top(stack), &source, &source.file.run, &(Verdict){0});
    dash_free(&source.file);
}

static void open_runs(ScreenStack *stack, Progress *progress)
{
    runs_open(stack, progress, (LevelInPack){progress->worlds.items, 0});
}

/* A race against a friend, won or not yet begun. */
static Play *open_race(ScreenStack *stack, Progress *progress, int32_t ticks)
{
    DashFile file = test_dash("runner: Ann\n" QUICK_WIN);
    Rivals rivals = rivals_open(&progress->store, &file.level);
    Rival rival = {.run = run_record(&file.level, &file.run)};
    rivals_add(&rivals, &file.level, rival, &(Error){0});
    run_free(&rival.run);
    rivals_race_arrivals(&rivals);
    play_open_race(stack, progress, source_of_file(file), rivals);
    Play *play = (Play *)stack_top(stack);
    for (; ticks > 0; ticks--)
        attempt_step(&play->attempt, (Input){.move = {1, 0}}, NULL);
    return play;
}

static void open_practice(ScreenStack *stack, Progress *progress)
{
    Play *play = open_race(stack, progress, 0);
    pause_open(play);
    play_practise(play);
}

static void open_report(ScreenStack *stack, Progress *progress)
{
    report_open(open_race(stack, progress, TICKS_PER_SECOND));
}

static void open_long_replay(ScreenStack *stack, Progress *progress)
{
    race_open(stack, progress, &(Replay){.file = rig_endless_replay()}, 1);
}

static void open_marathon(ScreenStack *stack, Progress *progress)
{
    marathon_open(stack, progress, progress->worlds.items);
}

static void open_editor(ScreenStack *stack, Progress *progress)
{
    editor_open(stack, progress, NULL, NULL);
}

/* Chance alone would hardly ever win a level, and would seldom get to the deeper screens. */
static void get_a_hand(Monkey *monkey)
{
    App *app = monkey->rig->app;
    static void (*const OPENERS[])(ScreenStack *, Progress *) = {
        open_lab,         open_summary,  ending_open,  modes_open,      controls_open,
        scores_open,      library_open,  open_editor,  open_editor,     open_pack_menu,
        open_picking,     open_naming,   open_daily,   drop_large_file, open_share,
        looks_open,       calendar_open, open_runs,    open_practice,   open_report,
        open_long_replay, transfer_open, open_marathon};
    if (rig_is_on(monkey->rig, "play") && rig_play(monkey->rig)->source.file.run.ticks > 0) {
        Play *play = rig_play(monkey->rig);
        play_restart(play);
        const Run *run = &play->source.file.run;
        for (const InputSpan *span = run->spans.items; span < run->spans.items + run->spans.count;
             span++)
            for (int32_t tick = 0; tick < span->ticks; tick++)
                attempt_step(&play->attempt, span->input, NULL);
    } else {
        for (size_t i = 1; i < app->stack.screens.count; i++)
            app->stack.screens.items[i]->closed = true;
        OPENERS[monkey->openings++ % COUNT_OF(OPENERS)](&app->stack, &app->progress);
    }
}

static void act(Monkey *monkey)
{
    static const struct {
        void (*act)(Monkey *monkey);
        int in_1000;
    } ACTS[] = {{tap_menu_key, 170},   {use_any_key, 170}, {type_text, 30}, {move_mouse, 150},
                {click_words, 80},     {turn_wheel, 30},   {use_pad, 150},  {use_finger, 120},
                {disturb_window, 8},   {drop_file, 4},     {get_a_hand, 5}, {resize_or_reset, 3},
                {use_mouse_button, 80}};
    size_t i = 0;
    for (int roll = below(monkey, 1000); roll >= ACTS[i].in_1000; i++)
        roll -= ACTS[i].in_1000;
    ACTS[i].act(monkey);
}

/* SDL sends each move of a pad twice, once as a plain joystick's. */
static int count_event(void *monkey, SDL_Event *event)
{
    ((Monkey *)monkey)->events +=
        event->type < SDL_JOYAXISMOTION || event->type >= SDL_CONTROLLERAXISMOTION;
    return 1;
}

static void assert_profile_is_whole(const Rig *rig)
{
    ScreenStack *stack = &rig->app->stack;
    for (size_t i = 0; i < stack->screens.count; i++) /* as quitting would; that saves a slider */
        stack->screens.items[i]->closed |=
            strcmp(stack->screens.items[i]->type->name, "settings") == 0;
    stack_remove_closed(stack);
    Store disk;
    Error error;
    if (!store_open(&disk, &DISK, folder_of_user_data(), DEFAULT_BINDINGS, &error))
        fail_msg("%s", error.message);
    assert_int_equal(disk.profile.records.count, rig->app->progress.store.profile.records.count);
    assert_memory_equal(&disk.profile.settings, app_settings(rig->app), sizeof(Settings));
    store_close(&disk);
}

/* Its place in SCREENS. The transfer screen is never on top: the player sees only its questions. */
static size_t screen_in_use(const Rig *rig)
{
    const ScreenStack *stack = &rig->app->stack;
    const char *name = stack_top(stack)->type->name;
    if (rig_is_on(rig, "ask") &&
        strcmp(stack->screens.items[stack->screens.count - 2]->type->name, "transfer") == 0)
        name = "transfer";
    for (size_t screen = 0; screen < COUNT_OF(SCREENS); screen++)
        if (strcmp(SCREENS[screen], name) == 0)
            return screen;
    fail_msg("add \"%s\" to SCREENS", name);
    return 0;
}

static void let_the_game_answer(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    /* Most of a frame's time is SDL's filling of pixels, so most frames fill few. */
    SDL_RenderSetViewport(rig->app->window.renderer,
                          below(monkey, 20) ? &(SDL_Rect){0, 0, 8, 8} : NULL);
    size_t screen;
    do {
        rig_frame(rig, below(monkey, 4) ? RIG_FRAME_NS : below(monkey, 2 * CLOCK_LONGEST_FRAME_NS));
        screen = screen_in_use(rig);
        monkey->visits[screen]++;
    } while (SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL) || SDL_HasEvent(SDL_FINGERUP));
    if (rig->app->fullscreen) /* too slow to stay in */
        settings_set_fullscreen(&rig->app->stack, &rig->app->progress, false);
    /* The check resizes the window, which it can do only once that has left fullscreen. */
    if (!monkey->suits_touch[screen] && !rig->app->fullscreen && !rig->app->stack.quitting) {
        rig_assert_suits_touch(rig);
        monkey->suits_touch[screen] = true;
    }
    if (rig->app->stack.quitting) {
        assert_profile_is_whole(rig);
        rig->app->stack.quitting = false; /* most quits are waved away, since a launch is slow */
        if (below(monkey, 30) == 0) {
            rig_relaunch(rig);
            SDL_AddEventWatch(count_event, monkey);
        }
    }
    if (rig->app->canvas->width >= RIG_WIDTH)
        rig_resize(rig, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
}

static const char *unvisited(const Monkey *monkey)
{
    for (size_t screen = 0; screen < COUNT_OF(SCREENS); screen++)
        if (!monkey->suits_touch[screen])
            return SCREENS[screen];
    return NULL;
}

RIG_TEST(a_monkey_reaches_every_screen_and_breaks_nothing)
{
    enum { MAX_EXTRA_EVENTS = 200000 };
    static Monkey monkey; /* SDL still points to it after a failure */
    monkey = (Monkey){rig, {(uint64_t)number_from("COINDASH_MONKEY_SEED", 1)}, .events = 0};
    const long events = number_from("COINDASH_MONKEY_EVENTS", 20000);
    assert_int_equal(chdir(rig->home), 0);
    SDL_AddEventWatch(count_event, &monkey);
    while (monkey.events < events || unvisited(&monkey)) {
        if (monkey.events > events + MAX_EXTRA_EVENTS)
            fail_msg("the monkey never reached \"%s\"", unvisited(&monkey));
        const size_t openings = monkey.openings; /* a screen is seen before anything closes it */
        for (int burst = 1 + below(&monkey, 6); burst > 0 && monkey.openings == openings; burst--)
            act(&monkey);
        let_the_game_answer(&monkey);
    }
    assert_profile_is_whole(rig);
    assert_int_equal(chdir(BUILD_DIR), 0); /* Windows cannot remove the working directory */
    print_message("%ld events; frames:", monkey.events);
    for (size_t screen = 0; screen < COUNT_OF(SCREENS); screen++)
        print_message(" %s %ld", SCREENS[screen], monkey.visits[screen]);
    print_message("\n");
}

/* 0 where the C library cannot say, as under a sanitizer. */
static size_t heap_bytes(void)
{
#ifdef __GLIBC__
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
    return 0;
#endif
}

/* Four levels, each with a retry, and some Swarm. It ends where it began. */
static void play_a_round(Rig *rig)
{
    for (int level = 0; level < 4; level++) {
        rig_choose_item(rig, (int)rig->app->progress.worlds.count + level);
        rig_key(rig, SDL_SCANCODE_DOWN);
        rig_key(rig, SDL_SCANCODE_R);
        rig_win(rig);
        rig_choose(rig, "Menu");
    }
    play_open_arena(&rig->app->stack, &rig->app->progress, MODE_SWARM, 1);
    rig_frame(rig, 0);
    rig_key(rig, SDL_SCANCODE_DOWN);
    rig_wait_for(rig, "results");
    rig_choose(rig, "Menu");
    canvas_forget(rig->app->canvas); /* its cache is bounded, but not always the same size */
    rig_picture(rig);
}

RIG_TEST(long_play_does_not_grow_memory)
{
    enum { SLACK_BYTES = 48 << 10 }; /* the allocator's own caches count as in use */
    if (heap_bytes() == 0)
        skip();
    rig_resize(rig, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    levels_open(&rig->app->stack, &rig->app->progress);
    rig_frame(rig, 0);
    play_a_round(rig);
    play_a_round(rig);
    const size_t before = heap_bytes();
    const long minutes = number_from("COINDASH_SOAK_MINUTES", 5);
    for (rig->now_ns = 0; rig->now_ns < minutes * 60 * NANOSECONDS_PER_SECOND;)
        play_a_round(rig);
    print_message("heap: %ld bytes, and %ld after %ld minutes\n", (long)before, (long)heap_bytes(),
                  minutes);
    assert_true(heap_bytes() <= before + SLACK_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_monkey_reaches_every_screen_and_breaks_nothing),
        rig_test(long_play_does_not_grow_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
