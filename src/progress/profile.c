#include "progress/profile.h"

#include <stdlib.h>
#include <string.h>

static const char *const SWITCH[] = {"Off", "On"};
static const char *const DIFFICULTIES[] = {"Easy", "Normal", "Hard"};

#define FIELD(name, min, max)                     \
    {                                             \
#name, offsetof(Settings, name), min, max \
    }
const Setting SETTINGS[SETTING_COUNT] = {
    {FIELD(effects, 0, 100), 80, 10, "Effects", "The volume of coins, dashes and menus.", NULL},
    {FIELD(music, 0, 100), 60, 10, "Music", "The volume of the music.", NULL},
    {FIELD(muted, 0, 1), 0, 1, "Mute", "Silences everything. No clue is given by sound alone.",
     SWITCH},
    {FIELD(fullscreen, 0, 1), 0, 1, "Fullscreen", "F11 or Alt+Enter switches at any time.", SWITCH},
    {FIELD(shake, 0, 1), 1, 1, "Shake and rumble", "A short jolt of the screen and the pad.",
     SWITCH},
    {{"steady", offsetof(Settings, reduce_flashing), 0, 1},
     0,
     1,
     "Reduced flashing",
     "A steady shield in place of the blink after a hit.",
     SWITCH},
    {FIELD(contrast, 0, 1), 0, 1, "High contrast", "White edges and words on plain black.", SWITCH},
    {FIELD(ghost, 0, 1), 1, 1, "Ghost", "Race your best run.", SWITCH},
    {FIELD(difficulty, 0, 2), DIFFICULTY_NORMAL, 1, "Difficulty",
     "Five hearts, three or one, from the next attempt. Classic and Swarm keep three.",
     DIFFICULTIES},
    {FIELD(pace, 50, 100), 100, 10, "Game speed",
     "An assist, from the next attempt. Assisted runs keep their own records and still open "
     "levels.",
     NULL},
    {FIELD(no_damage, 0, 1), 0, 1, "No damage",
     "An assist, from the next attempt. Assisted runs keep their own records and still open "
     "levels.",
     SWITCH},
};

const char *const ACTION_NAMES[ACTION_COUNT] = {
    "left",      "right",  "up",       "down",    "dash",  "fire", "aim_left",
    "aim_right", "aim_up", "aim_down", "restart", "pause", "mute",
};

Profile profile_new(const Bindings bindings[DEVICE_COUNT])
{
    Profile profile = {0};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        field_set(&SETTINGS[i].field, &profile.settings, SETTINGS[i].defaults);
    memcpy(profile.settings.bindings, bindings, sizeof profile.settings.bindings);
    return profile;
}

void profile_free(Profile *profile)
{
    free(profile->records.items);
    *profile = (Profile){0};
}

static int compare(const Record *record, const char *key, bool assisted)
{
    const int order = strcmp(record->key, key);
    return order ? order : record->assisted - assisted;
}

/* Where the record is, or where it would go. */
static size_t place_of(const Profile *profile, const char *key, bool assisted)
{
    size_t low = 0, high = profile->records.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (compare(&profile->records.items[middle], key, assisted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Record *profile_record(const Profile *profile, const char *key, bool assisted)
{
    const size_t at = place_of(profile, key, assisted);
    const bool found =
        at < profile->records.count && !compare(&profile->records.items[at], key, assisted);
    return found ? &profile->records.items[at] : NULL;
}

void profile_add_record(Profile *profile, Record record)
{
    const size_t at = place_of(profile, record.key, record.assisted);
    LIST_RESERVE(profile->records, 1);
    Record *slot = &profile->records.items[at];
    if (profile_record(profile, record.key, record.assisted)) {
        slot->ticks = record.ticks < slot->ticks ? record.ticks : slot->ticks;
        slot->medal = record.medal > slot->medal ? record.medal : slot->medal;
    } else {
        memmove(slot + 1, slot, (profile->records.count++ - at) * sizeof *slot);
        *slot = record;
    }
}

size_t scores_add(Scores *scores, Score score)
{
    size_t at = 0;
    for (; at < scores->count && scores->best[at].points >= score.points; at++) {
        const Score *other = &scores->best[at];
        if (other->points == score.points && other->ticks == score.ticks && other->day == score.day)
            return at;
    }
    if (at < TOP_SCORES) {
        scores->count += scores->count < TOP_SCORES;
        memmove(&scores->best[at + 1], &scores->best[at], (scores->count - 1 - at) * sizeof score);
        scores->best[at] = score;
    }
    return at;
}

void profile_merge(Profile *into, const Profile *from)
{
    for (size_t i = 0; i < from->records.count; i++)
        profile_add_record(into, from->records.items[i]);
    for (size_t table = 0; table < COUNT_OF(from->scores); table++)
        for (size_t i = 0; i < from->scores[table].count; i++)
            scores_add(&into->scores[table], from->scores[table].best[i]);
}
