/* A Storage that keeps its files in memory, and a player's progress on top of it. */
#pragma once

#include "progress/records.h"
#include "support.h"

/* The campaign that progress_setup makes. */
enum { WORLDS = 4, WORLD_LEVELS = 9 };

static inline LevelInPack level_at(const Progress *progress, size_t world, size_t index)
{
    return (LevelInPack){&progress->worlds.items[world], index};
}

extern const Storage MEMORY;
/* While set, every write fails as on a full disk. */
extern bool memory_is_full;
/* After this many more writes and removals nothing changes, as after a kill; negative for never. */
extern int memory_changes_left;
extern int memory_reads; /* so far */
void memory_put(const char *path, const char *text);
/* How many files a folder holds. */
size_t memory_count(const char *folder);

/* Empties the storage, puts a short level at each place of the campaign, and starts a new player.
 * A test finds its Progress in `*state`. */
int progress_setup(void **state);
int progress_teardown(void **state);
#define progress_test(name) cmocka_unit_test_setup_teardown(name, progress_setup, progress_teardown)

/* Starts a game on the files as they are. */
void progress_open(Progress *progress);
/* Quits, and starts again on the same files. */
void progress_reopen(Progress *progress);
/* The length of the best run under a key, once that has been played and found true; 0 for none. */
int32_t ghost_ticks(Progress *progress, RecordKey key, bool assisted);
/* The day on which progress_play's attempts begin. */
extern int32_t progress_today;
/* Plays lines of an `inputs:` block with the player's settings, and enters the attempt. False if it
 * could not be saved. */
bool progress_play(Progress *progress, PlaySource *source, const char *inputs, Verdict *verdict);
