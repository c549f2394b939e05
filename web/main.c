/* The game as a web page runs it. There is no main loop here: the page calls web_frame whenever the
 * display is ready for a picture. */
#include "app/app.h"
#include "base/random.h"
#include "platform/web/page.h"

static App *app;

static bool fail(const Error *error)
{
    page_fail(error->message);
    return false;
}

/* A browser starts no page in full screen, and leaves it without asking the game. */
PAGE_CALLS void web_note_fullscreen(bool fullscreen)
{
    app->stack.fullscreen = app->fullscreen = fullscreen;
}

PAGE_CALLS bool web_open(int width, int height, bool by_touch)
{
    Error error;
    app = app_open((AppOptions){.width = width, .height = height}, &error);
    if (!app)
        return fail(&error);
    SDL_StopTextInput();
    app->devices.by_touch = by_touch;
    web_note_fullscreen(false);
    return true;
}

/* Saves what is not saved yet. No other call may follow. */
PAGE_CALLS void web_close(void)
{
    app_close(app);
}

PAGE_CALLS void web_resize(int width, int height)
{
    SDL_SetWindowSize(app->window.handle, width, height);
}

/* A WebGL context that has been lost comes back empty, and SDL cannot fill it again. So the window
 * is given up with it, and there are no frames until a new one has been opened. */
PAGE_CALLS void web_lose_window(void)
{
    canvas_forget(app->canvas);
    SDL_DestroyRenderer(app->window.renderer);
    SDL_DestroyWindow(app->window.handle);
}

PAGE_CALLS bool web_regain_window(int width, int height)
{
    Error error;
    if (!window_open(&app->window, width, height, false, &error))
        return fail(&error);
    app->canvas->renderer = app->window.renderer;
    return true;
}

/* Takes over the sentence. */
PAGE_CALLS void web_tell(char *sentence)
{
    stack_tell(&app->stack, "%s", sentence);
    free(sentence);
}

static bool has_focus(const Menu *menu, Vec2 at)
{
    return menu->focus < menu->count && box_holds(menu->items[menu->focus].box, at);
}

/* Gives the page the words of the top screen's widgets, whenever they change. */
static void describe(const ScreenStack *stack)
{
    static uint64_t described;
    const Screen *screen = stack_top(stack);
    const Menu *menu = &screen->menu;
    const char *notice = stack->notice_seconds > 0 ? stack->notice : "";
    uint64_t hash = hash_int((uintptr_t)screen->type, menu->focus);
    hash = hash_int(hash_int(hash, app->canvas->width), app->canvas->height);
    hash =
        hash_bytes(hash_bytes(hash, notice, strlen(notice)), menu->words.items, menu->words.count);
    if (hash == described)
        return;
    described = hash;
    page_begin_words(screen->type->name, notice);
    for (size_t i = 0; i < menu->marks.count; i++) {
        const Mark *mark = &menu->marks.items[i];
        if (mark->kind != MARK_TEXT)
            continue;
        const Vec2 at = {mark->box.x, mark->box.y}, pixel = view_to_pixels(&screen->view, at);
        page_add_words(&menu->words.items[mark->text], pixel.x, pixel.y, has_focus(menu, at));
    }
}

/* False once the game has stopped. */
PAGE_CALLS bool web_frame(double elapsed_ms)
{
    app->window.period_ns = (int64_t)(elapsed_ms * 1e6);
    app_frame(app, app->window.period_ns);
    if (app->stack.quitting)
        return fail(&app->stack.failure);
    describe(&app->stack);
    page_set_typing(SDL_IsTextInputActive());
    return true;
}
