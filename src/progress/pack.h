/* Levels that are played in order: a world of the campaign, or one of the player's own packs. */
#pragma once

#include "base/storage.h"
#include "format/dash.h"
#include "progress/standing.h"

typedef struct {
    char *path;
    RecordKey place; /* empty outside the campaign */
    /* These two are filled in when the level is first needed. */
    DashFile file;
    RecordKey key;
} PackLevel;

typedef struct {
    const Storage *storage;
    char *name;
    LIST(PackLevel) levels;
} Pack;

/* The folder's levels in natural order, none of them read yet. */
Pack pack_of_folder(const Storage *storage, const char *folder, const char *name);
void pack_free(Pack *pack);

/* NULL, with an error that names the file, if it cannot be read. */
const DashFile *pack_level(Pack *pack, size_t index, Error *error);
/* A level that has a place counts as won only once it has been won there. */
Standing pack_standing(Pack *pack, size_t index, const Profile *profile);

/* Over the levels that have been won. The times leave out any that has changed since. */
typedef struct {
    int32_t levels, wins, coins;
    int32_t best_ticks, bot_ticks;
    int32_t medals[MEDAL_COUNT]; /* how many levels have each as their best */
} Totals;
void pack_add_totals(Pack *pack, const Profile *profile, Totals *totals);
/* How many levels have this medal or a better one. */
int32_t totals_at_least(const Totals *totals, Medal medal);
