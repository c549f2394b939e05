#include "cli/program.h"

#include <stdio.h>

void scratch_write(const char *name, const char *text)
{
    FILE *stream = fopen(name, "wb");
    assert_true(stream && fputs(text, stream) >= 0 && fclose(stream) == 0);
}

static void collect(const char *path, char *into, size_t size)
{
    const Buffer text = test_read(path);
    snprintf(into, size, "%s", text.items);
    free(text.items);
}

Result program_run(const char *const *words, const char *errors_to)
{
    Result result = {.status = program_spawn(words, "out", errors_to ? errors_to : "err")};
    collect("out", result.out, sizeof result.out);
    if (!errors_to)
        collect("err", result.err, sizeof result.err);
    return result;
}

void assert_says(Result result, int status, const char *err)
{
    assert_string_equal(result.err, err);
    assert_int_equal(result.status, status);
}
