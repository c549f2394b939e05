/* Runs the real executable in a scratch folder, and collects what it says. */
#pragma once

#include "support.h"

typedef struct {
    int status; /* -1 if a signal ended it */
    char out[4096], err[4096];
} Result;

void scratch_write(const char *name, const char *text);

/* `words` ends with NULL. Standard error goes to the file or terminal named, or else to `err`. */
Result program_run(const char *const *words, const char *errors_to);
/* Each system's part of that. It sends the two streams to files, and gives the status. */
int program_spawn(const char *const *words, const char *output_to, const char *errors_to);
#define COINDASH(...) program_run((const char *const[]){"coindash", __VA_ARGS__, NULL}, NULL)

void assert_says(Result result, int status, const char *err);
