/* Files, on Windows. */
#include "base/random.h"
#include "platform/desktop/native.h"
#include "platform/system.h"
#include "platform/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { RENAME_TRIES = 50, RENAME_WAIT_MS = 10 };

/* Windows has no such file, but the manual's pipelines are to work there too. */
static const char STANDARD_INPUT[] = "/dev/stdin";

/* Opens a file or folder, and leaves others free to read, write or delete it. NULL on failure. */
static HANDLE open_handle(const char *path, DWORD access, DWORD creation)
{
    wchar_t *wide = wide_path(path);
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const bool opened = succeeded(file != INVALID_HANDLE_VALUE);
    free(wide);
    return opened ? file : NULL;
}

/* Names such as NUL and CON are devices in every folder. Opening a pipe only to ask what it is
 * would use up its writer's one connection. */
static bool is_device(const char *path)
{
    wchar_t *wide = wide_path(path);
    const bool device = wcsncmp(wide, L"\\\\.\\", 4) == 0;
    free(wide);
    return device;
}

static int64_t joined(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

EntryFacts native_facts(const char *path)
{
    if (strcmp(path, STANDARD_INPUT) == 0 || is_device(path))
        return (EntryFacts){.kind = ENTRY_STREAM};
    HANDLE file = open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (!file)
        return (EntryFacts){.kind = ENTRY_MISSING};
    BY_HANDLE_FILE_INFORMATION facts;
    const bool on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts);
    CloseHandle(file);
    if (!on_disk)
        return (EntryFacts){.kind = ENTRY_STREAM};
    const FILETIME time = facts.ftLastWriteTime;
    const int64_t size = joined(facts.nFileSizeHigh, facts.nFileSizeLow);
    const uint64_t content =
        hash_int((uint64_t)joined(time.dwHighDateTime, time.dwLowDateTime), size);
    return (EntryFacts){
        .kind = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE,
        .size = size,
        .stamp = hash_int(content, joined(facts.nFileIndexHigh, facts.nFileIndexLow))};
}

/* The C library's number for a handle, which then closes it; -1 for a handle of NULL. */
static int descriptor_of(HANDLE file)
{
    return file ? _open_osfhandle((intptr_t)file, _O_BINARY) : -1;
}

FILE *native_open(const char *path, bool writing)
{
    const int file = strcmp(path, STANDARD_INPUT) == 0
                         ? _dup(_fileno(stdin))
                         : descriptor_of(open_handle(path, writing ? GENERIC_WRITE : GENERIC_READ,
                                                     OPEN_EXISTING));
    return file < 0 ? NULL : _fdopen(file, writing ? "wb" : "rb");
}

bool native_remove(const char *path)
{
    const bool is_folder = native_facts(path).kind == ENTRY_FOLDER;
    wchar_t *wide = wide_path(path);
    const bool removed = succeeded(is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide));
    free(wide);
    return removed;
}

/* Windows refuses to replace a file that anyone has open, and virus scanners, indexers and a second
 * game all open files for a moment. */
bool native_rename(const char *from, const char *to)
{
    wchar_t *wide_from = wide_path(from), *wide_to = wide_path(to);
    bool moved = false;
    for (int try = 0; try < RENAME_TRIES; try++) {
        moved = succeeded(
            MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if (moved || (errno != EACCES && errno != EBUSY))
            break;
        Sleep(RENAME_WAIT_MS);
    }
    free(wide_to);
    free(wide_from);
    return moved;
}

bool native_make_folder(const char *folder)
{
    wchar_t *wide = wide_path(folder);
    const bool made = succeeded(CreateDirectoryW(wide, NULL));
    free(wide);
    return made;
}

Paths native_names(const char *folder)
{
    char *pattern = string_format("%s*", folder);
    wchar_t *wide = wide_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    Paths names = {0};
    if (search != INVALID_HANDLE_VALUE) {
        do
            LIST_PUSH(names, narrow_path(entry.cFileName));
        while (FindNextFileW(search, &entry));
        FindClose(search);
    }
    free(wide);
    free(pattern);
    return names;
}

/* With links followed, and each name spelt as it is on the disk. NULL if nothing is there. */
static char *real_path(const char *path)
{
    HANDLE file = is_device(path) ? NULL : open_handle(path, 0, OPEN_EXISTING);
    if (!file)
        return NULL;
    const DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
    wchar_t *wide = memory_new(size, sizeof *wide);
    char *real = GetFinalPathNameByHandleW(file, wide, size, 0) > 0 ? narrow_path(wide) : NULL;
    free(wide);
    CloseHandle(file);
    return real;
}

char *file_full_path(const char *path)
{
    char *full = real_path(path);
    if (full)
        return full;
    char *folder = folder_of(path), *real = real_path(folder);
    full = real ? string_format("%s%s%s", real, file_name(real)[0] ? "/" : "", file_name(path))
                : string_format("%s", path);
    free(real);
    free(folder);
    return full;
}

char *native_follow_links(const char *path)
{
    return file_full_path(path);
}

static bool is_read_only(const char *path)
{
    wchar_t *wide = wide_path(path);
    const DWORD attributes = GetFileAttributesW(wide);
    free(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_READONLY;
}

bool native_write_part(const char *part, const char *path, Buffer bytes)
{
    if (is_read_only(path)) {
        errno = EACCES;
        return false;
    }
    HANDLE file = open_handle(part, GENERIC_WRITE, CREATE_ALWAYS);
    if (!file)
        return false;
    bool written = true;
    for (DWORD done = 0, size = 0; written && done < bytes.count; done += size)
        written =
            succeeded(WriteFile(file, bytes.items + done, (DWORD)bytes.count - done, &size, NULL));
    written = written && succeeded(FlushFileBuffers(file));
    return succeeded(CloseHandle(file)) && written;
}

/* The lock is on the file's first byte. A file system without locks is no reason not to save, so
 * only a rival holder is a failure. */
int native_lock(const char *path)
{
    HANDLE file = open_handle(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (!file || LockFile(file, 0, 0, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION)
        return descriptor_of(file);
    CloseHandle(file);
    errno = EWOULDBLOCK;
    return -1;
}

/* Closing alone would also unlock the file, but only when Windows got round to it. */
void native_unlock(int lock)
{
    UnlockFile((HANDLE)_get_osfhandle(lock), 0, 0, 1, 0); /* NOLINT(performance-no-int-to-ptr) */
    _close(lock);
}
