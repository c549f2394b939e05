/* Undo and redo for a text. A step keeps only the stretch that differs, so there need be no limit
 * on how many there are. */
#pragma once

#include "base/buffer.h"

/* The bytes that are not in the text just now, and how many stand in their place. Applying it
 * swaps the two, which turns an undo into its own redo. */
typedef struct {
    size_t at, size;
    Buffer other;
} Splice;

/* All zero is an empty history. */
typedef struct {
    LIST(Splice) steps;
    size_t done; /* the steps from here on have been undone */
} History;

/* Forgets what could be redone. */
void history_add(History *history, Buffer before, Buffer after);
/* Each is false where there is no such step. */
bool history_undo(History *history, Buffer *text);
bool history_redo(History *history, Buffer *text);
void history_free(History *history);
