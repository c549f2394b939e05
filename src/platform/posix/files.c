/* The disk, on Linux, macOS and the BSDs. */
#include "platform/system.h"

#include "base/random.h"
#include "platform/posix/replace.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { READ_STEP = 1 << 16, LOCK_TRIES = 200, LOCK_WAIT_MS = 5 };

static bool fail(Error *error, const char *doing)
{
    return error_set(error, 0, "cannot %s: %s", doing, strerror(errno));
}

static bool read_stream(FILE *stream, Buffer *text, Error *error)
{
    struct stat facts;
    const bool too_big = fstat(fileno(stream), &facts) == 0 && facts.st_size > MAX_FILE_BYTES;
    /* A pipe has no size to ask for. */
    while (!too_big && !feof(stream) && text->count <= MAX_FILE_BYTES) {
        LIST_RESERVE(*text, READ_STEP + 1);
        text->count += fread(text->items + text->count, 1, READ_STEP, stream);
        if (ferror(stream))
            return fail(error, "read it");
    }
    buffer_append(text, "", 0);
    return (!too_big && text->count <= MAX_FILE_BYTES) ||
           error_set(error, 0, "the file is past the limit of %d MiB", MAX_FILE_BYTES >> 20);
}

bool file_read_waiting(const char *path, Buffer *text, Error *error)
{
    *text = (Buffer){0};
    FILE *stream = fopen(path, "rb");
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

static bool file_is_stream(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode);
}

static bool file_read(const char *path, Buffer *text, Error *error)
{
    *text = (Buffer){0};
    if (file_is_stream(path))
        return error_set(error, 0, "cannot read it: it is a pipe or a device, not a file");
    return file_read_waiting(path, text, error);
}

static bool write_stream(const char *path, Buffer text)
{
    FILE *stream = fopen(path, "wb");
    if (!stream)
        return false;
    const bool written = fwrite(text.items, 1, text.count, stream) == text.count;
    return fclose(stream) == 0 && written;
}

static int64_t file_size(const char *path)
{
    struct stat facts;
    /* A deleted file can still be reached as /dev/fd/N, but has no name to replace. */
    const bool regular = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_nlink > 0;
    return regular ? facts.st_size : -1;
}

static bool file_write(const char *path, Buffer text, Error *error)
{
    if (text.count > MAX_FILE_BYTES) /* file_read would refuse it */
        return error_set(error, 0, "it would pass the limit of %d MiB", MAX_FILE_BYTES >> 20);
    const bool in_place = access(path, F_OK) == 0 && file_size(path) < 0;
    return (in_place ? write_stream(path, text) : replace_file(path, text)) ||
           fail(error, "write it");
}

static uint64_t file_stamp(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return 0;
    const uint64_t time = hash_int((uint64_t)facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec);
    return hash_int(hash_int(time, facts.st_size), (int64_t)facts.st_ino) | 1;
}

char *file_full_path(const char *path)
{
    char *folder = string_format("%.*s.", (int)(file_name(path) - path), path);
    char *real = realpath(folder, NULL);
    char *full = real ? string_format("%s/%s", real, file_name(path)) : string_format("%s", path);
    free(real);
    free(folder);
    return full;
}

static void file_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

static int file_lock(const char *path, Error *error)
{
    const int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    for (int try = 0; lock >= 0 && try < LOCK_TRIES; try++) {
        /* A file system without locks is no reason not to save. */
        if (lockf(lock, F_TLOCK, 0) == 0 || (errno != EACCES && errno != EAGAIN))
            return lock;
        SDL_Delay(LOCK_WAIT_MS);
    }
    if (lock < 0)
        fail(error, "write it");
    else
        error_set(error, 0, "another Coin Dash is still writing it");
    file_unlock(lock);
    return -1;
}

/* Unlike lockf, flock also keeps out a second holder in the same process. */
static int file_try_lock(const char *path)
{
    const int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return lock;
    close(lock);
    return -1;
}

static bool file_remove(const char *path, Error *error)
{
    return remove(path) == 0 || fail(error, "delete it");
}

static bool file_rename(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || fail(error, "move it");
}

static void folder_make(const char *folder)
{
    if (mkdir(folder, 0777) != 0)
        replace_clear_leftovers(folder, NULL);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static Paths folder_list(const char *folder)
{
    Paths paths = {0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, alphasort);
    for (int i = 0; i < count; i++) {
        LIST_PUSH(paths, string_format("%s%s", folder, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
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
                      .try_lock = file_try_lock,
                      .unlock = file_unlock};
