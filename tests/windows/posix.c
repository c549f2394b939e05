#include "windows/posix.h"

#include "base/storage.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* A test that moves the user's data must never reach the real profile, which is under APPDATA. */
int setenv(const char *name, const char *value, int overwrite)
{
    (void)overwrite;
    return _putenv_s(strcmp(name, "XDG_DATA_HOME") == 0 ? "APPDATA" : name, value);
}

int unsetenv(const char *name)
{
    return setenv(name, "", 1);
}

char *mkdtemp(char *pattern)
{
    static unsigned count;
    char *start = string_format("%.*s", (int)(strlen(pattern) - strlen("XXXXXX")), pattern);
    char *unique =
        string_format("%s%llx-%lx-%u", start, GetTickCount64(), GetCurrentProcessId(), count++);
    const bool made = _fullpath(pattern, unique, _MAX_PATH) && _mkdir(pattern) == 0;
    free(unique);
    free(start);
    for (char *slash = pattern; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return made ? pattern : NULL;
}

/* Windows lets `name.*` match a bare `name`, which is shorter than POSIX allows. */
static size_t least_size(const char *pattern, const char *end)
{
    size_t size = 0;
    for (; pattern < end; pattern++)
        size += *pattern != '*';
    return size;
}

/* Adds the paths that `start`, which is one of them or empty, and then `rest` match. */
static void match(Paths *found, const char *start, const char *rest)
{
    const char *wild = strpbrk(rest, "*?"), *name = wild ? wild : rest + strlen(rest);
    const char *end = name + strcspn(name, "/");
    while (name > rest && name[-1] != '/')
        name--;
    char *pattern = string_format("%s%.*s", start, (int)(end - rest), rest);
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(pattern, &entry);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        if (entry.cFileName[0] == '.' || strlen(entry.cFileName) < least_size(name, end))
            continue;
        char *path = string_format("%s%.*s%s", start, (int)(name - rest), rest, entry.cFileName);
        if (*end)
            match(found, path, end);
        else
            LIST_PUSH(*found, string_format("%s", path));
        free(path);
    } while (FindNextFileA(search, &entry));
    FindClose(search);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int glob(const char *pattern, int flags, const void *on_error, glob_t *found)
{
    (void)flags, (void)on_error;
    Paths paths = {0};
    match(&paths, "", pattern);
    *found = (glob_t){.gl_pathc = paths.count, .gl_pathv = paths.items};
    if (paths.count == 0)
        return GLOB_NOMATCH;
    qsort(paths.items, paths.count, sizeof *paths.items, by_name);
    return 0;
}

void globfree(glob_t *found)
{
    paths_free(&(Paths){.items = found->gl_pathv, .count = found->gl_pathc});
}
