#include "platform/devices.h"

static const float TRIGGER_PRESS = 0.3F;
static const float REPEAT_DELAY = 0.4F, REPEAT_GAP = 0.09F;

static const uint32_t MOVES = (1U << (ACTION_DOWN + 1)) - 1;

const UiInput NO_INPUT = {.nav = NAV_NONE, .action = ACTION_COUNT, .code = UNBOUND};

Devices devices_new(void)
{
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    return (Devices){
        .input = NO_INPUT, .pixels_per_point = 1, .pad_in_use = -1, .held_nav = NAV_NONE};
}

void devices_start_pads(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* without pads, the keys still work */
}

void devices_close(Devices *devices)
{
    pads_close(&devices->pads);
}

void devices_begin_frame(Devices *devices, float seconds)
{
    devices->input = NO_INPUT;
    /* Menus change for touch only after the first tap, which was aimed at them as they were. */
    devices->by_touch |= fingers_begin_frame(&devices->fingers);
    if (!SDL_IsTextInputActive())
        devices->composition[0] = '\0';
    devices->pointer_rest_seconds += seconds;
    devices->repeat_seconds -= seconds;
    if (devices->held_nav < NAV_ACCEPT && devices->repeat_seconds <= 0) {
        devices->input.nav = devices->held_nav;
        devices->repeat_seconds = REPEAT_GAP;
    }
}

/* The left button fires unless the player has given it another job. */
static bool left_click_fires(const Bindings bindings[DEVICE_COUNT])
{
    return bindings_action(&bindings[DEVICE_KEYS], KEY_MOUSE_LEFT) == NO_ACTION;
}

/* The stick of the pad in use if that is pushed, or else of any other pad, or of the screen. */
static Vec2 pushed_stick(const Devices *devices, Stick stick)
{
    Vec2 way = devices->thumbs.sticks[stick];
    for (size_t i = 0; i < devices->pads.count; i++) {
        const Pad *pad = &devices->pads.items[i];
        if (vec2_length(pad_stick(pad, stick)) > 0 &&
            (pad->id == devices->pad_in_use || vec2_length(way) == 0))
            way = pad_stick(pad, stick);
    }
    return way;
}

/* With one player, every device works the one latch. */
static void update_latch(Devices *devices, const Bindings bindings[DEVICE_COUNT])
{
    uint32_t held = devices->thumbs.held | actions_held(&devices->keys, &bindings[DEVICE_KEYS]);
    if (devices->keys.down[KEY_MOUSE_LEFT] && left_click_fires(bindings))
        held |= 1U << ACTION_FIRE;
    for (size_t i = 0; i < devices->pads.count; i++)
        held |= actions_held(&devices->pads.items[i].buttons, &bindings[DEVICE_PAD]);
    devices->spent &= held;
    devices->latch.held = held & ~devices->spent;
    devices->latch.stick = pushed_stick(devices, STICK_LEFT);
    devices->latch.aim_stick = pushed_stick(devices, STICK_RIGHT);
}

static void hold_nav(Devices *devices, Nav nav, bool down)
{
    if (down) {
        devices->input.nav = devices->held_nav = nav;
        devices->repeat_seconds = REPEAT_DELAY;
    } else if (devices->held_nav == nav) {
        devices->held_nav = NAV_NONE;
    }
}

/* `pad` is NULL for the keyboard and the mouse. */
static void note_use(Devices *devices, const Pad *pad)
{
    devices->device = pad ? DEVICE_PAD : DEVICE_KEYS;
    if (pad)
        devices->pad_in_use = pad->id;
    /* A keyboard on the screen sends keys too. */
    devices->by_touch &= !pad && SDL_IsTextInputActive();
}

static bool read_code(Devices *devices, const Bindings *bindings, Pad *pad, int32_t code, bool down)
{
    Buttons *buttons = pad ? &pad->buttons : &devices->keys;
    if (code < 0 || code >= BINDING_CODES || buttons->down[code] == down)
        return false;
    buttons->down[code] = down;
    const Device device = pad ? DEVICE_PAD : DEVICE_KEYS;
    const Action action = bindings_action(&bindings[device], code);
    const Nav fixed = menu_nav(device, code);
    hold_nav(devices, fixed == NAV_NONE && action <= ACTION_DOWN ? (Nav)action : fixed, down);
    if (down) {
        note_use(devices, pad);
        devices->input.code = code;
        devices->input.action = action;
        devices->latch.pressed |= 1U << action;
    }
    return down;
}

static bool read_key(Devices *devices, const Bindings *bindings, const SDL_KeyboardEvent *key)
{
    const bool down = key->state == SDL_PRESSED;
    const Uint16 modifiers = key->keysym.mod;
    const bool control = modifiers & (KMOD_CTRL | KMOD_GUI), alt = modifiers & KMOD_ALT;
    devices->shift_is_down = modifiers & KMOD_SHIFT;
    devices->in_shortcut = down && control && !alt; /* Ctrl with Alt is AltGr, which types */
    if (down) {
        devices->input.key = key_meaning(key->keysym);
        devices->input.repeat = key->repeat;
        devices->input.control = control;
        devices->input.shift = devices->shift_is_down;
        devices->input.alt = alt;
    }
    if (!key->repeat)
        read_code(devices, bindings, NULL, key_code(key->keysym), down);
    return down;
}

/* On some layouts a shortcut's letter arrives as text too. */
static bool read_text(Devices *devices, const char *text)
{
    if (devices->in_shortcut)
        return false;
    devices->composition[0] = '\0';
    SDL_strlcpy(devices->input.typed, text, sizeof devices->input.typed);
    return true;
}

static bool read_composition(Devices *devices, const SDL_Event *event)
{
    const bool is_long = event->type == SDL_TEXTEDITING_EXT;
    SDL_utf8strlcpy(devices->composition, is_long ? event->editExt.text : event->edit.text,
                    sizeof devices->composition);
    if (is_long)
        SDL_free(event->editExt.text);
    return true;
}

static bool read_button(Devices *devices, const Bindings *bindings,
                        const SDL_ControllerButtonEvent *button)
{
    Pad *pad = pads_find(&devices->pads, button->which);
    return pad && read_code(devices, bindings, pad, button->button, button->state == SDL_PRESSED);
}

static bool read_axis(Devices *devices, const Bindings *bindings,
                      const SDL_ControllerAxisEvent *axis)
{
    Pad *pad = pads_find(&devices->pads, axis->which);
    if (!pad)
        return false;
    const float value = (float)axis->value / SDL_JOYSTICK_AXIS_MAX;
    if (axis->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return read_code(devices, bindings, pad,
                         BUTTON_LEFT_TRIGGER + axis->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                         value > TRIGGER_PRESS);
    const Nav before = pad->stick_nav;
    pad_move_stick(pad, axis->axis, value);
    if (vec2_length(pad_stick(pad, axis->axis / 2)) > 0)
        note_use(devices, pad);
    if (pad->stick_nav == before)
        return false;
    const bool pushed = before == NAV_NONE;
    hold_nav(devices, pushed ? pad->stick_nav : before, pushed);
    return pushed;
}

static void move_pointer(Devices *devices, int x, int y)
{
    devices->pointer = vec2_scale((Vec2){(float)x, (float)y}, devices->pixels_per_point);
}

static bool read_click(Devices *devices, const Bindings *bindings,
                       const SDL_MouseButtonEvent *click)
{
    if (click->button < SDL_BUTTON_LEFT || click->button >= SDL_BUTTON_LEFT + MOUSE_BUTTONS)
        return false;
    move_pointer(devices, click->x, click->y);
    devices->by_touch = false;
    devices->input.shift = devices->shift_is_down;
    const uint32_t mask = 1U << (click->button - 1);
    const bool down = click->state == SDL_PRESSED;
    devices->buttons = down ? devices->buttons | mask : devices->buttons & ~mask;
    *(down ? &devices->input.clicked : &devices->input.released) = click->button;
    read_code(devices, bindings, NULL, KEY_MOUSE_LEFT + click->button - SDL_BUTTON_LEFT, down);
    if (down && click->button == SDL_BUTTON_LEFT && left_click_fires(bindings))
        devices->latch.pressed |= 1U << ACTION_FIRE;
    return true;
}

/* Releases everything, since the real releases will never arrive. */
static bool interrupt(Devices *devices)
{
    for (size_t i = 0; i < devices->pads.count; i++)
        pad_release(&devices->pads.items[i]);
    devices->keys = (Buttons){0};
    devices->fingers = (Fingers){0};
    devices->thumbs = (Thumbs){0};
    devices->latch = (Latch){0};
    devices->buttons = 0;
    devices->shift_is_down = devices->in_shortcut = false;
    devices->held_nav = NAV_NONE;
    devices->input.interrupted = true;
    return true;
}

/* A pad that lay idle can go without a pause. */
static bool unplug(Devices *devices, Pad *pad)
{
    if (!pad)
        return false;
    const bool in_use = pad->id == devices->pad_in_use && devices->device == DEVICE_PAD;
    const bool missed = (in_use && !devices->by_touch) || pad_is_held(pad);
    pads_unplug(&devices->pads, pad);
    if (in_use)
        devices->device = DEVICE_KEYS;
    return missed && interrupt(devices);
}

static bool read_event(Devices *devices, const SDL_Event *event, const Bindings *bindings)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return read_key(devices, bindings, &event->key);
    case SDL_TEXTINPUT: return read_text(devices, event->text.text);
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT: return read_composition(devices, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return read_button(devices, bindings, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION: return read_axis(devices, bindings, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED: pads_plug(&devices->pads, event->cdevice.which); return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        return unplug(devices, pads_find(&devices->pads, event->cdevice.which));
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return fingers_read(&devices->fingers, &event->tfinger, devices->window);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return read_click(devices, bindings, &event->button);
    case SDL_MOUSEWHEEL: devices->input.wheel += event->wheel.y; return false;
    case SDL_MOUSEMOTION:
        /* A window that opens under a resting mouse gets a motion of no length. */
        move_pointer(devices, event->motion.x, event->motion.y);
        devices->input.pointer_moved |= event->motion.xrel != 0 || event->motion.yrel != 0;
        if (devices->input.pointer_moved)
            devices->pointer_rest_seconds = 0;
        return false;
    case SDL_WINDOWEVENT:
        return (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event->window.event == SDL_WINDOWEVENT_MINIMIZED) &&
               interrupt(devices);
    default: return false;
    }
}

bool devices_read(Devices *devices, const SDL_Event *event, const Bindings bindings[DEVICE_COUNT])
{
    const bool press = read_event(devices, event, bindings);
    update_latch(devices, bindings);
    return press;
}

void devices_set_thumbs(Devices *devices, Thumbs thumbs, const Bindings bindings[DEVICE_COUNT])
{
    devices->thumbs = thumbs;
    update_latch(devices, bindings);
}

void devices_consume_press(Devices *devices)
{
    devices->spent |= devices->latch.held & ~MOVES;
    devices->latch.held &= MOVES;
    devices->latch.pressed = 0;
    devices->thumbs = (Thumbs){.held = devices->thumbs.held};
    devices->held_nav = NAV_NONE;
    devices->input = NO_INPUT;
}

/* The pad that was used last, or else any. There is one whenever `device` is DEVICE_PAD. */
static const Pad *latest_pad(const Devices *devices)
{
    const Pad *pad = pads_find(&devices->pads, devices->pad_in_use);
    return pad || devices->pads.count == 0 ? pad : devices->pads.items;
}

const Buttons *devices_buttons(const Devices *devices)
{
    return devices->device == DEVICE_PAD ? &latest_pad(devices)->buttons : &devices->keys;
}

const char *devices_label(const Devices *devices, Device device, int32_t code)
{
    if (code == UNBOUND)
        return "";
    return device == DEVICE_PAD ? pad_label(latest_pad(devices), code) : key_label(code);
}

void devices_rumble(const Devices *devices, float strength, uint32_t milliseconds)
{
    if (devices->device == DEVICE_PAD && !devices->by_touch)
        pad_rumble(latest_pad(devices), strength, milliseconds);
}
