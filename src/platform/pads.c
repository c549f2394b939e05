#include "platform/pads.h"

static const float DEAD_ZONE = 0.3F, STICK_PRESS = 0.6F;

void pads_plug(Pads *pads, int index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    SDL_GameController *handle = pads_find(pads, id) ? NULL : SDL_GameControllerOpen(index);
    if (handle)
        LIST_PUSH(*pads, (Pad){.handle = handle, .id = id, .stick_nav = NAV_NONE});
}

void pads_unplug(Pads *pads, Pad *pad)
{
    SDL_GameControllerClose(pad->handle);
    *pad = pads->items[--pads->count];
}

void pads_close(Pads *pads)
{
    while (pads->count > 0)
        pads_unplug(pads, pads->items);
    free(pads->items);
}

Pad *pads_find(const Pads *pads, SDL_JoystickID id)
{
    for (size_t i = 0; i < pads->count; i++)
        if (pads->items[i].id == id)
            return &pads->items[i];
    return NULL;
}

void pad_move_stick(Pad *pad, SDL_GameControllerAxis axis, float value)
{
    Vec2 *moved = &pad->sticks[axis / 2];
    *(axis % 2 ? &moved->y : &moved->x) = value;

    const Vec2 left = pad->sticks[STICK_LEFT];
    if (vec2_length(left) <= DEAD_ZONE)
        pad->stick_nav = NAV_NONE;
    else if (pad->stick_nav == NAV_NONE && vec2_length(left) >= STICK_PRESS)
        pad->stick_nav = abs_of(left.x) > abs_of(left.y) ? (left.x < 0 ? NAV_LEFT : NAV_RIGHT)
                                                         : (left.y < 0 ? NAV_UP : NAV_DOWN);
}

/* The dead zone is round, so that a stick near its centre does not snap to an axis. */
Vec2 pad_stick(const Pad *pad, Stick stick)
{
    return vec2_length(pad->sticks[stick]) > DEAD_ZONE ? pad->sticks[stick] : (Vec2){0, 0};
}

void pad_release(Pad *pad)
{
    *pad = (Pad){.handle = pad->handle, .id = pad->id, .stick_nav = NAV_NONE};
}

bool pad_is_held(const Pad *pad)
{
    return vec2_length(pad_stick(pad, STICK_LEFT)) > 0 ||
           vec2_length(pad_stick(pad, STICK_RIGHT)) > 0 ||
           memchr(pad->buttons.down, true, sizeof pad->buttons.down);
}

void pad_rumble(const Pad *pad, float strength, uint32_t milliseconds)
{
    const uint16_t level = (uint16_t)(strength * UINT16_MAX);
    SDL_GameControllerRumble(pad->handle, level, level, milliseconds);
}

typedef enum { MAKE_XBOX, MAKE_PLAYSTATION, MAKE_NINTENDO, MAKE_COUNT } Make;

static Make make_of(const Pad *pad)
{
    switch (pad ? SDL_GameControllerGetType(pad->handle) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return MAKE_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return MAKE_NINTENDO;
    default: return MAKE_XBOX;
    }
}

const char *pad_label(const Pad *pad, int32_t code)
{
#define PAD(name) SDL_CONTROLLER_BUTTON_##name
    /* A make that has no name of its own for a button uses the first. SDL numbers Nintendo's A, B,
     * X and Y by their letters, and not by their places. */
    static const struct {
        int32_t code;
        const char *names[MAKE_COUNT];
    } LABELS[] = {
        {PAD(A), {"A", "Cross"}},
        {PAD(B), {"B", "Circle"}},
        {PAD(X), {"X", "Square"}},
        {PAD(Y), {"Y", "Triangle"}},
        {PAD(BACK), {"Back", "Share", "Minus"}},
        {PAD(GUIDE), {"Guide", "PS", "Home"}},
        {PAD(START), {"Start", "Options", "Plus"}},
        {PAD(LEFTSTICK), {"L3"}},
        {PAD(RIGHTSTICK), {"R3"}},
        {PAD(LEFTSHOULDER), {"LB", "L1", "L"}},
        {PAD(RIGHTSHOULDER), {"RB", "R1", "R"}},
        {BUTTON_LEFT_TRIGGER, {"LT", "L2", "ZL"}},
        {BUTTON_RIGHT_TRIGGER, {"RT", "R2", "ZR"}},
        {PAD(DPAD_UP), {"Up"}},
        {PAD(DPAD_DOWN), {"Down"}},
        {PAD(DPAD_LEFT), {"Left"}},
        {PAD(DPAD_RIGHT), {"Right"}},
        {PAD(MISC1), {"Share", "Mute", "Capture"}},
        {PAD(PADDLE1), {"P1"}},
        {PAD(PADDLE2), {"P2"}},
        {PAD(PADDLE3), {"P3"}},
        {PAD(PADDLE4), {"P4"}},
        {PAD(TOUCHPAD), {"Touch"}},
    };
    const Make make = make_of(pad);
    for (size_t i = 0; i < COUNT_OF(LABELS); i++)
        if (LABELS[i].code == code)
            return LABELS[i].names[LABELS[i].names[make] ? make : MAKE_XBOX];
    return "?";
}
