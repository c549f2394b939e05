#include "screens/shelf.h"

#include "platform/files.h"

enum { STEM_BYTES = 64 };

char *shelf_folder(const App *app)
{
    return app->store.folder ? folder_inside(app->store.folder, "levels") : NULL;
}

/* Letters of any script stay. Everything else that a file system or a shell could take for more
 * than a letter becomes a hyphen. */
static Buffer stem_of(const char *name)
{
    char start[STEM_BYTES];
    SDL_utf8strlcpy(start, name, sizeof start);
    string_make_printable(start);
    Buffer stem = {0};
    bool gap = false;
    for (const char *c = start; *c; c++) {
        const char lower = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        const bool kept = lower & 0x80 || (lower >= 'a' && lower <= 'z') || SDL_isdigit(lower);
        if (kept)
            buffer_printf(&stem, "%s%c", gap && stem.count > 0 ? "-" : "", lower);
        gap = !kept;
    }
    if (stem.count == 0)
        buffer_printf(&stem, "level");
    return stem;
}

char *shelf_new_path(const App *app, const char *name, Error *error)
{
    char *folder = shelf_folder(app);
    if (!folder) {
        error_set(error, 0, "there is no home folder");
        return NULL;
    }
    const Buffer stem = stem_of(name);
    char *path = string_format("%s%s.dash", folder, stem.items);
    for (int number = 2; file_stamp(path) != 0; number++) {
        free(path);
        path = string_format("%s%s-%d.dash", folder, stem.items, number);
    }
    free(stem.items);
    free(folder);
    return path;
}

static char *find(const App *app, Buffer wanted)
{
    char *folder = shelf_folder(app), *found = NULL;
    Paths paths = folder ? folder_list_levels(folder) : (Paths){0};
    for (size_t i = 0; !found && i < paths.count; i++) {
        Buffer text;
        Error error;
        if (file_read(paths.items[i], &text, &error) && buffer_equals(text, wanted))
            found = string_format("%s", paths.items[i]);
        free(text.items);
    }
    paths_free(&paths);
    free(folder);
    return found;
}

char *shelf_add(const App *app, const char *name, Buffer text, Error *error)
{
    char *path = find(app, text);
    if (path)
        return path;
    path = shelf_new_path(app, name, error);
    if (path && file_write(path, text, error))
        return path;
    free(path);
    return NULL;
}
