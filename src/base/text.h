/* A growing string, and the error that every fallible function fills in. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

/* After any append, `items` is a C string of `count` bytes. */
typedef LIST(char) Text;

void text_append(Text *text, const char *bytes, size_t size);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
/* A new string, for the caller to free. */
char *text_format(const char *format, ...) PRINTF_LIKE(1);
bool text_equals(Text a, Text b);

/* The bytes in the UTF-8 character that starts at `bytes`, or 0 if there is none. */
size_t text_character_size(const char *bytes, size_t size);
/* Puts '?' over control characters and broken UTF-8, so that a terminal shows and never obeys. */
void text_make_printable(char *string);

typedef struct {
    int line; /* 0 where no one line is at fault */
    char message[1024];
} Error;

/* Always false, so that a function can end with `return error_set(...)`. */
bool error_set(Error *error, int line, const char *format, ...) PRINTF_LIKE(3);
/* The same error, with its place in its message: "FILE:LINE: what is wrong". */
Error error_at(const char *path, const Error *error);
