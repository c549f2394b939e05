#include "format/slips.h"

#include <string.h>

static const char NO_FLOOR[] = "a space is not a tile, so write '.' for floor";

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* A run of words with single commas, and nothing else, between them. */
typedef struct {
    Span text, last_word;
    int words;
} Group;

static Group next_group(Line *line)
{
    Group group = {.last_word = line_word(line), .words = 1};
    group.text = group.last_word;
    while (line->value.size > 0 && line->value.at == group.text.at + group.text.size + 1 &&
           line->value.at[-1] == ',') {
        group.last_word = line_word(line);
        group.text.size += 1 + group.last_word.size;
        group.words++;
    }
    return group;
}

static bool is_number(Group group)
{
    const char first = group.text.at[0];
    return is_digit(first) || first == '-' || first == '+';
}

static bool may_be_one_number(Group group)
{
    return group.words == 2 && is_number(group) && is_digit(group.last_word.at[0]);
}

/* A path is refused only where it also reads as a whole path with each `A,B` as one number, and its
 * commas follow no habit of separating: one in every point, or one between every two. */
bool slips_test_path(Line line)
{
    int values = 0, groups = 0, joined[2] = {0}; /* before a point's x, and before its y */
    Span suspect = {0};
    while (line.value.size > 0) {
        const Group group = next_group(&line);
        if (group.text.size == 0 || !is_number(group))
            break;
        if (group.words > 1 && !may_be_one_number(group))
            return true;
        const bool is_point = values % 2 == 1; /* the speed comes first */
        joined[is_point] += group.words == 2;
        if (group.words == 2 && suspect.size == 0 && (!is_point || group.last_word.size == 1))
            suspect = group.text;
        values += group.words;
        groups++;
    }
    const bool habit = joined[0] == values / 2 || joined[1] == values / 2;
    if (suspect.size == 0 || habit || groups < 5 || groups % 2 == 0 || values % 2 == 0)
        return true;
    return error_set(line.error, line.number,
                     "the comma in '%.*s' is ambiguous: numbers are whole, with no decimal or "
                     "thousands comma; if these are two values, put a space after it",
                     SPAN_SHOWN(suspect));
}

bool slips_explain_comma(Line line)
{
    while (line.value.size > 0) {
        const Group group = next_group(&line);
        if (!may_be_one_number(group))
            continue;
        const Error cause = *line.error;
        return error_set(
            line.error, cause.line,
            "%s ('%.*s' counts as two values; numbers are whole, with no decimal comma)",
            cause.message, SPAN_SHOWN(group.text));
    }
    return false;
}

void margins_note(Margins *margins, const Line *row)
{
    const bool first = margins->width == 0;
    if (first)
        *margins = (Margins){.width = row->width, .indent = row->indent};
    margins->ragged |= row->width != margins->width || row->key.size > 0;
    const bool shifted = row->indent != margins->indent || row->blank_width == margins->width;
    if (!first && shifted && margins->shifted_line == 0)
        margins->shifted_line = row->number;
}

bool margins_test(const Margins *margins, Error *error)
{
    return margins->ragged || margins->shifted_line == 0 ||
           error_set(error, margins->shifted_line, "spaces fill out the rows of this map; %s",
                     NO_FLOOR);
}

bool margins_explain(const Margins *margins, const Line *row)
{
    const Error cause = *row->error;
    if (row->indent != margins->indent || row->width - row->indent > row->value.size ||
        memchr(row->value.at, ' ', row->value.size))
        error_set(row->error, cause.line, "%s; %s", cause.message, NO_FLOOR);
    return false;
}
