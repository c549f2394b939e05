/* The default bindings, and what each key means and is called. Keys are bound by position and
 * labelled by the layout in use, so WASD keeps its shape on any keyboard. */
#pragma once

#include "play/bindings.h"

#include <SDL.h>

/* Triggers count as buttons, numbered after SDL's own. */
enum { BUTTON_LEFT_TRIGGER = 64, BUTTON_RIGHT_TRIGGER, BINDING_CODES = 512 };
/* The mouse's five buttons count as keys, in SDL's order, at positions that no keyboard has. */
enum { KEY_MOUSE_LEFT = 500, MOUSE_BUTTONS = 5 };

/* The state of the keyboard with the mouse, or of one pad. */
typedef struct {
    bool down[BINDING_CODES];
} Buttons;

/* The first four are in the order of the actions of the same names. */
typedef enum { NAV_LEFT, NAV_RIGHT, NAV_UP, NAV_DOWN, NAV_ACCEPT, NAV_BACK, NAV_NONE } Nav;

extern const Bindings DEFAULT_BINDINGS[DEVICE_COUNT];

/* What a key or button means in a menu whatever is bound to it, or NAV_NONE. */
Nav menu_nav(Device device, int32_t code);
/* A bit for each Action. */
uint32_t actions_held(const Buttons *buttons, const Bindings *bindings);

/* What a key means in a shortcut. That follows the layout, except that some layouts have no plain
 * digits and some no Latin letters: such a key means what it does on a US keyboard. Both Enter keys
 * give SDLK_RETURN. */
SDL_Keycode key_meaning(SDL_Keysym key);
/* A key's position, except that Escape is wherever the player has moved it to. */
int32_t key_code(SDL_Keysym key);
/* Good until the next call. */
const char *key_label(int32_t code);
