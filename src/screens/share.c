#include "screens/share.h"

#include "base/day.h"
#include "code/code.h"
#include "platform/clipboard.h"
#include "platform/sharing.h"
#include "platform/system.h"
#include "progress/rivals.h"
#include "progress/user_levels.h"
#include "screens/naming.h"
#include "screens/screens.h"

enum { WIDTH = 640, SUBJECT_Y = 92, BUTTONS_TOP = 122, NOTE_LINES = 3, NOTE_HEIGHT = 104 };

typedef struct Share Share;
typedef void ShareAction(Share *share);

struct Share {
    Screen screen;
    char *name, *subject;
    char *path;         /* of a file that holds the text; NULL until there is one */
    Buffer text, alone; /* `alone` is the level without its run, and empty if it has no run */
    char *daily_line;   /* NULL but for a win of a daily */
    bool is_own_run, is_assisted;
    ShareAction *waiting; /* for the player's name */
    Error note;           /* how the last action went */
    Colour note_colour;
    Box panel;
};

static void set_text(Share *share, const char *key, const char *value)
{
    const Buffer text = level_text_with(span_of(share->text), key, span_of_string(value));
    free(share->text.items);
    share->text = text;
}

static bool copy(Share *share, const char *text)
{
    const bool copied = clipboard_copy(text, &share->note);
    share->note_colour = copied ? COLOUR_GOOD : COLOUR_DANGER;
    return copied;
}

static void copy_code(Share *share, Buffer text)
{
    char *prefix = sharing_link_prefix(), *code = code_of_text(span_of(text), &(Error){0});
    char *line = code ? string_format("%s%s", prefix ? prefix : "", code) : NULL;
    if (!line) {
        share->note_colour = COLOUR_DANGER;
        error_set(&share->note, 0, "This is too large for a code. Send its file instead.");
    } else if (copy(share, line)) {
        error_set(&share->note, 0,
                  prefix ? "The link is copied (%zu characters). Whoever opens it goes straight "
                           "into the game."
                         : "The code is copied (%zu characters). A friend opens it with Ctrl+V on "
                           "the title screen.",
                  strlen(line));
    }
    free(line);
    free(code);
    free(prefix);
}

static void copy_whole(Share *share)
{
    copy_code(share, share->text);
}

static void copy_alone(Share *share)
{
    copy_code(share, share->alone);
}

static void copy_daily_line(Share *share)
{
    if (copy(share, share->daily_line))
        error_set(&share->note, 0, "This is copied: %s", share->daily_line);
}

/* A saved win can then be raced and watched from its level, wherever that is listed. */
static void add_to_table(const Share *share)
{
    DashFile file;
    Error error;
    if (!share->is_own_run || !dash_admit(&file, share->text, &error))
        return;
    if (!rivals_keep_own(&share->screen.progress->store, &file.level, &file.run, share->is_assisted,
                         &error))
        stack_tell(share->screen.stack, "%s", error.message);
    dash_free(&file);
}

static void save(Share *share)
{
    Error error;
    free(share->path);
    share->path = user_levels_add(&share->screen.progress->store, share->name, share->text, &error);
    if (share->path)
        add_to_table(share);
    share->note_colour = share->path ? COLOUR_GOOD : COLOUR_DANGER;
    if (share->path)
        error_set(&share->note, 0, "Saved in My levels as %s", file_name(share->path));
    else
        error_set(&share->note, 0, "It was not saved: %s.", error.message);
}

static void show_file(Share *share)
{
    if (!share->path)
        save(share);
    if (!share->path)
        return;
    share->note_colour = sharing_show_file(share->path) ? COLOUR_GOOD : COLOUR_DANGER;
    error_set(&share->note, 0, "The file is %s", share->path);
}

static void download(Share *share)
{
    char *name = user_levels_file_name(share->name);
    const bool sent = sharing_download(name, share->text);
    share->note_colour = sent ? COLOUR_GOOD : COLOUR_DANGER;
    error_set(&share->note, 0, sent ? "It is in your downloads as %s" : "%s was not downloaded.",
              name);
    free(name);
}

static void take_name(Screen *screen, const char *name)
{
    Share *share = (Share *)screen;
    Settings *settings = screen_settings(screen);
    settings->runner = runner_named(name, strlen(name));
    settings->has_chosen_name = true;
    settings_save(screen->stack, screen->progress);
    set_text(share, "runner", settings->runner.text);
    free(share->path); /* a file that was saved has the old name */
    share->path = NULL;
    if (share->waiting)
        share->waiting(share);
}

static void ask_name(Share *share, ShareAction *then)
{
    share->waiting = then;
    naming_open(&share->screen, (Naming){"Your name (optional)",
                                         screen_settings(&share->screen)->runner.text, take_name});
}

static void change_name(Share *share)
{
    ask_name(share, NULL);
}

typedef struct {
    bool shown;
    const char *label;
    ShareAction *act;
    bool needs_name;
} Offer;

static void offer(Share *share, Ui *ui, Box box, const Offer *offered)
{
    if (!ui_button(ui, box, offered->label))
        return;
    if (offered->needs_name && share->is_own_run &&
        !screen_settings(&share->screen)->has_chosen_name)
        ask_name(share, offered->act);
    else
        offered->act(share);
}

static void close_panel(Share *share)
{
    share->screen.closed = true;
}

static const char *first_label(const Share *share)
{
    static const char *const LABELS[][3] = {
        {"Copy the code", "Copy the code, with the run", "Copy the code, with my run"},
        {"Copy a link", "Copy a link, with the run", "Copy a link, with my run"}};
    return LABELS[SHARING_BY_DOWNLOAD][(share->alone.count > 0) + share->is_own_run];
}

static bool update(Screen *screen, Ui *ui)
{
    Share *share = (Share *)screen;
    const Settings *settings = screen_settings(screen);
    char name[sizeof(Runner) + 16];
    snprintf(name, sizeof name, settings->runner.text[0] ? "Name: %s" : "Add my name",
             settings->runner.text);
    /* Two offers share a row where both are shown. */
    const Offer rows[][2] = {
        {{true, first_label(share), copy_whole, .needs_name = true}},
        {{share->alone.count > 0, "Copy the level only", .act = copy_alone},
         {share->daily_line != NULL, "Copy my result", .act = copy_daily_line}},
        {{share->is_own_run, "Save replay", save, .needs_name = true},
         SHARING_BY_DOWNLOAD ? (Offer){true, "Download the file", download, .needs_name = true}
                             : (Offer){true, "Show the file", show_file, .needs_name = true}},
        {{share->is_own_run && settings->has_chosen_name, name, .act = change_name},
         {true, "Back", .act = close_panel}},
    };
    PanelContents contents = {.centre = {PAGE_WIDTH / 2.0F, PAGE_HEIGHT / 2.0F},
                              .width = WIDTH,
                              .above = BUTTONS_TOP,
                              .below = NOTE_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        contents.rows += rows[i][0].shown || rows[i][1].shown;
    Box next = ui_panel(ui, contents, &share->panel);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const Box row = rows[i][0].shown || rows[i][1].shown ? ui_next_row(&next) : next;
        for (int side = 0; side < 2; side++)
            if (rows[i][side].shown)
                offer(share, ui, rows[i][!side].shown ? ui_half(row, side) : row, &rows[i][side]);
    }
    screen->closed |= ui->input.nav == NAV_BACK;
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    const Share *share = (const Share *)screen;
    const Box panel = share->panel;
    const float x = box_centre(panel).x, width = WIDTH - 2 * UI_PADDING;
    ui_draw_dialog(view, &screen->menu, panel, "Share");
    text_draw(view, (Vec2){x, panel.y + SUBJECT_Y},
              (TextStyle){TEXT_BODY, COLOUR_DIM, ALIGN_CENTRE, width}, share->subject);
    const TextStyle style = {TEXT_SMALL, share->note_colour, ALIGN_CENTRE, width};
    const float height = text_wrapped_height(view, style, NOTE_LINES, share->note.message);
    text_draw_wrapped(view, (Vec2){x, panel.y + panel.h - (NOTE_HEIGHT + height) / 2 + 10}, style,
                      NOTE_LINES, share->note.message);
}

static void close_share(Screen *screen)
{
    Share *share = (Share *)screen;
    free(share->name);
    free(share->subject);
    free(share->path);
    free(share->text.items);
    free(share->alone.items);
    free(share->daily_line);
}

static Share *push(Screen *asker, const char *name, const char *path)
{
    static const ScreenType SHARE = {"share", update, draw, close_share, .is_overlay = true};
    Share *share = stack_push(asker->stack, asker->progress, &SHARE, sizeof *share);
    share->name = string_format("%s", name);
    share->path = path ? string_format("%s", path) : NULL;
    share->note_colour = COLOUR_DIM;
    error_set(&share->note, 0, "%s",
              SHARING_BY_DOWNLOAD ? "The link holds all of it. Nothing is sent to a server."
                                  : "A code is one line that holds all of it, for any message.");
    return share;
}

static Share *push_level(Screen *asker, const DashFile *file, const char *path)
{
    Share *share = push(asker, file->level.name, path);
    DashFile lone = *file; /* it borrows, and is only written out */
    lone.pack = NULL;
    share->text = dash_write(&lone);
    if (file->run.ticks > 0)
        share->alone = dash_write_level(&lone);
    const char *name = share->name[0] ? share->name : "A level with no name";
    const Outcome *claim = &file->run.claim;
    share->subject =
        file->run.has_claim && claim->phase == PHASE_WON
            ? string_format("%s, %s", name, time_text(run_shown_ticks(&file->run)).text)
            : string_format("%s", name);
    return share;
}

void share_open_level(Screen *asker, const DashFile *file, const char *path)
{
    push_level(asker, file, path);
}

void share_open_text(Screen *asker, const char *name, Buffer text, const char *path)
{
    Share *share = push(asker, name, path);
    share->subject = string_format("%s", name);
    buffer_append(&share->text, text.items, text.count);
}

static char *daily_line(int32_t day, int32_t ticks, const Verdict *verdict)
{
    static const char *const MEDALS[MEDAL_COUNT] = {"no medal", "bronze", "silver", "gold",
                                                    "top medal"};
    return string_format(verdict->assisted ? "Coin Dash daily %s: %s, %s (with assists)"
                                           : "Coin Dash daily %s: %s, %s",
                         day_to_date(day).text, time_text(ticks).text, MEDALS[verdict->medal]);
}

void share_open_run(Screen *asker, const PlaySource *source, const Run *run, const Verdict *verdict)
{
    DashFile replay = replay_of(source, run);
    replay.run.runner = (Runner){0};
    replay.run.day = time_today();
    Share *share = push_level(asker, &replay, NULL);
    share->is_own_run = run->ticks > 0;
    share->is_assisted = verdict->assisted;
    if (share->is_own_run)
        set_text(share, "runner", screen_settings(asker)->runner.text);
    if (source->kind == SOURCE_DAILY && run->claim.phase == PHASE_WON)
        share->daily_line = daily_line((int32_t)source->number, run_shown_ticks(run), verdict);
}
