/* Runs the real executable in a scratch folder, and collects what it says. */
#pragma once

#include "support.h"

typedef struct {
    int status; /* -1 if a signal ended it */
    char out[4096], err[4096];
} Result;

/* For cmocka's group setup and teardown: they enter a fresh folder, and remove it. */
int scratch_enter(void **state);
int scratch_leave(void **state);
void scratch_write(const char *name, const char *text);

/* `words` ends with NULL. Standard error goes to the file or terminal named, or else to `err`. */
Result program_run(const char *const *words, const char *errors_to);
#define COINDASH(...) program_run((const char *const[]){"coindash", __VA_ARGS__, NULL}, NULL)
