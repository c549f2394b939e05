/* A panel that asks for one line of text. It has keys of its own, for a pad or a mouse. */
#pragma once

#include "screens/stack.h"

typedef struct {
    const char *heading;                           /* must outlive the panel */
    const char *text;                              /* to start with; it is copied */
    void (*done)(Screen *asker, const char *text); /* not called if the player goes back */
} Naming;

void naming_open(Screen *asker, Naming naming);
