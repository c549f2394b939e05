/* Edits that are not saved: keeping them against a crash, and bringing them back after one. A
 * recovery file exists for exactly as long as there are such edits. */
#include "progress/user_levels.h"
#include "screens/ask.h"
#include "screens/editor/editor.h"

/* What the level's recovery files are named after; NULL if it has no file. The caller frees it. */
static char *place_of(const Disk *disk)
{
    if (disk->slot.index > 0)
        return string_format("%s/%zu", disk->path, disk->slot.index);
    return disk->path ? string_format("%s", disk->path) : NULL;
}

void recovering_keep(Editor *editor)
{
    Disk *disk = &editor->disk;
    disk->recovered_revision = editor->document.revision;
    char *place = place_of(disk);
    Error error;
    if (!saving_has_work_to_lose(editor)) {
        recovery_remove(&disk->recovery, editor_store(editor));
        disk->recovery.base = recovery_base(editor->document.saved);
    } else if (!recovery_write(&disk->recovery, editor_store(editor), place, editor->document.text,
                               &error)) {
        editor_say(editor, COLOUR_DANGER, "There is no recovery file: %s.", error.message);
    }
    free(place);
}

static void take_found(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    Disk *disk = &editor->disk;
    recovery_remove(&disk->recovery, editor_store(editor));
    disk->recovery = disk->found;
    disk->recovery.base = recovery_base(editor->document.saved);
    disk->found = (Recovery){0};
    document_replace(&editor->document, &disk->found_edits);
    editor_say(editor, COLOUR_GOOD, "%s",
               disk->stamp
                   ? "Your unsaved edits have been recovered. Ctrl+Z goes back to the saved file."
                   : "Your unsaved edits have been recovered. Ctrl+Z goes back to an empty level.");
}

static void remove_found(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    recovery_remove(&editor->disk.found, editor_store(editor));
}

static void copy_found(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    const DashFile *edits = &editor->disk.found_edits;
    const Buffer text = dash_write(edits);
    Error error;
    char *path = user_levels_add(editor_store(editor), edits->level.name, text, &error);
    if (path) {
        editor_say(editor, COLOUR_GOOD, "Your old edits are now in %s", path);
        remove_found(screen);
    } else {
        editor_say(editor, COLOUR_DANGER, "The copy was not saved: %s.", error.message);
    }
    free(path);
    free(text.items);
}

/* Recovery files that hold nothing but what is saved are cleared away. */
static bool find_edits(Editor *editor, const char *place)
{
    Disk *disk = &editor->disk;
    for (int tries = 0; tries < RECOVERY_MAX_FILES; tries++) {
        if (!recovery_find(&disk->found, editor_store(editor), place, &disk->found_edits))
            break;
        const Buffer text = dash_write(&disk->found_edits);
        const bool saved = buffer_equals(text, editor->document.saved);
        free(text.items);
        if (!saved)
            return true;
        dash_free(&disk->found_edits);
        remove_found(&editor->screen);
    }
    return false;
}

static void ask_about_found(Editor *editor, const char *detail)
{
    ask_open(&editor->screen, (Question){"There are old edits",
                                         detail,
                                         {{"Save them as a copy in My levels", copy_found},
                                          {"Go on with the old edits", take_found},
                                          {"Throw the old edits away", remove_found}},
                                         "Decide next time"});
}

void recovering_open(Editor *editor, bool blank)
{
    Disk *disk = &editor->disk;
    disk->recovery.base = recovery_base(editor->document.saved);
    char *place = place_of(disk);
    const bool found = (disk->path || blank) && find_edits(editor, place);
    free(place);
    if (found && (disk->stamp == 0 || disk->found.base == disk->recovery.base))
        take_found(&editor->screen);
    else if (found && disk->found.base)
        ask_about_found(editor, "This level has edits that were never saved, but its file has "
                                "changed since. Saving them here would undo that change.");
    else if (found)
        ask_about_found(editor, "This level has edits that were never saved. If its file has "
                                "changed since, saving them here would undo that change.");
    else if (disk->path && recovery_find_moved(&disk->found, editor_store(editor),
                                               disk->recovery.base, &disk->found_edits))
        ask_about_found(editor, "This level has edits that were never saved. They were made "
                                "before it was moved, or to a copy of it.");
}

void recovering_close(Editor *editor)
{
    recovery_release(&editor->disk.recovery, editor_store(editor));
    recovery_release(&editor->disk.found, editor_store(editor));
    dash_free(&editor->disk.found_edits);
}
