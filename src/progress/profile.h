/* The player's settings and results, and their text form. docs/files.md is the reference.
 *
 * Adding a result keeps the better of the old and the new, so profiles merge in any order. */
#pragma once

#include "base/buffer.h"
#include "progress/record_key.h"
#include "progress/settings.h"

enum { PROFILE_VERSION = 2, TOP_SCORES = 10 };

/* A file in the folder of ghosts, without its ".dash". */
typedef struct {
    char text[sizeof(RecordKey) + 32];
} GhostName;

/* The best run of one level. Its medal is not stored, since that depends on the medal times. */
typedef struct {
    RecordKey key;
    GhostName ghost; /* empty for a time from version 1 whose run is gone */
    int32_t ticks;
    bool hit;
} Record;

/* What stays of all the wins at one place, whatever becomes of its level or its medal times. */
typedef struct {
    RecordKey place;
    RecordKey level; /* the key of the record that the latest win went for */
    int32_t ticks;   /* the fastest */
    Medal medal;     /* the best */
} Win;

typedef struct {
    int64_t points;
    int32_t ticks;
    int32_t day; /* since 1970 */
} Score;

typedef struct {
    RecordKey key;
    size_t count;
    Score best[TOP_SCORES]; /* highest first */
} Scores;

typedef struct {
    Settings settings;
    /* Each of these is in order of key. */
    LIST(Record) records;
    LIST(Win) wins;
    LIST(Scores) tables;
    Buffer unknown_lines; /* which a later release wrote, and which are written back as they are */
    bool is_version_1;    /* the text that it was read from was */
} Profile;

/* No results, and every setting at its default. */
Profile profile_new(const Bindings bindings[DEVICE_COUNT]);
void profile_free(Profile *profile);

/* NULL where there is none. Adding to the profile may move what these point to. */
const Record *profile_record(const Profile *profile, RecordKey key);
const Win *profile_win(const Profile *profile, RecordKey place);
/* An empty table where there is none. */
const Scores *profile_scores(const Profile *profile, RecordKey key);

/* A clean run ranks above any with a hit, and then the faster above the slower. */
bool record_beats(const Record *record, const Record *other);
void profile_add_record(Profile *profile, Record record);
/* Keeps the faster time and the better medal, and takes the new win's level. */
void profile_add_win(Profile *profile, Win win);
/* The score's place from 0, or TOP_SCORES if it has none. Adding one twice changes nothing. */
size_t profile_add_score(Profile *profile, RecordKey key, Score score);
/* Adds all the results of another, but for the wins that migrate_wins has yet to take. */
void profile_merge(Profile *into, const Profile *from);

typedef enum { PROFILE_WHOLE, PROFILE_DAMAGED, PROFILE_TOO_NEW } ProfileState;

/* Reads over what the profile holds. From a damaged text it still takes each line that it can. */
ProfileState profile_read(Profile *profile, const char *bytes, size_t size);
Buffer profile_write(const Profile *profile);
