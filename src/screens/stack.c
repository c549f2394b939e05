#include "screens/stack.h"

#include <assert.h>

static const float NOTICE_SECONDS = 6;

/* A notice stays while panels come and go over its screen, but not when that screen does. */
static void note_change(ScreenStack *stack, const ScreenType *type)
{
    stack->changed = true;
    if (!type->is_overlay && !stack->notice_is_new)
        stack->notice_seconds = 0;
}

void *stack_push(ScreenStack *stack, Progress *progress, const ScreenType *type, size_t size)
{
    assert(size >= sizeof(Screen) && (type->is_home || stack->screens.count > 0));
    Screen *screen = memory_new(1, size);
    *screen = (Screen){.type = type, .stack = stack, .progress = progress, .music = MUSIC_TITLE};
    for (size_t i = 0; !type->is_home && i < stack->screens.count; i++)
        if (!stack->screens.items[i]->closed)
            screen->music = stack->screens.items[i]->music;
    LIST_PUSH(stack->screens, screen);
    note_change(stack, type);
    return screen;
}

Screen *stack_top(const ScreenStack *stack)
{
    return stack->screens.items[stack->screens.count - 1];
}

/* From the top down, since a screen may refer to those below it. */
void stack_remove_closed(ScreenStack *stack)
{
    for (size_t i = stack->screens.count; i-- > 0;) {
        Screen *screen = stack->screens.items[i];
        if (!screen->closed)
            continue;
        note_change(stack, screen->type);
        if (screen->type->close)
            screen->type->close(screen);
        menu_free(&screen->menu);
        free(screen);
        for (size_t above = i + 1; above < stack->screens.count; above++)
            stack->screens.items[above - 1] = stack->screens.items[above];
        stack->screens.count--;
    }
}

void stack_close_all(ScreenStack *stack)
{
    for (size_t i = 0; i < stack->screens.count; i++)
        stack->screens.items[i]->closed = true;
    stack_remove_closed(stack);
}

void stack_go_home(ScreenStack *stack)
{
    for (size_t i = stack->screens.count - 1; !stack->screens.items[i]->type->is_home; i--)
        stack->screens.items[i]->closed = true;
}

void stack_quit(ScreenStack *stack)
{
    for (size_t i = stack->screens.count; i-- > 0;) {
        Screen *screen = stack->screens.items[i];
        if (screen->type->delays_quit && screen->type->delays_quit(screen))
            return;
    }
    stack->quitting = true;
}

void stack_fail(ScreenStack *stack, const Error *error)
{
    stack->quitting = true;
    stack->failure = *error;
}

void stack_tell(ScreenStack *stack, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(stack->notice, sizeof stack->notice, format, arguments);
    va_end(arguments);
    stack->notice_seconds = NOTICE_SECONDS;
    stack->notice_is_new = true;
}
