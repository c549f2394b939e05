#include "app/window_file.h"

#include <stdlib.h>

enum { FARTHEST = 1 << 20 };

static char *path_in(const Store *store)
{
    return store->folder ? string_format("%swindow.txt", store->folder) : NULL;
}

static int next_number(char **text)
{
    const long number = strtol(*text, text, 10);
    return (int)SDL_clamp(number, -FARTHEST, FARTHEST);
}

Placement window_file_read(const Store *store)
{
    Placement placement = {0};
    char *path = path_in(store);
    Buffer text;
    if (path && store->storage->read(path, &text, &(Error){0})) {
        char *rest = text.items;
        placement.rect.x = next_number(&rest);
        placement.rect.y = next_number(&rest);
        placement.rect.w = next_number(&rest);
        placement.rect.h = next_number(&rest);
        placement.maximised = strstr(rest, "maximised");
        free(text.items);
    }
    free(path);
    return SDL_RectEmpty(&placement.rect) ? (Placement){0} : placement;
}

void window_file_write(const Store *store, Placement placement)
{
    const SDL_Rect rect = placement.rect;
    char *path = path_in(store);
    Buffer text = {0};
    buffer_printf(&text, "%d %d %d %d%s\n", rect.x, rect.y, rect.w, rect.h,
                  placement.maximised ? " maximised" : "");
    if (path) {
        store->storage->make_folder(store->folder);
        store->storage->write(path, text, &(Error){0});
    }
    free(text.items);
    free(path);
}
