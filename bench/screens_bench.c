/* Whole frames at 1280 x 720, drawn in software with no display unless SDL_VIDEODRIVER says
 * otherwise. Saves go to a real folder under the build folder. */
#include "app/app.h"
#include "bench.h"
#include "platform/system.h"
#include "progress/level_files.h"
#include "screens/play/play.h"

enum { FRAMES = 240, FRAME_NS = 16666667, TICK_NS = 8333334, PLAY_FRAMES = 5 * 60 * 60 };

static double frame_ms(App *app, int64_t elapsed_ns)
{
    const double start = bench_seconds();
    app_frame(app, elapsed_ns);
    return 1e3 * (bench_seconds() - start);
}

static void back_to_title(App *app)
{
    for (size_t i = 1; i < app->stack.screens.count; i++)
        app->stack.screens.items[i]->closed = true;
    stack_remove_closed(&app->stack);
}

/* Of whatever has just been opened, kept drawing even if it is still. */
static void time_screen(App *app, const char *name)
{
    char what[80];
    double total_ms = 0;
    app_frame(app, 0);
    for (int frame = -FRAMES / 4; frame < FRAMES; frame++) {
        app->awake_seconds = 1;
        const double ms = frame_ms(app, FRAME_NS);
        total_ms += frame >= 0 ? ms : 0;
    }
    snprintf(what, sizeof what, "frame: %s", name);
    bench_report(what, total_ms / FRAMES, "ms");
    back_to_title(app);
}

static void time_opening_levels(App *app)
{
    levels_open(&app->stack, &app->progress);
    const double first_ms = frame_ms(app, FRAME_NS);
    double total_ms = first_ms;
    while (app->canvas->unfinished)
        total_ms += frame_ms(app, FRAME_NS);
    bench_report("opening level select: first picture", first_ms, "ms");
    bench_report("opening level select: every thumbnail", total_ms, "ms");
    back_to_title(app);
}

static void time_screens(App *app)
{
    static const struct {
        const char *name;
        void (*open)(ScreenStack *stack, Progress *progress);
    } MENUS[] = {{"title", title_open},         {"modes", modes_open},
                 {"level select", levels_open}, {"settings", settings_open},
                 {"controls", controls_open},   {"high scores", scores_open},
                 {"ending", ending_open}};
    for (size_t i = 0; i < COUNT_OF(MENUS); i++) {
        MENUS[i].open(&app->stack, &app->progress);
        time_screen(app, MENUS[i].name);
    }
    lab_open(&app->stack);
    time_screen(app, "lab");
    const LevelInPack late_level = {&app->progress.worlds.items[app->progress.worlds.count - 1], 4};
    play_open_arena(&app->stack, &app->progress, MODE_CLASSIC, FIRST_CLASSIC_SEED);
    time_screen(app, "Classic");
    play_open_in_pack(&app->stack, &app->progress, late_level);
    time_screen(app, "a level of the last world");
    play_open_in_pack(&app->stack, &app->progress, late_level);
    pause_open((Play *)stack_top(&app->stack));
    time_screen(app, "pause");
    play_open_in_pack(&app->stack, &app->progress, late_level);
    results_open((Play *)stack_top(&app->stack));
    time_screen(app, "results");
    const DashFile *last = pack_level(late_level.pack, late_level.index, &app->stack.failure);
    watch_open(&app->stack, &last->level, &last->run);
    time_screen(app, "replay viewer");
}

static int live_drones(const World *world)
{
    int count = 0;
    for (uint32_t i = 0; i < world->drone_count; i++)
        count += drone_is_harmful(&world->drones[i]);
    return count;
}

static int32_t busiest_tick(const DashFile *game)
{
    Playback playback = playback_start(&game->level, &game->run);
    int32_t max = 0, tick = 0;
    for (; !playback_is_over(&playback); playback_step(&playback, NULL)) {
        if (live_drones(playback.world) > max) {
            max = live_drones(playback.world);
            tick = playback.world->tick;
        }
    }
    playback_free(&playback);
    bench_report("Swarm: most drones at once", max, "");
    return tick;
}

/* The two seconds up to the most crowded moment of a long game, on the play screen. */
static void time_busiest_wave(App *app, const DashFile *game)
{
    const int32_t last = busiest_tick(game);
    play_open(&app->stack, &app->progress,
              source_of_file((DashFile){.level = level_copy(&game->level)}));
    Play *play = (Play *)stack_top(&app->stack);
    attempt_free(&play->attempt);
    play->attempt = attempt_start(&play->source.file.level, &game->run.rules);
    const World *world = play->attempt.world;
    double total_ms = 0;
    for (const InputSpan *span = game->run.spans.items; world->tick < last; span++) {
        for (int32_t tick = 0; tick < span->ticks && world->tick < last; tick++) {
            Events events;
            events.count = 0;
            const double start = bench_seconds();
            attempt_step(&play->attempt, span->input, &events);
            effects_observe(&play->presenter.effects, world, &events);
            effects_advance(&play->presenter.effects, seconds_of(TICK_NS));
            if (last - world->tick < 2 * FRAMES && world->tick % 2 == 0)
                app_frame(app, 0);
            total_ms += last - world->tick < FRAMES ? 1e3 * (bench_seconds() - start) : 0;
        }
    }
    bench_report("frame: the busiest Swarm wave", 2 * total_ms / FRAMES, "ms");
    back_to_title(app);
}

typedef struct {
    int frames, late_by_cpu, late_by_clock;
    double worst_ms;
} Tally;

static void tally_frame(Tally *tally, App *app, int64_t elapsed_ns)
{
    const int64_t start_ns = time_now_ns();
    const double ms = frame_ms(app, elapsed_ns);
    tally->frames++;
    tally->late_by_cpu += ms > FRAME_NS / 1e6;
    tally->late_by_clock += time_now_ns() - start_ns > FRAME_NS;
    tally->worst_ms = SDL_max(tally->worst_ms, ms);
}

static void set_key(const App *app, SDL_Scancode key, bool down)
{
    if (app->devices.keys.down[key] != down)
        SDL_PushEvent(&(SDL_Event){
            .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}});
}

static void tap(Tally *tally, App *app, SDL_Scancode key)
{
    for (int down = 1; down >= 0; down--) {
        set_key(app, key, down);
        tally_frame(tally, app, FRAME_NS);
    }
}

static void hold_keys(Tally *tally, App *app, InputSpan span)
{
    set_key(app, SDL_SCANCODE_LEFT, span.input.move.x < 0);
    set_key(app, SDL_SCANCODE_RIGHT, span.input.move.x > 0);
    set_key(app, SDL_SCANCODE_UP, span.input.move.y < 0);
    set_key(app, SDL_SCANCODE_DOWN, span.input.move.y > 0);
    set_key(app, SDL_SCANCODE_X, span.input.dash);
    for (; span.ticks > 0; span.ticks -= 2)
        tally_frame(tally, app, span.ticks > 1 ? FRAME_NS : TICK_NS);
}

/* Each level has a false start, a retry, the bot's winning keys, and a second of results. */
static void time_campaign(App *app)
{
    Tally tally = {0};
    levels_open(&app->stack, &app->progress);
    play_open_in_pack(&app->stack, &app->progress, (LevelInPack){app->progress.worlds.items, 0});
    app_frame(app, 0);
    while (tally.frames < PLAY_FRAMES && stack_top(&app->stack)->type->is_live) {
        const Run *run = &((const Play *)stack_top(&app->stack))->source.file.run;
        for (size_t i = 0; i < run->spans.count / 3; i++)
            hold_keys(&tally, app, run->spans.items[i]);
        hold_keys(&tally, app, (InputSpan){.ticks = 2});
        tap(&tally, app, SDL_SCANCODE_R);
        for (size_t i = 0; i < run->spans.count; i++)
            hold_keys(&tally, app, run->spans.items[i]);
        hold_keys(&tally, app, (InputSpan){.ticks = 3 * TICKS_PER_SECOND / 2});
        tap(&tally, app, SDL_SCANCODE_RETURN);
        if (!stack_top(&app->stack)->type->is_live) /* a world's summary */
            tap(&tally, app, SDL_SCANCODE_RETURN);
    }
    bench_report("five minutes of campaign: levels won", campaign_wins(&app->progress), "");
    bench_report("  frames within 16.7 ms of CPU time",
                 100 - 100.0 * tally.late_by_cpu / tally.frames, "%");
    bench_report("  frames within 16.7 ms by the clock, waits for the disk included",
                 100 - 100.0 * tally.late_by_clock / tally.frames, "%");
    bench_report("  the slowest frame, in CPU time", tally.worst_ms, "ms");
    back_to_title(app);
}

int main(void)
{
    setenv("XDG_DATA_HOME", BUILD_DIR "/bench", 1);
    remove(BUILD_DIR "/bench/coindash/profile.txt");
    remove(BUILD_DIR "/bench/coindash/profile.backup.txt");
    setenv("SDL_VIDEODRIVER", "dummy", 0);
    setenv("SDL_AUDIODRIVER", "dummy", 0);
    Error error;
    DashFile swarm;
    App *app = dash_load(&DISK, SOURCE_DIR "/tests/cases/swarm/ten-minutes.dash", &swarm, &error)
                   ? app_open((AppOptions){.width = PAGE_WIDTH, .height = PAGE_HEIGHT}, &error)
                   : NULL;
    if (!app) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    app_frame(app, 0);
    time_opening_levels(app);
    time_campaign(app);
    time_screens(app);
    time_busiest_wave(app, &swarm);
    dash_free(&swarm);
    app_close(app);
    return 0;
}
