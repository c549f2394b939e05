#include "format/lookalikes.h"

#include "base/memory.h"

#include <stdint.h>
#include <string.h>

enum { FIRST_WIDE = 0xff01, LAST_WIDE = 0xff5e }; /* these stand for '!' to '~' */

static const struct {
    uint32_t first, last;
    const char *plain;
} LOOKALIKES[] = {
    {0x00a0, 0x00a0, " "},   /* no-break space */
    {0x00ad, 0x00ad, ""},    /* soft hyphen */
    {0x061c, 0x061c, ""},    /* Arabic letter mark */
    {0x2000, 0x200a, " "},   /* spaces of fixed widths */
    {0x200b, 0x200f, ""},    /* zero-width space, joiners, and marks of direction */
    {0x2010, 0x2015, "-"},   /* hyphens and dashes */
    {0x2026, 0x2026, "..."}, /* an ellipsis, which was three floor tiles */
    {0x202a, 0x202e, ""},    /* changes of direction */
    {0x202f, 0x202f, " "},   /* narrow no-break space */
    {0x205f, 0x205f, " "},   /* mathematical space */
    {0x2060, 0x2069, ""},    /* word joiner, and isolates of direction */
    {0x2212, 0x2212, "-"},   /* minus sign */
    {0x3000, 0x3000, " "},   /* ideographic space */
    {0xfe00, 0xfe0f, ""},    /* variation selectors */
    {0xfe63, 0xfe63, "-"},   /* small hyphen */
    {0xfeff, 0xfeff, ""},    /* byte order mark, wherever joining two files has left it */
};

static uint32_t code_point(const char *character, size_t size)
{
    uint32_t code = (unsigned char)character[0] & (size == 1 ? 0x7fU : 0x7fU >> size);
    for (size_t i = 1; i < size; i++)
        code = code << 6 | ((unsigned char)character[i] & 0x3fU);
    return code;
}

size_t lookalike_to_plain(const char *character, size_t size, char *plain)
{
    const uint32_t code = code_point(character, size);
    if (code >= FIRST_WIDE && code <= LAST_WIDE) {
        *plain = (char)('!' + (code - FIRST_WIDE));
        return 1;
    }
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES) && code >= LOOKALIKES[i].first; i++) {
        if (code <= LOOKALIKES[i].last) {
            character = LOOKALIKES[i].plain;
            size = strlen(character);
        }
    }
    memcpy(plain, character, size);
    return size;
}
