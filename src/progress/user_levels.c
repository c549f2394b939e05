#include "progress/user_levels.h"

#include "progress/level_files.h"
#include "progress/natural_order.h"

#include <stdlib.h>

enum { STEM_BYTES = 64, MAX_DEPTH = 3 };
static const char FOLDER[] = "levels";

char *user_levels_folder(const Store *store)
{
    return store_subfolder(store, FOLDER);
}

static int by_name(const void *a, const void *b)
{
    return natural_compare(*(char *const *)a, *(char *const *)b);
}

static Paths sorted(Paths paths)
{
    if (paths.count > 0)
        qsort(paths.items, paths.count, sizeof *paths.items, by_name);
    return paths;
}

/* The folder's .dash files, and whatever else in it is no file and so may be a folder. */
static Paths files_and_folders(const Storage *storage, const char *folder)
{
    Paths all = folder ? storage->list(folder) : (Paths){0}, found = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (path_is_dash(all.items[i]))
            LIST_PUSH(found, string_format("%s", all.items[i]));
        else if (storage->size(all.items[i]) < 0)
            LIST_PUSH(found, string_format("%s/", all.items[i]));
    }
    paths_free(&all);
    return found;
}

/* The limit on depth also ends the search where links make a loop of folders. */
Paths user_levels_list(const Storage *storage, const char *folder)
{
    Paths levels = {0}, paths = files_and_folders(storage, folder);
    for (int depth = 1; paths.count > 0; depth++) {
        Paths deeper = {0};
        for (size_t i = 0; i < paths.count; i++) {
            const bool is_file = file_name(paths.items[i])[0];
            const Paths inner =
                files_and_folders(storage, is_file || depth == MAX_DEPTH ? NULL : paths.items[i]);
            for (size_t k = 0; k < inner.count; k++)
                LIST_PUSH(deeper, inner.items[k]);
            free(inner.items);
            if (is_file)
                LIST_PUSH(levels, paths.items[i]);
            else
                free(paths.items[i]);
        }
        free(paths.items);
        paths = deeper;
    }
    return sorted(levels);
}

Paths user_levels_entries(const Storage *storage, const char *folder)
{
    Paths paths = files_and_folders(storage, folder);
    size_t kept = 0;
    for (size_t i = 0; i < paths.count; i++) {
        const bool is_file = file_name(paths.items[i])[0];
        Paths inner = user_levels_list(storage, is_file ? NULL : paths.items[i]);
        if (is_file || inner.count > 0)
            paths.items[kept++] = paths.items[i];
        else
            free(paths.items[i]);
        paths_free(&inner);
    }
    paths.count = kept;
    return sorted(paths);
}

bool file_name_is_device(const char *name)
{
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const PORT_NUMBERS[] = {"0", "1", "2", "3", "4", "5", "6",
                                               "7", "8", "9", "¹", "²", "³"};
    Span stem = {name, strcspn(name, ".")};
    while (stem.size > 0 && name[stem.size - 1] == ' ')
        stem.size--;
    const bool is_port =
        stem.size > 3 && (span_is((Span){name, 3}, "com") || span_is((Span){name, 3}, "lpt"));
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(DEVICES); i++)
        found |= span_is(stem, DEVICES[i]);
    for (size_t i = 0; is_port && i < COUNT_OF(PORT_NUMBERS); i++)
        found |= span_is((Span){name + 3, stem.size - 3}, PORT_NUMBERS[i]);
    return found;
}

/* Letters of any script stay. Everything else that a file system or a shell could take for more
 * than a letter becomes a hyphen. */
static Buffer stem_of(const char *name)
{
    char *start = string_format("%.*s", STEM_BYTES - 1, name);
    string_make_printable(start); /* which also rubs out a character that was cut in half */
    Buffer stem = {0};
    bool gap = false;
    for (const char *c = start; *c; c++) {
        const char lower = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        const bool kept =
            lower & 0x80 || (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9');
        if (kept)
            buffer_printf(&stem, "%s%c", gap && stem.count > 0 ? "-" : "", lower);
        gap = !kept;
    }
    free(start);
    if (stem.count == 0)
        buffer_printf(&stem, "level");
    else if (file_name_is_device(stem.items))
        buffer_printf(&stem, "-level");
    return stem;
}

char *user_levels_file_name(const char *name)
{
    Buffer stem = stem_of(name);
    buffer_printf(&stem, ".dash");
    return stem.items;
}

char *user_levels_new_path(const Store *store, const char *name, Error *error)
{
    const Buffer stem = stem_of(name);
    char *path = store_new_path(store, FOLDER, stem.items, "dash", error);
    free(stem.items);
    return path;
}

/* Only a file of the same size is read, and only so much in all: a twin that is missed costs no
 * more than a second copy. */
static char *find_twin(const Store *store, Buffer wanted)
{
    char *folder = user_levels_folder(store), *found = NULL;
    Paths paths = dash_list(store->storage, folder);
    size_t bytes_read = 0;
    for (size_t i = 0; !found && i < paths.count && bytes_read < MAX_FILE_BYTES; i++) {
        if (store->storage->size(paths.items[i]) != (int64_t)wanted.count)
            continue;
        bytes_read += wanted.count;
        Buffer text;
        Error error;
        if (store->storage->read(paths.items[i], &text, &error) && buffer_equals(text, wanted))
            found = string_format("%s", paths.items[i]);
        free(text.items);
    }
    paths_free(&paths);
    free(folder);
    return found;
}

char *user_levels_add(const Store *store, const char *name, Buffer text, Error *error)
{
    char *path = find_twin(store, text);
    if (path)
        return path;
    path = user_levels_new_path(store, name, error);
    if (path && store->storage->write(path, text, error))
        return path;
    free(path);
    return NULL;
}
