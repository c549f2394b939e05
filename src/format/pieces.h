/* Going through the text of a pack a piece at a time, from either end. A piece is a line without
 * its ending. Going backwards, a byte order mark starts a piece too, since it shows where a file
 * began, even if the file before it had no final newline. Only format/ includes this. */
#pragma once

#include "format/lines.h"

enum { MARK_SIZE = 3 }; /* of a byte order mark */

static inline const char *span_end(Span span)
{
    return span.at + span.size;
}

static inline Span span_between(const char *from, const char *to)
{
    return (Span){from, (size_t)(to - from)};
}

bool is_line_ending(char c);
bool piece_is_marked(Span span);
/* Each takes a piece and its ending off the text. */
Span piece_take_first(Span *text);
Span piece_take_last(Span *text);
/* Takes the first piece that may hold this key, with all that is before it; the piece is empty if
 * there is none. This is many times quicker than reading each line. */
Span piece_take_likely(Span *text, const char *key);
/* All zero for a blank piece. The line's Spans last until `lines` is used again or closed. */
Line piece_line(Lines *lines, Span piece);
bool line_is_header(Line line);
/* `before` is the level's text above the piece. */
bool piece_is_title(Lines *lines, Span piece, Span before);
