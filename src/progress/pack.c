#include "progress/pack.h"

#include "progress/level_files.h"
#include "progress/user_levels.h"

#include <assert.h>
#include <stdlib.h>

Pack pack_of_folder(const Storage *storage, const char *folder, const char *name)
{
    Pack pack = {.storage = storage, .name = string_format("%s", name)};
    const Paths paths = user_levels_list(storage, folder);
    for (size_t i = 0; i < paths.count; i++)
        LIST_PUSH(pack.levels, (PackLevel){.path = paths.items[i]});
    free(paths.items);
    return pack;
}

void pack_free(Pack *pack)
{
    for (size_t i = 0; i < pack->levels.count; i++) {
        free(pack->levels.items[i].path);
        dash_free(&pack->levels.items[i].file);
    }
    free(pack->levels.items);
    free(pack->name);
    *pack = (Pack){0};
}

const DashFile *pack_level(Pack *pack, size_t index, Error *error)
{
    assert(index < pack->levels.count);
    PackLevel *level = &pack->levels.items[index];
    if (level->key.text[0])
        return &level->file;
    if (!dash_load(pack->storage, level->path, &level->file, error)) {
        *error = error_at(level->path, error);
        return NULL;
    }
    level->key = record_key_of_level(&level->file.level);
    return &level->file;
}

Standing pack_standing(Pack *pack, size_t index, const Profile *profile)
{
    const PackLevel *level = &pack->levels.items[index];
    const bool unwon = level->place.text[0] && !place_is_won(profile, level->place);
    if (unwon || !pack_level(pack, index, &(Error){0}))
        return standing_at_place(profile, level->place);
    return standing_best(profile, (Filing){level->key, level->place, &level->file.level});
}

static void add_ticks(int32_t *sum, int32_t ticks)
{
    *sum = ticks < INT32_MAX - *sum ? *sum + ticks : INT32_MAX;
}

void pack_add_totals(Pack *pack, const Profile *profile, Totals *totals)
{
    for (size_t i = 0; i < pack->levels.count; i++) {
        const Standing standing = pack_standing(pack, i, profile);
        const DashFile *file = &pack->levels.items[i].file;
        totals->levels++;
        totals->medals[standing.medal]++;
        totals->wins += standing.won;
        totals->coins += standing.won ? file->level.compiled.coin_count : 0;
        add_ticks(&totals->best_ticks, standing.ticks);
        add_ticks(&totals->bot_ticks, standing.ticks > 0 ? file->run.ticks : 0);
    }
}

int32_t totals_at_least(const Totals *totals, Medal medal)
{
    int32_t count = 0;
    for (; medal < MEDAL_COUNT; medal++)
        count += totals->medals[medal];
    return count;
}
