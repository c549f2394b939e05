/* Events that SDL does not make in a browser. The page passes text that it has allocated, and that
 * these functions take over. */
#include "platform/web/page.h"

#include <SDL.h>

PAGE_CALLS void web_drop_file(char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
}

PAGE_CALLS void web_drop_text(char *text)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = text}});
}

PAGE_CALLS void web_type(char *text)
{
    for (const char *rest = text; *rest;) {
        SDL_Event event = {.text.type = SDL_TEXTINPUT};
        rest += SDL_utf8strlcpy(event.text.text, rest, sizeof event.text.text);
        SDL_PushEvent(&event);
    }
    SDL_free(text);
}

/* Pauses a game, as when a window loses the focus. */
PAGE_CALLS void web_interrupt(void)
{
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

/* The linker sends calls of SDL_SetTextInputRect here, as SDL's own does nothing in a browser. */
void __wrap_SDL_SetTextInputRect(const SDL_Rect *rect) /* NOLINT: the name is the linker's */
{
    page_place_keyboard(rect->x, rect->y, rect->w, rect->h);
}
