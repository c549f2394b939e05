#include "platform/files.h"

#include "base/random.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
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
    const bool too_big = fstat(fileno(stream), &facts) == 0 && facts.st_size > DASH_MAX_BYTES;
    /* A pipe has no size to ask for. */
    while (!too_big && !feof(stream) && text->count <= DASH_MAX_BYTES) {
        LIST_RESERVE(*text, READ_STEP + 1);
        text->count += fread(text->items + text->count, 1, READ_STEP, stream);
        if (ferror(stream))
            return fail(error, "read it");
    }
    buffer_append(text, "", 0);
    return (!too_big && text->count <= DASH_MAX_BYTES) ||
           error_set(error, 0, "the file is past the limit of %d MiB", DASH_MAX_BYTES >> 20);
}

bool file_read(const char *path, Buffer *text, Error *error)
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

static bool write_stream(const char *path, Buffer text, bool sync)
{
    FILE *stream = fopen(path, "wb");
    if (!stream)
        return false;
    const bool written = fwrite(text.items, 1, text.count, stream) == text.count &&
                         fflush(stream) == 0 && (!sync || fsync(fileno(stream)) == 0);
    return fclose(stream) == 0 && written;
}

bool file_write(const char *path, Buffer text, Error *error)
{
    if (text.count > DASH_MAX_BYTES) /* file_read would refuse it */
        return error_set(error, 0, "it would pass the limit of %d MiB", DASH_MAX_BYTES >> 20);
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) /* /dev/stdout must be written to, not replaced */
        return write_stream(path, text, false) || fail(error, "write it");
    if (exists && access(path, W_OK) != 0)
        return fail(error, "write it");

    char *real = realpath(path, NULL); /* a link goes on pointing at the file */
    char *aside = string_format("%s.%ld.part", real ? real : path, (long)getpid());
    const bool written = write_stream(aside, text, true) &&
                         (!exists || chmod(aside, old.st_mode & 0777) == 0) &&
                         rename(aside, real ? real : path) == 0;
    if (!written) {
        fail(error, "write it");
        remove(aside);
    }
    free(aside);
    free(real);
    return written;
}

uint64_t file_stamp(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return 0;
    const uint64_t time = hash_int((uint64_t)facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec);
    return hash_int(hash_int(time, facts.st_size), (int64_t)facts.st_ino) | 1;
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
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

bool dash_load(DashFile *file, const char *path, Error *error)
{
    *file = (DashFile){0};
    Buffer text;
    const bool loaded =
        file_read(path, &text, error) && dash_read(file, text.items, text.count, error);
    free(text.items);
    return loaded;
}

bool dash_save(const DashFile *file, const char *path, Error *error)
{
    const Buffer text = dash_write(file);
    const bool saved = file_write(path, text, error);
    free(text.items);
    return saved;
}

int file_lock(const char *path, Error *error)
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

void file_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

char *folder_of_assets(void)
{
    char *base = SDL_GetBasePath();
    char *built = string_format("%sassets/", base ? base : "");
    char *installed = string_format("%s" INSTALLED_ASSETS "/", base ? base : "");
    SDL_free(base);
    const bool is_installed = file_stamp(built) == 0 && file_stamp(installed) != 0;
    free(is_installed ? built : installed);
    return is_installed ? installed : built;
}

char *folder_of_user_data(void)
{
    /* The XDG rules say to ignore a path that is empty or relative, but SDL would use it. */
    static const char *const NAMES[] = {"XDG_DATA_HOME", "HOME"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *value = getenv(NAMES[i]);
        if (value && value[0] != '/')
            unsetenv(NAMES[i]);
    }
    char *found = SDL_GetPrefPath(NULL, "coindash");
    char *folder = found ? string_format("%s", found) : NULL;
    SDL_free(found);
    return folder;
}

char *folder_inside(const char *parent, const char *name)
{
    char *folder = string_format("%s%s/", parent, name);
    mkdir(folder, 0777); /* if this fails, so will whatever uses the folder, and say why */
    return folder;
}

static int is_level(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && SDL_strcasecmp(dot, ".dash") == 0;
}

Paths folder_list_levels(const char *folder)
{
    Paths paths = {0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_level, alphasort);
    for (int i = 0; i < count; i++) {
        LIST_PUSH(paths, string_format("%s%s", folder, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return paths;
}

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
    *paths = (Paths){0};
}

bool file_is_standard_output(const char *path)
{
    struct stat file, output;
    return stat(path, &file) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           file.st_dev == output.st_dev && file.st_ino == output.st_ino;
}

bool errors_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}
