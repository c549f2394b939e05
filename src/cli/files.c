/* The files that commands are given. Unlike those of a window, they may be pipes or devices. */
#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>

static bool load(const char *path, DashFile *file, bool any_weight)
{
    *file = (DashFile){0};
    Buffer text;
    Error error;
    const bool loaded = file_read_waiting(path, &text, &error) &&
                        (any_weight ? dash_read(file, text.items, text.count, &error)
                                    : dash_admit(file, text, &error));
    free(text.items);
    if (!loaded)
        cli_report(STATUS_ERROR, path, &error);
    return loaded;
}

bool cli_load(const char *path, DashFile *file)
{
    return load(path, file, false);
}

bool cli_load_any(const char *path, DashFile *file)
{
    return load(path, file, true);
}

Status cli_write(const Arguments *arguments, Buffer bytes)
{
    Output output = {.path = arguments->options[OPTION_OUT]};
    Error error = {.message = "cannot write the output"};
    /* The shell may have opened a file as standard output, and replacing it would undo a `>>`. */
    const bool written = file_is_standard_output(output.path)
                             ? fwrite(bytes.items, 1, bytes.count, stdout) == bytes.count
                             : output_write(&output, &DISK, bytes, &error);
    if (output.notice.message[0])
        fprintf(stderr, "%s\n", output.notice.message);
    return written ? STATUS_OK : cli_report(STATUS_ERROR, output.path, &error);
}
