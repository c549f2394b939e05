/* Small changes to the text of a level, which leave the rest of it as it was typed. */
#include "base/random.h"
#include "format/parts.h"
#include "format/pieces.h"

#include <stdlib.h>
#include <string.h>

/* The first line that has this key, with its ending; empty, at the level's end, if there is none.
 */
static Span find_line(Span level, const char *key, Span *value)
{
    Lines lines = {0};
    const bool wants_header = strcmp(key, "coindash") == 0;
    Span found = {span_end(level), 0};
    *value = found;
    while (level.size > 0 && found.size == 0) {
        const Span piece = piece_take_likely(&level, key);
        const Line line = piece_line(&lines, piece);
        if (wants_header ? line_is_header(line) : span_is(line.key, key)) {
            found = span_between(piece.at, level.at);
            *value = line.text;
        }
    }
    lines_close(&lines);
    return found;
}

/* The lines above a level's header, with its title made a comment. A fence of tildes could be taken
 * for a row of pits in the level before, so it gets one of backticks above it. */
static void append_heading(Buffer *out, Span heading)
{
    Lines lines = {0};
    for (bool fenced = false; heading.size > 0;) {
        const Span piece = piece_take_first(&heading);
        const Line line = piece_line(&lines, piece);
        const bool ticks = line.key.size == 0 && span_starts_with(line.value, "```"),
                   tildes = line.key.size == 0 && span_starts_with(line.value, "~~~");
        if (tildes && !fenced)
            buffer_printf(out, "```\n");
        else if (!ticks && !tildes && line.key.size + line.value.size > 0)
            buffer_printf(out, "; ");
        fenced |= ticks || tildes;
        buffer_append(out, piece.at, (size_t)(heading.at - piece.at));
    }
    lines_close(&lines);
}

static bool ends_with(Buffer text, const char *ending)
{
    const size_t size = strlen(ending);
    return text.count >= size && memcmp(text.items + text.count - size, ending, size) == 0;
}

/* A byte order mark that is left in a pack could be taken for the start of a level. */
static Buffer without_marks(Span text)
{
    Buffer plain = {0};
    const char *from = text.at, *end = span_end(text);
    for (const char *at = from; at < end && (at = memchr(at, '\xef', (size_t)(end - at))); at++) {
        if (piece_is_marked(span_between(at, end))) {
            buffer_append(&plain, from, (size_t)(at - from));
            from = at + MARK_SIZE;
        }
    }
    buffer_append(&plain, from, (size_t)(end - from));
    return plain;
}

void parts_append(Buffer *pack, Span level)
{
    const char *ending = ends_with(*pack, "\r\n") ? "\r\n" : "\n";
    while (pack->count > 0 && !ends_with(*pack, "\n\n") && !ends_with(*pack, "\n\r\n"))
        buffer_append(pack, ending, strlen(ending));
    const Buffer plain = without_marks(level);
    level = span_of(plain);
    const Span header = find_line(level, "coindash", &(Span){0});
    const char *start = header.size > 0 ? header.at : level.at;
    append_heading(pack, span_between(level.at, start));
    buffer_append(pack, start, (size_t)(span_end(level) - start));
    free(plain.items);
}

Span level_text_get(Span level, const char *key)
{
    Span value;
    find_line(level, key, &value);
    return value;
}

Buffer level_text_with(Span level, const char *key, Span value)
{
    Span old = find_line(level, key, &(Span){0});
    if (old.size == 0)
        old.at = span_end(find_line(level, "coindash", &(Span){0}));
    Span line = {value.at, 0};
    while (line.size < value.size && !is_line_ending(value.at[line.size]))
        line.size++;
    Buffer text = {0};
    buffer_append(&text, level.at, (size_t)(old.at - level.at));
    if (value.size > 0 && text.count > 0 && !is_line_ending(old.at[-1]))
        buffer_append(&text, "\n", 1);
    if (value.size > 0)
        buffer_printf(&text, "%s: %.*s%s", key, (int)line.size, line.at,
                      ends_with(text, "\r\n") ? "\r\n" : "\n");
    buffer_append(&text, span_end(old), (size_t)(span_end(level) - span_end(old)));
    return text;
}

/* What is round a level can change sides in a pack, so only the level's own lines count. */
uint64_t level_text_hash(Span level)
{
    Lines lines = {0};
    uint64_t hash = 0;
    for (bool inside = false; level.size > 0;) {
        const Span piece = piece_take_last(&level);
        const Line line = piece_line(&lines, piece);
        if (line_is_header(line))
            break;
        if (line.key.size + line.value.size == 0 || span_is(line.key, "pack"))
            continue;
        inside = inside || !piece_is_title(&lines, piece, level);
        hash = inside ? hash_bytes(hash, piece.at, piece.size) : hash;
    }
    lines_close(&lines);
    return hash;
}
