#include "screens/menus/level_menu.h"

#include "platform/sharing.h"
#include "screens/busy.h"
#include "screens/menus/cards.h"
#include "screens/screens.h"
#include "screens/share.h"

static LevelInPack chosen_of(const Screen *screen)
{
    return ((const LevelChooser *)screen)->chosen;
}

static PackLevel *entry_of(LevelInPack level)
{
    return &level.pack->levels.items[level.index];
}

static void play(Screen *screen)
{
    const LevelInPack level = chosen_of(screen);
    if (level.pack->kind != PACK_LONE_LEVEL) {
        play_open_in_pack(screen->stack, screen->progress, level);
        return;
    }
    const DashFile *file = &entry_of(level)->file;
    const DashFile copy = {.level = level_copy(&file->level), .run = run_copy(&file->run)};
    if (file->run.day != 0 || file->run.runner.text[0]) /* it is a replay, not a maker's proof */
        race_open(screen->stack, screen->progress, &(Replay){copy, NULL}, 1);
    else
        play_open(screen->stack, screen->progress, source_of_file(copy));
}

/* The editor takes what it is given for what is saved, so that must not be out of date. */
static void edit(Screen *screen)
{
    const LevelInPack level = chosen_of(screen);
    const PackLevel *entry = entry_of(level);
    if (level.pack->storage->stamp(entry->path) != entry->stamp)
        stack_tell(screen->stack, "The file has just changed. Choose the level again.");
    else
        editor_open_in_file(screen->stack, screen->progress, &entry->file, entry->path,
                            entry->index_in_file);
}

static void open_runs(Screen *screen)
{
    runs_open(screen->stack, screen->progress, chosen_of(screen));
}

static void watch_stored(Screen *screen)
{
    const DashFile *file = &entry_of(chosen_of(screen))->file;
    watch_open(screen->stack, &file->level, &file->run);
}

/* A level of a pack has no file of its own to show. */
static void share(Screen *screen)
{
    const LevelInPack level = chosen_of(screen);
    const bool has_file = level.pack->kind == PACK_LONE_LEVEL;
    share_open_level(screen, &entry_of(level)->file, has_file ? entry_of(level)->path : NULL);
}

static bool read_and_ask(Screen *screen, const char *subject)
{
    (void)subject;
    const LevelChooser *chooser = (LevelChooser *)screen;
    const LevelInPack level = chooser->chosen;
    Error error;
    const DashFile *file = pack_level(level.pack, level.index, &error);
    const char *path =
        SHARING_BY_DOWNLOAD ? file_name(entry_of(level)->path) : entry_of(level)->path;
    char *title = pack_level_title(level.pack, level.index);
    char *detail = !file                   ? string_format("%s", error.message)
                   : file->level.author[0] ? string_format("By %s, in %s", file->level.author, path)
                                           : string_format("%s", path);
    /* In a pack the run is the solution, which is offered only once it is earned. */
    const bool is_replay = file && file->run.ticks > 0 && level.pack->kind == PACK_LONE_LEVEL;
    ask_open(screen, (Question){title,
                                detail,
                                {{"Play", file ? play : NULL},
                                 {"Edit", file ? edit : NULL},
                                 {"Share", file ? share : NULL},
                                 {"Watch its run", is_replay ? watch_stored : NULL},
                                 {"Rivals and replays", file ? open_runs : NULL},
                                 chooser->more[0],
                                 chooser->more[1]},
                                "Back"});
    free(detail);
    free(title);
    return true;
}

void level_menu_open(LevelChooser *chooser)
{
    const LevelInPack level = chooser->chosen;
    if (pack_level_cost(level.pack, level.index) > QUICK_MAX_BYTES)
        busy_open(&chooser->screen,
                  (Task){"Reading the level", entry_of(level)->path, read_and_ask});
    else
        read_and_ask(&chooser->screen, NULL);
}

void ask_to_delete(Screen *screen, const char *path, void (*delete_it)(Screen *screen))
{
    ask_open(screen, (Question){"Delete it for good?", path, {{"Delete", delete_it}}, "Keep it"});
    stack_top(screen->stack)->menu.focus = 1;
}
