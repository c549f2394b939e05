#include "play/bindings.h"

Action bindings_action(const Bindings *bindings, int32_t code)
{
    Action action = 0;
    while (action < ACTION_COUNT && bindings->codes[action][0] != code &&
           bindings->codes[action][1] != code)
        action++;
    return action;
}

bool bindings_set(Bindings *bindings, Action action, int slot, int32_t code)
{
    const int32_t old = bindings->codes[action][slot];
    const Action other = bindings_action(bindings, code);
    if (other < ACTION_COUNT) {
        int32_t *codes = bindings->codes[other];
        const int other_slot = codes[1] == code;
        if (other != action && old == UNBOUND && codes[!other_slot] == UNBOUND)
            return false;
        codes[other_slot] = old;
    }
    bindings->codes[action][slot] = code;
    return true;
}
