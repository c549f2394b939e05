/* Between the game's UTF-8 and `errno`, and Windows' UTF-16 and error codes. Every returned string
 * is the caller's to free. Only windows/ includes this. */
#pragma once

#include <stdbool.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* The full path in the form that starts with \\?\, which has no limit of 260 characters. */
wchar_t *wide_path(const char *path);
/* The path as the game keeps it: with forward slashes, and without that start. */
char *narrow_path(const wchar_t *path);

/* Passes on whether a call to Windows succeeded, and if not, sets `errno` from its error. */
bool succeeded(BOOL result);
