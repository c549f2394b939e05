/* After a win or a loss: how it went, and what next. */
#include "progress/rewards.h"
#include "screens/play/play.h"
#include "screens/play/race_report.h"
#include "screens/share.h"

static const float FADE_SECONDS = 1;
enum { MIDDLE_Y = 376, PANEL_GAP = 24, MAX_ROWS = 4, MAX_IN_ROW = 3 };
enum { LOSSES_BEFORE_TOOLS = 3, RECORDS_BEFORE_TOOLS = 4 };

typedef struct {
    Screen screen;
    Play *play;
    Box panel;
    RaceReport report;
    bool shows_report; /* beside the panel */
    bool announced;
} Results;

static void go_next(Play *play)
{
    const Screen *screen = &play->screen;
    const LevelInPack next = source_next(&play->source, screen->progress);
    stack_go_home(screen->stack);
    if (next.pack)
        play_open_in_pack(screen->stack, screen->progress, next);
    else
        summary_open(screen->stack, screen->progress, play->source.in_pack.pack);
}

static void share(Play *play)
{
    share_open_run(stack_top(play->screen.stack), &play->source, attempt_run(&play->attempt),
                   &play->verdict);
}

static void leave(Play *play)
{
    stack_go_home(play->screen.stack);
}

typedef struct {
    const char *label;
    void (*act)(Play *play);
} Button;

typedef struct {
    struct {
        Button buttons[MAX_IN_ROW];
        int count;
    } rows[MAX_ROWS];
    int count;
} ButtonRows;

static void add_button(ButtonRows *rows, bool shown, Button button)
{
    if (shown)
        rows->rows[rows->count].buttons[rows->rows[rows->count].count++] = button;
}

static void end_row(ButtonRows *rows)
{
    rows->count += rows->rows[rows->count].count > 0;
}

/* A newcomer is spared the table and practice until something shows that they could use them. */
static bool wants_tools(const Play *play)
{
    const Profile *profile = screen_profile(&play->screen);
    return play->verdict.before.won || play->roster.rivals.table.count > 0 ||
           play->losses >= LOSSES_BEFORE_TOOLS || profile->records.count >= RECORDS_BEFORE_TOOLS ||
           swarm_scores(profile, SWARM_SCORING, false)->count > 1;
}

static ButtonRows buttons_of(const Play *play, bool report_is_apart)
{
    const bool won = play->attempt.world->phase == PHASE_WON, tools = wants_tools(play);
    const bool level_run = play_offers_level_run(play);
    const Button watch = {"Watch", play_watch_attempt};
    ButtonRows rows = {0};
    add_button(&rows, won && play->source.in_pack.pack, (Button){"Next", go_next});
    add_button(&rows, true, (Button){"Retry", play_retry_from_menu});
    add_button(&rows, report_is_apart, (Button){"Routes", report_open});
    if (play->source.kind != SOURCE_SWARM) /* whose table of scores leaves room for only two rows */
        end_row(&rows);
    add_button(&rows, level_run, (Button){play_race_label(play), play_toggle_level_run});
    add_button(&rows, level_run,
               won ? watch : (Button){play_watch_label(play), play_watch_level_run});
    if (level_run)
        end_row(&rows);
    add_button(&rows, tools && play->roster.rivals.store, (Button){"Rivals", runs_open_in_play});
    add_button(&rows, level_run ? tools && !won : tools || won, watch);
    add_button(&rows, tools, (Button){"Practice", play_practise});
    if (tools || !won)
        end_row(&rows);
    add_button(&rows, true, (Button){"Share", share});
    add_button(&rows, true, (Button){"Menu", leave});
    end_row(&rows);
    return rows;
}

static void update_buttons(Play *play, Ui *ui, const ButtonRows *rows, Box row)
{
    for (int r = 0; r < rows->count; r++) {
        const Box whole = ui_next_row(&row);
        const float pitch = (whole.w + UI_GAP) / (float)rows->rows[r].count;
        for (int i = 0; i < rows->rows[r].count; i++) {
            const Button *button = &rows->rows[r].buttons[i];
            if (ui_button(ui, (Box){whole.x + pitch * (float)i, whole.y, pitch - UI_GAP, whole.h},
                          button->label))
                button->act(play);
        }
    }
    ui->prompt_at = (Vec2){row.x, row.y - UI_GAP + 32};
    if (ui_footer(ui, "Choose", "Menu"))
        leave(play);
    if (ui_action_prompt(ui, ACTION_RESTART, "Retry"))
        play_retry_from_menu(play);
}

static bool has_report(const Play *play)
{
    const Racer *target = play->lineup.target;
    return play->attempt.world->phase == PHASE_WON && target && target->entrant.ticks > 0;
}

/* Alone, the panel keeps to the side away from the player, so that the end of the run stays in
 * view. */
static float panel_x(const Results *results, const View *page)
{
    const Play *play = results->play;
    if (results->shows_report)
        return (PAGE_WIDTH + REPORT_WIDTH + PANEL_GAP) / 2.0F;
    const Vec2 pixel =
        view_to_pixels(&play->presenter.camera.view, box_centre(play->attempt.world->player.box));
    const float middle = PAGE_WIDTH / 2.0F, aside = view_from_pixels(page, pixel).x - middle;
    if (abs_of(aside) >= RESULTS_WIDTH / 2.0F + 60)
        return middle;
    return aside < 0 ? middle + 330 : middle - 330;
}

static void announce(const Play *play, const Ui *ui)
{
    const Verdict *verdict = &play->verdict;
    if (verdict->medal > verdict->before.medal || verdict->place == 0)
        audio_play(ui->audio, SOUND_MEDAL, 0);
    char *news = rewards_news(play->screen.progress, &play->source, verdict);
    if (news)
        stack_tell(play->screen.stack, "%s", news);
    free(news);
}

static bool update(Screen *screen, Ui *ui)
{
    Results *results = (Results *)screen;
    Play *play = results->play;
    const bool is_first_update = !results->announced;
    if (is_first_update)
        announce(play, ui);
    results->announced = true;
    play_ignore_mashing(play, ui);
    const bool fading = screen->menu.age < FADE_SECONDS;
    if (fading)
        effects_advance(&play->presenter.effects, seconds_of(ui->elapsed_ns));
    /* On a touch screen the panel is enlarged for thumbs, which leaves no room beside it. */
    const bool report_is_apart = has_report(play) && ui->devices->by_touch;
    results->shows_report = has_report(play) && !report_is_apart;
    if (report_is_apart && is_first_update && race_has_friend(&play->lineup))
        report_open(play);
    const bool tracing =
        results->shows_report && race_report_advance(&results->report, &play->lineup,
                                                     &play->source.file.level, &play->attempt.run);

    const ButtonRows rows = buttons_of(play, report_is_apart);
    const PanelContents contents = {.centre = {panel_x(results, &ui->view), MIDDLE_Y},
                                    .width = RESULTS_WIDTH,
                                    .above = attempt_summary_draw(NULL, (Vec2){0, 0}, play),
                                    .below = 64,
                                    .repeats_buttons = true,
                                    .rows = rows.count};
    update_buttons(play, ui, &rows, ui_panel(ui, contents, &results->panel));
    return fading || tracing;
}

static void draw(const Screen *screen, const View *view)
{
    const Results *results = (const Results *)screen;
    const Play *play = results->play;
    const Box panel = results->panel;
    if (results->shows_report) {
        const Vec2 centre = {panel.x - PANEL_GAP - REPORT_WIDTH / 2.0F, box_centre(panel).y};
        race_report_draw(
            &results->report, view,
            box_around(centre, REPORT_WIDTH, max_of(race_report_height(&play->lineup), panel.h)),
            &play->lineup, &play->roster.latest);
    }
    ui_draw_panel(view, &screen->menu, panel);
    attempt_summary_draw(view, (Vec2){box_centre(panel).x, panel.y}, play);
}

static void close_results(Screen *screen)
{
    race_report_free(&((Results *)screen)->report);
}

void results_open(Play *play)
{
    static const ScreenType RESULTS = {"results", update, draw, close_results, .is_overlay = true};
    Results *results =
        stack_push(play->screen.stack, play->screen.progress, &RESULTS, sizeof *results);
    results->play = play;
}
