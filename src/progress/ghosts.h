/* The folder of best runs. Each file is named after its run, is written before the profile that
 * names it, and is removed only after the profile has moved on. So whenever the game is stopped, a
 * record on disk and its ghost are one run. */
#pragma once

#include "base/storage.h"
#include "format/parts.h"
#include "progress/profile.h"

/* A best run that is waiting to be saved. */
typedef struct {
    RecordKey key;
    GhostName name;
    GhostName replaces; /* on disk; empty until a save has looked */
    Buffer text;
    bool written;
} PendingGhost;

typedef struct {
    const Storage *storage;
    char *folder; /* NULL where there is nowhere to save */
    LIST(PendingGhost) pending;
} Ghosts;

GhostName ghost_name_of_record(const Record *record);
GhostName ghost_name_of_score(RecordKey table, Score score);
/* That of the best run under a key, in a record or a table of scores. Empty if there is none. */
GhostName ghost_name_in(const Profile *profile, RecordKey key);

/* Keeps a replay for the next save, in place of any that is waiting under the same key. */
void ghosts_add(Ghosts *ghosts, RecordKey key, GhostName name, const DashFile *replay);
/* The same for the text of any file. */
void ghosts_add_text(Ghosts *ghosts, RecordKey key, GhostName name, Span text);
/* These two find a waiting ghost too. On failure there is nothing to free. */
bool ghosts_read(const Ghosts *ghosts, GhostName name, Buffer *text);
bool ghosts_load(const Ghosts *ghosts, GhostName name, DashFile *replay);

/* Before `profile` is written over `disk`: writes the waiting ghosts that it names. */
bool ghosts_write(Ghosts *ghosts, const Profile *profile, const Profile *disk, Error *error);
/* After it has been written: removes the files that those ghosts replace. */
void ghosts_commit(Ghosts *ghosts, const Profile *profile);
void ghosts_free(Ghosts *ghosts);
