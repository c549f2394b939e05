/* As much of POSIX's glob as the tests use, which MinGW lacks: * and ? in any part of a path. */
#pragma once

#include <stddef.h>

enum { GLOB_NOMATCH = 3 };

typedef struct {
    size_t gl_pathc;
    char **gl_pathv;
} glob_t;

/* `flags` is 0 and `on_error` is NULL. */
int glob(const char *pattern, int flags, const void *on_error, glob_t *found);
void globfree(glob_t *found);
