/* A growing buffer of bytes, and helpers for UTF-8 strings. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

/* To gcc for Windows, "printf" means a dialect that has no %zu. */
#if defined __MINGW32__ && !defined __clang__
#define PRINTF_LIKE(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif

/* After any append, `items` is a C string of `count` bytes. */
typedef LIST(char) Buffer;

void buffer_append(Buffer *buffer, const char *bytes, size_t size);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
/* A new string, for the caller to free. */
char *string_format(const char *format, ...) PRINTF_LIKE(1);
bool buffer_equals(Buffer a, Buffer b);

/* The bytes in the UTF-8 character that starts at `bytes`, or 0 if there is none. */
size_t utf8_character_size(const char *bytes, size_t size);
/* Puts '?' over control characters and broken UTF-8, so that a terminal shows and never obeys. */
void string_make_printable(char *string);
