#include "progress/profile.h"

#include <stdlib.h>
#include <string.h>

Profile profile_new(const Bindings bindings[DEVICE_COUNT])
{
    return (Profile){.settings = settings_new(bindings)};
}

void profile_free(Profile *profile)
{
    free(profile->records.items);
    free(profile->wins.items);
    free(profile->tables.items);
    free(profile->unknown_lines.items);
    *profile = (Profile){0};
}

/* The three lists share these functions, since each of their items begins with its RecordKey. */
static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const RecordKey *)a)->text, ((const RecordKey *)b)->text);
}

static void *find(void *items, size_t count, size_t size, const RecordKey *key)
{
    return count > 0 ? bsearch(key, items, count, size, compare_keys) : NULL;
}

/* There must be room for one more. It looks from the end, where a file's next line belongs. */
static void insert(void *items, size_t count, size_t size, const void *item)
{
    char *const end = (char *)items + count * size;
    char *slot = end;
    while (slot > (char *)items && compare_keys(slot - size, item) > 0)
        slot -= size;
    memmove(slot + size, slot, (size_t)(end - slot));
    memcpy(slot, item, size);
}

#define FIND(list, key) find((list).items, (list).count, sizeof *(list).items, &(key))
#define INSERT(list, item) \
    (LIST_RESERVE(list, 1), insert((list).items, (list).count++, sizeof *(list).items, &(item)))

const Record *profile_record(const Profile *profile, RecordKey key)
{
    return FIND(profile->records, key);
}

const Win *profile_win(const Profile *profile, RecordKey place)
{
    return FIND(profile->wins, place);
}

const Scores *profile_scores(const Profile *profile, RecordKey key)
{
    static const Scores EMPTY;
    const Scores *table = FIND(profile->tables, key);
    return table ? table : &EMPTY;
}

bool record_beats(const Record *record, const Record *other)
{
    return record->hit != other->hit ? other->hit : record->ticks < other->ticks;
}

/* A tie goes by the ghosts' names, so that two games choose alike and any ghost beats none. */
void profile_add_record(Profile *profile, Record record)
{
    Record *old = FIND(profile->records, record.key);
    if (!old)
        INSERT(profile->records, record);
    else if (record_beats(&record, old) ||
             (!record_beats(old, &record) && strcmp(record.ghost.text, old->ghost.text) > 0))
        *old = record;
}

void profile_add_win(Profile *profile, Win win)
{
    Win *old = FIND(profile->wins, win.place);
    if (!old) {
        INSERT(profile->wins, win);
        return;
    }
    old->level = win.level;
    old->ticks = win.ticks < old->ticks ? win.ticks : old->ticks;
    old->medal = win.medal > old->medal ? win.medal : old->medal;
}

size_t profile_add_score(Profile *profile, RecordKey key, Score score)
{
    if (!FIND(profile->tables, key))
        INSERT(profile->tables, (Scores){.key = key});
    Scores *scores = FIND(profile->tables, key);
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
    for (size_t i = 0; i < from->wins.count; i++) {
        Win win = from->wins.items[i];
        if (!win.level.text[0])
            continue;
        const Win *ours = profile_win(into, win.place);
        win.level = ours ? ours->level : win.level;
        profile_add_win(into, win);
    }
    for (size_t i = 0; i < from->tables.count; i++) {
        const Scores *table = &from->tables.items[i];
        for (size_t place = 0; place < table->count; place++)
            profile_add_score(into, table->key, table->best[place]);
    }
    if (from->unknown_lines.count > 0) {
        into->unknown_lines.count = 0;
        buffer_append(&into->unknown_lines, from->unknown_lines.items, from->unknown_lines.count);
    }
}
