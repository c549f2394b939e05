/* The replay viewer. */
#include "play/clock.h"
#include "play/playback.h"
#include "render/camera.h"
#include "render/hud.h"
#include "render/scene.h"
#include "render/xray.h"
#include "screens/screens.h"

static const int32_t PACES[] = {10, 25, 50, 100, 200, 400, 800};
enum { DEFAULT_PACE = 3, JUMP_TICKS = 5 * TICKS_PER_SECOND, FOOTER = 76, NOT_SEEKING = -1 };
enum { SEEK_BUDGET_NS = 8000000, SEEK_STEPS = 32 };

typedef struct {
    Screen screen;
    Level level;
    Run run;
    Playback playback;
    Clock clock;
    Effects effects;
    Costs costs;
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
    watch->effects = (Effects){0};
}

static bool update(Screen *screen, App *app, int64_t elapsed_ns)
{
    Watch *watch = (Watch *)screen;
    watch->paused |= app->devices.input.interrupted;
    /* A long seek is spread over frames. */
    if (watch->target != NOT_SEEKING) {
        for (const int64_t end = time_now_ns() + SEEK_BUDGET_NS;
             watch->target != NOT_SEEKING && time_now_ns() < end;)
            if (playback_seek(&watch->playback, watch->target, SEEK_STEPS))
                watch->target = NOT_SEEKING;
        return true;
    }
    if (watch->paused)
        return false;
    for (int32_t ticks = clock_advance(&watch->clock, elapsed_ns, PACES[watch->pace]); ticks > 0;
         ticks--) {
        Events events = {0};
        const int64_t start_ns = time_now_ns();
        playback_step(&watch->playback, &events);
        watch->costs = (Costs){events.overlap_tests, time_now_ns() - start_ns, app->frame_cost_ns};
        effects_observe(&watch->effects, watch->playback.world, &events);
        feedback_give(app, &events, false);
    }
    effects_advance(&watch->effects, seconds_of(elapsed_ns) * (float)PACES[watch->pace] / 100);
    if (playback_is_over(&watch->playback))
        watch->length = watch->playback.world->tick; /* the inputs may outlast the attempt */
    return true;
}

static void draw_timeline(Watch *watch, Ui *ui, Box track)
{
    ui->menu->dragging |= ui_clicked(ui, box_inflate(track, 12));
    if (ui->menu->dragging)
        seek(watch,
             (int32_t)(clamp((ui_pointer(ui).x - track.x) / track.w, 0, 1) * (float)watch->length));
    ui_slider_track(ui, track,
                    min_of((float)shown_tick(watch) / max_of((float)watch->length, 1), 1));
}

static void draw_controls(Watch *watch, Ui *ui)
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

static void draw(Screen *screen, App *app, Ui *ui)
{
    Watch *watch = (Watch *)screen;
    const World *world = watch->playback.world;
    watch->effects.reduce_flashing = app_settings(app)->reduce_flashing;
    const Scene scene = {
        {watch->playback.previous, world, watch->paused ? 1 : clock_blend(&watch->clock)},
        .effects = &watch->effects};
    const Box field = hud_field(app->canvas, FOOTER);
    const View view = scene_view(app->canvas, &watch->level, field, blend_player(scene.now));
    scene_draw(&scene, &view, field);
    if (app->xray)
        xray_draw(&view, world, watch->costs);
    hud_draw(app->canvas, world, 0, MEDAL_NONE);

    ui->view = hud_view(app->canvas);
    const Box window = view_window(&ui->view);
    draw_box(&ui->view, (Box){0, window.h - FOOTER - 1, window.w, FOOTER + 2}, COLOUR_PANEL);
    draw_timeline(watch, ui, (Box){24, window.h - FOOTER + 16, window.w - 48, 6});
    ui->prompt_at = (Vec2){24, window.h - 26};
    draw_controls(watch, ui);
    text_printf(&ui->view, (Vec2){window.w - 24, window.h - 26},
                (TextStyle){TEXT_SMALL, COLOUR_PLAYER, ALIGN_RIGHT, 0}, "%d%% speed",
                PACES[watch->pace]);
}

static void close_watch(Screen *screen, App *app)
{
    (void)app;
    Watch *watch = (Watch *)screen;
    playback_free(&watch->playback);
    run_free(&watch->run);
    level_free(&watch->level);
}

void watch_open(App *app, const Level *level, const Run *run)
{
    static const ScreenType WATCH = {"watch", update, draw, .close = close_watch};
    Watch *watch = app_push(app, &WATCH, sizeof *watch);
    watch->level = level_copy(level);
    watch->run = run_copy(run);
    watch->playback = playback_start(&watch->level, &watch->run);
    watch->length = run->ticks;
    watch->target = NOT_SEEKING;
    watch->pace = DEFAULT_PACE;
}
