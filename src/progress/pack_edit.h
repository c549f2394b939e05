/* Changes to a pack that is one file. Each writes the file whole and reads the pack again, or fails
 * and leaves both alone, as it does if another program has changed the file. A level that moves is
 * written to its new place before it leaves the old, so a kill can only leave it in both. */
#pragma once

#include "progress/pack.h"
#include "progress/store.h"

/* A pack in My levels with no levels. It gets its file with its first level. */
bool pack_new(Pack *pack, const Store *store, const char *name, Error *error);
/* A new pack in My levels with a copy of each level of a folder, if all of them can be read. */
bool pack_gather(Pack *pack, const Store *store, Pack *folder, Error *error);

bool pack_rename(Pack *pack, const char *name, Error *error);
/* Signs the levels that have no author. If all have one, it changes those by the pack's author. */
bool pack_sign(Pack *pack, const char *author, Error *error);
bool pack_move(Pack *pack, size_t from, size_t to, Error *error);
/* Moves a lone level's file to the end of the pack. */
bool pack_take_in(Pack *pack, Pack *lone, Error *error);
/* Copies a level into My levels, unless it is there. */
bool pack_copy_out(const Pack *pack, const Store *store, size_t index, Error *error);
/* The same, and it leaves the pack. The file goes with the last level. */
bool pack_take_out(Pack *pack, const Store *store, size_t index, Error *error);
bool pack_delete(const Pack *pack, Error *error);
