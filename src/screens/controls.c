/* Rebinding: a row for each action, and two slots each for keys and pad. */
#include "play/clock.h"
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

static void bind(Controls *controls, App *app, int32_t code)
{
    Bindings *bindings = &app_settings(app)->bindings[controls->device];
    const Action other = bindings_action(bindings, code);
    const char *name = binding_label(controls->device, code);
    if (!bindings_set(bindings, controls->action, controls->slot, code)) {
        app_tell(app, "%s is all that %s has. Change that first.", name, LABELS[other]);
        audio_play(app->audio, SOUND_REFUSE, 0);
        return;
    }
    if (other != ACTION_COUNT && other != controls->action)
        app_tell(app, "%s was in use for %s, so the two have swapped.", name, LABELS[other]);
    audio_play(app->audio, SOUND_ACCEPT, 0);
    app_save(app);
}

static bool update(Screen *screen, App *app, int64_t elapsed_ns)
{
    Controls *controls = (Controls *)screen;
    if (!screen->grabs_keys)
        return false;
    const UiInput *input = &app->devices.input;
    const bool escape = input->key == SDLK_ESCAPE;
    if (input->code != UNBOUND && app->devices.device == controls->device && !escape)
        bind(controls, app, input->code);
    controls->seconds_left -= seconds_of(elapsed_ns);
    screen->grabs_keys = input->code == UNBOUND && !input->clicked && controls->seconds_left > 0;
    devices_consume_press(&app->devices); /* the press is not also a move in the menu */
    return true;
}

static void draw_cell(Controls *controls, App *app, Ui *ui, Device device, Action action, int slot)
{
    const int column = (int)device * BINDING_SLOTS + slot;
    const Box cell = {(float)(LEFT + NAME_WIDTH + column * (CELL_WIDTH + 6) + (int)device * 18),
                      (float)(TOP + (int)action * ROW), CELL_WIDTH, ROW - 4};
    const bool waiting =
        controls->screen.grabs_keys && controls->screen.menu.focus == controls->screen.menu.count;
    if (!ui_button(ui, cell,
                   waiting ? "Press..."
                           : binding_label(
                                 device, app_settings(app)->bindings[device].codes[action][slot])))
        return;
    controls->screen.grabs_keys = true;
    controls->device = device;
    controls->action = action;
    controls->slot = slot;
    controls->seconds_left = WAIT_SECONDS;
}

static void draw(Screen *screen, App *app, Ui *ui)
{
    Controls *controls = (Controls *)screen;
    const TextStyle heading = {TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, 0};
    ui_page(ui, "Controls");
    text_draw(&ui->view, (Vec2){LEFT + NAME_WIDTH + CELL_WIDTH, TOP - 18}, heading, "Keyboard");
    text_draw(&ui->view, (Vec2){LEFT + NAME_WIDTH + 3 * CELL_WIDTH + 32, TOP - 18}, heading, "Pad");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        text_draw(&ui->view, (Vec2){LEFT + 40, (float)(TOP + (int)action * ROW + 17)},
                  (TextStyle){TEXT_BODY, COLOUR_TEXT, ALIGN_LEFT, 0}, LABELS[action]);
        for (Device device = 0; device < DEVICE_COUNT; device++)
            for (int slot = 0; slot < BINDING_SLOTS; slot++)
                draw_cell(controls, app, ui, device, action, slot);
    }
    if (ui_button(ui,
                  (Box){LEFT + NAME_WIDTH, TOP + ACTION_COUNT * ROW + 8, 4 * CELL_WIDTH + 36, ROW},
                  "Reset all")) {
        memcpy(app_settings(app)->bindings, DEFAULT_BINDINGS, sizeof DEFAULT_BINDINGS);
        app_save(app);
    }

    const Vec2 corner = {PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y};
    screen->closed = ui_footer(ui, "Change", "Back");
    if (screen->grabs_keys)
        text_printf(&ui->view, corner, (TextStyle){TEXT_SMALL, COLOUR_PLAYER, ALIGN_RIGHT, 0},
                    "Press a %s for %s, or wait %.0f s to leave it",
                    controls->device == DEVICE_KEYS ? "key" : "pad button",
                    LABELS[controls->action], (double)ceilf(controls->seconds_left));
    else
        text_draw(&ui->view, corner, (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT, 0},
                  "Esc always pauses. The sticks move and aim.");
}

void controls_open(App *app)
{
    static const ScreenType CONTROLS = {"controls", update, .draw = draw};
    app_push(app, &CONTROLS, sizeof(Controls));
}
