/* What comes with a level that is copied out of a message or a web page: a title above it, a code
 * fence round it, and words below the fence. Only format/ includes this. */
#pragma once

#include "format/lines.h"

/* Start with all zero. */
typedef struct {
    enum { WRAPPING_ABOVE, WRAPPING_INSIDE, WRAPPING_BELOW } place;
    char fence; /* '`' or '~' once a fence has been opened */
} Wrapping;

typedef enum { LINE_OF_LEVEL, LINE_OF_FENCE, LINE_OF_PROSE } LineRole;

/* Takes each line in turn, and cuts off a fence that shares its line. `map_columns` is the width of
 * the map if the line could be a row of it, which tells three pits from a fence; otherwise 0. */
LineRole wrapping_sort(Wrapping *wrapping, Line *line, size_t map_columns);
