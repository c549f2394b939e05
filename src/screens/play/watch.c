/* The replay viewer. */
#include "platform/system.h"
#include "play/playback.h"
#include "progress/records.h"
#include "render/hud.h"
#include "screens/play/run_warning.h"
#include "screens/presenter.h"
#include "screens/screens.h"

static const int32_t PACES[] = {10, 25, 50, 100, 200, 400, 800};
enum { DEFAULT_PACE = 3, JUMP_TICKS = 5 * TICKS_PER_SECOND, FOOTER = 76, NOT_SEEKING = -1 };
enum { SEEK_BUDGET_NS = 8000000, SEEK_STEPS = 32 };

typedef struct {
    Screen screen;
    Level level;
    Run run;
    Playback playback;
    Presenter presenter;
    RunWarning warning;
    int32_t length, target; /* ticks */
    int pace;
    bool paused;
} Watch;

static int32_t shown_tick(const Watch *watch)
{
    return watch->target == NOT_SEEKING ? watch->playback.world->tick : watch->target;
}

static void seek(Watch *watch, int32_t tick)
{
    watch->target = SDL_clamp(tick, 0, watch->length);
    watch->presenter.effects = (Effects){0};
}

/* A long seek is spread over frames. */
static void continue_seek(Watch *watch)
{
    for (const int64_t end = time_now_ns() + SEEK_BUDGET_NS;
         watch->target != NOT_SEEKING && time_now_ns() < end;)
        if (playback_seek(&watch->playback, watch->target, SEEK_STEPS))
            watch->target = NOT_SEEKING;
}

static void update_timeline(Watch *watch, Ui *ui, Box track)
{
    ui->menu->dragging |= ui_clicked(ui, box_inflate(track, 12));
    if (ui->menu->dragging)
        seek(watch,
             (int32_t)(clamp((ui_pointer(ui).x - track.x) / track.w, 0, 1) * (float)watch->length));
    ui_slider_track(ui, track,
                    min_of((float)shown_tick(watch) / max_of((float)watch->length, 1), 1));
}

static void update_controls(Watch *watch, Ui *ui)
{
    const bool over = playback_is_over(&watch->playback) && watch->target == NOT_SEEKING;
    const int32_t jump = watch->paused ? 1 : JUMP_TICKS;
    watch->screen.closed = ui_nav_prompt(ui, NAV_BACK, "Back");
    const bool toggled = ui_nav_prompt(ui, NAV_ACCEPT,
                                       over            ? "Again"
                                       : watch->paused ? "Play"
                                                       : "Pause") ||
                         ui->input.action == ACTION_PAUSE;
    if (toggled)
        watch->paused = !watch->paused && !over;
    if ((toggled && over) || ui->input.action == ACTION_RESTART)
        seek(watch, 0);
    if (ui_nav_prompt(ui, NAV_LEFT, watch->paused ? "Step back" : "5 s back"))
        seek(watch, shown_tick(watch) - jump);
    if (ui_nav_prompt(ui, NAV_RIGHT, watch->paused ? "Step on" : "5 s on"))
        seek(watch, shown_tick(watch) + jump);
    if (ui_nav_prompt(ui, NAV_DOWN, "Slower") && watch->pace > 0)
        watch->pace--;
    if (ui_nav_prompt(ui, NAV_UP, "Faster") && watch->pace < (int)COUNT_OF(PACES) - 1)
        watch->pace++;
}

static WorldBlend present(const Watch *watch)
{
    const float blend = watch->paused ? 1 : clock_blend(&watch->presenter.clock);
    return (WorldBlend){watch->playback.previous, watch->playback.world, blend};
}

static bool update(Screen *screen, Ui *ui)
{
    Watch *watch = (Watch *)screen;
    watch->paused |= ui->input.interrupted;
    const bool seeking = watch->target != NOT_SEEKING;
    const int32_t pace = seeking || watch->paused ? 0 : PACES[watch->pace];
    continue_seek(watch);
    presenter_advance(&watch->presenter, ui,
                      (Ticker){step_playback, &watch->playback, .pace = pace, .effects_pace = pace,
                               .audible = true});
    watch->presenter.display.shake = false;
    if (playback_is_over(&watch->playback))
        watch->length = watch->playback.world->tick; /* the inputs may outlast the attempt */

    Canvas *canvas = ui->view.canvas;
    ui->view = hud_view(canvas);
    const Box window = view_window(&ui->view);
    update_timeline(watch, ui, (Box){24, window.h - FOOTER + 16, window.w - 48, 6});
    ui->prompt_at = (Vec2){24, window.h - 26};
    update_controls(watch, ui);
    const Box field = hud_field(canvas, FOOTER);
    if (seeking)
        watch->presenter.camera = (Camera){0};
    camera_follow(&watch->presenter.camera, canvas, present(watch), field,
                  camera_play_scale(canvas, &watch->level, field),
                  seconds_of(ui->elapsed_ns) * (float)pace / 100);
    return run_warning_advance(&watch->warning) || seeking || !watch->paused;
}

static void draw(const Screen *screen, const View *view)
{
    const Watch *watch = (const Watch *)screen;
    presenter_draw(&watch->presenter, (Scene){.now = present(watch)});
    hud_draw(view->canvas, watch->playback.world, 0, MEDAL_NONE);
    run_warning_draw(&watch->warning, view);
    const Box window = view_window(view);
    draw_box(view, (Box){0, window.h - FOOTER - 1, window.w, FOOTER + 2}, COLOUR_PANEL);
    ui_draw_widgets(view, &screen->menu);
    text_printf(view, (Vec2){window.w - 24, window.h - 26}, STYLE(SMALL, PLAYER, RIGHT),
                "%d%% speed", PACES[watch->pace]);
}

static void close_watch(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    run_warning_free(&watch->warning);
    playback_free(&watch->playback);
    run_free(&watch->run);
    level_free(&watch->level);
}

void watch_open(ScreenStack *stack, const Level *level, const Run *run)
{
    static const ScreenType WATCH = {"watch", update, draw, .close = close_watch};
    Watch *watch = stack_push(stack, NULL, &WATCH, sizeof *watch);
    watch->level = level_copy(level);
    watch->run = run_copy(run);
    watch->playback = playback_start(&watch->level, &watch->run);
    watch->warning = run_warning_start(&watch->level, &watch->run);
    watch->length = run->ticks;
    watch->target = NOT_SEEKING;
    watch->pace = DEFAULT_PACE;
    watch->screen.top_bar = HUD_HEIGHT;
}

void watch_open_best(ScreenStack *stack, Store *store, RecordKey key, bool assisted)
{
    DashFile best;
    if (records_load_best(store, key, assisted, &best))
        watch_open(stack, &best.level, &best.run);
    else
        stack_tell(stack, "The replay of that run is gone.");
    dash_free(&best);
}
