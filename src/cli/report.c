/* What commands say on standard error, and how they write the file of -o. */
#include "cli/cli.h"

#include "code/code.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>

enum { METER_DELAY_MS = 400, METER_STEP_MS = 100 };

bool cli_is_code(const char *file)
{
    return code_is_in(span_of_string(file)) && DISK.stamp(file) == 0;
}

Status cli_report(Status status, const char *path, const Error *error)
{
    fprintf(stderr, "%s\n", error_at(cli_is_code(path) ? "coindash" : path, error).message);
    fflush(stderr); /* it has a buffer on Windows */
    return status;
}

Status cli_usage(const char *format, ...)
{
    Error error = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    cli_report(STATUS_ERROR, "coindash", &error);
    fputs("Try 'coindash --help'.\n", stderr);
    return STATUS_ERROR;
}

void meter_show(void *context, float done)
{
    Meter *meter = context;
    const uint64_t now = SDL_GetTicks64();
    if (meter->next_ms == 0)
        meter->next_ms = now + METER_DELAY_MS;
    if (now < meter->next_ms)
        return;
    meter->next_ms = now + METER_STEP_MS;
    meter->shown = errors_go_to_terminal();
    if (meter->shown)
        fprintf(stderr, "\r%s %3.0f%%", meter->label, (double)done * 100);
    fflush(stderr);
}

void meter_clear(Meter *meter)
{
    if (meter->shown)
        fprintf(stderr, "\r%*s\r", (int)strlen(meter->label) + 5, "");
    fflush(stderr);
    meter->shown = false;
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
