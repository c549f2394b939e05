/* Allocation and growing arrays. Every input has a size limit, so running out of memory is not an
 * error that callers could act on: these functions end the program with a message instead. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A growing array. All zero is empty; free(list.items) releases it. */
#define LIST(type)              \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

/* Makes room for `extra` more items, which may move the ones already there. */
#define LIST_RESERVE(list, extra)                                                       \
    ((list).items = memory_grow((list).items, &(list).capacity, (list).count + (extra), \
                                sizeof *(list).items))

#define LIST_PUSH(list, ...) \
    (LIST_RESERVE(list, 1), (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

/* Gives a list that was copied by assignment its own items. */
#define LIST_UNSHARE(list)                                                          \
    ((list).items = memory_copy((list).items, (list).count * sizeof *(list).items), \
     (list).capacity = (list).count)

/* Zeroed memory; never NULL. */
void *memory_new(size_t count, size_t size);
void *memory_copy(const void *bytes, size_t size);
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size);
