/* Levels and replays as files in a Storage. */
#pragma once

#include "base/storage.h"
#include "format/dash.h"

/* On failure there is nothing to free. */
bool dash_load(const Storage *storage, const char *path, DashFile *file, Error *error);
bool dash_save(const Storage *storage, const char *path, const DashFile *file, Error *error);
/* The paths of the .dash files in a folder, in order of name. None for a folder of NULL. */
Paths dash_list(const Storage *storage, const char *folder);
