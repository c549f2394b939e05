#include "cli/job.h"

#include "code/code.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* `level 2 "The Vault"`, safe for a terminal. The caller frees it. */
static char *label_of(const Job *job)
{
    const Span name = level_text_get(job->part.text, "name");
    char *label = name.size > 0 ? string_format("level %zu \"%.*s\"", job->number,
                                                (int)(name.size < 80 ? name.size : 80), name.at)
                                : string_format("level %zu", job->number);
    string_make_printable(label);
    return label;
}

Status job_report(const Job *job, Status status, const Error *error)
{
    if (job->number == 0)
        return cli_report(status, job->path, error);
    char *label = label_of(job);
    const int first_line = job->part.lines_above + 1;
    Error named;
    error_set(&named, error->line > first_line ? error->line : first_line, "%s: %s", label,
              error->message);
    free(label);
    return cli_report(status, job->path, &named);
}

void job_print(Job *job, const char *format, ...)
{
    /* With `-o /dev/stdout`, the result must not run into the level. */
    const char *out = job->arguments->options[OPTION_OUT];
    FILE *stream = out && file_is_standard_output(out) ? stderr : stdout;
    if (job->number > 0 && !job->has_printed) {
        char *label = label_of(job);
        fprintf(stream, "%s:\n", label);
        free(label);
    }
    job->has_printed = true;
    fputs(job->number > 0 ? "  " : "", stream);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    fputc('\n', stream);
}

Status job_save(Job *job)
{
    const Buffer text = dash_write(&job->file);
    if (job->number > 0) {
        free(job->new_text.items);
        job->new_text = text;
        return STATUS_OK;
    }
    const Status status = cli_write(job->arguments, text);
    free(text.items);
    return status;
}

typedef struct {
    Buffer text;
    Parts parts;
    size_t chosen; /* by --level, from 1; otherwise 0 */
} Source;

static void source_free(Source *source)
{
    free(source->text.items);
    free(source->parts.items);
}

/* The text that a FILE stands for, with any code unpacked. Unlike the files of a window, it may be
 * a pipe or a device. The caller frees the text, even after a failure. */
static bool read_text(const char *file, Buffer *text, Error *error)
{
    *text = (Buffer){0};
    if (cli_is_code(file))
        buffer_printf(text, "%s", file);
    return (text->items || file_read_waiting(file, text, error)) && codes_unpack(text, error);
}

/* False after a message. */
static bool source_read(Source *source, const Arguments *arguments, const char *path)
{
    *source = (Source){0};
    Error error;
    int64_t chosen = 0;
    const bool read =
        read_text(path, &source->text, &error) && parts_split(source->text, &source->parts, &error);
    if (!read)
        cli_report(STATUS_ERROR, path, &error);
    if (!read || !cli_number(arguments, OPTION_LEVEL, 1, (int64_t)source->parts.count, &chosen)) {
        source_free(source);
        return false;
    }
    source->chosen = (size_t)chosen;
    return true;
}

static Job job_of(const Source *source, const Arguments *arguments, const char *path, size_t index)
{
    return (Job){.arguments = arguments,
                 .path = path,
                 .part = source->parts.items[index],
                 .number = source->parts.count > 1 ? index + 1 : 0};
}

static bool job_load(Job *job, bool any_weight)
{
    Error error;
    const bool loaded = (any_weight ? part_read : part_admit)(&job->file, job->part, &error);
    if (!loaded)
        job_report(job, STATUS_ERROR, &error);
    return loaded;
}

static Status worse(Status a, Status b)
{
    return a > b ? a : b;
}

Status jobs_run(const Arguments *arguments, const char *path, Work work)
{
    Source source;
    if (!source_read(&source, arguments, path))
        return STATUS_ERROR;
    const bool rewrites = arguments->options[OPTION_OUT] && source.parts.count > 1;
    Buffer pack = {0};
    Status status = STATUS_OK;
    for (size_t i = 0; i < source.parts.count; i++) {
        Job job = job_of(&source, arguments, path, i);
        if (source.chosen == 0 || source.chosen == i + 1)
            status =
                worse(status, job_load(&job, work.takes_any_weight) ? work.run(&job, work.context)
                                                                    : STATUS_ERROR);
        if (rewrites)
            parts_append(&pack, job.new_text.items ? span_of(job.new_text) : job.part.text);
        fflush(stdout); /* so that results and errors come in order, where they share a file */
        dash_free(&job.file);
        free(job.new_text.items);
    }
    if (rewrites)
        status = worse(status, cli_write(arguments, pack));
    free(pack.items);
    source_free(&source);
    return status;
}

bool pick_load(Pick *pick, const Arguments *arguments, bool goes_on)
{
    const char *path = arguments->files.items[0];
    Source source;
    *pick = (Pick){0};
    if (!source_read(&source, arguments, path))
        return false;
    const size_t index = source.chosen > 0 ? source.chosen - 1 : 0;
    Job job = job_of(&source, arguments, path, index);
    const bool loaded = job_load(&job, false);
    if (loaded && job.number > 0 && source.chosen == 0 && !goes_on) {
        Error note;
        error_set(&note, 0, "this is the first of %zu levels; --level N chooses another",
                  source.parts.count);
        job_report(&job, STATUS_OK, &note);
    }
    if (loaded) {
        const bool is_named = job.file.pack && job.file.pack[0];
        *pick = (Pick){.file = job.file,
                       .index = index,
                       .text = source.text,
                       .is_pack = job.number > 0 || is_named};
        source.text = (Buffer){0};
    }
    source_free(&source);
    return loaded;
}

void pick_free(Pick *pick)
{
    dash_free(&pick->file);
    free(pick->text.items);
    *pick = (Pick){0};
}
