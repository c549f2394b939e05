#include "screens/presenter.h"

#include "platform/system.h"
#include "play/playback.h"

enum { EARSHOT = 10 * TILE_SIZE, SHORTEST_HEARD_CHAIN = 3 };

static const struct {
    Sound sound;
    float rumble;
    bool local; /* unless the player did it, it is heard only within EARSHOT */
} FEEDBACK[EVENT_KIND_COUNT] = {
    [EVENT_COIN] = {.sound = SOUND_COIN},
    [EVENT_KEY] = {.sound = SOUND_KEY, .rumble = 0.2F},
    [EVENT_EXIT_OPEN] = {.sound = SOUND_EXIT_OPEN},
    [EVENT_DASH] = {.sound = SOUND_DASH, .rumble = 0.15F},
    [EVENT_RECHARGE] = {.sound = SOUND_RECHARGE},
    [EVENT_HIT] = {.sound = SOUND_HIT, .rumble = 0.8F},
    [EVENT_FALL] = {.sound = SOUND_FALL, .rumble = 0.5F},
    [EVENT_WIN] = {.sound = SOUND_WIN, .rumble = 0.3F},
    [EVENT_LOSE] = {.sound = SOUND_LOSE, .rumble = 1},
    [EVENT_WIND_UP] = {.sound = SOUND_WIND_UP},
    [EVENT_CRASH] = {.sound = SOUND_CRASH, .rumble = 0.25F},
    [EVENT_BOLT] = {.sound = SOUND_BOLT},
    [EVENT_SHOT] = {.sound = SOUND_SHOT},
    [EVENT_DENT] = {.sound = SOUND_DENT},
    [EVENT_KILL] = {.sound = SOUND_KILL},
    [EVENT_WARNING] = {.sound = SOUND_WARNING},
    [EVENT_UPGRADE] = {.sound = SOUND_UPGRADE, .rumble = 0.3F},
    [EVENT_CHAIN_END] = {.sound = SOUND_CHAIN_END},
    [EVENT_HANG] = {.sound = SOUND_HANG},
    [EVENT_COIN_BACK] = {.sound = SOUND_GIVE_BACK},
    [EVENT_SPARK] = {.sound = SOUND_SPARK},
    [EVENT_SPARK_BACK] = {.sound = SOUND_SPARK_BACK, .local = true},
    [EVENT_SHATTER] = {.sound = SOUND_GLASS, .rumble = 0.35F},
    [EVENT_FLIP] = {.sound = SOUND_FLIP},
    [EVENT_CRACK] = {.sound = SOUND_CRACK, .rumble = 0.1F},
    [EVENT_CRUMBLE] = {.sound = SOUND_CRUMBLE, .local = true},
    [EVENT_REGROW] = {.sound = SOUND_MEND, .local = true},
    [EVENT_CARRY] = {.sound = SOUND_CONVEYOR},
    [EVENT_LAUNCH] = {.sound = SOUND_LAUNCH, .rumble = 0.3F},
    [EVENT_PORTAL] = {.sound = SOUND_PORTAL, .local = true},
    [EVENT_SWING] = {.sound = SOUND_ARM, .local = true},
    [EVENT_SHADOW] = {.sound = SOUND_SHADOW},
    [EVENT_CUT] = {.sound = SOUND_CUT},
    [EVENT_BRUTE] = {.sound = SOUND_BRUTE, .rumble = 0.4F},
    [EVENT_STRIKE] = {.sound = SOUND_STRIKE, .rumble = 0.5F},
    [EVENT_BRUTE_DOWN] = {.sound = SOUND_BRUTE_DOWN, .rumble = 0.9F},
};

static bool is_heard(const World *world, const Event *event)
{
    if (event->kind == EVENT_CHAIN_END)
        return event->chain >= SHORTEST_HEARD_CHAIN;
    return !FEEDBACK[event->kind].local || event->player != NO_PLAYER ||
           circle_holds((Circle){box_centre(world->player.box), EARSHOT}, event->at);
}

/* Which of its sound's notes an event plays. */
static int note_of(const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_COIN: return event->chain;
    case EVENT_DASH: return event->chain - 1;
    case EVENT_FLIP: return world->flipped;
    default: return 0;
    }
}

static void give_feedback(const Ui *ui, const World *world, const Events *events, bool rumble)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const float strength = FEEDBACK[event->kind].rumble;
        if (is_heard(world, event))
            audio_play(ui->audio, FEEDBACK[event->kind].sound, note_of(world, event));
        if (rumble && strength > 0)
            devices_rumble(ui->devices, strength, (uint32_t)(60 + 200 * strength));
    }
}

void presenter_advance(Presenter *presenter, const Ui *ui, Ticker ticker)
{
    presenter->display = ui->display;
    presenter->effects.reduce_flashing = ui->display.reduce_flashing;
    presenter->effects.look = ui->display.look;
    for (int32_t due = clock_advance(&presenter->clock, ui->elapsed_ns, ticker.pace); due > 0;
         due--) {
        Events events = {0};
        const int64_t start_ns = time_now_ns();
        const World *world = ticker.step(ticker.context, &events);
        presenter->costs =
            (Costs){events.overlap_tests, time_now_ns() - start_ns, ui->display.frame_cost_ns};
        effects_observe(&presenter->effects, world, &events);
        if (ticker.audible)
            give_feedback(ui, world, &events, ticker.rumbles && ui->display.shake);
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
