#include "editor/document.h"

#include "editor/edit.h"
#include "play/playback.h"

#include <stdlib.h>

enum { BLANK_COLUMNS = 32, BLANK_ROWS = 17 };
/* Ticks times drones. A run that would take more to play again is dropped untried. */
enum { MAX_RETEST_WORK = 1000000 };

uint64_t level_play_hash(const Level *level)
{
    uint64_t hash = level_hash(level);
    for (const Field *rule = RULE_FIELDS; rule < RULE_FIELDS + RULE_COUNT; rule++)
        hash = hash_int(hash, field_get(rule, &level->rules));
    return hash;
}

Document document_blank(void)
{
    DashFile file = {.level = level_new(MODE_DASH)};
    Level *level = &file.level;
    edit_set_text(&level->name, "My level");
    level->width = level->height = TILE_SIZE;
    LIST_PUSH(level->tiles, '#');
    edit_resize(level, BLANK_COLUMNS * TILE_SIZE, BLANK_ROWS * TILE_SIZE);
    char *middle_row = &level->tiles.items[BLANK_ROWS / 2 * BLANK_COLUMNS];
    middle_row[2] = 'P';
    middle_row[BLANK_COLUMNS - 3] = 'E';
    const Document document = document_of(&file);
    dash_free(&file);
    return document;
}

Document document_of(const DashFile *file)
{
    Document document = {.text = dash_write(file), .saved = dash_write(file)};
    document_revert(&document);
    return document;
}

void document_free(Document *document)
{
    dash_free(&document->file);
    free(document->text.items);
    free(document->saved.items);
    history_free(&document->history);
    *document = (Document){0};
}

void document_show(Document *document)
{
    level_compile(&document->file.level);
    document->revision++;
}

void document_revert(Document *document)
{
    DashFile file;
    Error error;
    if (!dash_read(&file, document->text.items, document->text.count, &error))
        return; /* only a file near the size limit, which tidying has made longer */
    dash_free(&document->file);
    document->file = file;
    document->play_hash = level_play_hash(&file.level);
    document->revision++;
}

void document_replace(Document *document, const DashFile *file)
{
    const Buffer text = dash_write(file);
    if (!buffer_equals(text, document->text))
        history_add(&document->history, document->text, text);
    free(document->text.items);
    document->text = text;
    document_revert(document);
}

/* A run that the edit has not got in the way of is recorded afresh, since its hashes take in
 * every drone and coin. */
static void retest_run(DashFile *file)
{
    const Level *level = &file->level;
    const Outcome old = file->run.claim;
    const int64_t drones = (int64_t)level->compiled.drones.count + level->rules.drone_pool;
    Run run = {0};
    file->run.rules = level->rules;
    if (file->run.has_claim && file->run.ticks * (drones + 1) <= MAX_RETEST_WORK)
        run = run_record(level, &file->run);
    if (!run.has_claim || run.claim.phase != old.phase || run.claim.ticks != old.ticks ||
        run.claim.hearts != old.hearts) {
        run_free(&run);
        memset(file->level.medal_ticks, 0, sizeof file->level.medal_ticks);
    }
    run_free(&file->run);
    file->run = run;
}

bool document_commit(Document *document, Error *error)
{
    const Buffer text = dash_write(&document->file);
    DashFile file;
    const bool readable = dash_read(&file, text.items, text.count, error);
    free(text.items);
    if (!readable) {
        document_revert(document);
        return false;
    }
    const bool has_run = file.run.ticks > 0 || file.run.has_claim;
    if (has_run && level_play_hash(&file.level) != document->play_hash)
        retest_run(&file);
    document_replace(document, &file);
    dash_free(&file);
    return true;
}

bool document_undo(Document *document)
{
    const bool undone = history_undo(&document->history, &document->text);
    document_revert(document);
    return undone;
}

bool document_redo(Document *document)
{
    const bool redone = history_redo(&document->history, &document->text);
    document_revert(document);
    return redone;
}

bool document_note_saved(Document *document, const DashFile *file)
{
    const Buffer old = document->saved;
    document->saved = dash_write(file);
    const bool changed = !buffer_equals(old, document->saved);
    free(old.items);
    return changed;
}

bool document_is_saved(const Document *document)
{
    return buffer_equals(document->text, document->saved);
}
