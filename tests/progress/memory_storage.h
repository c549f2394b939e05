/* A Storage that keeps its files in memory, and a player's progress on top of it. */
#pragma once

#include "progress/records.h"
#include "support.h"

extern const Storage MEMORY;
/* While set, every write fails as on a full disk. */
extern bool memory_is_full;

/* Empties the storage, puts a short level at each place of the campaign, and starts a new player.
 * A test finds its Progress in `*state`. */
int progress_setup(void **state);
int progress_teardown(void **state);
#define progress_test(name) cmocka_unit_test_setup_teardown(name, progress_setup, progress_teardown)

/* Quits, and starts again on the same files. */
void progress_reopen(Progress *progress);
/* Plays lines of an `inputs:` block with the player's settings, and enters the attempt. False if it
 * could not be saved. */
bool progress_play(Progress *progress, PlaySource *source, const char *inputs, Verdict *verdict);
