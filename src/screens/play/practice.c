/* Practice: playing on from any moment of a run, and rewinding. */
#include "screens/play/steering.h"
#include "screens/play/watch.h"

static const FixedKey REWIND = {{SDL_SCANCODE_BACKSPACE, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}};
enum { TAP_TICKS = TICKS_PER_SECOND / 4, FASTEST_REWIND = 3000 };
static const float HOLD_SECONDS = 0.25F;

void practice_take_over(Watch *watch)
{
    const World *world = watch->playback.world;
    if (watch->sought == NOT_SEEKING && world->phase != PHASE_PLAYING)
        watch_seek(watch, world->tick - RUN_UP_TICKS); /* nothing can follow a win or a loss */
    watch->mark = watch_tick(watch);
    watch_set_mode(watch, WATCH_READY);
}

/* A tap goes back a little. Held, time runs backwards, faster and faster. */
static void update_rewind(Watch *watch, Ui *ui)
{
    const Device device = ui->devices->device;
    const int32_t code = REWIND.codes[device];
    if (bindings_action(&ui->bindings[device], code) != NO_ACTION)
        return; /* the player steers with it, and can still rewind while paused */
    if (fixed_key_prompt(ui, REWIND, "Rewind")) {
        watch_seek(watch, watch_tick(watch) - TAP_TICKS);
        watch->rewind_seconds = 0;
    } else if (devices_buttons(ui->devices)->down[code]) {
        watch->rewind_seconds += seconds_of(ui->elapsed_ns);
        const float held = watch->rewind_seconds - HOLD_SECONDS;
        const float pace = held < 0 ? 0 : min_of(100 + 100 * held * held, FASTEST_REWIND);
        watch_seek(watch, watch_tick(watch) -
                              clock_advance(&watch->rewind_clock, ui->elapsed_ns, (int32_t)pace));
    }
}

static bool pause_prompt(Ui *ui)
{
    const char *label = "Pause, or change speed";
    if (ui->devices->device == DEVICE_KEYS)
        return ui_nav_prompt(ui, NAV_BACK, label);
    return ui_action_prompt(ui, ACTION_PAUSE, label);
}

/* The touch controls have buttons of their own to pause and to retry. */
void practice_controls(Watch *watch, Ui *ui)
{
    const bool touch = ui->devices->by_touch;
    if ((!touch && pause_prompt(ui)) || ui->input.action == ACTION_PAUSE || ui->input.interrupted) {
        watch_set_mode(watch, WATCH_VIEWING);
        devices_set_thumbs(ui->devices, (Thumbs){0}, ui->bindings);
        devices_consume_press(ui->devices);
        return;
    }
    update_rewind(watch, ui);
    if ((!touch && ui_action_prompt(ui, ACTION_RESTART, "Retry from the mark")) ||
        ui->input.action == ACTION_RESTART)
        watch_seek(watch, watch->mark);
    if (watch->sought != NOT_SEEKING) /* or a press from during the rewind would fire after it */
        ui->devices->latch.pressed = 0;
}

const World *practice_step(void *context, Events *events)
{
    Watch *watch = context;
    Playback *playback = &watch->playback;
    const World *world = playback->world;
    const Input input = steering_take(watch->latch, world, &world->player);
    if (watch->mode == WATCH_READY && !input_is_idle(input) && world->phase == PHASE_PLAYING) {
        playback_branch(playback, &watch->practice);
        watch_set_followed(watch, NULL);
        watch->mark = world->tick;
        watch->mode = WATCH_DRIVING;
    }
    if (watch->mode == WATCH_DRIVING)
        playback_extend(playback, &watch->practice, input, events);
    lineup_note_coins(&watch->cast, world, events);
    return world;
}
