/* Slips of typing that would otherwise be read, in silence, as something that was not meant. Each
 * function fails with an error that names the cause. Only format/ includes this. */
#pragma once

#include "format/lines.h"

/* For a path's line, before it is read: `220,5` could be a point, or 220 and a half. */
bool slips_test_path(Line line);
/* Adds to a line's error, if a comma inside a number may be behind it. Always false. */
bool slips_explain_comma(Line line);

/* What is known of the spaces round a map's rows. Start with all zero. */
typedef struct {
    size_t width, indent; /* of the first row as it was typed */
    bool ragged;          /* some row was typed to another width */
    int shifted_line; /* the first row that spaces have moved, or that comes after a row of them */
} Margins;

/* Takes each row in turn. */
void margins_note(Margins *margins, const Line *row);
/* Indentation means nothing, but rows that spaces pad to one width use them as floor. */
bool margins_test(const Margins *margins, Error *error);
/* Adds to a row's error, if spaces that were meant as floor may be behind it. Always false. */
bool margins_explain(const Margins *margins, const Line *row);
