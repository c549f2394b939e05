#include "format/pieces.h"

#include "format/titles.h"

#include <string.h>

enum { SEARCH_BYTES = 512 }; /* at a time, so that no search for a colon runs far past a mark */
static const char MARK[] = "\xef\xbb\xbf";

bool is_line_ending(char c)
{
    return c == '\n' || c == '\r';
}

bool piece_is_marked(Span span)
{
    return span.size >= MARK_SIZE && span.at[0] == MARK[0] && memcmp(span.at, MARK, MARK_SIZE) == 0;
}

Span piece_take_first(Span *text)
{
    const char *at = text->at, *end = span_end(*text);
    while (at < end && !is_line_ending(*at))
        at++;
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

/* Whether what is before a colon ends as the key does, or in a character that may stand for any. */
static bool may_end_in(Span before, const char *key)
{
    while (before.size > 0 && strchr(" \t", before.at[before.size - 1]))
        before.size--;
    const int last = before.size > 0 ? before.at[before.size - 1] : 0;
    return last & 0x80 || (last | 0x20) == key[strlen(key) - 1];
}

/* A wide colon starts with the same byte as a mark. */
Span piece_take_likely(Span *text, const char *key)
{
    const char *end = span_end(*text);
    for (const char *at = text->at; at < end;) {
        const char *stop = at + (end - at < SEARCH_BYTES ? end - at : SEARCH_BYTES);
        const char *colon = memchr(at, ':', (size_t)(stop - at));
        const char *wide = memchr(at, MARK[0], (size_t)((colon ? colon : stop) - at));
        at = colon ? colon + 1 : stop;
        if (!wide && !(colon && may_end_in(span_between(text->at, colon), key)))
            continue;
        const char *start = wide ? wide : colon;
        while (start > text->at && !is_line_ending(start[-1]))
            start--;
        *text = span_between(start, end);
        return piece_take_first(text);
    }
    *text = (Span){end, 0};
    return *text;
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
    const bool title = line_is_title(piece_line(lines, piece), above);
    lines_close(&other);
    return title;
}
