#include "platform/windows/wide.h"

#include "base/buffer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define LONG_FORM "\\\\?\\"
#define LONG_NETWORK_FORM LONG_FORM "UNC\\"
#define DEVICE_FORM "\\\\.\\"
#define NETWORK_FORM "\\\\"

static wchar_t *widen(const char *text)
{
    const int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = memory_new((size_t)size + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

static char *narrow(const wchar_t *wide)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = memory_new((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

/* The rest of `text` if it starts so; otherwise NULL. */
static const char *after(const char *start, const char *text)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* This also settles slashes, "." and "..", which the long form would take for parts of names. */
static char *absolute(const char *path)
{
    wchar_t *typed = widen(path);
    const DWORD size = GetFullPathNameW(typed, 0, NULL, NULL);
    wchar_t *wide = memory_new(size + 1, sizeof *wide);
    GetFullPathNameW(typed, size, wide, NULL);
    char *full = narrow(wide);
    free(wide);
    free(typed);
    return full;
}

wchar_t *wide_path(const char *path)
{
    char *full = absolute(path);
    const char *network = after(NETWORK_FORM, full);
    const bool stays = !full[0] || after(LONG_FORM, full) || after(DEVICE_FORM, full);
    char *long_form = stays     ? string_format("%s", full)
                      : network ? string_format(LONG_NETWORK_FORM "%s", network)
                                : string_format(LONG_FORM "%s", full);
    wchar_t *wide = widen(long_form);
    free(long_form);
    free(full);
    return wide;
}

char *narrow_path(const wchar_t *path)
{
    char *text = narrow(path);
    const char *network = after(LONG_NETWORK_FORM, text), *local = after(LONG_FORM, text);
    char *plain =
        network ? string_format("//%s", network) : string_format("%s", local ? local : text);
    free(text);
    for (char *slash = plain; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return plain;
}

static int errno_of(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_DIR_NOT_EMPTY: return ENOTEMPTY;
    case ERROR_NOT_SAME_DEVICE: return EXDEV;
    default: return EIO;
    }
}

bool succeeded(BOOL result)
{
    if (!result)
        errno = errno_of(GetLastError());
    return result;
}
