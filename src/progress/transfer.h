/* All that a player has, as one file that another copy of the game merges with what it has. */
#pragma once

#include "format/lines.h"
#include "progress/store.h"

typedef struct {
    size_t files;    /* that were exported, or that an import added */
    size_t renamed;  /* of those added, because another file had the name */
    size_t left_out; /* unreadable in an export; in an import, of a kind that is not known */
} Transferred;

/* On failure there is nothing to free. */
bool export_make(Store *store, Buffer *packed, Transferred *done, Error *error);
/* Keeps the better of each result, and adds each file that is new. No file is replaced or removed,
 * and a second import of the same export changes nothing, so one that failed can be repeated. */
bool import_merge(Store *store, Span packed, Transferred *done, Error *error);
