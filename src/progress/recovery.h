/* Where the editor keeps edits that are not saved, so that a crash does not lose them. */
#pragma once

#include "progress/store.h"

/* The recovery file of the level at `full_path`, for the caller to free. A level with no path yet
 * has one named after `unique`. NULL where the user has no home. */
char *recovery_path(const Store *store, const char *full_path, uint64_t unique);
/* Moves the recovery file of some level that was never saved, if there is one, to `recovery`. */
void recovery_adopt_unnamed(const Store *store, const char *recovery);
