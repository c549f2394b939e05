#include "format/titles.h"

#include "format/keys.h"

#include <string.h>

enum { MIN_WORD = 3 };

static bool is_letter(char c)
{
    return c & 0x80 || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool is_made_of(Span span, const char *characters)
{
    for (size_t i = 0; i < span.size; i++)
        if (!strchr(characters, span.at[i]))
            return false;
    return span.size > 0;
}

static bool is_number(Span word)
{
    const size_t sign = word.size > 0 && (word.at[0] == '-' || word.at[0] == '+');
    return is_made_of((Span){word.at + sign, word.size - sign}, "0123456789");
}

static bool has_space(Span span)
{
    return span.size > 0 && memchr(span.at, ' ', span.size);
}

/* Runs of coins, of held keys and of hexadecimal digits are letters too, but no words. */
static bool has_word(Span span)
{
    for (size_t at = 0; at < span.size; at++) {
        Span run = {span.at + at, 0};
        for (; at < span.size && is_letter(span.at[at]); at++)
            run.size++;
        if (run.size >= MIN_WORD && !is_made_of(run, "opeOPE") &&
            !is_made_of(run, "lrudxfLRUDXF") && !is_made_of(run, "abcdefABCDEF"))
            return true;
    }
    return false;
}

static bool is_words(Span span)
{
    return has_word(span) && (has_space(span) || is_letter(span.at[0]));
}

static bool resembles_key(Span word)
{
    for (size_t i = 0; dash_key_name(i); i++)
        if (span_resembles(word, dash_key_name(i)) &&
            !dash_key_signs(span_of_string(dash_key_name(i))))
            return true;
    return dash_key_signs(word);
}

static bool is_row(Span span)
{
    for (size_t i = 0; i < span.size; i++)
        if (!is_tile_as_typed(span.at[i]))
            return false;
    return span.size > 0;
}

/* Words may be stuck to the end of a row, where a file with no final newline came before them. */
static bool starts_as_row(Span value, Span above)
{
    const Span start = {value.at, above.size};
    if (!is_row(above) || value.size < above.size || has_space(start))
        return false;
    return value.size == above.size || !(is_words(start) || is_made_of(start, "=-0123456789"));
}

bool line_is_title(Line line, Line above)
{
    const Span value = line.value, first = line_word(&line), second = line_word(&line);
    if (line.key.size > 0)
        return has_space(line.key) || !(resembles_key(line.key) || is_number(first));
    if (span_starts_with(value, "```"))
        return true;
    const bool is_first_row = span_is(above.key, "map") && above.value.size == 0;
    const bool follows_row = above.key.size == 0 || span_is(above.key, "map");
    if (is_first_row || (follows_row && starts_as_row(value, above.value)))
        return false;
    const bool is_rule = is_made_of(value, "=-") || (span_starts_with(value, "~~~") &&
                                                     (value.size == 3 || !is_row(above.value)));
    const bool lacks_colon = resembles_key(first) && is_number(second) && line.value.size > 0;
    return is_rule || (is_words(value) && !is_number(first) && !lacks_colon);
}
