/* The document and its file: saving, changes made by other programs, and leaving. */
#include "platform/sharing.h"
#include "progress/user_levels.h"
#include "screens/ask.h"
#include "screens/editor/editor.h"

static const float LOOK_SECONDS = 0.2F;

static const Storage *storage_of(const Editor *editor)
{
    return editor_store(editor)->storage;
}

bool saving_has_work_to_lose(const Editor *editor)
{
    return editor->disk.lost || !document_is_saved(&editor->document);
}

void saving_open(Editor *editor, const char *path, size_t index, bool blank)
{
    editor->disk.path = path ? file_full_path(path) : NULL;
    editor->disk.stamp = path ? storage_of(editor)->stamp(path) : 0;
    editor->disk.slot = path ? slot_at(storage_of(editor), path, index) : (Slot){0};
    recovering_open(editor, blank);
}

static void load_theirs(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    const Buffer *saved = &editor->document.saved;
    DashFile file;
    Error error;
    if (!dash_read(&file, saved->items, saved->count, &error))
        return;
    document_replace(&editor->document, &file);
    dash_free(&file);
    editor->tools.selection = (Selection){0};
    editor_say(editor, COLOUR_TEXT, "The file changed, and has been loaded. Ctrl+Z goes back.");
}

/* True if there is something new in the file. */
static bool follow_file(Editor *editor)
{
    Disk *disk = &editor->disk;
    Document *document = &editor->document;
    const uint64_t stamp = disk->path ? storage_of(editor)->stamp(disk->path) : 0;
    if (stamp == disk->stamp)
        return false;
    DashFile file;
    Error error;
    disk->stamp = stamp;
    disk->lost = !slot_load(&disk->slot, storage_of(editor), disk->path, &file, &error);
    disk->recovered_revision--;
    if (disk->lost) {
        editor_say(editor, COLOUR_DANGER, "%s", error_at(file_name(disk->path), &error).message);
        return false;
    }
    const bool edited = !document_is_saved(document);
    const bool news = document_note_saved(document, &file) && !document_is_saved(document);
    dash_free(&file);
    editor->message[0] = '\0';
    if (news && edited)
        ask_open(&editor->screen,
                 (Question){"The file has changed",
                            "Another program has saved it, but you have edits here that are not "
                            "saved. If you load it, Undo brings them back.",
                            {{"Load the file", load_theirs}},
                            "Keep my edits"});
    else if (news)
        load_theirs(&editor->screen);
    return news;
}

bool saving_advance(Editor *editor, float seconds)
{
    Disk *disk = &editor->disk;
    disk->seconds_since_look += seconds;
    if (disk->seconds_since_look < LOOK_SECONDS)
        return false;
    disk->seconds_since_look = 0;
    const uint64_t stamp = disk->stamp;
    if (editor->tools.gesture == GESTURE_NONE && !editor->field.open)
        follow_file(editor);
    if (editor->tools.gesture == GESTURE_NONE &&
        disk->recovered_revision != editor->document.revision)
        recovering_keep(editor);
    return disk->stamp != stamp;
}

/* To the file that it has, or else to a new one in My levels. */
static bool write_to(Editor *editor, const char *known_path, Error *error)
{
    Disk *disk = &editor->disk;
    char *path =
        known_path ? string_format("%s", known_path)
                   : user_levels_new_path(editor_store(editor), editor_level(editor)->name, error);
    if (!path || !slot_save(&disk->slot, storage_of(editor), path, editor->document.text, error)) {
        editor_say(editor, COLOUR_DANGER, "It was not saved: %s.", error->message);
        audio_play(editor->audio, SOUND_REFUSE, 0);
        free(path);
        return false;
    }
    document_note_saved(&editor->document, &editor->document.file);
    disk->lost = false;
    recovering_keep(editor);
    free(disk->path);
    disk->path = file_full_path(path);
    disk->stamp = storage_of(editor)->stamp(path);
    editor_say(editor, COLOUR_GOOD, "Saved as %s", SHARING_BY_DOWNLOAD ? file_name(path) : path);
    audio_play(editor->audio, SOUND_ACCEPT, 0);
    free(path);
    return true;
}

static void save_copy(Screen *screen)
{
    write_to((Editor *)screen, NULL, &(Error){0});
}

static void overwrite(Screen *screen)
{
    write_to((Editor *)screen, ((Editor *)screen)->disk.path, &(Error){0});
}

bool saving_save(Editor *editor)
{
    const Disk *disk = &editor->disk;
    review_end_if_ready(editor);
    if (follow_file(editor))
        return false;
    const bool broken = disk->lost && disk->stamp != 0;
    Error error = {.message = "another program has changed it, and it no longer reads as a level"};
    if (!broken && write_to(editor, disk->path, &error))
        return true;
    if (disk->path)
        ask_open(&editor->screen, (Question){"It was not saved",
                                             error_at(file_name(disk->path), &error).message,
                                             {{"Save a copy in My levels", save_copy},
                                              {"Write over it", broken ? overwrite : NULL}},
                                             "Go on editing"});
    return false;
}

/* With whatever lies over it, since a trial reports to the editor as it closes. */
static void leave(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    Disk *disk = &editor->disk;
    disk->leaving = true;
    recovery_remove(&disk->recovery, editor_store(editor));
    for (size_t i = screen->stack->screens.count; !screen->closed;)
        screen->stack->screens.items[--i]->closed = true;
    if (disk->quitting)
        stack_quit(screen->stack);
}

static void save_and_leave(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (saving_save(editor)) {
        stack_tell(screen->stack, "%s", editor->message);
        leave(screen);
    }
}

bool saving_leave(Editor *editor, bool quitting)
{
    editor->disk.quitting = quitting;
    const bool asks = saving_has_work_to_lose(editor);
    if (asks)
        ask_open(&editor->screen,
                 (Question){"Save this level?",
                            "It has edits that are not saved.",
                            {{"Save", save_and_leave}, {"Throw the edits away", leave}},
                            "Go on editing"});
    else if (!quitting)
        leave(&editor->screen);
    return asks;
}

void saving_close(Editor *editor)
{
    if (!editor->disk.leaving)
        recovering_keep(editor);
    recovering_close(editor);
    free(editor->disk.path);
}
