/* What each family of systems supplies, in posix/ or windows/, for disk.c, replace.c and folders.c
 * to build on. Paths are UTF-8. A function that fails leaves the cause in `errno`. */
#pragma once

#include "base/storage.h"

#include <stdio.h>

typedef struct {
    enum { ENTRY_MISSING, ENTRY_FILE, ENTRY_FOLDER, ENTRY_STREAM } kind;
    int64_t size;
    uint64_t stamp; /* changes whenever the entry does */
} EntryFacts;

/* Of whatever the path leads to. A stream is a pipe, a device, or a file that has no name. */
EntryFacts native_facts(const char *path);
/* The stream is binary. */
FILE *native_open(const char *path, bool writing);
bool native_remove(const char *path);
/* Takes the place of any file at `to`, in one step. */
bool native_rename(const char *from, const char *to);
/* False too if it is there already. */
bool native_make_folder(const char *folder);
/* The names in a folder, in any order, with or without "." and "..". */
Paths native_names(const char *folder);

/* Where the path's symbolic links lead, for the caller to free. */
char *native_follow_links(const char *path);
/* Makes the file `part`, which is to replace `path`, and returns once its bytes are on the disk. It
 * fails if `path` is a file that may not be written. */
bool native_write_part(const char *part, const char *path, Buffer bytes);

/* Negative on failure, with an `errno` of EWOULDBLOCK if the lock has another holder. */
int native_lock(const char *path);
void native_unlock(int lock);

long native_process_id(void);
bool native_process_has_ended(long id);

/* The folder in which programs keep this user's data, for the caller to
 * free. It need not exist yet. NULL where the user has no home. */
char *native_data_home(void);
