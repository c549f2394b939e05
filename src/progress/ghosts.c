#include "progress/ghosts.h"

#include "progress/level_files.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

GhostName ghost_name_of_record(const Record *record)
{
    GhostName name;
    snprintf(name.text, sizeof name.text, "%s-%d%s", record->key.text, record->ticks,
             record->hit ? "-hit" : "");
    return name;
}

/* Version 1 named the best replay after its table alone. */
GhostName ghost_name_of_score(RecordKey table, Score score)
{
    GhostName name;
    if (record_key_equal(record_key_assisted(table, false), record_key_of_swarm(1)))
        snprintf(name.text, sizeof name.text, "%s", table.text);
    else
        snprintf(name.text, sizeof name.text, "%s-%" PRId64 "-%d", table.text, score.points,
                 score.ticks);
    return name;
}

GhostName ghost_name_in(const Profile *profile, RecordKey key)
{
    const Scores *scores = profile_scores(profile, key);
    if (scores->count > 0)
        return ghost_name_of_score(key, scores->best[0]);
    const Record *record = profile_record(profile, key);
    return record ? record->ghost : (GhostName){0};
}

static bool same_name(GhostName a, GhostName b)
{
    return strcmp(a.text, b.text) == 0;
}

static char *path_of(const Ghosts *ghosts, GhostName name)
{
    return string_format("%s%s.dash", ghosts->folder, name.text);
}

/* Version 1's ghosts never have their key and a hyphen in front. They stay, with its profile. */
static void remove_ghost(const Ghosts *ghosts, RecordKey key, GhostName name)
{
    const size_t size = strlen(key.text);
    if (strncmp(name.text, key.text, size) != 0 || name.text[size] != '-')
        return;
    char *path = path_of(ghosts, name);
    ghosts->storage->remove(path, &(Error){0}); /* one that is left behind does no harm */
    free(path);
}

void ghosts_add(Ghosts *ghosts, RecordKey key, GhostName name, const DashFile *replay)
{
    const Buffer text = dash_write(replay);
    ghosts_add_text(ghosts, key, name, span_of(text));
    free(text.items);
}

void ghosts_add_text(Ghosts *ghosts, RecordKey key, GhostName name, Span text)
{
    size_t i = 0;
    while (i < ghosts->pending.count && !record_key_equal(ghosts->pending.items[i].key, key))
        i++;
    if (i == ghosts->pending.count)
        LIST_PUSH(ghosts->pending, (PendingGhost){.key = key});
    PendingGhost *ghost = &ghosts->pending.items[i];
    ghost->name = name;
    ghost->text.count = 0;
    buffer_append(&ghost->text, text.at, text.size);
    ghost->written = false;
}

bool ghosts_read(const Ghosts *ghosts, GhostName name, Buffer *text)
{
    for (size_t i = 0; i < ghosts->pending.count; i++)
        if (same_name(ghosts->pending.items[i].name, name)) {
            const Buffer waiting = ghosts->pending.items[i].text;
            *text = (Buffer){0};
            buffer_append(text, waiting.items, waiting.count);
            return true;
        }
    if (!ghosts->folder || !name.text[0])
        return false;
    char *path = path_of(ghosts, name);
    const bool read = ghosts->storage->read(path, text, &(Error){0});
    free(path);
    return read;
}

bool ghosts_load(const Ghosts *ghosts, GhostName name, DashFile *replay)
{
    *replay = (DashFile){0};
    Buffer text;
    if (!ghosts_read(ghosts, name, &text))
        return false;
    const bool loaded = dash_admit(replay, text, &(Error){0});
    free(text.items);
    return loaded;
}

/* Another game may have saved a better run while this one waited. */
static bool is_wanted(const PendingGhost *ghost, const Profile *profile)
{
    return same_name(ghost->name, ghost_name_in(profile, ghost->key));
}

bool ghosts_write(Ghosts *ghosts, const Profile *profile, const Profile *disk, Error *error)
{
    bool all = true;
    for (size_t i = 0; i < ghosts->pending.count; i++) {
        PendingGhost *ghost = &ghosts->pending.items[i];
        if (!ghost->replaces.text[0])
            ghost->replaces = ghost_name_in(disk, ghost->key);
        if (ghost->written || !is_wanted(ghost, profile))
            continue;
        char *path = path_of(ghosts, ghost->name);
        ghosts->storage->make_folder(ghosts->folder);
        ghost->written = ghosts->storage->write(path, ghost->text, error);
        all &= ghost->written;
        free(path);
    }
    return all;
}

void ghosts_commit(Ghosts *ghosts, const Profile *profile)
{
    size_t waiting = 0;
    for (size_t i = 0; i < ghosts->pending.count; i++) {
        const PendingGhost *ghost = &ghosts->pending.items[i];
        if (!ghost->written && is_wanted(ghost, profile)) {
            ghosts->pending.items[waiting++] = *ghost;
            continue;
        }
        if (!same_name(ghost->replaces, ghost_name_in(profile, ghost->key)))
            remove_ghost(ghosts, ghost->key, ghost->replaces);
        free(ghost->text.items);
    }
    ghosts->pending.count = waiting;
}

void ghosts_free(Ghosts *ghosts)
{
    for (size_t i = 0; i < ghosts->pending.count; i++)
        free(ghosts->pending.items[i].text.items);
    free(ghosts->pending.items);
    free(ghosts->folder);
    *ghosts = (Ghosts){0};
}
