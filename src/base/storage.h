/* Where files are kept: on a disk, or in memory for a test. Code that is handed a Storage needs to
 * know nothing else of the system. A folder's path always ends in a slash, and an Error's message
 * does not repeat the path. */
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { MAX_FILE_BYTES = 32 << 20 };

typedef LIST(char *) Paths;

typedef struct {
    /* Refuses a file of more than MAX_FILE_BYTES, and a pipe or device, which could keep the reader
     * waiting for ever. On failure there is nothing to free. */
    bool (*read)(const char *path, Buffer *bytes, Error *error);
    /* Whatever goes wrong, and whenever, the file is afterwards either the old one or the new. */
    bool (*write)(const char *path, Buffer bytes, Error *error);
    bool (*remove)(const char *path, Error *error);
    bool (*rename)(const char *from, const char *to, Error *error);
    /* A number that changes whenever the file or folder does; 0 if there is none. */
    uint64_t (*stamp)(const char *path);
    /* The bytes of a regular file; -1 for a folder, a pipe, a device, or nothing. */
    int64_t (*size)(const char *path);
    /* The paths in a folder, in order of name. */
    Paths (*list)(const char *folder);
    /* For a folder of the game's own. If it exists, this only clears away what killed writers left
     * there. If it fails, so will a write there, and say why. */
    void (*make_folder)(const char *folder);
    /* Waits up to a second for other processes to let go. Negative on failure. */
    int (*lock)(const char *path, Error *error);
    /* Negative at once if the lock has another holder, in this process or any other. A lock ends
     * with its process at the latest. */
    int (*try_lock)(const char *path);
    void (*unlock)(int lock);
} Storage;

void paths_free(Paths *paths);
/* The part of a path after its last slash. */
const char *file_name(const char *path);
/* The rest of the path, or "./" if there is none. The caller frees it. */
char *folder_of(const char *path);
