/* The line reader under every text format: `key: value ; comment`, as people really type it.
 * Any line ending, a byte order mark, indentation and letter case make no difference, and spaces,
 * tabs and commas all separate words. A key and its value are read with plain characters in the
 * place of lookalikes. A line's Spans last until the next line is read. */
#pragma once

#include "base/error.h"
#include "base/field.h"

#include <string.h>

typedef struct {
    const char *at;
    size_t size;
} Span;

/* For printf's "%.*s", cut to a length that suits a message. */
#define SPAN_SHOWN(span) (int)((span).size < 40 ? (span).size : 40), (span).at

typedef struct {
    int number;
    Span key;             /* empty on a line that has none */
    Span value;           /* what follows the key, up to any comment */
    Span text;            /* the same just as it was typed, with a ';' as just another character */
    Span comment;         /* from the ';' on */
    Span whole;           /* all of it, as it was typed */
    size_t indent, width; /* the spaces at its front, and its size with those at both ends */
    size_t blank_width;   /* the size of the line above, if that was only spaces */
    Error *error;
} Line;

typedef struct {
    Span rest;
    Line line;
    Buffer plain; /* the line without its lookalikes, if it has any */
} Lines;

/* Fails on anything but UTF-8 text. */
bool lines_open(Lines *lines, const char *bytes, size_t size, Error *error);
/* Reads the next line that is not blank into lines->line. */
bool lines_next(Lines *lines);
/* Needed only where the reading stops before lines_next has given false. */
void lines_close(Lines *lines);

bool span_is(Span span, const char *word);
bool span_starts_with(Span span, const char *bytes);
/* Whether it is the word, or could be a slip for it. */
bool span_resembles(Span span, const char *word);

static inline Span span_of_string(const char *string)
{
    return (Span){string, strlen(string)};
}

static inline Span span_of(Buffer buffer)
{
    return (Span){buffer.items, buffer.count};
}

/* These take from the front of line->value. On failure they fill in line->error. */
Span line_word(Line *line);
/* Takes the next word only if it is this one. Never an error. */
bool line_take(Line *line, const char *word);
bool line_number(Line *line, const char *what, int64_t min, int64_t max, int64_t *number);
bool line_field(Line *line, const Field *field, void *owner);
bool line_hex(Line *line, const char *what, uint64_t *number);
bool line_is_done(Line *line);

/* The names of a table's rows: the first member of each, or the whole row. */
typedef struct {
    const void *rows;
    size_t count, stride;
} Names;
#define NAMES_OF(table) ((Names){(table), COUNT_OF(table), sizeof(table)[0]})

/* The row with this name, or -1 with an error that offers the nearest. */
int line_choose(const Line *line, Span word, const char *what, Names names);
