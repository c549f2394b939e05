/* Files and folders. A folder's path always ends in a slash. Every returned path is the caller's
 * to free. An Error's message does not repeat the path. */
#pragma once

#include "format/dash.h"

/* Refuses a file of more than DASH_MAX_BYTES. On failure there is nothing to free. */
bool file_read(const char *path, Buffer *text, Error *error);
/* All or nothing: whatever goes wrong, and whenever, the file is either the old one or the new. */
bool file_write(const char *path, Buffer text, Error *error);
/* Changes whenever the file does; 0 if there is no such file. */
uint64_t file_stamp(const char *path);
/* The part after the last slash. */
const char *file_name(const char *path);
/* The same from any working directory, whether or not the file exists yet. */
char *file_full_path(const char *path);

bool dash_load(DashFile *file, const char *path, Error *error);
bool dash_save(const DashFile *file, const char *path, Error *error);

/* Waits up to a second for other processes to let go. Negative on failure. */
int file_lock(const char *path, Error *error);
void file_unlock(int lock);

/* Found from the executable, wherever it was built, installed or moved to. */
char *folder_of_assets(void);
/* NULL where the user has no home. */
char *folder_of_user_data(void);
/* `parent` and `name` joined, and created if need be. */
char *folder_inside(const char *parent, const char *name);

typedef LIST(char *) Paths;
/* The paths of the .dash files in a folder, in order of name. */
Paths folder_list_levels(const char *folder);
void paths_free(Paths *paths);

bool file_is_standard_output(const char *path);
bool errors_go_to_terminal(void);
