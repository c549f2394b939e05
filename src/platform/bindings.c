#include "platform/bindings.h"

#include "base/memory.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

const Bindings DEFAULT_BINDINGS[DEVICE_COUNT] = {
    [DEVICE_KEYS] = {{
        [ACTION_LEFT] = {KEY(LEFT), KEY(A)},
        [ACTION_RIGHT] = {KEY(RIGHT), KEY(D)},
        [ACTION_UP] = {KEY(UP), KEY(W)},
        [ACTION_DOWN] = {KEY(DOWN), KEY(S)},
        [ACTION_DASH] = {KEY(SPACE), KEY(X)},
        [ACTION_FIRE] = {KEY(F), KEY(Z)},
        [ACTION_AIM_LEFT] = {KEY(J), UNBOUND},
        [ACTION_AIM_RIGHT] = {KEY(L), UNBOUND},
        [ACTION_AIM_UP] = {KEY(I), UNBOUND},
        [ACTION_AIM_DOWN] = {KEY(K), UNBOUND},
        [ACTION_RESTART] = {KEY(R), UNBOUND},
        [ACTION_PAUSE] = {KEY(P), UNBOUND},
        [ACTION_MUTE] = {KEY(M), UNBOUND},
    }},
    [DEVICE_PAD] = {{
        [ACTION_LEFT] = {PAD(DPAD_LEFT), UNBOUND},
        [ACTION_RIGHT] = {PAD(DPAD_RIGHT), UNBOUND},
        [ACTION_UP] = {PAD(DPAD_UP), UNBOUND},
        [ACTION_DOWN] = {PAD(DPAD_DOWN), UNBOUND},
        [ACTION_DASH] = {PAD(A), BUTTON_LEFT_TRIGGER},
        [ACTION_FIRE] = {PAD(X), BUTTON_RIGHT_TRIGGER},
        [ACTION_AIM_LEFT] = {UNBOUND, UNBOUND},
        [ACTION_AIM_RIGHT] = {UNBOUND, UNBOUND},
        [ACTION_AIM_UP] = {UNBOUND, UNBOUND},
        [ACTION_AIM_DOWN] = {UNBOUND, UNBOUND},
        [ACTION_RESTART] = {PAD(Y), UNBOUND},
        [ACTION_PAUSE] = {PAD(START), UNBOUND},
        [ACTION_MUTE] = {UNBOUND, UNBOUND},
    }},
};

/* These work in menus whatever is bound, so that no choice of bindings can lock a player out. */
static const struct {
    Device device;
    int32_t code;
    Nav nav;
} MENU_CODES[] = {
    {DEVICE_KEYS, KEY(LEFT), NAV_LEFT},     {DEVICE_KEYS, KEY(RIGHT), NAV_RIGHT},
    {DEVICE_KEYS, KEY(UP), NAV_UP},         {DEVICE_KEYS, KEY(DOWN), NAV_DOWN},
    {DEVICE_KEYS, KEY(RETURN), NAV_ACCEPT}, {DEVICE_KEYS, KEY(KP_ENTER), NAV_ACCEPT},
    {DEVICE_KEYS, KEY(SPACE), NAV_ACCEPT},  {DEVICE_KEYS, KEY(ESCAPE), NAV_BACK},
    {DEVICE_PAD, PAD(DPAD_LEFT), NAV_LEFT}, {DEVICE_PAD, PAD(DPAD_RIGHT), NAV_RIGHT},
    {DEVICE_PAD, PAD(DPAD_UP), NAV_UP},     {DEVICE_PAD, PAD(DPAD_DOWN), NAV_DOWN},
    {DEVICE_PAD, PAD(A), NAV_ACCEPT},       {DEVICE_PAD, PAD(B), NAV_BACK},
};

Nav menu_nav(Device device, int32_t code)
{
    for (size_t i = 0; i < COUNT_OF(MENU_CODES); i++)
        if (MENU_CODES[i].device == device && MENU_CODES[i].code == code)
            return MENU_CODES[i].nav;
    return NAV_NONE;
}

uint32_t actions_held(const Buttons *buttons, const Bindings *bindings)
{
    uint32_t held = 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            const int32_t code = bindings->codes[action][slot];
            if (code != UNBOUND && buttons->down[code])
                held |= 1U << action;
        }
    }
    return held;
}

SDL_Keycode key_meaning(SDL_Keysym key)
{
    if (key.scancode >= KEY(1) && key.scancode <= KEY(0))
        return "1234567890"[key.scancode - KEY(1)];
    const bool foreign = key.sym > SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK);
    if (foreign && key.scancode >= KEY(A) && key.scancode <= KEY(Z))
        return SDLK_a + (SDL_Keycode)(key.scancode - KEY(A));
    return key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
}

int32_t key_code(SDL_Keysym key)
{
    return key.sym == SDLK_ESCAPE ? KEY(ESCAPE) : (int32_t)key.scancode;
}

const char *key_label(int32_t code)
{
    static const char *const MOUSE[MOUSE_BUTTONS] = {"Left click", "Middle click", "Right click",
                                                     "Mouse 4", "Mouse 5"};
    if (code >= KEY_MOUSE_LEFT && code < KEY_MOUSE_LEFT + MOUSE_BUTTONS)
        return MOUSE[code - KEY_MOUSE_LEFT];
    if (code == KEY(RETURN))
        return "Enter";
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
    return name[0] ? name : "?";
}
