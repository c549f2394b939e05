/* A panel that says what the game is doing, while work that is too long for a frame goes on. */
#pragma once

#include "screens/stack.h"

typedef struct {
    const char *heading, *subject; /* these two are copied */
    /* Does some of the work, and gives true once it is all done. The panel has been shown before
     * the first call, so a single long step is no surprise. It may open and close screens. */
    bool (*step)(Screen *asker, const char *subject);
} Task;

void busy_open(Screen *asker, Task task);
