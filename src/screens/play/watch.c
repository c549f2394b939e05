/* The replay viewer: which run it follows, and how time passes in it. */
#include "screens/play/watch.h"

#include "platform/system.h"
#include "screens/play/steering.h"
#include "screens/screens.h"

static const int32_t PACES[] = {10, 25, 50, 100, 200, 400, 800};
static const FixedKey NEXT_RUN = {{SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}};
static const FixedKey TAKE_OVER = {{SDL_SCANCODE_T, SDL_CONTROLLER_BUTTON_X}};
enum { DEFAULT_PACE = 3, SEEK_BUDGET_NS = 10000000, SEEK_STEPS = 8 };

/* A jump is about a tenth of the run. The last row is for any length. */
typedef struct {
    int32_t longest_run_seconds, ticks;
    const char *back, *on;
} Jump;
static const Jump JUMPS[] = {
    {3, TICKS_PER_SECOND / 4, "0.25 s back", "0.25 s on"},
    {8, TICKS_PER_SECOND / 2, "0.5 s back", "0.5 s on"},
    {15, TICKS_PER_SECOND, "1 s back", "1 s on"},
    {30, 2 * TICKS_PER_SECOND, "2 s back", "2 s on"},
    {0, 5 * TICKS_PER_SECOND, "5 s back", "5 s on"},
};

static Jump jump_of(const Watch *watch)
{
    if (watch->paused)
        return (Jump){.ticks = 1, .back = "Step back", .on = "Step on"};
    size_t row = 0;
    while (row + 1 < COUNT_OF(JUMPS) &&
           watch->length > JUMPS[row].longest_run_seconds * TICKS_PER_SECOND)
        row++;
    return JUMPS[row];
}

int32_t watch_tick(const Watch *watch)
{
    return watch->sought == NOT_SEEKING ? watch->playback.world->tick : watch->sought;
}

int32_t watch_pace(const Watch *watch)
{
    return PACES[watch->pace];
}

void watch_limit_pace(Watch *watch, int32_t percent)
{
    while (watch->pace > 0 && PACES[watch->pace] > percent)
        watch->pace--;
}

void watch_seek(Watch *watch, int32_t tick)
{
    watch->sought = SDL_clamp(tick, 0, watch->length);
    watch->presenter.effects = (Effects){0};
    watch->cast.coin = (LatestCoin){0};
    if (watch->mode == WATCH_DRIVING)
        watch->mode = WATCH_READY;
}

/* Going back takes a few steps from a snapshot. Only going on past any that has been taken can be
 * long, and that is spread over frames. */
static void continue_seek(Watch *watch)
{
    for (const int64_t end = time_now_ns() + SEEK_BUDGET_NS;
         watch->sought != NOT_SEEKING && time_now_ns() < end;)
        if (playback_seek(&watch->playback, watch->sought, SEEK_STEPS))
            watch->sought = NOT_SEEKING;
}

void watch_set_followed(Watch *watch, const Racer *racer)
{
    Lineup *cast = &watch->cast;
    cast->hidden = racer;
    cast->target = NULL;
    for (const Racer *other = cast->racers; other < cast->racers + cast->count; other++)
        if (other != racer &&
            (!cast->target || rival_id_equal(other->entrant.id, watch->first_target)))
            cast->target = other;
    run_warning_free(&watch->warning);
    const bool is_stored = racer && !rival_id_equal(racer->entrant.id, RIVAL_LATEST);
    watch->warning =
        is_stored ? run_warning_start(&watch->level, &racer->trace.run) : (RunWarning){0};
    watch->length = racer ? racer->trace.run.ticks : watch->practice.ticks;
}

static void follow(Watch *watch, const Racer *racer)
{
    playback_free(&watch->playback);
    watch->playback = playback_start(&watch->level, racer ? &racer->trace.run : &watch->practice);
    watch_set_followed(watch, racer);
}

/* The practice run, if there is one, comes after the last of the cast. */
static void follow_next(Watch *watch)
{
    const Lineup *cast = &watch->cast;
    const Racer *next = cast->hidden ? cast->hidden + 1 : cast->racers;
    if (next == cast->racers + cast->count)
        next = watch->practice.ticks > 0 ? NULL : cast->racers;
    const int32_t tick = watch_tick(watch);
    follow(watch, next);
    watch_seek(watch, tick);
}

static void choose_run(Watch *watch, Ui *ui)
{
    const bool has_others = watch->cast.count + (watch->practice.ticks > 0) > 1;
    if (watch->mode == WATCH_VIEWING && has_others && fixed_key_prompt(ui, NEXT_RUN, "Next run"))
        follow_next(watch);
}

static void viewing_controls(Watch *watch, Ui *ui)
{
    const bool over = playback_is_over(&watch->playback) && watch->sought == NOT_SEEKING;
    const Jump jump = jump_of(watch);
    watch->screen.closed |= ui_nav_prompt(ui, NAV_BACK, "Back");
    const bool toggled = ui_nav_prompt(ui, NAV_ACCEPT,
                                       over            ? "Again"
                                       : watch->paused ? "Play"
                                                       : "Pause") ||
                         ui->input.action == ACTION_PAUSE;
    if (toggled)
        watch->paused = !watch->paused && !over;
    if ((toggled && over) || ui->input.action == ACTION_RESTART)
        watch_seek(watch, 0);
    if (ui_nav_prompt(ui, NAV_LEFT, jump.back))
        watch_seek(watch, watch_tick(watch) - jump.ticks);
    if (ui_nav_prompt(ui, NAV_RIGHT, jump.on))
        watch_seek(watch, watch_tick(watch) + jump.ticks);
    if (ui_nav_prompt(ui, NAV_DOWN, "Slower") && watch->pace > 0)
        watch->pace--;
    if (ui_nav_prompt(ui, NAV_UP, "Faster") && watch->pace < (int)COUNT_OF(PACES) - 1)
        watch->pace++;
    if (fixed_key_prompt(ui, TAKE_OVER, "Take over")) {
        practice_take_over(watch);
        devices_consume_press(ui->devices);
    }
}

static const World *viewing_step(void *context, Events *events)
{
    Watch *watch = context;
    playback_step(&watch->playback, events);
    lineup_note_coins(&watch->cast, watch->playback.world, events);
    return watch->playback.world;
}

static bool update(Screen *screen, Ui *ui)
{
    Watch *watch = (Watch *)screen;
    const Playback *playback = &watch->playback;
    watch->paused |= ui->input.interrupted && watch->mode == WATCH_VIEWING;
    if (watch->mode != WATCH_VIEWING)
        thumbs_read(ui, steering_thumb_uses(playback->world));
    watch_begin_footer(watch, ui);
    choose_run(watch, ui);
    if (watch->mode == WATCH_VIEWING) {
        watch_timeline(watch, ui);
        viewing_controls(watch, ui);
    } else if (ui->devices->by_touch) { /* its one button is beside the timeline */
        practice_controls(watch, ui);
        watch_timeline(watch, ui);
    } else {
        watch_timeline(watch, ui);
        practice_controls(watch, ui);
    }

    const bool seeking = watch->sought != NOT_SEEKING, live = watch->mode != WATCH_VIEWING;
    const int32_t pace = seeking || watch->paused ? 0 : watch_pace(watch);
    continue_seek(watch);
    watch->latch = &ui->devices->latch;
    steering_aim(ui, &watch->presenter.camera, &playback->world->player);
    presenter_advance(&watch->presenter, ui,
                      (Ticker){live ? practice_step : viewing_step, watch, .pace = pace,
                               .effects_pace = pace, .audible = true, .rumbles = live});
    watch->presenter.display.shake &= live;
    if (playback_is_over(playback))
        watch->length = playback->world->tick; /* the inputs may outlast the attempt */
    const bool tracing = lineup_trace(&watch->cast, playback->world->tick);
    if (seeking)
        watch->presenter.camera = (Camera){0};
    watch_aim_camera(watch, ui, seconds_of(ui->elapsed_ns) * (float)pace / 100);
    return run_warning_advance(&watch->warning) || tracing || seeking || !watch->paused;
}

static void close_watch(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    run_warning_free(&watch->warning);
    playback_free(&watch->playback);
    lineup_free(&watch->cast);
    run_free(&watch->practice);
    level_free(&watch->level);
}

static const ScreenType WATCH = {"watch", update, watch_draw, .close = close_watch};
static const ScreenType PRACTICE = {"practice", update, watch_draw, close_watch, .is_live = true};

void watch_set_mode(Watch *watch, WatchMode mode)
{
    watch->mode = mode;
    watch->paused = mode == WATCH_VIEWING;
    watch->screen.menu.thumbs.used = false;
    watch->screen.type = mode == WATCH_VIEWING ? &WATCH : &PRACTICE;
}

Watch *watch_open_runs(ScreenStack *stack, const Level *level, Entrants entrants, RivalId target,
                       Snapshots *history)
{
    assert(entrants.count > 0);
    Watch *watch = stack_push(stack, NULL, &WATCH, sizeof *watch);
    watch->level = level_copy(level);
    watch->first_target = target;
    lineup_set(&watch->cast, &watch->level, entrants, target);
    follow(watch, &watch->cast.racers[0]);
    if (history)
        watch->playback.snapshots = snapshots_move(history, &watch->level);
    watch->sought = NOT_SEEKING;
    watch->pace = DEFAULT_PACE;
    watch->screen.top_bar = HUD_HEIGHT;
    return watch;
}

static void watch_open_one(ScreenStack *stack, const Level *level, Entrant entrant)
{
    Entrants entrants = {0};
    LIST_PUSH(entrants, entrant);
    watch_open_runs(stack, level, entrants, entrant.id, NULL);
}

void watch_open(ScreenStack *stack, const Level *level, const Run *run)
{
    watch_open_one(stack, level, entrant_of_replay(RIVAL_LEVEL, run));
}

void watch_open_best(ScreenStack *stack, Store *store, RecordKey key, bool assisted)
{
    DashFile best;
    if (records_load_best(store, key, assisted, &best))
        watch_open_one(stack, &best.level,
                       (Entrant){.id = RIVAL_BEST, .name = {"Your best"}, .run = &best.run});
    else
        stack_tell(stack, "The replay of that run is gone.");
    dash_free(&best);
}
