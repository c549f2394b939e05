#include "progress/pack_edit.h"

#include "progress/user_levels.h"

#include <assert.h>
#include <stdlib.h>

typedef LIST(Span) Texts;

static Texts texts_of(const Pack *pack)
{
    Texts texts = {0};
    for (size_t i = 0; i < pack->levels.count; i++)
        LIST_PUSH(texts, pack->levels.items[i].part.text);
    return texts;
}

static bool is_as_read(const Pack *pack, Error *error)
{
    return !pack_has_changed(pack, 0, 0) || error_set(error, 0, "another program has changed it");
}

/* The pack's name stands once, in its first level. */
static Buffer join(Texts texts, const char *name)
{
    Buffer text = {0};
    for (size_t i = 0; i < texts.count; i++) {
        const Buffer bare = level_text_with(texts.items[i], "pack", (Span){0});
        const Buffer named =
            i == 0 ? level_text_with(span_of(bare), "pack", span_of_string(name)) : (Buffer){0};
        parts_append(&text, span_of(i == 0 ? named : bare));
        free(bare.items);
        free(named.items);
    }
    return text;
}

/* Frees the list of texts. */
static bool rewrite(Pack *pack, Texts texts, const char *name, Error *error)
{
    assert(pack->kind == PACK_FILE);
    const Buffer text = join(texts, name);
    Pack fresh = {.storage = pack->storage, .kind = PACK_FILE};
    if (texts.count > 0) {
        fresh = pack_of_text(pack->storage, pack->path, text);
    } else {
        fresh.path = string_format("%s", pack->path);
        fresh.name = string_format("%s", name);
    }
    bool done = is_as_read(pack, error);
    if (done && fresh.levels.count != texts.count)
        done = error_set(error, 0, "%s",
                         fresh.levels.items[0].fault ? fresh.levels.items[0].fault->message
                                                     : "its levels would run into each other");
    if (done && texts.count > 0)
        done = pack->storage->write(pack->path, text, error);
    else if (done && pack->levels.count > 0)
        done = pack->storage->remove(pack->path, error);

    fresh.stamp = pack->storage->stamp(pack->path);
    for (size_t i = 0; i < fresh.levels.count; i++)
        fresh.levels.items[i].stamp = fresh.stamp;
    pack_free(done ? pack : &fresh);
    if (done)
        *pack = fresh;
    free(text.items);
    free(texts.items);
    return done;
}

bool pack_new(Pack *pack, const Store *store, const char *name, Error *error)
{
    char *path = user_levels_new_path(store, name, error);
    *pack = (Pack){0};
    if (path)
        *pack = (Pack){.storage = store->storage,
                       .kind = PACK_FILE,
                       .path = path,
                       .name = string_format("%s", name)};
    return path;
}

bool pack_gather(Pack *pack, const Store *store, Pack *folder, Error *error)
{
    for (size_t i = 0; i < folder->levels.count; i++) {
        const PackLevel *level = &folder->levels.items[i];
        if (!level->key.text[0] && !pack_level(folder, i, error))
            return false;
    }
    if (pack_new(pack, store, folder->name, error) &&
        rewrite(pack, texts_of(folder), folder->name, error))
        return true;
    pack_free(pack);
    return false;
}

bool pack_rename(Pack *pack, const char *name, Error *error)
{
    assert(name[0]);
    return rewrite(pack, texts_of(pack), name, error);
}

bool pack_sign(Pack *pack, const char *author, Error *error)
{
    Texts texts = texts_of(pack);
    Span old = span_of_string(pack->author ? pack->author : "");
    for (size_t i = 0; i < texts.count && author[0]; i++)
        old.size *= level_text_get(texts.items[i], "author").size > 0;
    Paths copies = {0};
    for (size_t i = 0; i < texts.count; i++) {
        const Span own = level_text_get(texts.items[i], "author");
        if (own.size != old.size || memcmp(own.at, old.at, old.size) != 0)
            continue;
        const Buffer copy = level_text_with(texts.items[i], "author", span_of_string(author));
        LIST_PUSH(copies, copy.items);
        texts.items[i] = span_of(copy);
    }
    const bool done = rewrite(pack, texts, pack->name, error);
    paths_free(&copies);
    return done;
}

bool pack_move(Pack *pack, size_t from, size_t to, Error *error)
{
    assert(from < pack->levels.count && to < pack->levels.count);
    Texts texts = {0};
    for (size_t i = 0, next = 0; i < pack->levels.count; i++) {
        next += i != to && next == from;
        LIST_PUSH(texts, pack->levels.items[i == to ? from : next++].part.text);
    }
    return rewrite(pack, texts, pack->name, error);
}

bool pack_take_in(Pack *pack, Pack *lone, Error *error)
{
    assert(lone->kind == PACK_LONE_LEVEL);
    if (!pack_level(lone, 0, error) || !is_as_read(lone, error))
        return false;
    Texts texts = texts_of(pack);
    LIST_PUSH(texts, lone->levels.items[0].part.text);
    if (!rewrite(pack, texts, pack->name, error))
        return false;
    pack_delete(lone, &(Error){0}); /* if this fails, the level is in both, which harms nothing */
    return true;
}

bool pack_copy_out(const Pack *pack, const Store *store, size_t index, Error *error)
{
    const Span level = pack->levels.items[index].part.text, name = level_text_get(level, "name");
    Buffer text = level_text_with(level, "pack", (Span){0});
    if (text.count > 2 && strcmp(text.items + text.count - 2, "\n\n") == 0)
        text.count--; /* that blank line only parted it from the next level */
    char *stem = string_format("%.*s", (int)name.size, name.at);
    char *path = user_levels_add(store, stem[0] ? stem : pack->name, text, error);
    const bool copied = path;
    free(path);
    free(stem);
    free(text.items);
    return copied;
}

bool pack_take_out(Pack *pack, const Store *store, size_t index, Error *error)
{
    if (!is_as_read(pack, error) || !pack_copy_out(pack, store, index, error))
        return false;
    Texts texts = {0};
    for (size_t i = 0; i < pack->levels.count; i++)
        if (i != index)
            LIST_PUSH(texts, pack->levels.items[i].part.text);
    return rewrite(pack, texts, pack->name, error);
}

bool pack_delete(const Pack *pack, Error *error)
{
    return is_as_read(pack, error) && pack->storage->remove(pack->path, error);
}
