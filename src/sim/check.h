/* What is wrong with a level that reads correctly: things out of reach, or in walls. */
#pragma once

#include "base/error.h"
#include "sim/level.h"

typedef struct {
    int line;            /* 0 where the level was not read from text, or no line is at fault */
    Box box;             /* what to mark; empty where the fault is the whole level's */
    const char *subject; /* "coin" */
    const char *problem; /* "cannot be reached" */
    bool fatal;          /* it leaves nothing to win, or no way to win it */
} Fault;

typedef LIST(Fault) Faults;

/* The caller frees the list's items. */
Faults level_check(const Level *level);
/* As a sentence: "the coin at 60 100 cannot be reached". */
Error fault_error(const Fault *fault);
