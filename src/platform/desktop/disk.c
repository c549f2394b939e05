/* DISK, the Storage of real files, as far as it is the same on every system. */
#include "platform/desktop/native.h"
#include "platform/desktop/replace.h"
#include "platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { READ_STEP = 1 << 16, LOCK_TRIES = 200, LOCK_WAIT_NS = 5000000 };

static bool fail(Error *error, const char *doing)
{
    return error_set(error, 0, "cannot %s: %s", doing, strerror(errno));
}

static bool refuse_size(Error *error)
{
    return error_set(error, 0, "the file is past the limit of %d MiB", MAX_FILE_BYTES >> 20);
}

/* A pipe has no size to ask for, so the limit is also kept while reading. */
static bool read_stream(FILE *stream, Buffer *text, Error *error)
{
    while (!feof(stream) && text->count <= MAX_FILE_BYTES) {
        LIST_RESERVE(*text, READ_STEP + 1);
        text->count += fread(text->items + text->count, 1, READ_STEP, stream);
        if (ferror(stream))
            return fail(error, "read it");
    }
    buffer_append(text, "", 0);
    return text->count <= MAX_FILE_BYTES || refuse_size(error);
}

static bool read_path(const char *path, bool may_wait, Buffer *text, Error *error)
{
    *text = (Buffer){0};
    const EntryFacts facts = native_facts(path);
    if (facts.kind == ENTRY_STREAM && !may_wait)
        return error_set(error, 0, "cannot read it: it is a pipe or a device, not a file");
    if (facts.kind == ENTRY_FOLDER) {
        errno = EISDIR;
        return fail(error, "read it");
    }
    if (facts.size > MAX_FILE_BYTES)
        return refuse_size(error);
    FILE *stream = native_open(path, false);
    if (!stream)
        return fail(error, "read it");
    const bool read = read_stream(stream, text, error);
    fclose(stream);
    if (!read) {
        free(text->items);
        *text = (Buffer){0};
    }
    return read;
}

bool file_read_waiting(const char *path, Buffer *text, Error *error)
{
    return read_path(path, true, text, error);
}

static bool file_read(const char *path, Buffer *text, Error *error)
{
    return read_path(path, false, text, error);
}

static bool write_stream(const char *path, Buffer text)
{
    FILE *stream = native_open(path, true);
    if (!stream)
        return false;
    const bool written = fwrite(text.items, 1, text.count, stream) == text.count;
    return fclose(stream) == 0 && written;
}

static bool file_write(const char *path, Buffer text, Error *error)
{
    if (text.count > MAX_FILE_BYTES) /* file_read would refuse it */
        return error_set(error, 0, "it would pass the limit of %d MiB", MAX_FILE_BYTES >> 20);
    const EntryFacts facts = native_facts(path);
    if (facts.kind == ENTRY_FOLDER) {
        errno = EISDIR;
        return fail(error, "write it");
    }
    return (facts.kind == ENTRY_STREAM ? write_stream(path, text) : replace_file(path, text)) ||
           fail(error, "write it");
}

static int64_t file_size(const char *path)
{
    const EntryFacts facts = native_facts(path);
    return facts.kind == ENTRY_FILE ? facts.size : -1;
}

static uint64_t file_stamp(const char *path)
{
    const EntryFacts facts = native_facts(path);
    return facts.kind == ENTRY_MISSING ? 0 : facts.stamp | 1;
}

static int file_lock(const char *path, Error *error)
{
    for (int try = 0; try < LOCK_TRIES; try++) {
        const int lock = native_lock(path);
        if (lock >= 0)
            return lock;
        if (errno != EWOULDBLOCK) {
            fail(error, "write it");
            return -1;
        }
        time_sleep_ns(LOCK_WAIT_NS);
    }
    error_set(error, 0, "another Coin Dash is still writing it");
    return -1;
}

static void file_unlock(int lock)
{
    if (lock >= 0)
        native_unlock(lock);
}

static bool file_remove(const char *path, Error *error)
{
    return native_remove(path) || fail(error, "delete it");
}

static bool file_rename(const char *from, const char *to, Error *error)
{
    return native_rename(from, to) || fail(error, "move it");
}

static void folder_make(const char *folder)
{
    if (!native_make_folder(folder))
        replace_clear_leftovers(folder, NULL);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static Paths folder_list(const char *folder)
{
    Paths names = native_names(folder), paths = {0};
    for (size_t i = 0; i < names.count; i++)
        if (names.items[i][0] != '.')
            LIST_PUSH(paths, string_format("%s%s", folder, names.items[i]));
    paths_free(&names);
    if (paths.count > 0)
        qsort(paths.items, paths.count, sizeof *paths.items, by_name);
    return paths;
}

const Storage DISK = {.read = file_read,
                      .write = file_write,
                      .remove = file_remove,
                      .rename = file_rename,
                      .stamp = file_stamp,
                      .size = file_size,
                      .list = folder_list,
                      .make_folder = folder_make,
                      .lock = file_lock,
                      .try_lock = native_lock,
                      .unlock = file_unlock};
