#include "progress/level_files.h"

#include "format/lines.h"

#include <stdlib.h>

_Static_assert((int)DASH_MAX_BYTES == MAX_FILE_BYTES, "any level that can be read can be stored");

bool dash_load(const Storage *storage, const char *path, DashFile *file, Error *error)
{
    *file = (DashFile){0};
    Buffer text;
    const bool loaded =
        storage->read(path, &text, error) && dash_read(file, text.items, text.count, error);
    free(text.items);
    return loaded;
}

bool dash_save(const Storage *storage, const char *path, const DashFile *file, Error *error)
{
    const Buffer text = dash_write(file);
    const bool saved = storage->write(path, text, error);
    free(text.items);
    return saved;
}

Paths dash_list(const Storage *storage, const char *folder)
{
    Paths paths = folder ? storage->list(folder) : (Paths){0};
    size_t kept = 0;
    for (size_t i = 0; i < paths.count; i++) {
        const char *dot = strrchr(paths.items[i], '.');
        if (dot && span_is((Span){dot, strlen(dot)}, ".dash"))
            paths.items[kept++] = paths.items[i];
        else
            free(paths.items[i]);
    }
    paths.count = kept;
    return paths;
}
