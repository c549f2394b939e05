#include "progress/natural_order.h"

#include "base/memory.h"

#include <stdint.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

/* The capitals of ASCII, Latin-1, Greek and Cyrillic, and how far on their small letters are. */
static const struct {
    int32_t first, last, shift;
} CAPITALS[] = {{'A', 'Z', 0x20},
                {0xc0, 0xde, 0x20},
                {0x391, 0x3ab, 0x20},
                {0x400, 0x40f, 0x50},
                {0x410, 0x42f, 0x20}};

/* Takes one character, and gives its rank. Those of more than two bytes go a byte at a time. */
static int32_t take_rank(const char **text)
{
    int32_t code = (unsigned char)*(*text)++;
    if ((code & 0xe0) == 0xc0 && (**text & 0xc0) == 0x80)
        code = (code & 0x1f) << 6 | (*(*text)++ & 0x3f);
    else if (code >= 0x80)
        code += 0x800;
    for (size_t i = 0; i < COUNT_OF(CAPITALS); i++)
        if (code >= CAPITALS[i].first && code <= CAPITALS[i].last)
            return code + CAPITALS[i].shift;
    return code == '.' ? 1 : code == '-' || code == '_' ? ' ' : code;
}

/* By length and then by digits, so that no number is too long. Equal numbers are both taken. */
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    const size_t size = strspn(*a, DIGITS), other_size = strspn(*b, DIGITS);
    if (size != other_size)
        return size < other_size ? -1 : 1;
    const int order = strncmp(*a, *b, size);
    *a += size;
    *b += size;
    return order;
}

int natural_compare(const char *a, const char *b)
{
    const char *x = a, *y = b;
    int order = 0;
    while (order == 0 && *x && *y)
        order = strchr(DIGITS, *x) && strchr(DIGITS, *y) ? compare_numbers(&x, &y)
                                                         : take_rank(&x) - take_rank(&y);
    if (order == 0)
        order = (*x != '\0') - (*y != '\0');
    return order ? order : strcmp(a, b);
}
