/* Keyboard, pads and mouse. SDL's events go in; what comes out is a Latch for the rules and a
 * UiInput for the menus, neither of which cares which device spoke. */
#pragma once

#include "base/memory.h"
#include "platform/bindings.h"
#include "play/latch.h"

#include <SDL.h>

/* The first four are in the order of the actions of the same names. */
typedef enum { NAV_LEFT, NAV_RIGHT, NAV_UP, NAV_DOWN, NAV_ACCEPT, NAV_BACK, NAV_NONE } Nav;

/* What happened since the last frame: one press at most, so that none hides another. */
typedef struct {
    Nav nav;
    Action action;            /* or NO_ACTION */
    int32_t code;             /* the key's position or the button that went down, or UNBOUND */
    SDL_Keycode key;          /* by its meaning (see key_meaning), for ui/shortcut.h; or 0 */
    bool repeat;              /* that key is being held, and was pressed earlier */
    bool control, shift, alt; /* Cmd counts as Ctrl */
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    int clicked, released; /* SDL_BUTTON_LEFT and so on, or 0 */
    int wheel;
    bool pointer_moved;
    bool interrupted; /* the window lost focus, or a pad was unplugged */
} UiInput;

extern const UiInput NO_INPUT;

typedef struct {
    UiInput input;
    Latch latch;
    Device device;    /* the last one used */
    Vec2 pointer;     /* in pixels */
    uint32_t buttons; /* of the mouse, held: SDL_BUTTON_LMASK and so on */
    float pixels_per_point;
    float pointer_rest_seconds; /* since the mouse last moved */

    bool down[DEVICE_COUNT][BINDING_CODES];
    uint32_t spent; /* actions that count for nothing until they are let go */
    LIST(SDL_GameController *) pads;
    SDL_JoystickID pad_in_use;
    Vec2 sticks[2];
    Nav held_nav, stick_nav;
    float repeat_seconds;
} Devices;

/* What a key or button means in a menu whatever is bound to it, or NAV_NONE. */
Nav devices_menu_nav(Device device, int32_t code);

Devices devices_new(void);
/* Finding pads is slow, so the game does it after its first picture. */
void devices_start_pads(void);
void devices_close(Devices *devices);

/* Clears the signals, and repeats a direction that is being held. */
void devices_begin_frame(Devices *devices, float seconds);
/* True if the event was a press that a menu should see before the next one is read. */
bool devices_read(Devices *devices, const SDL_Event *event, const Bindings bindings[DEVICE_COUNT]);
/* For a change of screen: the press that caused it must not also dash, fire or repeat. */
void devices_consume_press(Devices *devices);
/* `strength` is from 0 to 1. Only while a pad is the device in use. */
void devices_rumble(const Devices *devices, float strength, uint32_t milliseconds);
