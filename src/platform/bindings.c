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

SDL_Keycode key_meaning(SDL_Keysym key)
{
    if (key.scancode >= KEY(1) && key.scancode <= KEY(0))
        return "1234567890"[key.scancode - KEY(1)];
    const bool foreign = key.sym > SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK);
    if (foreign && key.scancode >= KEY(A) && key.scancode <= KEY(Z))
        return SDLK_a + (SDL_Keycode)(key.scancode - KEY(A));
    return key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
}

const char *binding_label(Device device, int32_t code)
{
    static const char *const BUTTONS[] = {
        "A",     "B",
        "X",     "Y",
        "Back",  "Guide",
        "Start", "L3",
        "R3",    "LB",
        "RB",    "Up",
        "Down",  "Left",
        "Right", "Share",
        "P1",    "P2",
        "P3",    "P4",
        "Touch", [BUTTON_LEFT_TRIGGER] = "LT",
        "RT",
    };
    static const char *const MOUSE[MOUSE_BUTTONS] = {"Left click", "Middle click", "Right click",
                                                     "Mouse 4", "Mouse 5"};
    if (code == UNBOUND)
        return "";
    if (device == DEVICE_PAD)
        return (size_t)code < COUNT_OF(BUTTONS) && BUTTONS[code] ? BUTTONS[code] : "?";
    if (code >= KEY_MOUSE_LEFT && code < KEY_MOUSE_LEFT + MOUSE_BUTTONS)
        return MOUSE[code - KEY_MOUSE_LEFT];
    if (code == SDL_SCANCODE_RETURN)
        return "Enter";
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
    return name[0] ? name : "?";
}
