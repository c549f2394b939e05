/* A whole number inside a struct, for code that reads, writes or edits it by name. One table of
 * these can serve a file's reader, its writer and an editor. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;
    size_t offset;
    int32_t min, max;
} Field;

static inline int32_t field_get(const Field *field, const void *owner)
{
    return *(const int32_t *)((const char *)owner + field->offset);
}

static inline void field_set(const Field *field, void *owner, int32_t value)
{
    *(int32_t *)((char *)owner + field->offset) = value;
}
