/* Finding where each level of a pack starts. */
#include "format/parts.h"

#include "format/keys.h"
#include "format/pieces.h"

#include <stdlib.h>
#include <string.h>

static const char HEADER[] = "coindash:";
enum { HEADER_SIZE = sizeof HEADER - 1 };

/* Where a header is stuck to the end of another line, or NULL. After a space in a comment or a
 * name, it is only being spoken of. */
static const char *stuck_header(Lines *lines, Span piece)
{
    const Line whole = piece_line(lines, piece);
    const char *words = dash_key_is_text(whole.key) ? whole.text.at
                        : whole.comment.size > 0    ? whole.comment.at
                                                    : span_end(piece);
    for (size_t end = piece.size; end > HEADER_SIZE; end--) {
        const char *at = piece.at + end - HEADER_SIZE;
        if (piece.at[end - 1] != ':' || !span_is((Span){at, HEADER_SIZE}, HEADER))
            continue;
        const Span version = piece_line(lines, span_between(at, span_end(piece))).value;
        if (at - piece.at > MARK_SIZE && piece_is_marked((Span){at - MARK_SIZE, MARK_SIZE}))
            return at - MARK_SIZE;
        const bool spoken_of = at >= words && strchr(" \t;", at[-1]);
        return !spoken_of && version.size == 1 && strchr("123456789", version.at[0]) ? at : NULL;
    }
    return NULL;
}

/* Where the next level starts, in the text from one header up to the next: at its title, or else
 * after the first blank line among the comments there. */
static const char *start_of_next(Lines *lines, Span text, Span header)
{
    const char *start = piece_is_marked(header) ? header.at : NULL, *end = header.at;
    for (Span piece = header; text.size > 0 && !piece_is_marked(piece); end = piece.at) {
        piece = piece_take_last(&text);
        const Line line = piece_line(lines, piece);
        const bool has_words = line.key.size + line.value.size > 0;
        if (has_words && !piece_is_title(lines, piece, text))
            break;
        if (has_words || piece_is_marked(piece))
            start = piece.at;
        else if (line.comment.size == 0)
            start = end;
    }
    return start ? start : end;
}

typedef struct {
    Parts *parts;
    const char *header;       /* of the last part; NULL until one has been met */
    LIST(const char *) stuck; /* the headers since then that are stuck to another line */
} Splitter;

static int count_lines(Span text)
{
    const char *end = span_end(text);
    int count = 0;
    for (const char *at = text.at; (at = memchr(at, '\n', (size_t)(end - at))); at++)
        count++;
    for (const char *at = text.at; (at = memchr(at, '\r', (size_t)(end - at))); at++)
        count += at + 1 == end || at[1] != '\n';
    return count;
}

static void cut(Parts *parts, const char *at)
{
    Part *last = &parts->items[parts->count - 1];
    const Span rest = span_between(at, span_end(last->text));
    last->text = span_between(last->text.at, at);
    const int lines_above = last->lines_above + count_lines(last->text);
    LIST_PUSH(*parts, (Part){rest, lines_above});
}

/* Text that reads as one level is one level, whatever its comments and names end in. */
static void cut_at_stuck(Splitter *splitter, const char *end)
{
    Parts *parts = splitter->parts;
    const Span level = span_between(parts->items[parts->count - 1].text.at, end);
    DashFile file = {0};
    if (splitter->stuck.count > 0 && !dash_read(&file, level.at, level.size, &(Error){0}))
        for (size_t i = 0; i < splitter->stuck.count && splitter->stuck.items[i] < end; i++)
            cut(parts, splitter->stuck.items[i]);
    dash_free(&file);
    splitter->stuck.count = 0;
}

static void split_at(Splitter *splitter, Lines *lines, Span piece)
{
    if (line_is_header(piece_line(lines, piece))) {
        if (splitter->header) {
            const char *start =
                start_of_next(lines, span_between(splitter->header, piece.at), piece);
            cut_at_stuck(splitter, start);
            cut(splitter->parts, start);
        }
        splitter->header = piece.at;
    } else if (splitter->header && splitter->stuck.count <= PACK_MAX_LEVELS) {
        const char *stuck = stuck_header(lines, piece);
        if (stuck)
            LIST_PUSH(splitter->stuck, stuck);
    }
}

bool parts_split(Buffer text, Parts *parts, Error *error)
{
    Span rest = {text.items ? text.items : "", text.count};
    *parts = (Parts){0};
    LIST_PUSH(*parts, (Part){.text = rest});
    Splitter splitter = {.parts = parts};
    Lines lines = {0};
    while (rest.size > 0 && parts->count <= PACK_MAX_LEVELS) {
        split_at(&splitter, &lines, piece_take_likely(&rest, "coindash"));
    }
    cut_at_stuck(&splitter, span_end(rest));
    lines_close(&lines);
    free(splitter.stuck.items);
    if (parts->count <= PACK_MAX_LEVELS)
        return true;
    free(parts->items);
    *parts = (Parts){0};
    return error_set(error, 0, "the pack is past the limit of %d levels", PACK_MAX_LEVELS);
}
