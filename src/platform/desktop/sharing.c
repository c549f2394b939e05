#include "platform/sharing.h"

#include "platform/system.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

/* Windows reads an escaped byte in a file's URL as a letter of a code page, and not as UTF-8. */
#ifdef _WIN32
enum { URLS_ESCAPE_UTF8 = false };
#else
enum { URLS_ESCAPE_UTF8 = true };
#endif

const bool SHARING_BY_DOWNLOAD = false;

char *sharing_link_prefix(void)
{
    return NULL;
}

/* The system is handed a URL, of a folder and never of a file, so nothing in a path can be run or
 * be taken for an option. */
bool sharing_show_file(const char *path)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/:-._";
    char *full = file_full_path(path);
    Buffer url = {0};
    buffer_printf(&url, "file://%s", full[0] == '/' ? "" : "/");
    for (const char *c = full, *end = file_name(full); c < end; c++) {
        if (strchr(PLAIN, *c) || (*c & 0x80 && !URLS_ESCAPE_UTF8))
            buffer_append(&url, c, 1);
        else
            buffer_printf(&url, "%%%02X", (unsigned char)*c);
    }
    const bool opened = SDL_OpenURL(url.items) == 0;
    free(url.items);
    free(full);
    return opened;
}

bool sharing_download(const char *name, Buffer bytes)
{
    (void)name;
    (void)bytes;
    return false;
}

bool sharing_pick_file(void)
{
    return false;
}
