/* Levels and replays as files in a Storage. */
#pragma once

#include "base/storage.h"
#include "format/parts.h"

/* The text of a .dash file, or that of the code that it holds. On failure there is nothing to
 * free. */
bool dash_text_read(const Storage *storage, const char *path, Buffer *text, Error *error);

/* As dash_read, but for a level that is to be played or drawn: it also refuses one that is too
 * heavy to step at full speed. On failure these three leave nothing to free. */
bool dash_admit(DashFile *file, Buffer text, Error *error);
bool part_admit(DashFile *file, Part part, Error *error);
bool dash_load(const Storage *storage, const char *path, DashFile *file, Error *error);
bool dash_save(const Storage *storage, const char *path, const DashFile *file, Error *error);
bool path_is_dash(const char *path);
/* The paths of the .dash files in a folder, in order of name. None for a folder of NULL. */
Paths dash_list(const Storage *storage, const char *folder);

/* A file that the user named for a command to write. Start with only `path` set. */
typedef struct {
    const char *path;
    uint64_t scratch_stamp; /* of the file, while it holds only an attempt that was not won */
    /* After a write: the sentence that says where the old text was kept, or an empty message. */
    Error notice;
} Output;

/* Never destroys a level or a winning run. Whatever the file holds that `bytes` does not is first
 * copied beside it, once, as PATH.HASH.old. If that cannot be done, nothing is written. */
bool output_write(Output *output, const Storage *storage, Buffer bytes, Error *error);
/* The same for the latest attempt of a game. It replaces, with no copy, the attempt that was last
 * written through this Output, unless that one was a win. */
bool output_record(Output *output, const Storage *storage, const DashFile *replay, Error *error);
