#define _GNU_SOURCE /* NOLINT: it is the C library's name, and brings O_TMPFILE */
#include "platform/posix/replace.h"

#include "base/storage.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

static char *folder_of(const char *path)
{
    const int size = (int)(file_name(path) - path);
    return size > 0 ? string_format("%.*s", size, path) : string_format("./");
}

/* Unlike realpath, this finds where a link leads even if nothing is there yet. */
static char *follow_links(const char *path)
{
    char *end = string_format("%s", path), target[PATH_MAX];
    ssize_t size;
    for (int i = 0; i < MAX_LINKS && (size = readlink(end, target, sizeof target)) > 0; i++) {
        const int folder_size = target[0] == '/' ? 0 : (int)(file_name(end) - end);
        char *next = string_format("%.*s%.*s", folder_size, end, (int)size, target);
        free(end);
        end = next;
    }
    return end;
}

static bool fill(int file, Buffer bytes, const struct stat *old)
{
    if (old) /* some file systems refuse this, which is no reason not to save */
        (void)fchmod(file, old->st_mode & 0777);
    for (size_t done = 0; done < bytes.count;) {
        const ssize_t size = write(file, bytes.items + done, bytes.count - done);
        if (size < 0 && errno != EINTR)
            return false;
        done += size > 0 ? (size_t)size : 0;
    }
    return fsync(file) == 0;
}

static mode_t mode_of(const struct stat *old)
{
    return old ? old->st_mode & 0777 : 0666;
}

/* A file that gets its name only once it is whole leaves nothing behind if the process is killed.
 * Only Linux has such files, and not on every file system. */
static bool write_unnamed(const char *folder, const char *part, Buffer bytes,
                          const struct stat *old)
{
#ifdef O_TMPFILE
    const int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode_of(old));
    if (file < 0)
        return false;
    char *handle = string_format("/proc/self/fd/%d", file);
    const bool written =
        fill(file, bytes, old) && linkat(AT_FDCWD, handle, AT_FDCWD, part, AT_SYMLINK_FOLLOW) == 0;
    free(handle);
    return close(file) == 0 && written;
#else
    (void)folder, (void)part, (void)bytes, (void)old;
    return false;
#endif
}

static bool write_named(const char *part, Buffer bytes, const struct stat *old)
{
    unlink(part); /* a dead process may have had this one's number */
    const int file = open(part, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode_of(old));
    if (file < 0)
        return false;
    const bool written = fill(file, bytes, old);
    return close(file) == 0 && written;
}

bool replace_file(const char *path, Buffer bytes)
{
    struct stat facts;
    const struct stat *old = stat(path, &facts) == 0 ? &facts : NULL;
    if (old ? access(path, W_OK) != 0 : errno != ENOENT)
        return false;

    char *real = follow_links(path), *folder = folder_of(real);
    char *part = string_format("%s.%ld.part", real, (long)getpid());
    const bool written =
        (write_unnamed(folder, part, bytes, old) || write_named(part, bytes, old)) &&
        rename(part, real) == 0;
    const int cause = errno;
    if (written)
        replace_clear_leftovers(folder, file_name(real));
    else
        unlink(part);
    free(part);
    free(folder);
    free(real);
    errno = cause;
    return written;
}

/* The NAME of a NAME.PID.part whose process has ended, for the caller to free; otherwise NULL. */
static char *name_of_leftover(const char *entry)
{
    const char *ending = strrchr(entry, '.');
    if (!ending || strcmp(ending, ".part") != 0)
        return NULL;
    const char *digits = ending;
    while (digits > entry && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    const long process = strtol(digits, NULL, 10);
    if (digits == entry || digits[-1] != '.' || process <= 0 || process >= INT_MAX)
        return NULL;
    const bool ended = kill((pid_t)process, 0) != 0 && errno == ESRCH; /* 0 sends no signal */
    return ended ? string_format("%.*s", (int)(digits - 1 - entry), entry) : NULL;
}

void replace_clear_leftovers(const char *folder, const char *name)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        char *owner = name_of_leftover(entry->d_name);
        if (owner && (!name || strcmp(owner, name) == 0) &&
            faccessat(dirfd(entries), owner, F_OK, 0) == 0)
            unlinkat(dirfd(entries), entry->d_name, 0);
        free(owner);
    }
    closedir(entries);
}
