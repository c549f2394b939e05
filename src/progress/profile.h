/* The player's settings and records, and their text form. docs/files.md is the reference. */
#pragma once

#include "base/buffer.h"
#include "play/bindings.h"
#include "sim/level.h"

enum { PROFILE_VERSION = 1, TOP_SCORES = 10, RECORD_KEY_SIZE = 40 };

typedef struct {
    int32_t effects, music, muted;
    int32_t fullscreen, shake, reduce_flashing, contrast, ghost;
    int32_t difficulty, pace, no_damage;
    Bindings bindings[DEVICE_COUNT];
} Settings;

/* One row serves the file, the defaults and the settings screen. */
typedef struct {
    Field field;
    int32_t defaults, step;
    const char *label, *help;
    const char *const *choices; /* a name for each value; NULL for a percentage */
} Setting;

enum { SETTING_COUNT = offsetof(Settings, bindings) / sizeof(int32_t) };
extern const Setting SETTINGS[SETTING_COUNT];
extern const char *const ACTION_NAMES[ACTION_COUNT];

/* The best time and the best medal on one level, which may come from different runs. */
typedef struct {
    char key[RECORD_KEY_SIZE];
    bool assisted;
    int32_t ticks;
    Medal medal;
} Record;

typedef struct {
    int64_t points;
    int32_t ticks;
    int32_t day; /* since 1970 */
} Score;

typedef struct {
    size_t count;
    Score best[TOP_SCORES]; /* highest first */
} Scores;

typedef struct {
    Settings settings;
    LIST(Record) records; /* in order of key */
    Scores scores[2];     /* unassisted, then assisted */
} Profile;

/* No records, and every setting at its default. */
Profile profile_new(const Bindings bindings[DEVICE_COUNT]);
void profile_free(Profile *profile);

/* NULL if the level has not been won. */
const Record *profile_record(const Profile *profile, const char *key, bool assisted);
/* Keeps the better time and the better medal. */
void profile_add_record(Profile *profile, Record record);
/* The score's place from 0, or TOP_SCORES if it has none. Adding one twice changes nothing. */
size_t scores_add(Scores *scores, Score score);
/* Adds all the records and scores of another. */
void profile_merge(Profile *into, const Profile *from);

typedef enum { PROFILE_WHOLE, PROFILE_DAMAGED, PROFILE_TOO_NEW } ProfileState;

/* Reads over what the profile holds. From a damaged text it still takes each line that it can. */
ProfileState profile_read(Profile *profile, const char *bytes, size_t size);
Buffer profile_write(const Profile *profile);
