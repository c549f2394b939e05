#include "progress/user_levels.h"

#include "progress/level_files.h"
#include "progress/natural_order.h"

#include <stdlib.h>

enum { STEM_BYTES = 64 };

char *user_levels_folder(const Store *store)
{
    return store_subfolder(store, "levels");
}

static int by_name(const void *a, const void *b)
{
    return natural_compare(file_name(*(char *const *)a), file_name(*(char *const *)b));
}

Paths user_levels_list(const Storage *storage, const char *folder)
{
    const Paths paths = dash_list(storage, folder);
    if (paths.count > 0)
        qsort(paths.items, paths.count, sizeof *paths.items, by_name);
    return paths;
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
    return stem;
}

char *user_levels_new_path(const Store *store, const char *name, Error *error)
{
    char *folder = user_levels_folder(store);
    if (!folder) {
        error_set(error, 0, "there is no home folder");
        return NULL;
    }
    const Buffer stem = stem_of(name);
    char *path = string_format("%s%s.dash", folder, stem.items);
    for (int number = 2; store->storage->stamp(path) != 0; number++) {
        free(path);
        path = string_format("%s%s-%d.dash", folder, stem.items, number);
    }
    free(stem.items);
    free(folder);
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
