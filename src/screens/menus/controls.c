/* Rebinding: a row for each action, and two slots each for keys and pad. */
#include "screens/screens.h"

static const float WAIT_SECONDS = 5; /* a pad has no key to cancel with */
enum { LEFT = 200, NAME_WIDTH = 220, CELL_WIDTH = 156, TOP = 104, ROW = 38 };

static const char *const LABELS[ACTION_COUNT] = {
    "Left",      "Right",  "Up",       "Down",  "Dash",  "Fire", "Aim left",
    "Aim right", "Aim up", "Aim down", "Retry", "Pause", "Mute",
};

typedef struct {
    Screen screen; /* it grabs keys while waiting for a press */
    Device device;
    Action action;
    int slot;
    float seconds_left;
} Controls;

static void bind(Controls *controls, const Ui *ui, int32_t code)
{
    const Screen *screen = &controls->screen;
    Bindings *bindings = &screen_settings(screen)->bindings[controls->device];
    const Action other = bindings_action(bindings, code);
    const char *name = devices_label(ui->devices, controls->device, code);
    /* A swap must not hand a mouse button to an action that cannot have one. */
    const int32_t old = bindings->codes[controls->action][controls->slot];
    const bool taken = other != NO_ACTION;
    if (old >= KEY_MOUSE_LEFT && taken && other != ACTION_DASH && other != ACTION_FIRE)
        bindings->codes[controls->action][controls->slot] = UNBOUND;
    if (!bindings_set(bindings, controls->action, controls->slot, code) && taken) {
        stack_tell(screen->stack, "%s is all that %s has. Change that first.", name, LABELS[other]);
        bindings->codes[controls->action][controls->slot] = old;
        audio_play(ui->audio, SOUND_REFUSE, 0);
        return;
    }
    if (taken && other != controls->action)
        stack_tell(screen->stack, "%s was in use for %s, so the two have swapped.", name,
                   LABELS[other]);
    audio_play(ui->audio, SOUND_ACCEPT, 0);
    settings_save(screen->stack, screen->progress);
}

/* A click that moved, paused or muted would get in the way of every menu. */
static bool takes_mouse(const Controls *controls)
{
    return controls->device == DEVICE_KEYS &&
           (controls->action == ACTION_DASH || controls->action == ACTION_FIRE);
}

/* While a cell waits, the next press is its new binding and nothing else. */
static void wait_for_press(Controls *controls, Ui *ui)
{
    const UiInput *input = &ui->input;
    const bool cancelled = input->key == SDLK_ESCAPE || (input->clicked && !takes_mouse(controls));
    if (input->code != UNBOUND && ui->devices->device == controls->device && !cancelled)
        bind(controls, ui, input->code);
    controls->seconds_left -= seconds_of(ui->elapsed_ns);
    controls->screen.grabs_keys =
        input->code == UNBOUND && !input->clicked && controls->seconds_left > 0;
    devices_consume_press(ui->devices);
    ui_consume(ui, true);
}

static void update_cell(Controls *controls, Ui *ui, Device device, Action action, int slot)
{
    Screen *screen = &controls->screen;
    const int column = (int)device * BINDING_SLOTS + slot;
    const Box cell = {(float)(LEFT + NAME_WIDTH + column * (CELL_WIDTH + 6) + (int)device * 18),
                      (float)(TOP + (int)action * ROW), CELL_WIDTH, ROW - 4};
    const bool waiting = screen->grabs_keys && screen->menu.focus == screen->menu.count;
    const int32_t code = screen_settings(screen)->bindings[device].codes[action][slot];
    if (!ui_button(ui, cell, waiting ? "Press..." : devices_label(ui->devices, device, code)))
        return;
    screen->grabs_keys = true;
    controls->device = device;
    controls->action = action;
    controls->slot = slot;
    controls->seconds_left = WAIT_SECONDS;
}

static bool update(Screen *screen, Ui *ui)
{
    Controls *controls = (Controls *)screen;
    const bool waiting = screen->grabs_keys;
    if (waiting)
        wait_for_press(controls, ui);
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (Device device = 0; device < DEVICE_COUNT; device++)
            for (int slot = 0; slot < BINDING_SLOTS; slot++)
                update_cell(controls, ui, device, action, slot);
    const Box reset = {LEFT + NAME_WIDTH, TOP + ACTION_COUNT * ROW + 8, 4 * CELL_WIDTH + 36, ROW};
    if (ui_button(ui, reset, "Reset all")) {
        memcpy(screen_settings(screen)->bindings, DEFAULT_BINDINGS, sizeof DEFAULT_BINDINGS);
        settings_save(screen->stack, screen->progress);
    }
    screen->closed = ui_footer(ui, "Change", "Back");
    screen->menu.focus_is_held = screen->grabs_keys;
    return waiting;
}

static void draw(const Screen *screen, const View *view)
{
    const Controls *controls = (const Controls *)screen;
    const TextStyle heading = {TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, 0};
    ui_draw_page(view, &screen->menu, "Controls");
    text_draw(view, (Vec2){LEFT + NAME_WIDTH + CELL_WIDTH, TOP - 18}, heading,
              "Keyboard and mouse");
    text_draw(view, (Vec2){LEFT + NAME_WIDTH + 3 * CELL_WIDTH + 32, TOP - 18}, heading, "Pad");
    for (int action = 0; action < ACTION_COUNT; action++)
        text_draw(view, (Vec2){LEFT + 40, (float)(TOP + action * ROW + 17)},
                  STYLE(BODY, TEXT, LEFT), LABELS[action]);

    const Vec2 corner = {PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y};
    if (screen->grabs_keys)
        text_printf(view, corner, STYLE(SMALL, PLAYER, RIGHT),
                    takes_mouse(controls)
                        ? "Press a key or a mouse button for %s, or wait %.0f s to leave it"
                    : controls->device == DEVICE_KEYS
                        ? "Press a key for %s, or wait %.0f s to leave it"
                        : "Press a pad button for %s, or wait %.0f s to leave it",
                    LABELS[controls->action], (double)ceilf(controls->seconds_left));
    else
        text_draw(view, corner, STYLE(SMALL, DIM, RIGHT),
                  "Esc always pauses. The sticks move and aim.");
}

void controls_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType CONTROLS = {"controls", update, .draw = draw};
    stack_push(stack, progress, &CONTROLS, sizeof(Controls));
}
