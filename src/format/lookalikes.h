/* Web pages, chat programs, word processors and some keyboards put other characters in the place of
 * the plain ones that a format uses: long dashes, odd spaces, wide letters and invisible marks. */
#pragma once

#include <stddef.h>

/* Writes the plain bytes that one UTF-8 character stands for, and gives their number: none for an
 * invisible mark, and never more than `size`. Any other character is copied. */
size_t lookalike_to_plain(const char *character, size_t size, char *plain);
