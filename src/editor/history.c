#include "editor/history.h"

#include <stdlib.h>

static void forget_from(History *history, size_t step)
{
    while (history->steps.count > step)
        free(history->steps.items[--history->steps.count].other.items);
}

void history_add(History *history, Buffer before, Buffer after)
{
    const size_t shorter = before.count < after.count ? before.count : after.count;
    size_t head = 0, tail = 0;
    while (head < shorter && before.items[head] == after.items[head])
        head++;
    while (head + tail < shorter &&
           before.items[before.count - 1 - tail] == after.items[after.count - 1 - tail])
        tail++;

    Splice splice = {.at = head, .size = after.count - head - tail};
    buffer_append(&splice.other, before.items + head, before.count - head - tail);
    forget_from(history, history->done++);
    LIST_PUSH(history->steps, splice);
}

static void apply(Splice *splice, Buffer *text)
{
    const size_t end = splice->at + splice->size;
    Buffer changed = {0}, taken = {0};
    buffer_append(&changed, text->items, splice->at);
    buffer_append(&changed, splice->other.items, splice->other.count);
    buffer_append(&changed, text->items + end, text->count - end);
    buffer_append(&taken, text->items + splice->at, splice->size);
    free(text->items);
    free(splice->other.items);
    *text = changed;
    *splice = (Splice){splice->at, splice->other.count, taken};
}

bool history_undo(History *history, Buffer *text)
{
    if (history->done == 0)
        return false;
    apply(&history->steps.items[--history->done], text);
    return true;
}

bool history_redo(History *history, Buffer *text)
{
    if (history->done == history->steps.count)
        return false;
    apply(&history->steps.items[history->done++], text);
    return true;
}

void history_free(History *history)
{
    forget_from(history, 0);
    free(history->steps.items);
    *history = (History){0};
}
