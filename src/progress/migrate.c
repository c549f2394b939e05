#include "progress/migrate.h"

#include "play/playback.h"
#include "progress/campaign.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The keys of the thirty levels that version 1 had, by world, for a win whose ghost is gone. */
static const uint64_t FIRST_CAMPAIGN[6][5] = {
    {0xfdfadf7f83808df8, 0x4739e40630950108, 0xa89f2e45b72289e5, 0x1b74c0a9e6d9f3e8,
     0x48de1a2fe33c5849},
    {0x63ef2fbd070d1a8a, 0xb574123b7b9cddbc, 0x103ed09430fd7a42, 0xd02bef0a98052a4e,
     0x43b19c4a9e8030c2},
    {0xb0aa816d0e4329ab, 0xfcc4022ee2f1af38, 0xc18b17fce42a2a3f, 0x8665df7709d14aff,
     0x4cfde6e744fae82a},
    {0xa3f4601457dc6d40, 0x9c90f7069676408a, 0x54cee3268ea1bdba, 0x32382f45b144b059,
     0x7480a1ed8c3c2425},
    {0x01aa0cfdbefa4dec, 0xaa368d9789955189, 0xdbd73a8c3e76a69b, 0xb6513fcd3957ccd8,
     0x2dc8e917484feb2d},
    {0xa35f18ce3fd9e6cb, 0x9d811e8b76a57179, 0xd98f17b0cee44811, 0xa3a7ab2ca1127326,
     0x4850d4b3d128ca11},
};

/* A win with no ghost goes for the level that version 1 had at its place. That of a daily is not
 * known, so its record stays under the date. */
static RecordKey level_at(RecordKey place)
{
    for (size_t world = 0; world < COUNT_OF(FIRST_CAMPAIGN); world++) {
        for (size_t level = 0; level < COUNT_OF(FIRST_CAMPAIGN[0]); level++) {
            RecordKey key;
            snprintf(key.text, sizeof key.text, "campaign-%zu-%zu", world + 1, level + 1);
            if (!record_key_equal(key, place))
                continue;
            snprintf(key.text, sizeof key.text, "level-%016" PRIx64, FIRST_CAMPAIGN[world][level]);
            return key;
        }
    }
    return place;
}

/* Gives the win's record, and moves a win that only Easy allowed in among the assisted. */
static Record migrate_win(Win *win, const Ghosts *ghosts)
{
    const RecordKey place = record_key_assisted(win->place, false);
    bool assisted = !record_key_equal(place, win->place);
    /* Only a medal above bronze shows that there was ever a clean run. */
    Record record = {level_at(place), .ticks = win->ticks, .hit = win->medal <= MEDAL_BRONZE};

    GhostName name;
    snprintf(name.text, sizeof name.text, "%s", win->place.text);
    DashFile ghost;
    World *end = ghosts_load(ghosts, name, &ghost)
                     ? run_verify(&ghost.level, &ghost.run, NULL, NULL, &(Error){0})
                     : NULL;
    if (end && end->phase == PHASE_WON) {
        const bool classic = record_key_equal(place, record_key_of_classic());
        record = (Record){.key = classic ? place : record_key_of_level(&ghost.level),
                          .ghost = name,
                          .ticks = end->tick,
                          .hit = end->player.hits > 0};
        assisted |= win_needed_easy(end, &ghost.run);
        if (win->medal <= MEDAL_BRONZE)
            win->place = record_key_assisted(place, assisted);
    }
    free(end);
    dash_free(&ghost);
    record.key = record_key_assisted(record.key, assisted);
    win->level = record.key;
    return record;
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Record *)a)->key.text, ((const Record *)b)->key.text);
}

/* A save that fails leaves version 1 on disk, and the next must not play every ghost again. */
static bool is_migrated(const Profile *into, const Win *win)
{
    const Win *ours = profile_win(into, win->place);
    return win->level.text[0] || (ours && ours->ticks <= win->ticks && ours->medal >= win->medal);
}

void migrate_wins(Profile *into, const Profile *from, const Ghosts *ghosts)
{
    LIST(Record) records = {0};
    for (size_t i = 0; i < from->wins.count; i++) {
        Win win = from->wins.items[i];
        if (is_migrated(into, &win))
            continue;
        const Record record = migrate_win(&win, ghosts);
        LIST_PUSH(records, record);
        profile_add_win(into, win);
    }
    /* In any other order, adding them would take time that grows as the square of their number. */
    if (records.count > 0)
        qsort(records.items, records.count, sizeof(Record), by_key);
    for (size_t i = 0; i < records.count; i++)
        profile_add_record(into, records.items[i]);
    free(records.items);
    if (from->is_version_1)
        campaign_keep_opened(into, from);
}
