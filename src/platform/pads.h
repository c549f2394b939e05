/* The pads that are plugged in. SDL reports a stick or a trigger only when it moves, so each pad's
 * state is kept whether or not it is the one in use. */
#pragma once

#include "base/memory.h"
#include "collision/shapes.h"
#include "platform/bindings.h"

typedef enum { STICK_LEFT, STICK_RIGHT, STICK_COUNT } Stick;

typedef struct {
    SDL_GameController *handle;
    SDL_JoystickID id;
    Buttons buttons;
    Vec2 sticks[STICK_COUNT];
    Nav stick_nav; /* the way that the left stick is pushed, for menus; or NAV_NONE */
} Pad;

typedef LIST(Pad) Pads;

/* `index` is that of SDL's event for a pad that was added. */
void pads_plug(Pads *pads, int index);
void pads_unplug(Pads *pads, Pad *pad);
void pads_close(Pads *pads);
/* NULL if it is not plugged in. The pointer is good until a pad is added or removed. */
Pad *pads_find(const Pads *pads, SDL_JoystickID id);

/* For an axis of either stick. */
void pad_move_stick(Pad *pad, SDL_GameControllerAxis axis, float value);
/* Zero inside the dead zone. */
Vec2 pad_stick(const Pad *pad, Stick stick);
/* Takes every button and stick to be let go. */
void pad_release(Pad *pad);
/* Whether any button is down or any stick is pushed. */
bool pad_is_held(const Pad *pad);
/* `strength` is from 0 to 1. */
void pad_rumble(const Pad *pad, float strength, uint32_t milliseconds);
/* What is printed on the button. With no pad, that is what an Xbox pad has. */
const char *pad_label(const Pad *pad, int32_t code);
