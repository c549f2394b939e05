/* The default bindings, and what each key and button is called. Keys are bound by position and
 * labelled by the layout in use, so WASD keeps its shape on any keyboard. */
#pragma once

#include "play/bindings.h"

#include <SDL.h>

/* Triggers count as buttons, numbered after SDL's own. */
enum { BUTTON_LEFT_TRIGGER = 64, BUTTON_RIGHT_TRIGGER, BINDING_CODES = 512 };
/* The mouse's five buttons count as keys, in SDL's order, at positions that no keyboard has. */
enum { KEY_MOUSE_LEFT = 500, MOUSE_BUTTONS = 5 };

extern const Bindings DEFAULT_BINDINGS[DEVICE_COUNT];

/* What a key means in a shortcut. That follows the layout, except that some layouts have no plain
 * digits and some no Latin letters: such a key means what it does on a US keyboard. Both Enter keys
 * give SDLK_RETURN. */
SDL_Keycode key_meaning(SDL_Keysym key);

/* Good until the next call. */
const char *binding_label(Device device, int32_t code);
