/* Keeping a file's comments through reading and writing. Only format/ includes this. */
#pragma once

#include "format/dash.h"

/* Moves the text into the file's comments, and gives its offset; 0 for an empty text. */
uint32_t comment_store(DashFile *file, Buffer *text);
void comment_write(Buffer *out, const DashFile *file, uint32_t offset);

/* These write a block as its key's writer does, with each comment on or above its line. */
void map_write_commented(Buffer *out, const char *key, const DashFile *file);
void inputs_write_commented(Buffer *out, const char *key, const DashFile *file);
