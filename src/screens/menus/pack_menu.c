/* Changing a pack from its screen. */
#include "progress/pack_edit.h"
#include "screens/busy.h"
#include "screens/menus/pack_screen.h"
#include "screens/naming.h"
#include "screens/play/marathon.h"
#include "screens/screens.h"
#include "screens/share.h"

static Pack *pack_of(Screen *screen)
{
    return &((PackScreen *)screen)->pack;
}

/* Gives `changed`, after telling the player of a failure. */
static bool note_change(Screen *screen, bool changed, const Error *error)
{
    ((PackScreen *)screen)->recounts = true;
    if (!changed)
        stack_tell(screen->stack, "The pack is as it was: %s.", error->message);
    return changed;
}

void pack_menu_add_levels(Screen *screen)
{
    library_open_to_pick(screen->stack, screen->progress, pack_of(screen));
}

void pack_menu_take_out(Screen *screen)
{
    const size_t index = ((LevelChooser *)screen)->chosen.index;
    Error error;
    if (note_change(screen, pack_take_out(pack_of(screen), &screen->progress->store, index, &error),
                    &error))
        stack_tell(screen->stack, "The level is now in My levels by itself.");
}

void pack_menu_move_to(Screen *screen, size_t index)
{
    const size_t from = ((LevelChooser *)screen)->chosen.index;
    Error error;
    if (from != index)
        note_change(screen, pack_move(pack_of(screen), from, index, &error), &error);
}

static void set_name(Screen *screen, const char *name)
{
    Error error;
    if (name[0])
        note_change(screen, pack_rename(pack_of(screen), name, &error), &error);
}

static void ask_name(Screen *screen)
{
    naming_open(screen, (Naming){"Name the pack", pack_of(screen)->name, set_name});
}

static void set_author(Screen *screen, const char *author)
{
    Error error;
    note_change(screen, pack_sign(pack_of(screen), author, &error), &error);
}

static void ask_author(Screen *screen)
{
    const char *author = pack_of(screen)->author;
    naming_open(screen, (Naming){"Who made it?", author ? author : "", set_author});
}

static void delete_pack(Screen *screen)
{
    Error error;
    screen->closed = note_change(screen, pack_delete(pack_of(screen), &error), &error);
}

static void ask_to_delete_pack(Screen *screen)
{
    ask_to_delete(screen, pack_of(screen)->path, delete_pack);
}

/* The pack's file goes only once every level has a file of its own. */
static bool take_apart_step(Screen *screen, const char *path)
{
    (void)path;
    PackScreen *shown = (PackScreen *)screen;
    Error error;
    if (shown->copied < shown->pack.levels.count)
        return !note_change(
            screen, pack_copy_out(&shown->pack, &screen->progress->store, shown->copied++, &error),
            &error);
    delete_pack(screen);
    if (screen->closed)
        stack_tell(screen->stack, "Each level of the pack is now in My levels by itself.");
    return true;
}

static void take_apart(Screen *screen)
{
    ((PackScreen *)screen)->copied = 0;
    busy_open(screen, (Task){"Taking the pack apart", pack_of(screen)->path, take_apart_step});
}

static void ask_to_take_apart(Screen *screen)
{
    ask_open(screen, (Question){"Take the pack apart?",
                                "Each level moves to My levels, and keeps its record. The pack's "
                                "name and order are not kept.",
                                {{"Take it apart", take_apart}},
                                "Keep the pack"});
    stack_top(screen->stack)->menu.focus = 1;
}

static bool gather_step(Screen *screen, const char *name)
{
    (void)name;
    PackScreen *shown = (PackScreen *)screen;
    if ((size_t)shown->totals.levels < shown->pack.levels.count) {
        pack_add_level_totals(&shown->pack, (size_t)shown->totals.levels, screen_profile(screen),
                              &shown->totals);
        return false;
    }
    Pack file;
    Error error;
    if (note_change(screen, pack_gather(&file, &screen->progress->store, &shown->pack, &error),
                    &error)) {
        stack_tell(screen->stack, "This is the new pack, %s. The folder is as it was.",
                   file_name(file.path));
        pack_open(screen->stack, screen->progress, file);
        screen->closed = true;
    }
    return true;
}

static void gather(Screen *screen)
{
    busy_open(screen, (Task){"Making one file", pack_of(screen)->name, gather_step});
}

static void run_pack(Screen *screen)
{
    ((PackScreen *)screen)->recounts = true;
    marathon_open(screen->stack, screen->progress, pack_of(screen));
}

static void share_pack(Screen *screen)
{
    const Pack *pack = pack_of(screen);
    Buffer text;
    Error error;
    if (!dash_text_read(pack->storage, pack->path, &text, &error)) {
        stack_tell(screen->stack, "The pack could not be read: %s.", error.message);
        return;
    }
    share_open_text(screen, pack->name, text, pack->path);
    free(text.items);
}

void pack_menu_open(Screen *screen)
{
    const Pack *pack = pack_of(screen);
    const Choice run = {"Pack run", pack->levels.count > 1 ? run_pack : NULL};
    if (pack->kind == PACK_FOLDER)
        ask_open(screen, (Question){pack->name,
                                    "To share or rearrange this folder, make one file of it.",
                                    {run, {"Make one file", gather}},
                                    "Back"});
    else
        ask_open(screen, (Question){pack->name,
                                    "A pack run plays every level in turn, on one clock.",
                                    {run,
                                     {"Share", share_pack},
                                     {"Add levels", pack_menu_add_levels},
                                     {"Rename", ask_name},
                                     {"Set the author", ask_author},
                                     {"Take apart", ask_to_take_apart},
                                     {"Delete", ask_to_delete_pack}},
                                    "Back"});
}
