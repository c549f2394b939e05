#include "progress/recovery.h"

#include "base/random.h"
#include "progress/level_files.h"

#include <inttypes.h>
#include <stdlib.h>

static const char FOLDER[] = "recovery";
/* The first line is a comment, so the file is still a level. Those of version 1.0 lack it. */
static const char BASE_LINE[] = "; unsaved edits of text ";

uint64_t recovery_base(Buffer saved)
{
    return hash_bytes(0, saved.items, saved.count) | 1;
}

/* How the name of each of a level's recovery files starts. The caller frees it. */
static char *prefix_of(const char *level_path)
{
    return level_path ? string_format("%016" PRIx64, hash_bytes(0, level_path, strlen(level_path)))
                      : string_format("new");
}

static bool take(Recovery *recovery, const Storage *storage, const char *path)
{
    char *lock_path = string_format("%s.lock", path);
    recovery->lock = storage->try_lock(lock_path);
    free(lock_path);
    if (recovery->lock >= 0)
        recovery->path = string_format("%s", path);
    return recovery->lock >= 0;
}

static bool read_edits(Recovery *recovery, const Storage *storage, uint64_t base, DashFile *edits)
{
    Buffer text;
    if (!storage->read(recovery->path, &text, &(Error){0}))
        return false;
    char *level = text.items;
    if (strncmp(level, BASE_LINE, strlen(BASE_LINE)) == 0)
        recovery->base = strtoull(level + strlen(BASE_LINE), &level, 16);
    const Buffer rest = {.items = level, .count = text.count - (size_t)(level - text.items)};
    const bool read = (base == 0 || base == recovery->base) && dash_admit(edits, rest, &(Error){0});
    free(text.items);
    return read;
}

/* A `base` of 0 accepts any. */
static bool find(Recovery *recovery, const Store *store, const char *prefix, uint64_t base,
                 DashFile *edits)
{
    char *folder = store_subfolder(store, FOLDER);
    Paths paths = dash_list(store->storage, folder);
    *recovery = (Recovery){0};
    for (size_t i = paths.count; i-- > 0 && !recovery->path;)
        if (strncmp(file_name(paths.items[i]), prefix, strlen(prefix)) == 0 &&
            take(recovery, store->storage, paths.items[i]) &&
            !read_edits(recovery, store->storage, base, edits))
            recovery_release(recovery, store);
    paths_free(&paths);
    free(folder);
    return recovery->path;
}

bool recovery_find(Recovery *recovery, const Store *store, const char *level_path, DashFile *edits)
{
    char *prefix = prefix_of(level_path);
    const bool found = find(recovery, store, prefix, 0, edits);
    free(prefix);
    return found;
}

bool recovery_find_moved(Recovery *recovery, const Store *store, uint64_t base, DashFile *edits)
{
    return find(recovery, store, "", base, edits);
}

/* Takes the first name that no file has and no editor holds. */
static void start(Recovery *recovery, const Store *store, const char *level_path)
{
    const Storage *storage = store->storage;
    char *folder = store_subfolder(store, FOLDER), *prefix = prefix_of(level_path);
    for (int number = 1; number <= RECOVERY_MAX_FILES && !recovery->path; number++) {
        char *path = string_format("%s%s-%02d.dash", folder, prefix, number);
        if (storage->stamp(path) == 0)
            take(recovery, storage, path);
        free(path);
    }
    free(prefix);
    free(folder);
}

bool recovery_write(Recovery *recovery, const Store *store, const char *level_path, Buffer text,
                    Error *error)
{
    if (!store->folder)
        return true;
    if (!recovery->path)
        start(recovery, store, level_path);
    if (!recovery->path)
        return error_set(error, 0, "cannot make a file in the recovery folder");
    Buffer marked = {0};
    buffer_printf(&marked, "%s%016" PRIx64 "\n", BASE_LINE, recovery->base);
    buffer_append(&marked, text.items, text.count);
    const bool written = store->storage->write(recovery->path, marked, error);
    free(marked.items);
    return written;
}

void recovery_release(Recovery *recovery, const Store *store)
{
    if (recovery->path) {
        char *lock_path = string_format("%s.lock", recovery->path);
        store->storage->remove(lock_path, &(Error){0});
        store->storage->unlock(recovery->lock);
        free(lock_path);
    }
    free(recovery->path);
    *recovery = (Recovery){0};
}

void recovery_remove(Recovery *recovery, const Store *store)
{
    if (recovery->path)
        store->storage->remove(recovery->path, &(Error){0});
    recovery_release(recovery, store);
}
