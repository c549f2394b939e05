#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void buffer_append(Buffer *buffer, const char *bytes, size_t size)
{
    LIST_RESERVE(*buffer, size + 1);
    if (size)
        memcpy(buffer->items + buffer->count, bytes, size);
    buffer->count += size;
    buffer->items[buffer->count] = '\0';
}

static void append_formatted(Buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    LIST_RESERVE(*buffer, 64);
    const size_t capacity = buffer->capacity - buffer->count;
    const size_t size =
        (size_t)vsnprintf(buffer->items + buffer->count, capacity, format, arguments);
    if (size >= capacity) {
        LIST_RESERVE(*buffer, size + 1);
        vsnprintf(buffer->items + buffer->count, size + 1, format, again);
    }
    buffer->count += size;
    va_end(again);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_formatted(buffer, format, arguments);
    va_end(arguments);
}

char *string_format(const char *format, ...)
{
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    append_formatted(&buffer, format, arguments);
    va_end(arguments);
    return buffer.items;
}

bool buffer_equals(Buffer a, Buffer b)
{
    return a.count == b.count && (a.count == 0 || memcmp(a.items, b.items, a.count) == 0);
}

size_t utf8_character_size(const char *bytes, size_t size)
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

void string_make_printable(char *string)
{
    for (const char *end = string + strlen(string); string < end;) {
        const unsigned char first = (unsigned char)string[0];
        const size_t size = utf8_character_size(string, (size_t)(end - string));
        const bool control =
            first < ' ' || first == 0x7f || (first == 0xc2 && (unsigned char)string[1] < 0xa0);
        if (size == 0 || control)
            *string++ = '?';
        else
            string += size;
    }
}
