#include "format/lines.h"

#include "format/lookalikes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 32 };

/* Not tolower(), whose answer depends on the locale. */
static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static Span after(Span span, size_t size)
{
    return (Span){span.at + size, span.size - size};
}

bool span_starts_with(Span span, const char *bytes)
{
    return span.size >= strlen(bytes) && memcmp(span.at, bytes, strlen(bytes)) == 0;
}

/* The bytes of the space at the front, or 0. Text from a web page has no-break spaces. */
static size_t space_size(Span span)
{
    if (span.size > 0 && (span.at[0] == ' ' || span.at[0] == '\t'))
        return 1;
    return span_starts_with(span, "\xc2\xa0") ? 2 : 0;
}

static Span trim(Span span)
{
    while (space_size(span) > 0)
        span = after(span, space_size(span));
    for (;;) {
        if (span.size >= 1 && space_size(after(span, span.size - 1)) == 1)
            span.size -= 1;
        else if (span.size >= 2 && space_size(after(span, span.size - 2)) == 2)
            span.size -= 2;
        else
            return span;
    }
}

/* The bytes of the line ending at the front, or 0. */
static size_t ending_size(Span span)
{
    if (span_starts_with(span, "\r\n"))
        return 2;
    return span.size > 0 && (span.at[0] == '\n' || span.at[0] == '\r');
}

bool lines_open(Lines *lines, const char *bytes, size_t size, Error *error)
{
    Span text = {bytes, size};
    if (span_starts_with(text, "\xef\xbb\xbf"))
        text = after(text, 3);
    *lines = (Lines){.rest = text, .line = {.error = error}};
    for (int line = 1; text.size > 0;) {
        const size_t ending = ending_size(text);
        const size_t step = ending > 0 ? ending : utf8_character_size(text.at, text.size);
        if (step == 0 || text.at[0] == '\0')
            return error_set(error, line, "this is not UTF-8 text; save the file as UTF-8");
        line += ending > 0;
        text = after(text, step);
    }
    return true;
}

static bool is_ascii(Span span)
{
    unsigned char bits = 0;
    for (size_t i = 0; i < span.size; i++)
        bits |= (unsigned char)span.at[i];
    return bits < 0x80;
}

/* The line up to any comment, with plain characters. It also finds where, in the line as typed, the
 * comment starts and the first colon ends. */
static Span make_plain(Lines *lines, Span typed, size_t *past_colon)
{
    const char *mark = memchr(typed.at, ';', typed.size);
    Span code = {typed.at, mark ? (size_t)(mark - typed.at) : typed.size};
    lines->line.comment = trim(after(typed, code.size));
    const char *colon = memchr(code.at, ':', code.size);
    *past_colon = colon ? (size_t)(colon - code.at) + 1 : 0;
    if (is_ascii(code))
        return code;

    LIST_RESERVE(lines->plain, code.size);
    char *end = lines->plain.items;
    *past_colon = 0;
    for (size_t at = 0, size; at < code.size; at += size) {
        size = utf8_character_size(code.at + at, code.size - at);
        size += size == 0; /* a profile is read on, even where it is not all UTF-8 */
        const size_t made = lookalike_to_plain(code.at + at, size, end);
        if (*past_colon == 0 && made == 1 && *end == ':')
            *past_colon = at + size;
        end += made;
    }
    return (Span){lines->plain.items, (size_t)(end - lines->plain.items)};
}

/* False for a blank line. */
static bool split(Lines *lines, Span typed)
{
    Line *line = &lines->line;
    size_t past_colon;
    const Span padded = make_plain(lines, typed, &past_colon), code = trim(padded);
    const char *colon = memchr(code.at, ':', code.size);
    const size_t key_size = colon ? (size_t)(colon - code.at) : 0;
    line->key = trim((Span){code.at, key_size});
    line->value = trim(after(code, key_size > 0 ? key_size + 1 : 0));
    line->text = trim(after(typed, key_size > 0 ? past_colon : 0));
    line->whole = trim(typed);
    line->indent = (size_t)(code.at - padded.at);
    line->width = line->comment.size > 0 ? line->indent + code.size : padded.size;
    return code.size > 0 || line->comment.size > 0;
}

bool lines_next(Lines *lines)
{
    lines->line.blank_width = 0;
    while (lines->rest.size > 0) {
        Span typed = {lines->rest.at, 0};
        while (typed.size < lines->rest.size && typed.at[typed.size] != '\n' &&
               typed.at[typed.size] != '\r')
            typed.size++;
        lines->rest = after(lines->rest, typed.size);
        lines->rest = after(lines->rest, ending_size(lines->rest));
        lines->line.number++;
        if (split(lines, typed))
            return true;
        lines->line.blank_width = lines->line.width;
    }
    lines_close(lines);
    return false;
}

void lines_close(Lines *lines)
{
    free(lines->plain.items);
    lines->plain = (Buffer){0};
}

bool span_is(Span span, const char *word)
{
    size_t i = 0;
    while (i < span.size && word[i] && lower(span.at[i]) == word[i])
        i++;
    return i == span.size && word[i] == '\0';
}

static size_t separator_size(Span span)
{
    return span.size > 0 && span.at[0] == ',' ? 1 : space_size(span);
}

static Span past_separators(Span span)
{
    while (separator_size(span) > 0)
        span = after(span, separator_size(span));
    return span;
}

Span line_word(Line *line)
{
    const Span rest = past_separators(line->value);
    Span word = {rest.at, 0};
    while (word.size < rest.size && separator_size(after(rest, word.size)) == 0)
        word.size++;
    line->value = past_separators(after(rest, word.size));
    return word;
}

bool line_take(Line *line, const char *word)
{
    Line ahead = *line;
    if (!span_is(line_word(&ahead), word))
        return false;
    *line = ahead;
    return true;
}

/* False for anything but digits of this base, and for a value past 64 bits. */
static bool parse_digits(Span digits, unsigned base, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < digits.size; i++) {
        const int c = lower(digits.at[i]);
        const unsigned digit = (unsigned)(c >= 'a' ? c - 'a' + 10 : c <= '9' ? c - '0' : -1);
        if (digit >= base || __builtin_mul_overflow(*value, base, value) ||
            __builtin_add_overflow(*value, digit, value))
            return false;
    }
    return digits.size > 0;
}

bool line_number(Line *line, const char *what, int64_t min, int64_t max, int64_t *number)
{
    const Span word = line_word(line);
    if (word.size == 0)
        return error_set(line->error, line->number, "%s is missing", what);
    const bool negative = word.at[0] == '-';
    uint64_t size;
    const bool parsed =
        parse_digits(after(word, negative || word.at[0] == '+'), 10, &size) && size <= INT64_MAX;
    *number = !parsed ? 0 : negative ? -(int64_t)size : (int64_t)size;
    if (!parsed || *number < min || *number > max)
        return error_set(line->error, line->number,
                         "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%.*s'",
                         what, min, max, SPAN_SHOWN(word));
    return true;
}

bool line_field(Line *line, const Field *field, void *owner)
{
    int64_t number = 0;
    if (!line_number(line, field->name, field->min, field->max, &number))
        return false;
    field_set(field, owner, (int32_t)number);
    return true;
}

bool line_hex(Line *line, const char *what, uint64_t *number)
{
    const Span word = line_word(line);
    return parse_digits(word, 16, number) ||
           error_set(line->error, line->number, "%s must be hexadecimal digits, not '%.*s'", what,
                     SPAN_SHOWN(word));
}

bool line_is_done(Line *line)
{
    const Span extra = line_word(line);
    return extra.size == 0 ||
           error_set(line->error, line->number, "'%.*s' is one value too many", SPAN_SHOWN(extra));
}

static size_t min_size(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The letters to add, drop or change to turn the word into the name. */
static size_t edit_distance(Span word, const char *name)
{
    const size_t size = min_size(word.size, LONGEST_NAME);
    size_t row[LONGEST_NAME + 1];
    for (size_t i = 0; i <= size; i++)
        row[i] = i;
    for (; *name; name++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= size; i++) {
            const size_t changed = diagonal + (lower(word.at[i - 1]) != *name);
            diagonal = row[i];
            row[i] = min_size(changed, min_size(row[i], row[i - 1]) + 1);
        }
    }
    return row[size];
}

bool span_resembles(Span span, const char *word)
{
    return edit_distance(span, word) <= (strlen(word) > 4 ? 2 : 1);
}

static const char *name_at(Names names, size_t row)
{
    return *(const char *const *)((const char *)names.rows + row * names.stride);
}

int line_choose(const Line *line, Span word, const char *what, Names names)
{
    for (size_t i = 0; i < names.count; i++)
        if (span_is(word, name_at(names, i)))
            return (int)i;
    const char *nearest = name_at(names, 0);
    for (size_t i = 1; i < names.count; i++)
        if (edit_distance(word, name_at(names, i)) < edit_distance(word, nearest))
            nearest = name_at(names, i);
    error_set(line->error, line->number, "unknown %s '%.*s'; the nearest is '%s'", what,
              SPAN_SHOWN(word), nearest);
    return -1;
}
