/* What comes from outside the game: a dropped file, a pasted code, a link, or a command's pack. */
#include "code/archive.h"
#include "code/code.h"
#include "platform/clipboard.h"
#include "platform/sharing.h"
#include "progress/rivals.h"
#include "progress/user_levels.h"
#include "screens/busy.h"
#include "screens/menus/cards.h"
#include "screens/screens.h"

/* Gives the path of the copy in My levels, for the caller to free, or NULL. */
static char *keep(ScreenStack *stack, const Store *store, const char *name, Buffer text)
{
    Error error;
    char *kept = user_levels_add(store, name, text, &error);
    if (kept)
        stack_tell(stack, "It is in My levels as %s", file_name(kept));
    else
        stack_tell(stack, "It was not added to My levels: %s.", error.message);
    return kept;
}

/* Takes over the pack. Changes must go to the copy, if there is one, and not to the original. */
static Pack *open_kept(ScreenStack *stack, Progress *progress, Pack pack, const char *kept,
                       Buffer text)
{
    if (kept) {
        pack_free(&pack);
        pack = pack_of_text(progress->store.storage, kept, text);
    }
    return pack_open(stack, progress, pack);
}

void drop_play_pack(ScreenStack *stack, Progress *progress, const char *path, Buffer text,
                    size_t index)
{
    const Pack pack = pack_of_text(progress->store.storage, path, text);
    char *kept = keep(stack, &progress->store, pack.name, text);
    play_open_in_pack(stack, progress,
                      (LevelInPack){open_kept(stack, progress, pack, kept, text), index});
    free(kept);
}

static bool refuse(ScreenStack *stack, const char *path, const Error *error)
{
    stack_tell(stack, "%s", error_at(file_name(path), error).message);
    return false;
}

/* Whether it is replays that were only put together, as the codes of one chat are, and not a pack
 * of levels or one run through several. */
static bool is_replays(const Pack *pack)
{
    bool all = pack->levels.count <= MAX_RIVALS;
    for (size_t i = 0; all && i < pack->levels.count; i++) {
        const Span text = pack->levels.items[i].part.text;
        all = text.at && level_text_get(text, "recorded").size > 0 &&
              level_text_get(text, "pack").size + level_text_get(text, "split").size == 0;
    }
    return all;
}

/* Reads every level. NULL unless one cannot be read. */
static const Error *first_fault(Pack *pack)
{
    for (size_t i = 0; i < pack->levels.count; i++)
        if (!pack_level(pack, i, &(Error){0}))
            return pack->levels.items[i].fault;
    return NULL;
}

/* Takes the levels out of the pack. */
static void race(ScreenStack *stack, Progress *progress, Pack *pack)
{
    Replay replays[MAX_RIVALS];
    for (size_t i = 0; i < pack->levels.count; i++) {
        replays[i] = (Replay){pack->levels.items[i].file, NULL};
        pack->levels.items[i].file = (DashFile){0};
    }
    race_open(stack, progress, replays, pack->levels.count);
}

/* `path` is NULL for text that is in no file. That is played at once, wherever it arrives, while a
 * file that is dropped on My levels is only shown there. */
static bool receive(ScreenStack *stack, Progress *progress, const char *path, Buffer text)
{
    Pack pack = pack_of_text(progress->store.storage, path ? path : "Pasted", text);
    const bool is_race = pack.kind == PACK_LONE_LEVEL || is_replays(&pack);
    const Error *fault = is_race ? first_fault(&pack) : NULL;
    if (fault) {
        refuse(stack, pack.path, fault);
        pack_free(&pack);
        return false;
    }
    const char *name = is_race ? pack.levels.items[0].file.level.name : pack.name;
    char *kept = keep(stack, &progress->store, name, text);
    stack_go_home(stack); /* the editor is a home, so its work waits underneath */
    const bool plays = !library_show(stack, kept) || !path;
    if (plays && is_race) {
        race(stack, progress, &pack);
    } else if (plays) {
        open_kept(stack, progress, pack, kept, text);
        pack = (Pack){0};
    }
    pack_free(&pack);
    free(kept);
    return true;
}

static bool read_and_receive(ScreenStack *stack, Progress *progress, const char *path)
{
    Buffer text;
    Error error;
    if (!progress->store.storage->read(path, &text, &error))
        return refuse(stack, path, &error);
    bool received = true;
    if (archive_is(span_of(text)))
        transfer_offer_import(stack, progress, text);
    else if (codes_unpack(&text, &error))
        received = receive(stack, progress, path, text);
    else
        received = refuse(stack, path, &error);
    free(text.items);
    return received;
}

static bool receive_large(Screen *screen, const char *path)
{
    read_and_receive(screen->stack, screen->progress, path);
    return true;
}

bool drop_open(ScreenStack *stack, Progress *progress, const char *path)
{
    const int64_t size = progress->store.storage->size(path);
    if (size <= QUICK_MAX_BYTES || size > MAX_FILE_BYTES)
        return read_and_receive(stack, progress, path);
    busy_open(stack->screens.items[0], (Task){"Opening the file", path, receive_large});
    return true;
}

bool drop_open_text(ScreenStack *stack, Progress *progress, const char *text)
{
    Buffer levels = {0};
    buffer_printf(&levels, "%s", text);
    Error error;
    bool opened = false;
    if (!codes_unpack(&levels, &error))
        stack_tell(stack, "It was not opened: %s.", error.message);
    else if (level_text_get(span_of(levels), "coindash").size == 0)
        stack_tell(stack, "There is no code or level in that. Copy one, and paste it here.");
    else
        opened = receive(stack, progress, NULL, levels);
    free(levels.items);
    return opened;
}

void drop_paste(Screen *screen, const Ui *ui)
{
    char *text = clipboard_paste();
    /* A browser may hand the text over only later, as a drop. */
    if ((text[0] || !SHARING_BY_DOWNLOAD) && !drop_open_text(screen->stack, screen->progress, text))
        audio_play(ui->audio, SOUND_REFUSE, 0);
    free(text);
}
