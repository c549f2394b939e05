/* Replays that come from outside the game: each is verified and joins its level's table, and then
 * the first one's level is played. A panel shows only if that takes more than a moment. */
#include "daily/daily.h"
#include "platform/system.h"
#include "screens/play/play.h"

enum { BUDGET_NS = 12000000, STEP_TICKS = 8, PANEL_WIDTH = 600, PANEL_HEIGHT = 190 };
enum { AT_ONCE_NS = 250000000 }; /* a wait this short is better spent with no panel */

typedef struct {
    Screen screen;
    LIST(Replay) replays;
    size_t next;         /* the one being verified */
    Judgement judgement; /* of that one; all zero until it has begun */
    LIST(Rivals) tables; /* one for each level met so far; the first is that of the first replay */
    size_t refused;
    bool first_cheats; /* its run is false, or was played by other rules */
    Error trouble;     /* the first thing that went wrong */
} Arrivals;

static Rivals *table_of(Arrivals *arrivals, const Level *level)
{
    const RecordKey key = record_key_of_level(level);
    for (size_t i = 0; i < arrivals->tables.count; i++)
        if (record_key_equal(arrivals->tables.items[i].level, key))
            return &arrivals->tables.items[i];
    LIST_PUSH(arrivals->tables, rivals_open(&arrivals->screen.progress->store, level));
    return &arrivals->tables.items[arrivals->tables.count - 1];
}

/* Inputs that were only typed into a level, with no outcome or runner, are a part of that level. */
static bool is_rival(const DashFile *file)
{
    return file->run.ticks > 0 && (file->run.has_claim || file->run.runner.text[0]) &&
           file->level.rules.lit_coins == 0;
}

static bool refuse(const Replay *replay, const Judgement *judgement, Error *error)
{
    const char *runner = replay->file.run.runner.text;
    const char *name = replay->origin ? replay->origin : runner[0] ? runner : "The replay";
    switch (judgement_grade(judgement)) {
    case RUN_FALSE:
        return error_set(error, 0,
                         "%s is refused as a rival: from second %d it is not the run that it "
                         "claims to be.",
                         name, judgement->astray.second);
    case RUN_OTHER_RULES:
        return error_set(error, 0, "%s is refused as a rival: it was played by other rules.", name);
    default:
        return error_set(error, 0, "%s does not win, so it has no place among the rivals.", name);
    }
}

static bool admit(Arrivals *arrivals, const Replay *replay, Error *error)
{
    const Judgement *judgement = &arrivals->judgement;
    const RunGrade grade = judgement_grade(judgement);
    if (grade != RUN_FAIR && grade != RUN_ASSISTED) {
        arrivals->refused++;
        arrivals->first_cheats |= arrivals->next == 0 && grade != RUN_UNFINISHED;
        return refuse(replay, judgement, error);
    }
    Rival rival = {.run = replay->file.run, .assisted = grade == RUN_ASSISTED};
    rival.run.claim = world_outcome(judgement->world);
    rival.run.has_claim = true;
    return rivals_add(table_of(arrivals, &replay->file.level), &replay->file.level, rival, error);
}

static void verify_a_little(Arrivals *arrivals)
{
    const Replay *replay = &arrivals->replays.items[arrivals->next];
    Judgement *judgement = &arrivals->judgement;
    if (is_rival(&replay->file)) {
        if (!judgement->run)
            *judgement = judgement_start(&replay->file.level, &replay->file.run);
        if (!judgement_advance(judgement, STEP_TICKS) && judgement->astray.second == 0)
            return;
        Error error;
        if (!admit(arrivals, replay, &error) && !arrivals->trouble.message[0])
            arrivals->trouble = error;
        judgement_free(judgement);
    }
    arrivals->next++;
}

static bool any_arrived(const Rivals *rivals)
{
    for (size_t i = 0; i < rivals->table.count; i++)
        if (rivals->table.items[i].arrived)
            return true;
    return false;
}

static void tell(const Arrivals *arrivals, const PlaySource *source)
{
    ScreenStack *stack = arrivals->screen.stack;
    if (arrivals->refused > 1)
        stack_tell(stack, "%s In all, %zu replays are refused.", arrivals->trouble.message,
                   arrivals->refused);
    else if (arrivals->trouble.message[0])
        stack_tell(stack, "%s", arrivals->trouble.message);
    else if (source->kind == SOURCE_PREVIEW)
        stack_tell(stack, "You have not reached this level of the campaign yet. You can race on "
                          "it, but a win opens nothing.");
    else if (arrivals->tables.count > 1)
        stack_tell(stack, "Replays of other levels have joined the rivals of those levels.");
}

/* Takes over the file. A daily level whose day has not come is a file like any other. */
static PlaySource source_of_arrival(Progress *progress, DashFile file)
{
    int32_t day;
    if (!daily_day_of(&file.level, &day) || day > time_today())
        return source_of_replay(progress, file);
    dash_free(&file);
    return source_of_daily(daily_level(day), day);
}

/* With no rival to show for it, the first file is played as it is, and its run is an unranked
 * ghost. */
static void begin_race(Arrivals *arrivals)
{
    Screen *screen = &arrivals->screen;
    for (size_t i = 0; i < arrivals->tables.count; i++) {
        Rivals *rivals = &arrivals->tables.items[i];
        rivals_race_arrivals(rivals);
        Error error;
        if (any_arrived(rivals) && !rivals_save_choice(rivals, &error) &&
            !arrivals->trouble.message[0])
            arrivals->trouble = error;
    }
    DashFile *file = &arrivals->replays.items[0].file;
    Rivals *rivals = &arrivals->tables.items[0];
    const PlaySource source =
        any_arrived(rivals) ? source_of_arrival(screen->progress, *file) : source_of_file(*file);
    if (!any_arrived(rivals) && file->run.ticks > 0 && !arrivals->first_cheats)
        rivals_race_level_run(rivals, &file->run);
    screen->closed = true;
    play_open_race(screen->stack, screen->progress, source, *rivals);
    *file = (DashFile){0};
    *rivals = (Rivals){0};
    tell(arrivals, &source);
}

static void work(Arrivals *arrivals, int64_t budget_ns)
{
    const int64_t end_ns = time_now_ns() + budget_ns;
    while (arrivals->next < arrivals->replays.count && time_now_ns() < end_ns)
        verify_a_little(arrivals);
    if (arrivals->next == arrivals->replays.count)
        begin_race(arrivals);
}

static Box panel(void)
{
    return box_around((Vec2){PAGE_WIDTH / 2.0F, PAGE_HEIGHT / 2.0F}, PANEL_WIDTH, PANEL_HEIGHT);
}

static bool update(Screen *screen, Ui *ui)
{
    Arrivals *arrivals = (Arrivals *)screen;
    const Box track = {panel().x + UI_PADDING, panel().y + 100, PANEL_WIDTH - 2 * UI_PADDING, 6};
    const float part = arrivals->judgement.run ? judgement_progress(&arrivals->judgement) : 0;
    ui_slider_track(ui, track, ((float)arrivals->next + part) / (float)arrivals->replays.count);
    ui->prompt_at = (Vec2){track.x, track.y + 54};
    screen->closed |= ui_nav_prompt(ui, NAV_BACK, "Back");
    if (!screen->closed && !ui->covered)
        work(arrivals, BUDGET_NS);
    return true;
}

static void draw(const Screen *screen, const View *view)
{
    ui_draw_dialog(view, &screen->menu, panel(), "Checking the replay");
}

static void close_arrivals(Screen *screen)
{
    Arrivals *arrivals = (Arrivals *)screen;
    judgement_free(&arrivals->judgement);
    for (size_t i = 0; i < arrivals->replays.count; i++) {
        dash_free(&arrivals->replays.items[i].file);
        free((char *)arrivals->replays.items[i].origin);
    }
    for (size_t i = 0; i < arrivals->tables.count; i++)
        rivals_free(&arrivals->tables.items[i]);
    free(arrivals->replays.items);
    free(arrivals->tables.items);
}

void race_open(ScreenStack *stack, Progress *progress, const Replay *replays, size_t count)
{
    static const ScreenType ARRIVALS = {"arrivals", update, draw, close_arrivals,
                                        .is_overlay = true};
    assert(count > 0);
    Arrivals *arrivals = stack_push(stack, progress, &ARRIVALS, sizeof *arrivals);
    for (size_t i = 0; i < count; i++) {
        const char *origin = replays[i].origin;
        LIST_PUSH(arrivals->replays,
                  (Replay){replays[i].file, origin ? string_format("%s", origin) : NULL});
    }
    table_of(arrivals, &replays[0].file.level);
    work(arrivals, AT_ONCE_NS);
}
