/* Where the editor keeps edits that are not saved, so that a crash does not lose them.
 *
 * Each editor has a file of its own, and holds a lock for as long as that file exists. So a file
 * whose lock is free was left behind, and the next editor of the same level may take it over. */
#pragma once

#include "format/dash.h"
#include "progress/store.h"

enum { RECOVERY_MAX_FILES = 99 }; /* for one level */

/* All zero is no file. */
typedef struct {
    char *path;
    int lock;
    uint64_t base; /* the recovery_base of the saved text that was edited; 0 if that is unknown */
} Recovery;

uint64_t recovery_base(Buffer saved);

/* In both of these, `level_path` is the level's full path, or NULL if it has never been saved. */
/* Takes over a file that was left behind, and reads it. If there is none, nothing needs freeing. */
bool recovery_find(Recovery *recovery, const Store *store, const char *level_path, DashFile *edits);
/* The same for the edits of a level that was somewhere else, and has been moved or renamed. */
bool recovery_find_moved(Recovery *recovery, const Store *store, uint64_t base, DashFile *edits);
/* Starts a file if it has none. Where the user has no home, it does nothing. */
bool recovery_write(Recovery *recovery, const Store *store, const char *level_path, Buffer text,
                    Error *error);
/* Leaves the file for a later editor. */
void recovery_release(Recovery *recovery, const Store *store);
void recovery_remove(Recovery *recovery, const Store *store);
