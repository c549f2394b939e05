#include "base/storage.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define NAME_SEPARATORS "/\\:" /* the colon is that of a drive, as in C:level.dash */
#else
#define NAME_SEPARATORS "/"
#endif

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
    *paths = (Paths){0};
}

const char *file_name(const char *path)
{
    const char *name = path;
    for (const char *c = path; *c; c++)
        if (strchr(NAME_SEPARATORS, *c))
            name = c + 1;
    return name;
}

char *folder_of(const char *path)
{
    const int size = (int)(file_name(path) - path);
    return size > 0 ? string_format("%.*s", size, path) : string_format("./");
}
