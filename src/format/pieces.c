#include "format/pieces.h"

#include "format/titles.h"

#include <string.h>

static const char MARK[] = "\xef\xbb\xbf";

bool is_line_ending(char c)
{
    return c == '\n' || c == '\r';
}

bool piece_is_marked(Span span)
{
    return span.size >= MARK_SIZE && span.at[0] == MARK[0] && memcmp(span.at, MARK, MARK_SIZE) == 0;
}

Span piece_take_first(Span *text, bool *may_have_key)
{
    const char *at = text->at, *end = span_end(*text);
    *may_have_key = false;
    for (; at < end && !is_line_ending(*at); at++) {
        if (*at == MARK[0] && at > text->at && piece_is_marked(span_between(at, end)))
            break;
        *may_have_key |= *at == ':' || *at == MARK[0];
    }
    const Span piece = span_between(text->at, at);
    at += at < end && *at == '\r';
    at += at < end && *at == '\n';
    *text = span_between(at, end);
    return piece;
}

Span piece_take_last(Span *text)
{
    const char *end = span_end(*text);
    end -= end > text->at && end[-1] == '\n';
    end -= end > text->at && end[-1] == '\r';
    const char *at = end;
    while (at > text->at && !is_line_ending(at[-1]) && !piece_is_marked(span_between(at, end)))
        at--;
    *text = span_between(text->at, at);
    return span_between(at, end);
}

Line piece_line(Lines *lines, Span piece)
{
    lines->rest = piece;
    return lines_next(lines) ? lines->line : (Line){0};
}

bool line_is_header(Line line)
{
    while (line.key.size > 0 && line.key.at[0] == '`')
        line.key = span_between(line.key.at + 1, span_end(line.key));
    return span_is(line.key, "coindash");
}

bool piece_is_title(Lines *lines, Span piece, Span before)
{
    Lines other = {0};
    Line above = {0};
    while (before.size > 0 && above.key.size + above.value.size == 0)
        above = piece_line(&other, piece_take_last(&before));
    const bool title =
        line_is_title(piece_line(lines, piece), above.key.size ? (Span){0} : above.value);
    lines_close(&other);
    return title;
}
