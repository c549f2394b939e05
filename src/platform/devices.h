/* Keyboard, mouse, pads and fingers. SDL's events go in; what comes out is a Latch for the rules
 * and a UiInput for the menus, neither of which cares which device spoke. */
#pragma once

#include "platform/fingers.h"
#include "platform/pads.h"
#include "play/latch.h"

enum { COMPOSITION_BYTES = 256 };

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
    struct {
        Vec2 pan;     /* in pixels */
        float spread; /* 0.1 where they are a tenth further apart than they were */
    } pinch;          /* what two fingers did about the pointer */
    bool pointer_moved;
    bool interrupted; /* the window lost focus, or the pad in use was unplugged */
} UiInput;

extern const UiInput NO_INPUT;

/* What the controls on a touch screen are doing. */
typedef struct {
    Vec2 sticks[STICK_COUNT];
    uint32_t held; /* a bit for each Action */
} Thumbs;

typedef struct {
    UiInput input;
    Latch latch;
    Device device;    /* the last one used, of those that have bindings */
    bool by_touch;    /* a finger was used after that */
    Vec2 pointer;     /* in pixels: the mouse, or the finger that stands in for it */
    uint32_t buttons; /* of the mouse, held: SDL_BUTTON_LMASK and so on */
    Vec2 window;      /* its size in pixels */
    float pixels_per_point;
    float pointer_rest_seconds; /* since the mouse last moved */
    /* What an input method has put together so far, which is not typed yet. */
    char composition[COMPOSITION_BYTES];

    Buttons keys;
    bool shift_is_down, in_shortcut;
    Pads pads;
    SDL_JoystickID pad_in_use;
    Fingers fingers;
    Thumbs thumbs;
    uint32_t spent; /* actions that count for nothing until they are let go */
    Nav held_nav;
    float repeat_seconds;
} Devices;

Devices devices_new(void);
/* Finding pads is slow, so the game does it after its first picture. */
void devices_start_pads(void);
void devices_close(Devices *devices);

/* Clears the signals, and repeats a direction that is being held. */
void devices_begin_frame(Devices *devices, float seconds);
/* True if the event was a press that a menu should see before the next one is read. */
bool devices_read(Devices *devices, const SDL_Event *event, const Bindings bindings[DEVICE_COUNT]);
void devices_set_thumbs(Devices *devices, Thumbs thumbs, const Bindings bindings[DEVICE_COUNT]);
/* For a change of screen: the press that caused it must not also dash, fire or repeat. */
void devices_consume_press(Devices *devices);

/* Those of the device that was used last. */
const Buttons *devices_buttons(const Devices *devices);
/* The name of a key, or of a button of the pad that was used last. It is good until the next call.
 */
const char *devices_label(const Devices *devices, Device device, int32_t code);
/* `strength` is from 0 to 1. Only while a pad is the device in use. */
void devices_rumble(const Devices *devices, float strength, uint32_t milliseconds);
