/* How failure is reported: a function that can fail returns false or NULL, and fills in an Error.
 */
#pragma once

#include "base/buffer.h"

typedef struct {
    int line; /* 0 where no one line is at fault */
    char message[1024];
} Error;

/* Always false, so that a function can end with `return error_set(...)`. */
bool error_set(Error *error, int line, const char *format, ...) PRINTF_LIKE(3);
/* The same error, with its place in its message: "FILE:LINE: what is wrong". */
Error error_at(const char *path, const Error *error);
