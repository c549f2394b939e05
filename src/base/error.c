#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    string_make_printable(error->message);
    error->line = line;
    return false;
}

Error error_at(const char *path, const Error *error)
{
    Error placed;
    if (error->line > 0)
        error_set(&placed, 0, "%s:%d: %s", path, error->line, error->message);
    else
        error_set(&placed, 0, "%s: %s", path, error->message);
    return placed;
}
