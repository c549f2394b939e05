/* Files, on Linux, macOS and the BSDs. */
#define _GNU_SOURCE      /* NOLINT: it is the C library's name, and brings O_TMPFILE */
#define _DARWIN_C_SOURCE /* NOLINT: likewise, for flock and F_BARRIERFSYNC on macOS */
#include "base/random.h"
#include "platform/desktop/native.h"
#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MAX_LINKS = 40 };

EntryFacts native_facts(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return (EntryFacts){.kind = ENTRY_MISSING};
    /* A deleted file can still be reached as /dev/fd/N, but has no name to replace. */
    const bool is_file = S_ISREG(facts.st_mode) && facts.st_nlink > 0;
    const uint64_t time = hash_int((uint64_t)facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec);
    return (EntryFacts){.kind = is_file                  ? ENTRY_FILE
                                : S_ISDIR(facts.st_mode) ? ENTRY_FOLDER
                                                         : ENTRY_STREAM,
                        .size = facts.st_size,
                        .stamp = hash_int(hash_int(time, facts.st_size), (int64_t)facts.st_ino)};
}

FILE *native_open(const char *path, bool writing)
{
    return fopen(path, writing ? "wb" : "rb");
}

bool native_remove(const char *path)
{
    return remove(path) == 0;
}

bool native_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

/* The XDG rules ask that the folders of a user's data be private. */
bool native_make_folder(const char *folder)
{
    return mkdir(folder, 0700) == 0;
}

Paths native_names(const char *folder)
{
    Paths names = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return names;
    for (const struct dirent *entry; (entry = readdir(entries));)
        LIST_PUSH(names, string_format("%s", entry->d_name));
    closedir(entries);
    return names;
}

char *file_full_path(const char *path)
{
    char *folder = folder_of(path), *real = realpath(folder, NULL);
    char *full = real ? string_format("%s/%s", real, file_name(path)) : string_format("%s", path);
    free(real);
    free(folder);
    return full;
}

/* Unlike realpath, this finds where a link leads even if nothing is there yet. */
char *native_follow_links(const char *path)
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
#ifdef F_BARRIERFSYNC /* after macOS's fsync, a drive may still write the new name first */
    if (fcntl(file, F_BARRIERFSYNC) == 0)
        return true;
#endif
    return fsync(file) == 0;
}

static mode_t mode_of(const struct stat *old)
{
    return old ? old->st_mode & 0777 : 0666;
}

/* A file that gets its name only once it is whole leaves nothing behind if the process is killed.
 * Only Linux has such files, and not on every file system. */
static bool write_unnamed(const char *part, Buffer bytes, const struct stat *old)
{
#ifdef O_TMPFILE
    char *folder = folder_of(part);
    const int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode_of(old));
    free(folder);
    if (file < 0)
        return false;
    char *handle = string_format("/proc/self/fd/%d", file);
    const bool written =
        fill(file, bytes, old) && linkat(AT_FDCWD, handle, AT_FDCWD, part, AT_SYMLINK_FOLLOW) == 0;
    free(handle);
    return close(file) == 0 && written;
#else
    (void)part, (void)bytes, (void)old;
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

bool native_write_part(const char *part, const char *path, Buffer bytes)
{
    struct stat facts;
    const struct stat *old = stat(path, &facts) == 0 ? &facts : NULL;
    if (old ? access(path, W_OK) != 0 : errno != ENOENT)
        return false;
    return write_unnamed(part, bytes, old) || write_named(part, bytes, old);
}

/* A file system without locks is no reason not to save, so only a rival holder is a failure. */
int native_lock(const char *path)
{
    const int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return lock;
    close(lock);
    errno = EWOULDBLOCK;
    return -1;
}

void native_unlock(int lock)
{
    close(lock);
}
