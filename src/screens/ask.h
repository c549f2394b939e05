/* A question in a panel over the screen that asks it. */
#pragma once

#include "screens/stack.h"

/* Going back is always offered, and does nothing. */
typedef struct {
    const char *label;
    void (*act)(Screen *asker);
} Choice;

enum { MAX_CHOICES = 7 };

typedef struct {
    const char *heading, *detail; /* these two are copied */
    Choice choices[MAX_CHOICES];  /* the first has the focus; one with no `act` is left out */
    const char *back;
} Question;

/* Takes the place of any question that is being asked. */
void ask_open(Screen *asker, Question question);
