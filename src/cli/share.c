/* `share`: a file as a code. */
#include "cli/job.h"
#include "code/code.h"

#include <stdio.h>
#include <stdlib.h>

static Status gather_level(Job *job, void *context)
{
    Buffer *text = context;
    const Buffer alone =
        job->arguments->options[OPTION_NO_RUN] ? dash_write_level(&job->file) : (Buffer){0};
    const Span level = alone.items ? span_of(alone) : job->part.text;
    if (alone.items)
        parts_append(text, level);
    else
        buffer_append(text, level.at, level.size);
    free(alone.items);
    return STATUS_OK;
}

/* Every level is read first, so that a mistake is found by the sender and not by their friend. */
Status command_share(const Arguments *arguments)
{
    const char *path = arguments->files.items[0];
    Buffer text = {0};
    Status status = jobs_run(
        arguments, path, (Work){.run = gather_level, .context = &text, .takes_any_weight = true});
    Error error;
    char *code = status == STATUS_OK ? code_of_text(span_of(text), &error) : NULL;
    if (code)
        puts(code);
    else if (status == STATUS_OK)
        status = cli_report(STATUS_ERROR, path, &error);
    free(code);
    free(text.items);
    return status;
}
