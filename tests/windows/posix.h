/* The functions of POSIX that MinGW lacks and Windows can supply, so that a test needs no second
 * version. test.h includes this on Windows. */
#pragma once

#include <direct.h>
#include <io.h>
#include <sys/stat.h>

#define mkdir(path, mode) _mkdir(path)

/* `overwrite` is 1. */
int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);
/* This also turns the pattern into a full path, so it must have room for PATH_MAX bytes. */
char *mkdtemp(char *pattern);
