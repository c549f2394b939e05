/* The race report on a panel of its own, for a screen with no room for it beside the results. */
#include "screens/play/play.h"
#include "screens/play/race_report.h"

typedef struct {
    Screen screen;
    Play *play;
    RaceReport report;
    Box panel;
} Report;

static bool update(Screen *screen, Ui *ui)
{
    Report *report = (Report *)screen;
    Play *play = report->play;
    play_ignore_mashing(play, ui);
    const PanelContents contents = {.centre = {PAGE_WIDTH / 2.0F, PAGE_HEIGHT / 2.0F},
                                    .width = REPORT_WIDTH,
                                    .above = race_report_height(&play->lineup) - UI_PADDING / 2.0F,
                                    .below = UI_GAP,
                                    .rows = 1};
    const Box row = ui_panel(ui, contents, &report->panel);
    screen->closed = ui_button(ui, row, "Back to the results") || ui->input.nav == NAV_BACK;
    return race_report_advance(&report->report, &play->lineup, &play->source.file.level,
                               &play->attempt.run);
}

static void draw(const Screen *screen, const View *view)
{
    const Report *report = (const Report *)screen;
    draw_box(view, view_window(view), COLOUR_NIGHT);
    race_report_draw(&report->report, view, report->panel, &report->play->lineup,
                     &report->play->roster.latest);
    ui_draw_widgets(view, &screen->menu);
}

static void close_report(Screen *screen)
{
    race_report_free(&((Report *)screen)->report);
}

void report_open(Play *play)
{
    static const ScreenType REPORT = {"report", update, draw, .close = close_report};
    Report *report = stack_push(play->screen.stack, play->screen.progress, &REPORT, sizeof *report);
    report->play = play;
}
