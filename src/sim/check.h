/* What is wrong with a level that reads correctly: things out of reach, or in walls. */
#pragma once

#include "base/error.h"
#include "sim/level.h"

typedef enum {
    FAULT_NONE,
    FAULT_NOTHING_TO_WIN,
    FAULT_OUT_OF_REACH,
    FAULT_OUTSIDE,
    FAULT_IN_WALL,
    FAULT_IN_DOOR,
    FAULT_IN_GLASS,
    FAULT_OVER_PIT,
    FAULT_UNDERMINED,
    FAULT_ON_ANOTHER,
    FAULT_FACES_WALL,
    FAULT_KIND_COUNT
} FaultKind;

typedef struct {
    FaultKind kind;
    ThingKind thing; /* what is at fault, unless the whole level is */
    int line;        /* 0 where the level was not read from text, or no line is at fault */
    Box box;         /* what to mark; empty where the fault is the whole level's */
    bool fatal;      /* it leaves nothing to win, or no way to win it */
} Fault;

typedef LIST(Fault) Faults;

/* The caller frees the list's items. */
Faults level_check(const Level *level);
/* For a terminal, with the line and the place: "the coin at 60 100 cannot be reached". */
Error fault_error(const Fault *fault);
/* For a screen that marks the place: "The coin cannot be reached". The caller frees it. */
char *fault_sentence(const Fault *fault);
