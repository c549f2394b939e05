#include "platform/devices.h"

static const float DEAD_ZONE = 0.3F, STICK_PRESS = 0.6F, TRIGGER_PRESS = 0.3F;
static const float REPEAT_DELAY = 0.4F, REPEAT_GAP = 0.09F;

static const uint32_t MOVES = (1U << (ACTION_DOWN + 1)) - 1;

const UiInput NO_INPUT = {.nav = NAV_NONE, .action = ACTION_COUNT, .code = UNBOUND};

/* These work in menus whatever is bound, so that no choice of bindings can lock a player out. */
static const struct {
    Device device;
    int32_t code;
    Nav nav;
} MENU_CODES[] = {
    {DEVICE_KEYS, SDL_SCANCODE_LEFT, NAV_LEFT},
    {DEVICE_KEYS, SDL_SCANCODE_RIGHT, NAV_RIGHT},
    {DEVICE_KEYS, SDL_SCANCODE_UP, NAV_UP},
    {DEVICE_KEYS, SDL_SCANCODE_DOWN, NAV_DOWN},
    {DEVICE_KEYS, SDL_SCANCODE_RETURN, NAV_ACCEPT},
    {DEVICE_KEYS, SDL_SCANCODE_KP_ENTER, NAV_ACCEPT},
    {DEVICE_KEYS, SDL_SCANCODE_SPACE, NAV_ACCEPT},
    {DEVICE_KEYS, SDL_SCANCODE_ESCAPE, NAV_BACK},
    {DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_LEFT, NAV_LEFT},
    {DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, NAV_RIGHT},
    {DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_UP, NAV_UP},
    {DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_DOWN, NAV_DOWN},
    {DEVICE_PAD, SDL_CONTROLLER_BUTTON_A, NAV_ACCEPT},
    {DEVICE_PAD, SDL_CONTROLLER_BUTTON_B, NAV_BACK},
};

Nav devices_menu_nav(Device device, int32_t code)
{
    for (size_t i = 0; i < COUNT_OF(MENU_CODES); i++)
        if (MENU_CODES[i].device == device && MENU_CODES[i].code == code)
            return MENU_CODES[i].nav;
    return NAV_NONE;
}

Devices devices_new(void)
{
    return (Devices){
        .input = NO_INPUT, .pixels_per_point = 1, .held_nav = NAV_NONE, .stick_nav = NAV_NONE};
}

void devices_start_pads(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* without pads, the keys still work */
}

void devices_close(Devices *devices)
{
    for (size_t i = 0; i < devices->pads.count; i++)
        SDL_GameControllerClose(devices->pads.items[i]);
    free(devices->pads.items);
}

void devices_begin_frame(Devices *devices, float seconds)
{
    devices->input = NO_INPUT;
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

static void update_held(Devices *devices, const Bindings bindings[DEVICE_COUNT])
{
    const bool fires = devices->down[DEVICE_KEYS][KEY_MOUSE_LEFT] && left_click_fires(bindings);
    devices->latch.held = fires ? 1U << ACTION_FIRE : 0;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        for (int action = 0; action < ACTION_COUNT; action++) {
            for (int slot = 0; slot < BINDING_SLOTS; slot++) {
                const int32_t code = bindings[device].codes[action][slot];
                if (code != UNBOUND && devices->down[device][code])
                    devices->latch.held |= 1U << action;
            }
        }
    }
    devices->spent &= devices->latch.held;
    devices->latch.held &= ~devices->spent;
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

static bool read_code(Devices *devices, const Bindings *bindings, Device device, int32_t code,
                      bool down)
{
    if (code < 0 || code >= BINDING_CODES || devices->down[device][code] == down)
        return false;
    devices->down[device][code] = down;
    const Action action = bindings_action(&bindings[device], code);
    const Nav fixed = devices_menu_nav(device, code);
    hold_nav(devices, fixed == NAV_NONE && action <= ACTION_DOWN ? (Nav)action : fixed, down);
    if (down) {
        devices->device = device;
        devices->input.code = code;
        devices->input.action = action;
        devices->latch.pressed |= 1U << action;
    }
    return down;
}

static bool read_key(Devices *devices, const Bindings *bindings, const SDL_KeyboardEvent *key)
{
    const bool down = key->state == SDL_PRESSED;
    if (down) {
        devices->input.key = key_meaning(key->keysym);
        devices->input.repeat = key->repeat;
        devices->input.control = key->keysym.mod & (KMOD_CTRL | KMOD_GUI);
        devices->input.shift = key->keysym.mod & KMOD_SHIFT;
        devices->input.alt = key->keysym.mod & KMOD_ALT;
    }
    if (!key->repeat)
        read_code(devices, bindings, DEVICE_KEYS, (int32_t)key->keysym.scancode, down);
    return down;
}

/* The dead zone is round, so that a stick near its centre does not snap to an axis. */
static Vec2 past_dead_zone(Vec2 stick)
{
    return vec2_length(stick) > DEAD_ZONE ? stick : (Vec2){0, 0};
}

static bool read_stick_nav(Devices *devices)
{
    const Vec2 stick = devices->sticks[0];
    if (devices->stick_nav != NAV_NONE && vec2_length(stick) <= DEAD_ZONE) {
        hold_nav(devices, devices->stick_nav, false);
        devices->stick_nav = NAV_NONE;
    }
    if (devices->stick_nav != NAV_NONE || vec2_length(stick) < STICK_PRESS)
        return false;
    devices->stick_nav = abs_of(stick.x) > abs_of(stick.y) ? (stick.x < 0 ? NAV_LEFT : NAV_RIGHT)
                                                           : (stick.y < 0 ? NAV_UP : NAV_DOWN);
    hold_nav(devices, devices->stick_nav, true);
    return true;
}

/* The pad that was in use is no longer listened to, so its sticks must not stay where they were. */
static void use_pad(Devices *devices, SDL_JoystickID pad)
{
    if (pad != devices->pad_in_use) {
        SDL_zero(devices->sticks);
        devices->latch.stick = devices->latch.aim_stick = (Vec2){0, 0};
        read_stick_nav(devices);
    }
    devices->pad_in_use = pad;
}

static bool read_axis(Devices *devices, const Bindings *bindings,
                      const SDL_ControllerAxisEvent *axis)
{
    const float value = (float)axis->value / SDL_JOYSTICK_AXIS_MAX;
    if (abs_of(value) > DEAD_ZONE) {
        devices->device = DEVICE_PAD;
        use_pad(devices, axis->which);
    }
    if (axis->which != devices->pad_in_use) /* a second pad, at rest */
        return false;
    if (axis->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return read_code(devices, bindings, DEVICE_PAD,
                         BUTTON_LEFT_TRIGGER + axis->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                         value > TRIGGER_PRESS);
    Vec2 *stick = &devices->sticks[axis->axis / 2];
    *(axis->axis % 2 ? &stick->y : &stick->x) = value;
    devices->latch.stick = past_dead_zone(devices->sticks[0]);
    devices->latch.aim_stick = past_dead_zone(devices->sticks[1]);
    return read_stick_nav(devices);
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
    devices->device = DEVICE_KEYS;
    const uint32_t mask = 1U << (click->button - 1);
    const bool down = click->state == SDL_PRESSED;
    devices->buttons = down ? devices->buttons | mask : devices->buttons & ~mask;
    *(down ? &devices->input.clicked : &devices->input.released) = click->button;
    read_code(devices, bindings, DEVICE_KEYS, KEY_MOUSE_LEFT + click->button - SDL_BUTTON_LEFT,
              down);
    if (down && click->button == SDL_BUTTON_LEFT && left_click_fires(bindings))
        devices->latch.pressed |= 1U << ACTION_FIRE;
    return true;
}

/* Releases everything, since the real releases will never arrive. */
static bool interrupt(Devices *devices)
{
    SDL_zero(devices->down);
    SDL_zero(devices->sticks);
    devices->latch = (Latch){0};
    devices->buttons = 0;
    devices->held_nav = devices->stick_nav = NAV_NONE;
    devices->input.interrupted = true;
    return true;
}

/* "Added" gives a device index, but "removed" an instance id. */
static bool read_plug(Devices *devices, const SDL_ControllerDeviceEvent *plug)
{
    if (plug->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameController *pad = SDL_GameControllerOpen(plug->which);
        if (pad)
            LIST_PUSH(devices->pads, pad);
        return false;
    }
    SDL_GameController *gone = SDL_GameControllerFromInstanceID(plug->which);
    for (size_t i = devices->pads.count; i-- > 0;) {
        if (devices->pads.items[i] == gone) {
            devices->pads.items[i] = devices->pads.items[--devices->pads.count];
            SDL_GameControllerClose(gone);
        }
    }
    devices->device = DEVICE_KEYS;
    return interrupt(devices);
}

static bool read_event(Devices *devices, const SDL_Event *event, const Bindings *bindings)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return read_key(devices, bindings, &event->key);
    case SDL_TEXTINPUT:
        SDL_strlcpy(devices->input.typed, event->text.text, sizeof devices->input.typed);
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        use_pad(devices, event->cbutton.which);
        return read_code(devices, bindings, DEVICE_PAD, event->cbutton.button,
                         event->cbutton.state == SDL_PRESSED);
    case SDL_CONTROLLERAXISMOTION: return read_axis(devices, bindings, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED: return read_plug(devices, &event->cdevice);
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
    update_held(devices, bindings);
    return press;
}

void devices_consume_press(Devices *devices)
{
    devices->spent |= devices->latch.held & ~MOVES;
    devices->latch.held &= MOVES;
    devices->latch.pressed = 0;
    devices->held_nav = NAV_NONE;
    devices->input = NO_INPUT;
}

void devices_rumble(const Devices *devices, float strength, uint32_t milliseconds)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(devices->pad_in_use);
    const uint16_t level = (uint16_t)(strength * UINT16_MAX);
    if (pad && devices->device == DEVICE_PAD)
        SDL_GameControllerRumble(pad, level, level, milliseconds);
}
