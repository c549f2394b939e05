#include "progress/slot.h"

#include "code/code.h"
#include "progress/level_files.h"

#include <stdlib.h>

typedef struct {
    Buffer text;
    Parts parts;
    LIST(uint64_t) hashes;
    uint64_t sum;
    bool has_code;
} Contents;

static void contents_free(Contents *contents)
{
    free(contents->text.items);
    free(contents->parts.items);
    free(contents->hashes.items);
}

static bool contents_read(Contents *contents, const Storage *storage, const char *path,
                          Error *error)
{
    *contents = (Contents){0};
    if (!storage->read(path, &contents->text, error))
        return false;
    contents->has_code = code_is_in(span_of(contents->text));
    if (!codes_unpack(&contents->text, error) ||
        !parts_split(contents->text, &contents->parts, error))
        return false;
    for (size_t i = 0; i < contents->parts.count; i++) {
        LIST_PUSH(contents->hashes, level_text_hash(contents->parts.items[i].text));
        contents->sum += contents->hashes.items[i];
    }
    return true;
}

static Slot slot_in(const Contents *contents, size_t index)
{
    const uint64_t hash = contents->hashes.items[index];
    return (Slot){index, hash, contents->sum - hash};
}

/* The level is known either by its own text or, if that has changed, by all the others'. */
static bool find(Slot *slot, const Contents *contents, Error *error)
{
    const size_t count = contents->hashes.count;
    size_t index = slot->index;
    const bool in_place = index < count && (contents->hashes.items[index] == slot->hash ||
                                            slot_in(contents, index).others == slot->others);
    for (size_t i = count; !in_place && i-- > 0;)
        index = contents->hashes.items[i] == slot->hash ? i : index;
    if (!in_place && (index >= count || contents->hashes.items[index] != slot->hash))
        return error_set(error, 0, "the pack has changed, and this level cannot be found in it");
    *slot = slot_in(contents, index);
    return true;
}

Slot slot_at(const Storage *storage, const char *path, size_t index)
{
    Contents contents;
    const bool found =
        contents_read(&contents, storage, path, &(Error){0}) && index < contents.parts.count;
    const Slot slot = found ? slot_in(&contents, index) : (Slot){.index = index};
    contents_free(&contents);
    return slot;
}

bool slot_load(Slot *slot, const Storage *storage, const char *path, DashFile *file, Error *error)
{
    *file = (DashFile){0};
    Contents contents;
    const bool loaded = contents_read(&contents, storage, path, error) &&
                        find(slot, &contents, error) &&
                        part_admit(file, contents.parts.items[slot->index], error);
    contents_free(&contents);
    free(file->pack);
    file->pack = NULL;
    return loaded;
}

static Buffer text_with_level(const Contents *contents, size_t index, Buffer level)
{
    const Span name = level_text_get(contents->parts.items[index].text, "pack");
    const Buffer named = level_text_with(span_of(level), "pack", name);
    Buffer text = {0};
    for (size_t i = 0; i < contents->parts.count; i++)
        parts_append(&text, i == index ? span_of(named) : contents->parts.items[i].text);
    free(named.items);
    return text;
}

bool slot_save(Slot *slot, const Storage *storage, const char *path, Buffer level, Error *error)
{
    Contents contents = {0};
    Buffer text = {0};
    const bool is_new = storage->size(path) < 0;
    bool saved =
        is_new || (contents_read(&contents, storage, path, error) && find(slot, &contents, error));
    if (saved && !is_new)
        text = text_with_level(&contents, slot->index, level);
    /* A code may stand among words, which the plain text that replaces it does not have. */
    saved =
        saved && (contents.has_code ? output_write(&(Output){.path = path}, storage, text, error)
                                    : storage->write(path, is_new ? level : text, error));
    if (saved && is_new)
        *slot = (Slot){0};
    if (saved)
        slot->hash = level_text_hash(span_of(level));
    contents_free(&contents);
    free(text.items);
    return saved;
}
