#include "progress/level_files.h"

#include "base/random.h"
#include "code/code.h"
#include "play/judgement.h"
#include "sim/load.h"

#include <inttypes.h>
#include <stdlib.h>

_Static_assert((int)DASH_MAX_BYTES == MAX_FILE_BYTES, "any level that can be read can be stored");

/* An old run that is longer than this is kept without being played to see whether it wins. */
enum { MAX_JUDGED_TICKS = 60 * TICKS_PER_SECOND };

bool dash_text_read(const Storage *storage, const char *path, Buffer *text, Error *error)
{
    if (storage->read(path, text, error) && codes_unpack(text, error))
        return true;
    free(text->items);
    *text = (Buffer){0};
    return false;
}

bool part_admit(DashFile *file, Part part, Error *error)
{
    if (!part_read(file, part, error))
        return false;
    const bool fits = load_fits(&file->level, &file->level.rules, error) &&
                      load_fits(&file->level, &file->run.rules, error);
    if (!fits)
        dash_free(file);
    return fits;
}

bool dash_admit(DashFile *file, Buffer text, Error *error)
{
    return part_admit(file, (Part){.text = span_of(text)}, error);
}

bool dash_load(const Storage *storage, const char *path, DashFile *file, Error *error)
{
    *file = (DashFile){0};
    Buffer text;
    const bool loaded =
        dash_text_read(storage, path, &text, error) && dash_admit(file, text, error);
    free(text.items);
    return loaded;
}

bool dash_save(const Storage *storage, const char *path, const DashFile *file, Error *error)
{
    const Buffer text = dash_write(file);
    const bool saved = storage->write(path, text, error);
    free(text.items);
    return saved;
}

bool path_is_dash(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && span_is(span_of_string(dot), ".dash");
}

Paths dash_list(const Storage *storage, const char *folder)
{
    Paths paths = folder ? storage->list(folder) : (Paths){0};
    size_t kept = 0;
    for (size_t i = 0; i < paths.count; i++) {
        if (path_is_dash(paths.items[i]))
            paths.items[kept++] = paths.items[i];
        else
            free(paths.items[i]);
    }
    paths.count = kept;
    return paths;
}

/* A run that was typed by hand has no claim, and is someone's work whether or not it wins. */
static bool run_is_precious(const DashFile *file)
{
    const Run *run = &file->run;
    if (run->ticks == 0)
        return false;
    if (!run->has_claim || run->claim.phase == PHASE_WON || run->ticks > MAX_JUDGED_TICKS)
        return true;
    Judgement judgement = judgement_start(&file->level, run);
    judgement_advance(&judgement, MAX_JUDGED_TICKS);
    const bool wins = judgement.proves || judgement.world->phase == PHASE_WON;
    judgement_free(&judgement);
    return wins;
}

/* Whether `fresh` has the old level with all of its comments, and any run that matters. */
static bool carries_over(const DashFile *old, const DashFile *fresh)
{
    DashFile before = *old, after = *fresh; /* these borrow, and are only written out */
    if (before.level.medal_ticks[MEDAL_SILVER] == 0)
        memset(after.level.medal_ticks, 0, sizeof after.level.medal_ticks);
    if (!run_is_precious(old))
        before.run = after.run;
    const Buffer old_text = dash_write(&before), fresh_text = dash_write(&after);
    const bool same = buffer_equals(old_text, fresh_text);
    free(old_text.items);
    free(fresh_text.items);
    return same;
}

static bool part_carries_over(Part old_part, Part fresh_part)
{
    Buffer joined = {0}; /* as a level that was left alone is written into a pack */
    parts_append(&joined, old_part.text);
    size_t size = fresh_part.text.size;
    while (size > joined.count && strchr("\r\n", fresh_part.text.at[size - 1]))
        size--;
    const bool left_alone =
        size == joined.count && memcmp(joined.items, fresh_part.text.at, size) == 0;
    free(joined.items);

    DashFile old = {0}, fresh = {0};
    Error error;
    const bool carried =
        left_alone || (part_admit(&fresh, fresh_part, &error) &&
                       part_admit(&old, old_part, &error) && carries_over(&old, &fresh));
    dash_free(&old);
    dash_free(&fresh);
    return carried;
}

static bool text_carries_over(Buffer old_text, Buffer fresh_text)
{
    if (buffer_equals(old_text, fresh_text))
        return true;
    Parts old = {0}, fresh = {0};
    Error error;
    bool carried = parts_split(old_text, &old, &error) && parts_split(fresh_text, &fresh, &error) &&
                   old.count <= fresh.count;
    for (size_t i = 0; carried && i < old.count; i++)
        carried = part_carries_over(old.items[i], fresh.items[i]);
    free(old.items);
    free(fresh.items);
    return carried;
}

/* Anything else may be a level with a typo in it, or one in another encoding. */
static bool is_picture(Buffer bytes)
{
    return strncmp(bytes.items, "\x89PNG", 4) == 0;
}

/* The copy is named after its text, so the same text is never kept twice. */
static bool keep_beside(Output *output, const Storage *storage, Buffer text, Error *error)
{
    char *path = NULL;
    bool kept = false, taken = true;
    for (uint32_t name = (uint32_t)hash_bytes(0, text.items, text.count); taken && !kept; name++) {
        free(path);
        path = string_format("%s.%08" PRIx32 ".old", output->path, name);
        taken = storage->stamp(path) != 0;
        Buffer there = {0};
        kept = taken ? storage->read(path, &there, error) && buffer_equals(there, text)
                     : storage->write(path, text, error);
        free(there.items);
    }
    if (kept)
        error_set(&output->notice, 0, "What %s held before is kept as %s", file_name(output->path),
                  file_name(path));
    free(path);
    return kept;
}

/* `sole_copy` is set where the old text lives on only as a part of the new. */
static bool make_way(Output *output, const Storage *storage, Buffer bytes, bool *sole_copy,
                     Error *error)
{
    if (storage->size(output->path) <= 0 || storage->stamp(output->path) == output->scratch_stamp)
        return true;
    Buffer old;
    if (!storage->read(output->path, &old, error))
        return false;
    bool clear = is_picture(old);
    *sole_copy = !clear && text_carries_over(old, bytes);
    clear = clear || *sole_copy || keep_beside(output, storage, old, error);
    free(old.items);
    return clear;
}

static bool write_output(Output *output, const Storage *storage, Buffer bytes, bool is_scratch,
                         Error *error)
{
    output->notice = (Error){0};
    bool sole_copy = false;
    if (!make_way(output, storage, bytes, &sole_copy, error) ||
        !storage->write(output->path, bytes, error))
        return false;
    output->scratch_stamp = is_scratch && !sole_copy ? storage->stamp(output->path) : 0;
    return true;
}

bool output_write(Output *output, const Storage *storage, Buffer bytes, Error *error)
{
    return write_output(output, storage, bytes, false, error);
}

bool output_record(Output *output, const Storage *storage, const DashFile *replay, Error *error)
{
    const Buffer text = dash_write(replay);
    const bool written =
        write_output(output, storage, text, replay->run.claim.phase != PHASE_WON, error);
    free(text.items);
    return written;
}
