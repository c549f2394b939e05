/* The disk, in a browser. web/page/files.js says where each folder really is. */
#include "platform/system.h"
#include "platform/web/page.h"

#include <stdlib.h>
#include <string.h>

static int64_t file_size(const char *path)
{
    return page_file_size(path);
}

static uint64_t file_stamp(const char *path)
{
    return page_file_stamp(path);
}

static bool file_read(const char *path, Buffer *bytes, Error *error)
{
    *bytes = (Buffer){0};
    const int64_t size = file_size(path);
    if (size < 0)
        return error_set(error, 0, "cannot read it: there is no such file");
    if (size > MAX_FILE_BYTES)
        return error_set(error, 0, "the file is past the limit of %d MiB", MAX_FILE_BYTES >> 20);
    LIST_RESERVE(*bytes, (size_t)size + 1);
    page_file_read(path, bytes->items);
    bytes->count = (size_t)size;
    bytes->items[size] = '\0';
    return true;
}

static bool file_write(const char *path, Buffer bytes, Error *error)
{
    return page_file_write(path, bytes.items, bytes.count) ||
           error_set(error, 0, "the browser's storage is full");
}

static bool file_remove(const char *path, Error *error)
{
    if (file_size(path) < 0)
        return error_set(error, 0, "cannot delete it: there is no such file");
    page_file_remove(path);
    return true;
}

static bool file_rename(const char *from, const char *to, Error *error)
{
    if (file_size(from) < 0)
        return error_set(error, 0, "cannot move it: there is no such file");
    return page_file_rename(from, to) || error_set(error, 0, "the browser's storage is full");
}

static Paths folder_list(const char *folder)
{
    Paths paths = {0};
    char *names = page_folder_list(folder);
    for (const char *name = strtok(names, "/"); name; name = strtok(NULL, "/"))
        LIST_PUSH(paths, string_format("%s%s", folder, name));
    free(names);
    return paths;
}

/* A folder exists for as long as it has a file. */
static void folder_make(const char *folder)
{
    (void)folder;
}

/* A tab cannot wait for another. It need not, since a save is over within one frame, and only the
 * tab that is being played has anything to save. */
static int file_lock(const char *path, Error *error)
{
    (void)path, (void)error;
    return 0;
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
                      .try_lock = page_lock_take,
                      .unlock = page_lock_release};

char *file_full_path(const char *path)
{
    return string_format("%s", path);
}

char *folder_of_assets(void)
{
    return string_format("assets/");
}

char *folder_of_user_data(void)
{
    return string_format("coindash/");
}
