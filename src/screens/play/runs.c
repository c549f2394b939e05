/* The table of a level's runs: whom to race, whose times to be told, and any run to watch. */
#include "base/day.h"
#include "screens/ask.h"
#include "screens/play/play.h"
#include "screens/play/watch.h"

enum { ROWS = 8, TABLE_TOP = 122, ROW_PITCH = UI_ROW + 8, ACTIONS_Y = 590 };
enum { TIME_X = 470, NOTE_X = 494, BUTTONS_X = 690, BUTTON_WIDTH = 128 };

typedef struct {
    Screen screen;
    Play *play;     /* whose roster this shows; NULL if it was opened from a list of levels */
    Roster *roster; /* that one, or `own_roster` */
    PlaySource own_source;
    Roster own_roster;
    size_t first; /* row of the page */
    RivalId to_remove;
} Runs;

static void note_change(Runs *runs)
{
    Error error;
    if (!rivals_save_choice(&runs->roster->rivals, &error))
        stack_tell(runs->screen.stack, "%s", error.message);
    if (runs->play)
        play_choose_racers(runs->play);
}

static bool is_racing(const Runs *runs, RivalId id)
{
    return rival_id_equal(id, RIVAL_BEST) ? screen_settings(&runs->screen)->ghost
                                          : rivals_is_racing(&runs->roster->rivals, id);
}

static void set_racing(Runs *runs, RivalId id, bool racing)
{
    Screen *screen = &runs->screen;
    Rivals *rivals = &runs->roster->rivals;
    if (rival_id_equal(id, RIVAL_BEST)) {
        screen_settings(screen)->ghost = racing;
        settings_save(screen->stack, screen->progress);
    } else if (racing && rivals->racing_count == MAX_RACING && !rivals_is_racing(rivals, id)) {
        stack_tell(screen->stack, "You can race %d at once. Take one out of the race first.",
                   MAX_RACING);
    } else {
        rivals_set_racing(rivals, id, racing);
    }
}

static void remove_run(Screen *screen)
{
    Runs *runs = (Runs *)screen;
    Error error;
    if (!rivals_remove(&runs->roster->rivals, runs->to_remove, &error))
        stack_tell(screen->stack, "%s", error.message);
    note_change(runs);
}

static void ask_to_remove(Runs *runs, const Entrant *entrant)
{
    char *detail = string_format("%s, %s", entrant->name.text, time_text(entrant->ticks).text);
    runs->to_remove = entrant->id;
    ask_open(
        &runs->screen,
        (Question){"Remove this run from the table?", detail, {{"Remove", remove_run}}, "Keep it"});
    stack_top(runs->screen.stack)->menu.focus = 1;
    free(detail);
}

/* Runs with the same time share a place. */
static size_t place_of(Entrants all, size_t index)
{
    while (index > 0 && !entrant_ranks_above(&all.items[index - 1], &all.items[index]))
        index--;
    return index + 1;
}

static void add_facts(Ui *ui, Box row, size_t place, const Entrant *entrant)
{
    const float y = box_centre(row).y;
    const Colour colour = entrant->kind == ENTRANT_OWN ? COLOUR_PLAYER : COLOUR_TEXT;
    char number[24];
    snprintf(number, sizeof number, "%zu", place);
    if (entrant->ticks > 0) {
        ui_text(ui, (Vec2){row.x + 36, y}, STYLE(SMALL, DIM, RIGHT), number);
        ui_text(ui, (Vec2){TIME_X, y}, (TextStyle){TEXT_BODY, colour, ALIGN_RIGHT, 0},
                time_text(entrant->ticks).text);
    }
    ui_text(ui, (Vec2){row.x + 52, y}, (TextStyle){TEXT_BODY, colour, ALIGN_LEFT, 255},
            entrant->name.text);
    const char *note = entrant->ticks == 0 ? "Not ranked" : entrant->assisted ? "Assisted" : "";
    const bool both = note[0] && entrant->run->day > 0;
    const TextStyle style = {both ? 16 : TEXT_SMALL, COLOUR_DIM, ALIGN_LEFT, 0};
    ui_text(ui, (Vec2){NOTE_X, both ? y - 11 : y}, style, note);
    if (entrant->run->day > 0)
        ui_text(ui, (Vec2){NOTE_X, both ? y + 11 : y}, style, day_to_date(entrant->run->day).text);
}

static Box button_box(Box row, int column)
{
    return (Box){BUTTONS_X + (float)column * (BUTTON_WIDTH + UI_GAP), row.y, BUTTON_WIDTH, row.h};
}

/* The word changes as well as the colour. */
static bool switch_button(Ui *ui, Box box, bool on, const char *on_label, const char *off_label)
{
    const bool chosen = ui_card(ui, box).chosen;
    ui_text(ui, box_centre(box),
            (TextStyle){TEXT_BODY, on ? COLOUR_GOOD : COLOUR_TEXT, ALIGN_CENTRE, box.w - 12},
            on ? on_label : off_label);
    return chosen;
}

static void update_row(Runs *runs, Ui *ui, Box row, const Entrant *entrant, RivalId target)
{
    const RivalId id = roster_next_id(runs->roster, entrant->id);
    const bool can_race = !rival_id_equal(id, RIVAL_LATEST), racing = is_racing(runs, id);
    if (can_race && switch_button(ui, button_box(row, 0), racing, "Racing", "Race")) {
        set_racing(runs, id, !racing);
        note_change(runs);
    }
    if (can_race &&
        switch_button(ui, button_box(row, 1), rival_id_equal(id, target), "Chasing", "Chase")) {
        set_racing(runs, id, true);
        if (is_racing(runs, id))
            runs->roster->rivals.target = id;
        note_change(runs);
    }
    if (ui_button(ui, button_box(row, 2), "Watch"))
        watch_open_runs(runs->screen.stack, &runs->roster->source->file.level,
                        roster_around(runs->roster, entrant->id), target, NULL);
    if (rivals_find(&runs->roster->rivals, id) && ui_button(ui, button_box(row, 3), "Remove"))
        ask_to_remove(runs, entrant);
}

static void update_pages(Runs *runs, Ui *ui, size_t count)
{
    const Box left = {BUTTONS_X, ACTIONS_Y, 2 * BUTTON_WIDTH + UI_GAP, UI_ROW};
    if (count <= ROWS)
        return;
    const size_t pages = (count + ROWS - 1) / ROWS, page = runs->first / ROWS;
    char words[48];
    snprintf(words, sizeof words, "Page %zu of %zu", page + 1, pages);
    ui_text(ui, (Vec2){left.x - UI_PADDING, box_centre(left).y}, STYLE(SMALL, DIM, RIGHT), words);
    const bool back = ui_button(ui, left, "Previous page") || ui->input.wheel > 0;
    const bool on = ui_button(ui, box_moved(left, (Vec2){left.w + UI_GAP, 0}), "Next page") ||
                    ui->input.wheel < 0;
    runs->first = (page + pages + on - back) % pages * ROWS;
}

static void start_playing(Runs *runs)
{
    Screen *screen = &runs->screen;
    screen->closed = true;
    if (runs->play) {
        play_retry_from_menu(runs->play);
        return;
    }
    play_open_race(screen->stack, screen->progress, runs->own_source, runs->own_roster.rivals);
    runs->own_source = (PlaySource){0};
    runs->own_roster.rivals = (Rivals){0};
}

static bool update(Screen *screen, Ui *ui)
{
    Runs *runs = (Runs *)screen;
    const bool checking = run_warning_advance(&runs->roster->warning);
    const Entrants all = roster_all(runs->roster);
    const RivalId target = roster_next_target(runs->roster, screen_settings(screen)->ghost);
    const bool playing = ui_button(ui, (Box){UI_MARGIN, ACTIONS_Y, 260, UI_ROW}, "Play");
    while (runs->first > 0 && runs->first >= all.count)
        runs->first -= ROWS;
    update_pages(runs, ui, all.count);
    for (size_t i = runs->first; i < all.count && i < runs->first + ROWS; i++) {
        const Box row = {UI_MARGIN, TABLE_TOP + ROW_PITCH * (float)(i - runs->first),
                         BUTTONS_X - UI_GAP - UI_MARGIN, UI_ROW};
        if (rival_id_equal(roster_next_id(runs->roster, all.items[i].id), RIVAL_BEST))
            all.items[i].name = (Runner){"Your best"};
        ui_box(ui, row, UI_RADIUS, COLOUR_NIGHT);
        add_facts(ui, row, place_of(all, i), &all.items[i]);
        update_row(runs, ui, row, &all.items[i], target);
    }
    ui_text(ui, (Vec2){UI_MARGIN, TABLE_TOP - 26}, STYLE(SMALL, DIM, LEFT),
            runs->roster->rivals.table.count > 0
                ? "Each coin tells your lead or lag against the run that you chase."
                : "To race a friend, drop their replay on the window or paste its code.");
    ui_text(ui, (Vec2){PAGE_WIDTH - UI_MARGIN, 47},
            (TextStyle){TEXT_BODY, COLOUR_DIM, ALIGN_RIGHT, PAGE_WIDTH / 2.0F},
            runs->roster->source->file.level.name);
    free(all.items);
    screen->closed |= ui_footer(ui, "Choose", "Back");
    if (playing)
        start_playing(runs);
    return checking;
}

static void draw(const Screen *screen, const View *view)
{
    ui_draw_page(view, &screen->menu, "Rivals and replays");
}

static void close_runs(Screen *screen)
{
    roster_free(&((Runs *)screen)->own_roster);
    dash_free(&((Runs *)screen)->own_source.file);
}

static Runs *push(ScreenStack *stack, Progress *progress)
{
    static const ScreenType RUNS = {"runs", update, draw, .close = close_runs};
    return stack_push(stack, progress, &RUNS, sizeof(Runs));
}

void runs_open_in_play(Play *play)
{
    Runs *runs = push(play->screen.stack, play->screen.progress);
    runs->play = play;
    runs->roster = &play->roster;
    rivals_refresh(&play->roster.rivals);
}

void runs_open(ScreenStack *stack, Progress *progress, LevelInPack level)
{
    PlaySource source;
    Error error;
    if (!source_of_pack(&source, progress, level, &error)) {
        stack_tell(stack, "%s", error.message);
        return;
    }
    const Rivals rivals = roster_rivals_of(&progress->store, &source);
    /* A saved replay of a campaign level is listed with the bot's run, as at the level itself. */
    if (level.pack->kind == PACK_LONE_LEVEL)
        source = rivals_find_run(&rivals, &source.file.run)
                     ? source_of_replay(progress, source.file)
                     : source_of_file(source.file);
    progress->just_played = (LevelInPack){0};
    Runs *runs = push(stack, progress);
    runs->own_source = source;
    runs->own_roster = roster_start(&runs->own_source, rivals);
    runs->roster = &runs->own_roster;
    const Rules rules = source_rules(&source, screen_settings(&runs->screen));
    roster_begin_attempt(runs->roster, &progress->store, &rules);
    roster_offer_level_run(runs->roster, &progress->store.profile, 0);
}
