/* The text of a pack: several levels in one file, each starting at its `coindash:` line. These
 * functions cut and join such text without reading the levels, so they also suit a broken one. */
#pragma once

#include "format/dash.h"
#include "format/lines.h"

enum { PACK_MAX_LEVELS = 10000 };

/* One level's share of a text, with any title and comments above its `coindash:` line. */
typedef struct {
    Span text;
    int lines_above; /* in the whole text */
} Part;
typedef LIST(Part) Parts;

/* Gives one part or more, which point into the text and together are all of it. Fails only for too
 * many levels, and then there is nothing to free. */
bool parts_split(Buffer text, Parts *parts, Error *error);
/* As dash_read, but lines are counted from the start of the whole text. */
bool part_read(DashFile *file, Part part, Error *error);

/* Adds a level to a pack's text, after a blank line. A title that could be taken for a line of the
 * level before it becomes a comment. */
void parts_append(Buffer *pack, Span level);

/* What a level gives for a key of text, such as "name". It is empty if the level has none. */
Span level_text_get(Span level, const char *key);
/* A copy in which only that key differs. An empty value removes it. */
Buffer level_text_with(Span level, const char *key, Span value);
/* Equal for copies of a level's text, wherever in whichever pack each stands. */
uint64_t level_text_hash(Span level);
