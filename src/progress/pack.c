#include "progress/pack.h"

#include "progress/level_files.h"
#include "progress/user_levels.h"

#include <assert.h>
#include <stdlib.h>

static char *string_of(Span span)
{
    return string_format("%.*s", (int)span.size, span.at);
}

static Buffer copy_of(Buffer text)
{
    return (Buffer){.items = memory_copy(text.items, text.count + 1), .count = text.count};
}

static Pack pack_start(const Storage *storage, PackKind kind, const char *path)
{
    return (Pack){.storage = storage,
                  .kind = kind,
                  .path = string_format("%s", path),
                  .stamp = storage->stamp(path)};
}

Pack pack_of_folder(const Storage *storage, const char *folder, const char *name)
{
    Pack pack = pack_start(storage, PACK_FOLDER, folder);
    pack.name = string_format("%s", name);
    const Paths paths = user_levels_list(storage, folder);
    for (size_t i = 0; i < paths.count; i++)
        LIST_PUSH(pack.levels, (PackLevel){.path = paths.items[i]});
    free(paths.items);
    return pack;
}

/* The level takes over the text, and any further levels of that text are put after it. */
static void take_text(Pack *pack, size_t index, Buffer text)
{
    PackLevel *first = &pack->levels.items[index];
    first->file_text = text.items;
    Parts parts;
    Error error;
    if (!parts_split(text, &parts, &error)) {
        first->fault = memory_copy(&error, sizeof error);
        return;
    }
    LIST_RESERVE(pack->levels, parts.count - 1);
    first = &pack->levels.items[index];
    if (parts.count > 1)
        memmove(first + parts.count, first + 1, (pack->levels.count - index - 1) * sizeof *first);
    pack->levels.count += parts.count - 1;
    first->part = parts.items[0];
    for (size_t i = 1; i < parts.count; i++)
        first[i] = (PackLevel){.path = string_format("%s", first->path),
                               .stamp = first->stamp,
                               .index_in_file = i,
                               .part = parts.items[i]};
    free(parts.items);
}

static void open_file(Pack *pack, size_t index)
{
    PackLevel *level = &pack->levels.items[index];
    level->stamp = pack->storage->stamp(level->path);
    Buffer text;
    Error error;
    if (!dash_text_read(pack->storage, level->path, &text, &error)) {
        level->fault = memory_copy(&error, sizeof error);
        return;
    }
    const bool is_roomy = text.capacity > 4 * text.count; /* a folder may hold thousands of these */
    take_text(pack, index, is_roomy ? copy_of(text) : text);
    if (is_roomy)
        free(text.items);
}

/* `text` is NULL if the file has yet to be read. */
static Pack pack_of_one_file(const Storage *storage, const char *path, const Buffer *text)
{
    Pack pack = pack_start(storage, PACK_FILE, path);
    LIST_PUSH(pack.levels, (PackLevel){.path = string_format("%s", path), .stamp = pack.stamp});
    if (text)
        take_text(&pack, 0, copy_of(*text));
    else
        open_file(&pack, 0);

    Span name = {0};
    for (size_t i = 0; i < pack.levels.count && name.size == 0 && !pack.levels.items[i].fault; i++)
        name = level_text_get(pack.levels.items[i].part.text, "pack");
    if (name.size == 0 && pack.levels.count == 1)
        pack.kind = PACK_LONE_LEVEL;
    const char *stem = file_name(path), *dot = strrchr(stem, '.');
    if (name.size == 0)
        name = (Span){stem, dot && dot > stem ? (size_t)(dot - stem) : strlen(stem)};
    pack.name = string_of(name);
    return pack;
}

Pack pack_of_file(const Storage *storage, const char *path)
{
    return pack_of_one_file(storage, path, NULL);
}

Pack pack_of_text(const Storage *storage, const char *path, Buffer text)
{
    return pack_of_one_file(storage, path, &text);
}

Pack pack_of_path(const Storage *storage, const char *path)
{
    if (file_name(path)[0])
        return pack_of_file(storage, path);
    char *bare = string_of((Span){path, strlen(path) - 1});
    const Pack pack = pack_of_folder(storage, path, file_name(bare));
    free(bare);
    return pack;
}

void pack_free(Pack *pack)
{
    for (size_t i = 0; i < pack->levels.count; i++) {
        PackLevel *level = &pack->levels.items[i];
        free(level->path);
        free(level->file_text);
        free(level->fault);
        dash_free(&level->file);
    }
    free(pack->levels.items);
    free(pack->path);
    free(pack->name);
    free(pack->author);
    *pack = (Pack){0};
}

bool pack_has_changed(const Pack *pack, size_t first, size_t count)
{
    bool changed = pack->storage->stamp(pack->path) != pack->stamp;
    for (size_t i = first; i < first + count && i < pack->levels.count; i++) {
        const PackLevel *level = &pack->levels.items[i];
        changed |= level->stamp != 0 && pack->storage->stamp(level->path) != level->stamp;
    }
    return changed;
}

static void note_facts(Pack *pack, PackLevel *entry)
{
    const Level *level = &entry->file.level;
    entry->key = record_key_of_level(level);
    memcpy(entry->medal_ticks, level->medal_ticks, sizeof entry->medal_ticks);
    entry->coins = level->compiled.coin_count;
    entry->bot_ticks = entry->file.run.ticks;
    if (level->author[0] && !pack->author)
        pack->author = string_format("%s", level->author);
    pack->has_other_authors |= level->author[0] && strcmp(level->author, pack->author) != 0;
}

const DashFile *pack_level(Pack *pack, size_t index, Error *error)
{
    assert(index < pack->levels.count);
    if (!pack->levels.items[index].part.text.at && !pack->levels.items[index].fault)
        open_file(pack, index);
    PackLevel *level = &pack->levels.items[index];
    if (!level->fault && !pack_level_is_loaded(level)) {
        if (part_admit(&level->file, level->part, error))
            note_facts(pack, level);
        else
            level->fault = memory_copy(error, sizeof *error);
    }
    if (level->fault)
        *error = error_at(level->path, level->fault);
    return level->fault ? NULL : &level->file;
}

void pack_unload(Pack *pack, size_t index)
{
    dash_free(&pack->levels.items[index].file);
}

void pack_read_facts(Pack *pack, size_t index)
{
    if (pack_level_is_known(&pack->levels.items[index]))
        return;
    pack_level(pack, index, &(Error){0});
    pack_unload(pack, index);
}

int64_t pack_level_cost(const Pack *pack, size_t index)
{
    const PackLevel *level = &pack->levels.items[index];
    if (level->fault || pack_level_is_loaded(level))
        return 0;
    return level->part.text.at ? (int64_t)level->part.text.size : pack->storage->size(level->path);
}

char *pack_level_title(const Pack *pack, size_t index)
{
    const PackLevel *level = &pack->levels.items[index];
    if (pack_level_is_loaded(level) && level->file.level.name[0])
        return string_format("%s", level->file.level.name);
    if (pack->kind == PACK_FILE || level->index_in_file > 0)
        return string_format("Level %zu", index + 1);
    return string_format("%s", file_name(level->path));
}

Standing pack_standing(Pack *pack, size_t index, const Profile *profile)
{
    const RecordKey place = pack->levels.items[index].place;
    const bool unwon = place.text[0] && !place_is_won(profile, place);
    if (!unwon)
        pack_read_facts(pack, index);
    const PackLevel *level = &pack->levels.items[index];
    if (unwon || level->fault)
        return standing_at_place(profile, place);
    Level medals = {0};
    memcpy(medals.medal_ticks, level->medal_ticks, sizeof medals.medal_ticks);
    return standing_best(profile, (Filing){level->key, place, &medals});
}

static void add_ticks(int32_t *sum, int32_t ticks)
{
    *sum = ticks < INT32_MAX - *sum ? *sum + ticks : INT32_MAX;
}

void pack_add_level_totals(Pack *pack, size_t index, const Profile *profile, Totals *totals)
{
    const Standing standing = pack_standing(pack, index, profile);
    const PackLevel *level = &pack->levels.items[index];
    totals->levels++;
    totals->medals[standing.medal]++;
    totals->wins += standing.won;
    totals->coins += standing.won ? level->coins : 0;
    totals->lacks_runs |= standing.ticks > 0 && level->bot_ticks == 0;
    add_ticks(&totals->best_ticks, standing.ticks);
    add_ticks(&totals->bot_ticks, standing.ticks > 0 ? level->bot_ticks : 0);
}

void pack_add_totals(Pack *pack, const Profile *profile, Totals *totals)
{
    for (size_t i = 0; i < pack->levels.count; i++)
        pack_add_level_totals(pack, i, profile, totals);
}
