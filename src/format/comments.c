#include "format/comments.h"

#include "format/keys.h"

#include <stdlib.h>

uint32_t comment_store(DashFile *file, Buffer *text)
{
    if (text->count == 0)
        return 0;
    buffer_append(&file->comments, "", 1); /* ends the one before, and keeps offset 0 unused */
    const size_t offset = file->comments.count;
    buffer_append(&file->comments, text->items, text->count);
    text->count = 0;
    return (uint32_t)offset;
}

void comment_write(Buffer *out, const DashFile *file, uint32_t offset)
{
    if (offset > 0 && offset < file->comments.count)
        buffer_printf(out, "%s", &file->comments.items[offset]);
}

/* For comments whose own line is gone. */
static void write_apart(Buffer *out, const DashFile *file, const BlockComment *comment)
{
    comment_write(out, file, comment->above);
    comment_write(out, file, comment->beside);
}

/* Copies the line at `*text` and moves past it. `comment` may be NULL. */
static void copy_line(Buffer *out, const char **text, const DashFile *file,
                      const BlockComment *comment)
{
    const size_t size = strcspn(*text, "\n");
    const uint32_t beside = comment ? comment->beside : 0;
    comment_write(out, file, comment ? comment->above : 0);
    buffer_append(out, *text, size);
    buffer_append(out, beside ? " " : "\n", 1);
    comment_write(out, file, beside);
    *text += size + 1;
}

/* When a map is resized, rows come and go just above its last, which is usually a wall. */
void map_write_commented(Buffer *out, const char *key, const DashFile *file)
{
    Buffer block = {0};
    map_write(&block, key, file);
    const char *text = block.items;
    const int32_t rows = text ? file->level.height / TILE_SIZE : 0;
    const BlockComments *comments = &file->row_comments;
    size_t next = 0;
    if (text)
        copy_line(out, &text, file, NULL);
    for (int32_t row = 0; row < rows; row++) {
        const int32_t read_as = row == rows - 1             ? file->rows_read - 1
                                : row < file->rows_read - 1 ? row
                                                            : -1;
        while (next < comments->count && comments->items[next].start < read_as)
            write_apart(out, file, &comments->items[next++]);
        const bool has_one = next < comments->count && comments->items[next].start == read_as;
        copy_line(out, &text, file, has_one ? &comments->items[next++] : NULL);
    }
    while (next < comments->count)
        write_apart(out, file, &comments->items[next++]);
    free(block.items);
}

/* The run's spans, cut wherever a commented line began or ended, since reading joins like lines.
 * `*fits` says whether those lines still have their inputs, as they do not in a different run. */
static Run cut_at_comments(const DashFile *file, bool *fits)
{
    const BlockComments *comments = &file->input_comments;
    Run cut = {.ticks = file->run.ticks};
    size_t next = 0;
    int32_t tick = 0;
    *fits = comments->count == 0 || comments->items[0].start < cut.ticks;
    for (size_t i = 0; i < file->run.spans.count; i++) {
        const InputSpan span = file->run.spans.items[i];
        for (const int32_t end = tick + span.ticks; tick < end;) {
            int32_t stop = end;
            if (next < comments->count) {
                const BlockComment *comment = &comments->items[next];
                const bool within = tick >= comment->start;
                const int32_t edge = within ? comment->end : comment->start;
                stop = edge < end ? edge : end;
                *fits &= !within || input_equal(span.input, comment->input);
                next += stop == comment->end;
            }
            LIST_PUSH(cut.spans, (InputSpan){stop - tick, span.input});
            tick = stop;
        }
    }
    return cut;
}

void inputs_write_commented(Buffer *out, const char *key, const DashFile *file)
{
    const BlockComments *comments = &file->input_comments;
    bool fits = false;
    DashFile cut = {0};
    if (comments->count > 0)
        cut.run = cut_at_comments(file, &fits);
    size_t next = 0;
    if (fits) {
        Buffer block = {0};
        inputs_write(&block, key, &cut);
        const char *text = block.items;
        copy_line(out, &text, file, NULL);
        int32_t tick = 0;
        for (size_t i = 0; i < cut.run.spans.count; tick += cut.run.spans.items[i++].ticks) {
            const bool has_one = next < comments->count && comments->items[next].start == tick;
            copy_line(out, &text, file, has_one ? &comments->items[next++] : NULL);
        }
        free(block.items);
    }
    while (next < comments->count)
        write_apart(out, file, &comments->items[next++]);
    if (!fits)
        inputs_write(out, key, file);
    run_free(&cut.run);
}
