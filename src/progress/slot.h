/* The place of one level in a file that may hold others, for reading that level again and for
 * writing over it alone. It follows the level when other programs move it about in the file. */
#pragma once

#include "base/storage.h"
#include "format/parts.h"

/* All zero is the only level of a file that does not exist yet. */
typedef struct {
    size_t index;
    uint64_t hash, others; /* of the level's text, and summed over the other levels' */
} Slot;

/* The slot of the level that is at this index now. */
Slot slot_at(const Storage *storage, const char *path, size_t index);
/* Each fails if it cannot tell which level of the file is the slot's. The pack's name is the file's
 * and not the level's: a load leaves it out, and a save keeps it. */
bool slot_load(Slot *slot, const Storage *storage, const char *path, DashFile *file, Error *error);
bool slot_save(Slot *slot, const Storage *storage, const char *path, Buffer level, Error *error);
