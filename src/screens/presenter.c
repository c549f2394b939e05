#include "screens/presenter.h"

#include "platform/system.h"
#include "play/playback.h"

static const struct {
    Sound sound;
    float rumble;
} FEEDBACK[EVENT_KIND_COUNT] = {
    [EVENT_COIN] = {SOUND_COIN, 0},           [EVENT_KEY] = {SOUND_KEY, 0.2F},
    [EVENT_EXIT_OPEN] = {SOUND_EXIT_OPEN, 0}, [EVENT_DASH] = {SOUND_DASH, 0.15F},
    [EVENT_RECHARGE] = {SOUND_RECHARGE, 0},   [EVENT_HIT] = {SOUND_HIT, 0.8F},
    [EVENT_FALL] = {SOUND_FALL, 0.5F},        [EVENT_WIN] = {SOUND_WIN, 0.3F},
    [EVENT_LOSE] = {SOUND_LOSE, 1},           [EVENT_WIND_UP] = {SOUND_WIND_UP, 0},
    [EVENT_CRASH] = {SOUND_CRASH, 0.25F},     [EVENT_BOLT] = {SOUND_BOLT, 0},
    [EVENT_SHOT] = {SOUND_SHOT, 0},           [EVENT_DENT] = {SOUND_DENT, 0},
    [EVENT_KILL] = {SOUND_KILL, 0},           [EVENT_WARNING] = {SOUND_WARNING, 0},
    [EVENT_UPGRADE] = {SOUND_UPGRADE, 0.3F},  [EVENT_CHAIN_END] = {SOUND_RECHARGE, 0},
    [EVENT_HANG] = {SOUND_RECHARGE, 0},       [EVENT_COIN_BACK] = {SOUND_RECHARGE, 0},
    [EVENT_SPARK] = {SOUND_RECHARGE, 0},      [EVENT_SPARK_BACK] = {SOUND_RECHARGE, 0},
    [EVENT_SHATTER] = {SOUND_CRASH, 0},       [EVENT_FLIP] = {SOUND_DENT, 0},
    [EVENT_CRACK] = {SOUND_DENT, 0},          [EVENT_CRUMBLE] = {SOUND_KILL, 0},
    [EVENT_REGROW] = {SOUND_RECHARGE, 0},     [EVENT_CARRY] = {SOUND_DENT, 0},
    [EVENT_LAUNCH] = {SOUND_DASH, 0},         [EVENT_PORTAL] = {SOUND_BOLT, 0},
    [EVENT_SWING] = {SOUND_BOLT, 0},          [EVENT_SHADOW] = {SOUND_WIND_UP, 0},
};

static void give_feedback(const Ui *ui, const Events *events, bool rumble)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const float strength = FEEDBACK[event->kind].rumble;
        audio_play(ui->audio, FEEDBACK[event->kind].sound,
                   event->kind == EVENT_COIN ? event->chain : 0);
        if (rumble && strength > 0)
            devices_rumble(ui->devices, strength, (uint32_t)(60 + 200 * strength));
    }
}

void presenter_advance(Presenter *presenter, const Ui *ui, Ticker ticker)
{
    presenter->display = ui->display;
    presenter->effects.reduce_flashing = ui->display.reduce_flashing;
    for (int32_t due = clock_advance(&presenter->clock, ui->elapsed_ns, ticker.pace); due > 0;
         due--) {
        Events events = {0};
        const int64_t start_ns = time_now_ns();
        const World *world = ticker.step(ticker.context, &events);
        presenter->costs =
            (Costs){events.overlap_tests, time_now_ns() - start_ns, ui->display.frame_cost_ns};
        effects_observe(&presenter->effects, world, &events);
        if (ticker.audible)
            give_feedback(ui, &events, ticker.rumbles && ui->display.shake);
    }
    effects_advance(&presenter->effects,
                    seconds_of(ui->elapsed_ns) * (float)ticker.effects_pace / 100);
}

void presenter_draw(const Presenter *presenter, Scene scene)
{
    View view = presenter->camera.view;
    if (presenter->display.shake)
        view.origin = view_to_pixels(&view, effects_jolt(&presenter->effects));
    scene.effects = &presenter->effects;
    scene_draw(&scene, &view, presenter->camera.pixels);
    if (presenter->display.xray)
        xray_draw(&view, scene.now.world, presenter->costs);
}

const World *step_playback(void *playback, Events *events)
{
    playback_step(playback, events);
    return ((const Playback *)playback)->world;
}
