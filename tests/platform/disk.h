/* What the tests of the disk share. */
#pragma once

#include "platform/system.h"
#include "support.h"

static inline bool write_string(const char *path, char *string, Error *error)
{
    return DISK.write(path, (Buffer){string, strlen(string), 0}, error);
}

static inline size_t count_files(const char *folder)
{
    Paths paths = DISK.list(folder);
    const size_t count = paths.count;
    paths_free(&paths);
    return count;
}
