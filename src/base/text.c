#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void text_append(Text *text, const char *bytes, size_t size)
{
    LIST_RESERVE(*text, size + 1);
    if (size)
        memcpy(text->items + text->count, bytes, size);
    text->count += size;
    text->items[text->count] = '\0';
}

static void append_formatted(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    LIST_RESERVE(*text, 64);
    const size_t room = text->room - text->count;
    const size_t size = (size_t)vsnprintf(text->items + text->count, room, format, arguments);
    if (size >= room) {
        LIST_RESERVE(*text, size + 1);
        vsnprintf(text->items + text->count, size + 1, format, again);
    }
    text->count += size;
    va_end(again);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_formatted(text, format, arguments);
    va_end(arguments);
}

char *text_format(const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    append_formatted(&text, format, arguments);
    va_end(arguments);
    return text.items;
}

bool text_equals(Text a, Text b)
{
    return a.count == b.count && (a.count == 0 || memcmp(a.items, b.items, a.count) == 0);
}

size_t text_character_size(const char *bytes, size_t size)
{
    const unsigned char first = (unsigned char)bytes[0];
    if (first < 0x80)
        return 1;
    const size_t length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    if (first < 0xc2 || first > 0xf4 || length > size)
        return 0;
    /* These second bytes would spell a character the long way, a surrogate, or past U+10FFFF. */
    const unsigned char second = (unsigned char)bytes[1];
    if ((first == 0xe0 && second < 0xa0) || (first == 0xed && second > 0x9f) ||
        (first == 0xf0 && second < 0x90) || (first == 0xf4 && second > 0x8f))
        return 0;
    for (size_t i = 1; i < length; i++)
        if (((unsigned char)bytes[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

void text_make_printable(char *string)
{
    for (const char *end = string + strlen(string); string < end;) {
        const unsigned char first = (unsigned char)string[0];
        const size_t size = text_character_size(string, (size_t)(end - string));
        const bool control =
            first < ' ' || first == 0x7f || (first == 0xc2 && (unsigned char)string[1] < 0xa0);
        if (size == 0 || control)
            *string++ = '?';
        else
            string += size;
    }
}

bool error_set(Error *error, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    text_make_printable(error->message);
    error->line = line;
    return false;
}

Error error_at(const char *path, const Error *error)
{
    Error placed;
    if (error->line > 0)
        error_set(&placed, 0, "%s:%d: %s", path, error->line, error->message);
    else
        error_set(&placed, 0, "%s: %s", path, error->message);
    return placed;
}
