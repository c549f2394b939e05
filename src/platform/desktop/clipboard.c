#include "platform/clipboard.h"

#include "base/buffer.h"

#include <SDL.h>

bool clipboard_copy(const char *text, Error *error)
{
    return SDL_SetClipboardText(text) == 0 || error_set(error, 0, "Nothing could be copied.");
}

char *clipboard_paste(void)
{
    char *theirs = SDL_GetClipboardText();
    char *text = string_format("%s", theirs);
    SDL_free(theirs);
    return text;
}
