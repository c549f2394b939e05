/* Exporting all that the player has, and importing it. */
#include "progress/transfer.h"

#include "base/day.h"
#include "platform/sharing.h"
#include "platform/system.h"
#include "screens/ask.h"
#include "screens/busy.h"
#include "screens/screens.h"

/* Gives the path of a new file in the player's folder, for the caller to free, or NULL. */
static char *keep_export(const Store *store, const char *stem, Buffer packed, Error *error)
{
    char *path = store_new_path(store, "exports", stem, "export", error);
    if (path && store->storage->write(path, packed, error))
        return path;
    free(path);
    return NULL;
}

/* Gives where the export has gone, for the caller to free, or NULL. */
static char *hand_over(const Store *store, Buffer packed, Error *error)
{
    char *stem = string_format("coindash-%s", day_to_date(time_today()).text);
    char *place = SHARING_BY_DOWNLOAD ? string_format("%s.export", stem)
                                      : keep_export(store, stem, packed, error);
    free(stem);
    if (SHARING_BY_DOWNLOAD && !sharing_download(place, packed)) {
        error_set(error, 0, "the browser refused the download");
        free(place);
        return NULL;
    }
    return place;
}

static bool export_step(Screen *screen, const char *subject)
{
    (void)subject;
    Store *store = &screen->progress->store;
    Buffer packed;
    Transferred done;
    Error error;
    char *place =
        export_make(store, &packed, &done, &error) ? hand_over(store, packed, &error) : NULL;
    if (!place)
        stack_tell(screen->stack, "Nothing was exported: %s.", error.message);
    else if (done.left_out > 0)
        stack_tell(screen->stack, "Files that could not be read: %zu. The rest is in %s",
                   done.left_out, place);
    else
        stack_tell(screen->stack, "Everything is in %s", place);
    free(place);
    free(packed.items);
    return true;
}

static void start_export(Screen *screen)
{
    busy_open(screen, (Task){"Exporting", "Records, ghosts, rivals and levels", export_step});
}

static void pick_export(Screen *screen)
{
    if (!sharing_pick_file())
        stack_tell(screen->stack, "Drop the exported file on this window.");
}

/* It has no picture, and is there only while its questions and their work are over it. */
typedef struct {
    Screen screen;
    Buffer packed; /* the export to import, if there is one */
} Transfer;

static bool import_step(Screen *screen, const char *subject)
{
    (void)subject;
    Transferred done;
    Error error;
    if (!import_merge(&screen->progress->store, span_of(((Transfer *)screen)->packed), &done,
                      &error))
        stack_tell(screen->stack, "The import stopped, and nothing was lost: %s.", error.message);
    else if (done.left_out > 0)
        stack_tell(screen->stack,
                   "Imported. New files: %zu. Files of a kind that this game does not know: %zu.",
                   done.files, done.left_out);
    else
        stack_tell(screen->stack, "Imported, with the best of each record. New files: %zu.",
                   done.files);
    return true;
}

static void start_import(Screen *screen)
{
    busy_open(screen, (Task){"Importing", "Records, ghosts, rivals and levels", import_step});
}

static bool update(Screen *screen, Ui *ui)
{
    screen->closed |= !ui->covered;
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    (void)screen;
    (void)view;
}

static void close_transfer(Screen *screen)
{
    free(((Transfer *)screen)->packed.items);
}

static Transfer *push(ScreenStack *stack, Progress *progress)
{
    static const ScreenType TRANSFER = {"transfer", update, draw, close_transfer,
                                        .is_overlay = true};
    return stack_push(stack, progress, &TRANSFER, sizeof(Transfer));
}

void transfer_open(ScreenStack *stack, Progress *progress)
{
    ask_open(&push(stack, progress)->screen,
             (Question){"Export and import",
                        "One file holds your records, ghosts, rivals, levels and unsaved "
                        "edits. Keep it as a backup, or import it on another computer or in "
                        "a browser.",
                        {{"Export everything", start_export}, {"Import", pick_export}},
                        "Back"});
}

void transfer_offer_import(ScreenStack *stack, Progress *progress, Buffer packed)
{
    stack_go_home(stack);
    Transfer *transfer = push(stack, progress);
    buffer_append(&transfer->packed, packed.items, packed.count);
    ask_open(&transfer->screen,
             (Question){"Import this?",
                        "Its records become yours wherever they are better, and its levels and "
                        "rivals are added to yours. None of your files is replaced.",
                        {{"Import", start_import}},
                        "Cancel"});
}
