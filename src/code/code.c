/* A code is a mark and a version, and then numbers in base 62: how many blocks it has, the size of
 * its text, the blocks, and a checksum. Since it says how long it is, a reader knows where it ends
 * among other words, and can pass over whatever wrapping or quoting has put inside it. */
#include "code/code.h"

#include "code/deflate.h"
#include "format/parts.h"

#include <stdlib.h>

static const char MARK[] = "coinDASH";
static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
enum { BASE = sizeof DIGITS - 1, VERSION = 1 };
enum { COUNT_DIGITS = 4, SIZE_DIGITS = 5, BLOCK_DIGITS = 11, SUM_DIGITS = 6, BLOCK_BYTES = 8 };
enum { HEAD_DIGITS = 1 + COUNT_DIGITS + SIZE_DIGITS }; /* the version is the first */
enum { LONGEST_WORD = 48 };                            /* of any language */

/* -1 for anything but a letter or a digit of ASCII. */
static int digit_value(char c)
{
    return c >= '0' && c <= '9'   ? c - '0'
           : c >= 'A' && c <= 'Z' ? c - 'A' + 10
           : c >= 'a' && c <= 'z' ? c - 'a' + 36
                                  : -1;
}

static void number_write(Buffer *code, uint64_t number, size_t width)
{
    char digits[BLOCK_DIGITS];
    for (size_t i = width; i-- > 0; number /= BASE)
        digits[i] = DIGITS[number % BASE];
    buffer_append(code, digits, width);
}

static uint64_t number_read(const char *digits, size_t width)
{
    uint64_t number = 0;
    for (size_t i = 0; i < width; i++)
        number = number * BASE + (uint64_t)digit_value(digits[i]);
    return number;
}

static bool refuse_size(Error *error)
{
    return error_set(error, 0, "the code holds more than a file's limit of %d MiB",
                     DASH_MAX_BYTES >> 20);
}

char *code_of_text(Span text, Error *error)
{
    if (text.size > DASH_MAX_BYTES) {
        refuse_size(error);
        return NULL;
    }
    const Buffer bytes = text_deflate(text);
    Buffer code = {0};
    buffer_printf(&code, "%s%d", MARK, VERSION);
    number_write(&code, (bytes.count + BLOCK_BYTES - 1) / BLOCK_BYTES, COUNT_DIGITS);
    number_write(&code, text.size, SIZE_DIGITS);
    for (size_t start = 0; start < bytes.count; start += BLOCK_BYTES) {
        uint64_t block = 0;
        for (size_t i = start; i < start + BLOCK_BYTES; i++)
            block = block << 8 | (i < bytes.count ? (unsigned char)bytes.items[i] : 0U);
        number_write(&code, block, BLOCK_DIGITS);
    }
    free(bytes.items);
    number_write(&code, checksum_of(span_of_string(code.items + strlen(MARK))), SUM_DIGITS);
    if (code.count < DASH_MAX_BYTES)
        return code.items;
    free(code.items);
    refuse_size(error);
    return NULL;
}

/* Takes the next letter or digit, and all that is before it. Zero at the end of the text. */
static char take_digit(Span *text)
{
    while (text->size > 0) {
        const char c = *text->at++;
        text->size--;
        if (digit_value(c) >= 0)
            return c;
    }
    return '\0';
}

/* Takes the mark from the front of the text, if it is there and a version follows it. */
static bool take_mark(Span *text)
{
    Span rest = *text;
    for (const char *letter = MARK; *letter; letter++)
        if (take_digit(&rest) != *letter)
            return false;
    const int version = digit_value(take_digit(&(Span){rest.at, rest.size}));
    if (version < 1 || version > 9)
        return false;
    *text = rest;
    return true;
}

static bool starts_line(const char *text, const char *at)
{
    while (at > text && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at == text || at[-1] == '\n' || at[-1] == '\r';
}

/* Takes the text up to the end of its next mark, and gives where that began; NULL if it has none.
 * Among levels only a code that starts a line counts, since a comment may quote one. */
static const char *take_to_mark(Span *text, bool among_levels)
{
    const char *end = text->at + text->size;
    for (const char *at = text->at; at < end && (at = memchr(at, MARK[0], (size_t)(end - at)));
         at++) {
        Span rest = {at, (size_t)(end - at)};
        if (take_mark(&rest) && (!among_levels || starts_line(text->at, at))) {
            *text = rest;
            return at;
        }
    }
    return NULL;
}

bool code_is_in(Span words)
{
    return take_to_mark(&words, false);
}

/* Takes digits from the text until there are `count` in all. False if it ends first. */
static bool take_digits(Span *text, Buffer *digits, size_t count)
{
    for (char digit; digits->count < count && (digit = take_digit(text));)
        LIST_PUSH(*digits, digit);
    return digits->count == count;
}

static bool refuse_damage(Error *error)
{
    error_set(error, 0, "the code has been cut short or altered; copy all of it again");
    return false;
}

/* Takes all of the code that follows a mark, and tests its checksum. */
static bool take_code(Span *text, Buffer *digits, Error *error)
{
    if (!take_digits(text, digits, HEAD_DIGITS))
        return refuse_damage(error);
    const int version = digit_value(digits->items[0]);
    if (version > VERSION)
        return error_set(error, 0, "a code of version %d needs a later Coin Dash", version);
    const size_t summed =
        HEAD_DIGITS + BLOCK_DIGITS * (size_t)number_read(digits->items + 1, COUNT_DIGITS);
    return (take_digits(text, digits, summed + SUM_DIGITS) &&
            number_read(digits->items + summed, SUM_DIGITS) ==
                checksum_of((Span){digits->items, summed})) ||
           refuse_damage(error);
}

/* Adds the text of a whole code to `levels`. */
static bool unpack(Buffer digits, Buffer *levels, Error *error)
{
    const size_t size = (size_t)number_read(digits.items + 1 + COUNT_DIGITS, SIZE_DIGITS);
    if (levels->count + size > DASH_MAX_BYTES)
        return refuse_size(error);
    Buffer bytes = {0}, text;
    for (size_t at = HEAD_DIGITS; at + SUM_DIGITS < digits.count; at += BLOCK_DIGITS) {
        const uint64_t block = number_read(digits.items + at, BLOCK_DIGITS);
        for (int shift = 8 * (BLOCK_BYTES - 1); shift >= 0; shift -= 8)
            LIST_PUSH(bytes, (char)(block >> shift));
    }
    const bool whole = text_inflate(span_of(bytes), size, &text);
    free(bytes.items);
    if (whole && levels->count > 0)
        parts_append(levels, span_of(text));
    else if (whole)
        buffer_append(levels, text.items, text.count);
    free(text.items);
    return whole || refuse_damage(error);
}

/* A message may start with "coindash:" too, but a level has only its version there. */
static bool has_level(Span text)
{
    Line header = {.value = level_text_get(text, "coindash"), .error = &(Error){0}};
    const char *comment = memchr(header.value.at, ';', header.value.size);
    header.value.size = comment ? (size_t)(comment - header.value.at) : header.value.size;
    return line_number(&header, "version", 1, INT32_MAX, &(int64_t){0}) &&
           line_word(&header).size == 0;
}

static bool has_overlong_word(Span text)
{
    size_t length = 0;
    for (size_t i = 0; i < text.size && length <= LONGEST_WORD; i++)
        length = digit_value(text.at[i]) < 0 ? 0 : length + 1;
    return length > LONGEST_WORD;
}

/* Levels that stand beside codes are kept, and mere words are not. */
static void keep_levels(Buffer *levels, const char *from, const char *to)
{
    const Span between = {from, (size_t)(to - from)};
    if (has_level(between))
        parts_append(levels, between);
}

bool codes_unpack(Buffer *text, Error *error)
{
    if (text->count == 0)
        return true;
    Span rest = span_of(*text);
    const bool among_levels = has_level(rest);
    Buffer levels = {0}, last = {0};
    bool sound = true;
    for (const char *from = rest.at, *mark; sound && (mark = take_to_mark(&rest, among_levels));
         from = rest.at) {
        keep_levels(&levels, from, mark);
        Buffer digits = {0};
        sound = take_code(&rest, &digits, error);
        /* A link in Markdown or HTML often has its address twice in one line. */
        const bool repeats =
            buffer_equals(digits, last) && !memchr(from, '\n', (size_t)(mark - from));
        sound = sound && (repeats || unpack(digits, &levels, error));
        free(last.items);
        last = digits;
    }
    const bool found = last.count > 0;
    free(last.items);
    if (sound && found) {
        keep_levels(&levels, rest.at, rest.at + rest.size);
        free(text->items);
        *text = levels;
        return true;
    }
    free(levels.items);
    if (sound && level_text_get(rest, "coindash").size == 0 && has_overlong_word(rest))
        return error_set(error, 0, "this may be a code that has lost its start, which is '%s%d'",
                         MARK, VERSION);
    return sound;
}
