/* Which key or button does what. Keys are bound by position and labelled by the layout in use, so
 * WASD keeps its shape on any keyboard. */
#pragma once

#include "format/profile.h"

/* Triggers count as buttons, numbered after SDL's own. */
enum { BUTTON_LEFT_TRIGGER = 64, BUTTON_RIGHT_TRIGGER, BINDING_CODES = 512 };

extern const Bindings DEFAULT_BINDINGS[DEVICE_COUNT];

/* ACTION_COUNT if the code is not bound. */
Action bindings_action(const Bindings *bindings, int32_t code);
/* Where another slot has the code, the two swap. False, with no change, if that would leave the
 * other action with nothing. */
bool bindings_set(Bindings *bindings, Action action, int slot, int32_t code);

/* Good until the next call. */
const char *binding_label(Device device, int32_t code);
