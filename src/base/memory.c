#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_quit(void *memory)
{
    if (!memory) {
        fputs("coindash: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return or_quit(calloc(count ? count : 1, size ? size : 1));
}

void *memory_copy(const void *bytes, size_t size)
{
    void *copy = memory_new(1, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed > 2 * *capacity ? needed + 8 : 2 * *capacity + 8;
    return or_quit(realloc(items, *capacity * size));
}
