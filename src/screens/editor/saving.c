/* The document and the disk: saving, the recovery file, changes made by other programs, and
 * leaving. A recovery file exists for exactly as long as there are edits that are not saved. */
#include "platform/files.h"
#include "screens/ask.h"
#include "screens/editor/editor.h"
#include "screens/shelf.h"

#include <inttypes.h>

static const float LOOK_SECONDS = 0.2F;
static const char UNNAMED[] = "new-";

/* Named after the file, or after the moment for a level that has none yet. */
static char *recovery_path(const App *app, const char *path)
{
    if (!app->store.folder)
        return NULL;
    char *folder = folder_inside(app->store.folder, "recovery");
    const uint64_t hash = path ? hash_bytes(0, path, strlen(path)) : (uint64_t)time_now_ns();
    char *recovery = string_format("%s%s%016" PRIx64 ".dash", folder, path ? "" : UNNAMED, hash);
    free(folder);
    return recovery;
}

static void adopt_unnamed_recovery(Disk *disk, const App *app)
{
    char *folder = folder_inside(app->store.folder, "recovery");
    Paths paths = folder_list_levels(folder);
    for (size_t i = paths.count; i-- > 0 && file_stamp(disk->recovery) == 0;)
        if (strncmp(file_name(paths.items[i]), UNNAMED, strlen(UNNAMED)) == 0)
            rename(paths.items[i], disk->recovery);
    paths_free(&paths);
    free(folder);
}

static bool would_lose_work(const Editor *editor)
{
    return editor->disk.lost || !document_is_saved(&editor->document);
}

static void keep_recovery(Editor *editor)
{
    Disk *disk = &editor->disk;
    disk->recovered_revision = editor->document.revision;
    Error error;
    if (disk->recovery && !would_lose_work(editor))
        remove(disk->recovery);
    else if (disk->recovery && !file_write(disk->recovery, editor->document.text, &error))
        editor_say(editor, COLOUR_DANGER, "There is no recovery file: %s.", error.message);
}

void saving_open(Editor *editor, App *app, const char *path, bool blank)
{
    Disk *disk = &editor->disk;
    disk->path = path ? file_full_path(path) : NULL;
    disk->stamp = path ? file_stamp(path) : 0;
    disk->recovery = recovery_path(app, disk->path);
    if (disk->recovery && blank && !path)
        adopt_unnamed_recovery(disk, app);
    DashFile file;
    Error error;
    if (!disk->recovery || !dash_load(&file, disk->recovery, &error))
        return;
    document_replace(&editor->document, &file);
    dash_free(&file);
    if (!document_is_saved(&editor->document))
        editor_say(editor, COLOUR_GOOD,
                   "Your unsaved edits have been recovered. Ctrl+Z goes back to %s.",
                   disk->stamp ? "the saved file" : "an empty level");
}

static void load_theirs(Screen *screen, App *app)
{
    (void)app;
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
static bool follow_file(Editor *editor, App *app)
{
    Disk *disk = &editor->disk;
    Document *document = &editor->document;
    const uint64_t stamp = disk->path ? file_stamp(disk->path) : 0;
    if (stamp == disk->stamp)
        return false;
    DashFile file;
    Error error;
    disk->stamp = stamp;
    disk->lost = !dash_load(&file, disk->path, &error);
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
        ask_open(app, &editor->screen,
                 (Question){"The file has changed",
                            "Another program has saved it, but you have edits here that are not "
                            "saved. If you load it, Undo brings them back.",
                            {{"Load the file", load_theirs}},
                            "Keep my edits"});
    else if (news)
        load_theirs(&editor->screen, app);
    return news;
}

bool saving_advance(Editor *editor, App *app, float seconds)
{
    Disk *disk = &editor->disk;
    disk->seconds_since_look += seconds;
    if (disk->seconds_since_look < LOOK_SECONDS)
        return false;
    disk->seconds_since_look = 0;
    const uint64_t stamp = disk->stamp;
    if (editor->tools.gesture == GESTURE_NONE && !editor->field.open)
        follow_file(editor, app);
    /* A second game that opens a blank level takes an unnamed recovery file for its own. */
    const bool gone = disk->recovery && would_lose_work(editor) && file_stamp(disk->recovery) == 0;
    if (editor->tools.gesture == GESTURE_NONE &&
        (gone || disk->recovered_revision != editor->document.revision))
        keep_recovery(editor);
    return disk->stamp != stamp;
}

/* To the file that it has, or else to a new one in My levels. */
static bool write_to(Editor *editor, App *app, const char *known_path, Error *error)
{
    Disk *disk = &editor->disk;
    char *path = known_path ? string_format("%s", known_path)
                            : shelf_new_path(app, editor_level(editor)->name, error);
    if (!path || !file_write(path, editor->document.text, error)) {
        editor_say(editor, COLOUR_DANGER, "It was not saved: %s.", error->message);
        audio_play(app->audio, SOUND_REFUSE, 0);
        free(path);
        return false;
    }
    document_note_saved(&editor->document, &editor->document.file);
    disk->lost = false;
    keep_recovery(editor);
    free(disk->path);
    free(disk->recovery);
    disk->path = file_full_path(path);
    disk->recovery = recovery_path(app, disk->path);
    disk->stamp = file_stamp(path);
    editor_say(editor, COLOUR_GOOD, "Saved. To share it, send %s", path);
    audio_play(app->audio, SOUND_ACCEPT, 0);
    free(path);
    return true;
}

static void save_copy(Screen *screen, App *app)
{
    write_to((Editor *)screen, app, NULL, &(Error){0});
}

static void overwrite(Screen *screen, App *app)
{
    write_to((Editor *)screen, app, ((Editor *)screen)->disk.path, &(Error){0});
}

bool saving_save(Editor *editor, App *app)
{
    const Disk *disk = &editor->disk;
    if (follow_file(editor, app))
        return false;
    const bool broken = disk->lost && disk->stamp != 0;
    Error error = {.message = "another program has changed it, and it no longer reads as a level"};
    if (!broken && write_to(editor, app, disk->path, &error))
        return true;
    if (disk->path)
        ask_open(app, &editor->screen,
                 (Question){"It was not saved",
                            error_at(file_name(disk->path), &error).message,
                            {{"Save a copy in My levels", save_copy},
                             {"Write over it", broken ? overwrite : NULL}},
                            "Go on editing"});
    return false;
}

/* With whatever lies over it, since a trial reports to the editor as it closes. */
static void leave(Screen *screen, App *app)
{
    Disk *disk = &((Editor *)screen)->disk;
    if (disk->recovery)
        remove(disk->recovery);
    free(disk->recovery);
    disk->recovery = NULL;
    for (size_t i = app->screens.count; !screen->closed;)
        app->screens.items[--i]->closed = true;
    if (disk->quitting)
        app_quit(app);
}

static void save_and_leave(Screen *screen, App *app)
{
    Editor *editor = (Editor *)screen;
    if (saving_save(editor, app)) {
        app_tell(app, "%s", editor->message);
        leave(screen, app);
    }
}

bool saving_leave(Editor *editor, App *app, bool quitting)
{
    editor->disk.quitting = quitting;
    const bool asks = would_lose_work(editor);
    if (asks)
        ask_open(app, &editor->screen,
                 (Question){"Save this level?",
                            "It has edits that are not saved.",
                            {{"Save", save_and_leave}, {"Throw the edits away", leave}},
                            "Go on editing"});
    else if (!quitting)
        leave(&editor->screen, app);
    return asks;
}

void saving_close(Editor *editor)
{
    keep_recovery(editor);
    free(editor->disk.path);
    free(editor->disk.recovery);
}
