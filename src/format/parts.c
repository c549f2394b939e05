#include "format/parts.h"

#include "base/random.h"
#include "format/keys.h"
#include "format/titles.h"

#include <stdlib.h>
#include <string.h>

/* A piece is a line without its ending. A byte order mark starts a piece too, since it shows where
 * a file began, even if the file before it had no final newline. */
static const char MARK[] = "\xef\xbb\xbf", HEADER[] = "coindash:";
enum { MARK_SIZE = sizeof MARK - 1, HEADER_SIZE = sizeof HEADER - 1 };

static const char *end_of(Span span)
{
    return span.at + span.size;
}

static Span between(const char *from, const char *to)
{
    return (Span){from, (size_t)(to - from)};
}

static bool is_ending(char c)
{
    return c == '\n' || c == '\r';
}

static bool is_marked(Span span)
{
    return span.size >= MARK_SIZE && span.at[0] == MARK[0] && memcmp(span.at, MARK, MARK_SIZE) == 0;
}

/* Takes a piece and its ending from the front. Only a piece with a colon, or with some character
 * that may stand for one, can have a key. */
static Span take_first(Span *text, bool *may_have_key)
{
    const char *at = text->at, *end = end_of(*text);
    *may_have_key = false;
    for (; at < end && !is_ending(*at); at++) {
        if (*at == MARK[0] && at > text->at && is_marked(between(at, end)))
            break;
        *may_have_key |= *at == ':' || *at == MARK[0];
    }
    const Span piece = between(text->at, at);
    at += at < end && *at == '\r';
    at += at < end && *at == '\n';
    *text = between(at, end);
    return piece;
}

static Span take_last(Span *text)
{
    const char *end = end_of(*text);
    end -= end > text->at && end[-1] == '\n';
    end -= end > text->at && end[-1] == '\r';
    const char *at = end;
    while (at > text->at && !is_ending(at[-1]) && !is_marked(between(at, end)))
        at--;
    *text = between(text->at, at);
    return between(at, end);
}

/* All zero for a blank piece. The line's Spans last until `lines` is used again or closed. */
static Line line_of(Lines *lines, Span piece)
{
    lines->rest = piece;
    return lines_next(lines) ? lines->line : (Line){0};
}

static bool is_header(Line line)
{
    while (line.key.size > 0 && line.key.at[0] == '`')
        line.key = between(line.key.at + 1, end_of(line.key));
    return span_is(line.key, "coindash");
}

/* Where a header is stuck to the end of another line, or NULL. After a space in a comment or a
 * name, it is only being spoken of. */
static const char *stuck_header(Lines *lines, Span piece)
{
    const Line whole = line_of(lines, piece);
    const char *words = dash_key_is_text(whole.key) ? whole.text.at
                        : whole.comment.size > 0    ? whole.comment.at
                                                    : end_of(piece);
    for (size_t end = piece.size; end > HEADER_SIZE; end--) {
        const char *at = piece.at + end - HEADER_SIZE;
        if (piece.at[end - 1] != ':' || !span_is((Span){at, HEADER_SIZE}, HEADER))
            continue;
        const Span version = line_of(lines, between(at, end_of(piece))).value;
        const bool spoken_of = at >= words && strchr(" \t;", at[-1]);
        return !spoken_of && version.size == 1 && strchr("123456789", version.at[0]) ? at : NULL;
    }
    return NULL;
}

static bool is_title(Lines *lines, Span piece, Span before)
{
    Lines other = {0};
    Line above = {0};
    while (before.size > 0 && above.key.size + above.value.size == 0)
        above = line_of(&other, take_last(&before));
    const bool title =
        line_is_title(line_of(lines, piece), above.key.size ? (Span){0} : above.value);
    lines_close(&other);
    return title;
}

/* Where the next level starts, in the text from one header up to the next: at its title, or else
 * after the first blank line among the comments there. */
static const char *start_of_next(Lines *lines, Span text, Span header)
{
    const char *start = is_marked(header) ? header.at : NULL, *end = header.at;
    for (Span piece = header; text.size > 0 && !is_marked(piece); end = piece.at) {
        piece = take_last(&text);
        const Line line = line_of(lines, piece);
        const bool has_words = line.key.size + line.value.size > 0;
        if (has_words && !is_title(lines, piece, text))
            break;
        if (has_words || is_marked(piece))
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

static void cut(Parts *parts, const char *at)
{
    Part *last = &parts->items[parts->count - 1];
    const Span rest = between(at, end_of(last->text));
    last->text = between(last->text.at, at);
    int lines_above = last->lines_above;
    for (const char *c = last->text.at; c < at; c++)
        lines_above += *c == '\n' || (*c == '\r' && c[1] != '\n');
    LIST_PUSH(*parts, (Part){rest, lines_above});
}

/* Text that reads as one level is one level, whatever its comments and names end in. */
static void cut_at_stuck(Splitter *splitter, const char *end)
{
    Parts *parts = splitter->parts;
    const Span level = between(parts->items[parts->count - 1].text.at, end);
    DashFile file = {0};
    if (splitter->stuck.count > 0 && !dash_read(&file, level.at, level.size, &(Error){0}))
        for (size_t i = 0; i < splitter->stuck.count && splitter->stuck.items[i] < end; i++)
            cut(parts, splitter->stuck.items[i]);
    dash_free(&file);
    splitter->stuck.count = 0;
}

static void split_at(Splitter *splitter, Lines *lines, Span piece)
{
    if (is_header(line_of(lines, piece))) {
        if (splitter->header) {
            const char *start = start_of_next(lines, between(splitter->header, piece.at), piece);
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
        bool may_have_key;
        const Span piece = take_first(&rest, &may_have_key);
        if (may_have_key)
            split_at(&splitter, &lines, piece);
    }
    cut_at_stuck(&splitter, end_of(rest));
    lines_close(&lines);
    free(splitter.stuck.items);
    if (parts->count <= PACK_MAX_LEVELS)
        return true;
    free(parts->items);
    *parts = (Parts){0};
    return error_set(error, 0, "the pack is past the limit of %d levels", PACK_MAX_LEVELS);
}

/* The first line that has this key, with its ending; empty, at the level's end, if there is none.
 */
static Span find_line(Span level, const char *key, Span *value)
{
    Lines lines = {0};
    const bool wants_header = strcmp(key, "coindash") == 0;
    Span found = {end_of(level), 0};
    *value = found;
    while (level.size > 0 && found.size == 0) {
        bool may_have_key;
        const Span piece = take_first(&level, &may_have_key);
        const Line line = may_have_key ? line_of(&lines, piece) : (Line){0};
        if (wants_header ? is_header(line) : span_is(line.key, key)) {
            found = between(piece.at, level.at);
            *value = line.text;
        }
    }
    lines_close(&lines);
    return found;
}

/* The lines above a level's header, with each that would not be known for a title made a comment.
 */
static void append_heading(Buffer *out, Span heading)
{
    Lines lines = {0};
    for (bool may_have_key; heading.size > 0;) {
        const Span piece = take_first(&heading, &may_have_key);
        const Line line = line_of(&lines, piece);
        const bool is_fence =
            line.key.size == 0 && line.value.size > 0 && strchr("`~", line.value.at[0]);
        if (line.key.size + line.value.size > 0 && !(is_fence && line_is_title(line, (Span){0})))
            buffer_append(out, "; ", 2);
        buffer_append(out, piece.at, (size_t)(heading.at - piece.at));
    }
    lines_close(&lines);
}

static bool ends_with(Buffer text, const char *ending)
{
    const size_t size = strlen(ending);
    return text.count >= size && memcmp(text.items + text.count - size, ending, size) == 0;
}

void parts_append(Buffer *pack, Span level)
{
    const char *ending = ends_with(*pack, "\r\n") ? "\r\n" : "\n";
    while (pack->count > 0 && !ends_with(*pack, "\n\n") && !ends_with(*pack, "\n\r\n"))
        buffer_append(pack, ending, strlen(ending));
    if (is_marked(level))
        level = between(level.at + MARK_SIZE, end_of(level));
    const char *header = find_line(level, "coindash", &(Span){0}).at;
    append_heading(pack, between(level.at, header));
    buffer_append(pack, header, (size_t)(end_of(level) - header));
}

Span level_text_get(Span level, const char *key)
{
    Span value;
    find_line(level, key, &value);
    return value;
}

Buffer level_text_with(Span level, const char *key, const char *value)
{
    Span old = find_line(level, key, &(Span){0});
    if (old.size == 0)
        old.at = end_of(find_line(level, "coindash", &(Span){0}));
    Buffer text = {0};
    buffer_append(&text, level.at, (size_t)(old.at - level.at));
    if (value[0] && text.count > 0 && !is_ending(old.at[-1]))
        buffer_append(&text, "\n", 1);
    if (value[0])
        buffer_printf(&text, "%s: %.*s%s", key, (int)strcspn(value, "\r\n"), value,
                      ends_with(text, "\r\n") ? "\r\n" : "\n");
    buffer_append(&text, end_of(old), (size_t)(end_of(level) - end_of(old)));
    return text;
}

/* What is round a level can change sides in a pack, so only the level's own lines count. */
uint64_t level_text_hash(Span level)
{
    Lines lines = {0};
    uint64_t hash = 0;
    for (bool inside = false; level.size > 0;) {
        const Span piece = take_last(&level);
        const Line line = line_of(&lines, piece);
        if (is_header(line))
            break;
        if (line.key.size + line.value.size == 0 || span_is(line.key, "pack"))
            continue;
        inside = inside || !is_title(&lines, piece, level);
        hash = inside ? hash_bytes(hash, piece.at, piece.size) : hash;
    }
    lines_close(&lines);
    return hash;
}
