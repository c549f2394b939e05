/* The folder behind "My levels". Every returned path is the caller's to free. */
#pragma once

#include "progress/store.h"

/* NULL where the user has no home. */
char *user_levels_folder(const Store *store);
/* The .dash files of a folder and of those inside it, a few deep, in natural order. */
Paths user_levels_list(const Storage *storage, const char *folder);
/* Only a folder's own .dash files, with each subfolder that holds any, in natural order. */
Paths user_levels_entries(const Storage *storage, const char *folder);
/* Windows takes some names for devices, whatever follows their dot. A file may be sent there from
 * any system. */
bool file_name_is_device(const char *name);
/* A name for a file of a level that is saved outside the folder. */
char *user_levels_file_name(const char *name);
/* A path in it that no file has, made from the letters and digits of a level's name. */
char *user_levels_new_path(const Store *store, const char *name, Error *error);
/* Adds a file's text as it is, unless a file there has the same. Gives the path of either. */
char *user_levels_add(const Store *store, const char *name, Buffer text, Error *error);
