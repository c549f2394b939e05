/* Which key or button does what. platform/bindings.h has the defaults, and the keys' names. */
#pragma once

#include "sim/input.h"

enum { BINDING_SLOTS = 2, UNBOUND = -1 };

typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICE_COUNT } Device;

/* A key's position (its USB usage number) or a pad's button, for each slot; or UNBOUND. */
typedef struct {
    int32_t codes[ACTION_COUNT][BINDING_SLOTS];
} Bindings;

#define NO_ACTION ACTION_COUNT

/* Whether it moves, dashes, aims or fires, as opposed to retrying, pausing or muting. */
static inline bool action_steers(Action action)
{
    return action < ACTION_RESTART;
}

/* NO_ACTION if the code is not bound. */
Action bindings_action(const Bindings *bindings, int32_t code);
/* Where another slot has the code, the two swap. False, with no change, if that would leave the
 * other action with nothing. */
bool bindings_set(Bindings *bindings, Action action, int slot, int32_t code);
