/* Levels that are played in order: a world of the campaign, or one of the player's own packs. */
#pragma once

#include "base/storage.h"
#include "format/parts.h"
#include "progress/standing.h"

typedef struct {
    char *path;
    RecordKey place; /* empty outside the campaign */

    /* These are filled in when its file is opened. */
    uint64_t stamp;
    size_t index_in_file;
    Part part;
    char *file_text; /* held by the first level of each file */

    /* These are filled in when the level is first read, and are all that its standing needs. */
    Error *fault; /* why it cannot be read; otherwise NULL */
    RecordKey key;
    int32_t medal_ticks[MEDAL_COUNT], coins, bot_ticks;

    DashFile file; /* from pack_level until pack_unload */
} PackLevel;

typedef enum {
    PACK_FOLDER,
    PACK_FILE,
    PACK_LONE_LEVEL, /* a file of one level that does not call itself a pack */
} PackKind;

typedef struct {
    const Storage *storage;
    PackKind kind;
    char *path, *name;
    uint64_t stamp;
    /* Opening a file of a folder can add levels here, if that file is itself a pack. */
    LIST(PackLevel) levels;
    char *author; /* the first that the levels read so far name; NULL if none does */
    bool has_other_authors;
} Pack;

/* The levels of a folder and of those inside it, in natural order, with no file opened yet. */
Pack pack_of_folder(const Storage *storage, const char *folder, const char *name);
/* A file that cannot be read gives one level, with that fault. */
Pack pack_of_file(const Storage *storage, const char *path);
/* The same for a file whose text is at hand, which is copied. */
Pack pack_of_text(const Storage *storage, const char *path, Buffer text);
/* Either of the first two, by whether the path ends in a slash. */
Pack pack_of_path(const Storage *storage, const char *path);
void pack_free(Pack *pack);
/* Whether the pack's file or folder, or the file of one of these levels, is no longer as read. */
bool pack_has_changed(const Pack *pack, size_t first, size_t count);

/* NULL, with an error that names the file, if it cannot be read. */
const DashFile *pack_level(Pack *pack, size_t index, Error *error);
void pack_unload(Pack *pack, size_t index);
/* Makes a level's key and medal times known without keeping it loaded, so that going through a long
 * pack takes little memory. */
void pack_read_facts(Pack *pack, size_t index);
/* How much text pack_level would have to read now. */
int64_t pack_level_cost(const Pack *pack, size_t index);
/* The level's name, or else its file's or its number. The caller frees it. */
char *pack_level_title(const Pack *pack, size_t index);
/* A level that has a place counts as won only once it has been won there. */
Standing pack_standing(Pack *pack, size_t index, const Profile *profile);

static inline bool pack_is_world(const Pack *pack)
{
    return pack->levels.count > 0 && pack->levels.items[0].place.text[0];
}

static inline bool pack_level_is_known(const PackLevel *level)
{
    return level->fault || level->key.text[0];
}

static inline bool pack_level_is_loaded(const PackLevel *level)
{
    return level->file.level.name;
}

/* Over the levels that have been won. The times leave out any that has changed since. */
typedef struct {
    int32_t levels, wins, coins;
    int32_t best_ticks, bot_ticks;
    bool lacks_runs;             /* a level stores no run, so the two times cannot be compared */
    int32_t medals[MEDAL_COUNT]; /* how many levels have each as their best */
} Totals;
void pack_add_level_totals(Pack *pack, size_t index, const Profile *profile, Totals *totals);
void pack_add_totals(Pack *pack, const Profile *profile, Totals *totals);
