#include "editor/document.h"

#include "editor/edit.h"
#include "sim/load.h"

#include <stdlib.h>

enum { BLANK_COLUMNS = 32, BLANK_ROWS = 17 };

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

/* Takes over the file, which must be what the text reads as. */
static void adopt(Document *document, DashFile file)
{
    dash_free(&document->file);
    level_free(&document->committed);
    document->file = file;
    document->committed = level_copy(&file.level);
    document->play_hash = level_play_hash(&file.level);
    document->revision++;
}

static void read_text(Document *document)
{
    DashFile file;
    /* It can fail only for a file near the size limit, which tidying has made longer. */
    if (dash_read(&file, document->text.items, document->text.count, &(Error){0}))
        adopt(document, file);
}

Document document_of(const DashFile *file)
{
    Document document = {.text = dash_write(file)};
    buffer_append(&document.saved, document.text.items, document.text.count);
    read_text(&document);
    return document;
}

void document_free(Document *document)
{
    dash_free(&document->file);
    level_free(&document->committed);
    free(document->text.items);
    free(document->saved.items);
    history_free(&document->history);
    retest_free(document->retest);
    *document = (Document){0};
}

void document_show(Document *document)
{
    level_compile(&document->file.level);
    document->revision++;
}

void document_revert(Document *document)
{
    level_free(&document->file.level);
    document->file.level = level_copy(&document->committed);
    document->revision++;
}

void document_stop_retest(Document *document)
{
    retest_free(document->retest);
    document->retest = NULL;
}

static void add_step(Document *document, const DashFile *file)
{
    const Buffer text = dash_write(file);
    if (!buffer_equals(text, document->text))
        history_add(&document->history, document->text, text);
    free(document->text.items);
    document->text = text;
}

void document_replace(Document *document, const DashFile *file)
{
    document_stop_retest(document);
    add_step(document, file);
    read_text(document);
}

/* A run that was played with rules of its own keeps them, except for those that were edited. */
static void follow_rule_changes(Rules *played, const Rules *old, const Rules *edited)
{
    for (const Field *rule = RULE_FIELDS; rule < RULE_FIELDS + RULE_COUNT; rule++)
        if (field_get(rule, old) != field_get(rule, edited))
            field_set(rule, played, field_get(rule, edited));
}

static void start_retest(Document *document, DashFile *edited)
{
    follow_rule_changes(&edited->run.rules, &document->committed.rules, &edited->level.rules);
    edited->run.has_claim = false;
    edited->run.checks.count = 0;
    if (!document->retest)
        document->retest = retest_new(&document->committed, &document->file.run);
    retest_aim(document->retest, edited);
}

static bool is_light_enough(const DashFile *file, Error *error)
{
    return load_fits(&file->level, &file->level.rules, error) &&
           (file->run.ticks == 0 || load_fits(&file->level, &file->run.rules, error));
}

bool document_commit(Document *document, Error *error)
{
    const Buffer text = dash_write(&document->file);
    DashFile file;
    const bool readable = dash_read(&file, text.items, text.count, error);
    free(text.items);
    if (!readable || !is_light_enough(&file, error)) {
        dash_free(&file);
        read_text(document);
        return false;
    }
    const bool has_run = file.run.ticks > 0 || file.run.has_claim;
    if (has_run && level_play_hash(&file.level) != document->play_hash)
        start_retest(document, &file);
    add_step(document, &file);
    adopt(document, file);
    return true;
}

RetestResult document_end_retest(Document *document)
{
    const RetestResult result = retest_apply(document->retest, &document->file);
    document_stop_retest(document);
    if (result != RETEST_HOLDS || document->file.run.has_claim) {
        history_undo(&document->history, &document->text);
        add_step(document, &document->file);
        read_text(document);
    }
    return result;
}

static bool after_travel(Document *document, bool moved)
{
    if (moved)
        document_stop_retest(document);
    read_text(document);
    return moved;
}

bool document_undo(Document *document)
{
    return after_travel(document, history_undo(&document->history, &document->text));
}

bool document_redo(Document *document)
{
    return after_travel(document, history_redo(&document->history, &document->text));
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
