/* The .dash format: a level and, optionally, a run of it, to and from text in memory.
 * docs/format.md is the reference. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "sim/run.h"

enum { DASH_MAX_BYTES = 32 << 20, DASH_MAX_KEYS = 32 };

/* The comments of one row of the map, or of one line of inputs. */
typedef struct {
    int32_t start, end; /* the row, or the ticks, that the line stood for */
    Input input;
    uint32_t above, beside;
} BlockComment;
typedef LIST(BlockComment) BlockComments;

typedef struct {
    Level level;
    Run run;    /* without inputs, its `ticks` is 0 */
    char *pack; /* the name of the pack that this text is a part of; may be NULL */
    /* A comment belongs to the line that it is on, or else to the next. Those of one line are one
     * string in `comments`; a Thing or a key holds its offset, or 0 for none. */
    Buffer comments;
    uint32_t key_comments[DASH_MAX_KEYS], last_comment;
    BlockComments row_comments, input_comments;
    int32_t rows_read; /* tells which comment is the last row's, once the map has been resized */
} DashFile;

/* Gives a compiled level, and refuses a pack. On failure there is nothing to free. */
bool dash_read(DashFile *file, const char *bytes, size_t size, Error *error);
/* Tidy text that reads back as the same level and run. It only reads, so a file may be put
 * together from borrowed parts: `dash_write(&(DashFile){.level = *level, .run = *run})`. */
Buffer dash_write(const DashFile *file);
/* The same without the run, or anything that is said of it. */
Buffer dash_write_level(const DashFile *file);
void dash_free(DashFile *file);

/* Every key by number, things first; NULL past the last. */
const char *dash_key_name(size_t index);
