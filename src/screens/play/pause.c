/* The menu over a paused attempt. */
#include "platform/sharing.h"
#include "screens/play/play.h"

typedef struct {
    Screen screen;
    Play *play;
    Box panel;
} Pause;

static void level_run_buttons(Play *play, Ui *ui, Box row)
{
    if (ui_button(ui, ui_half(row, 0), play_race_label(play)))
        play_toggle_level_run(play);
    if (ui_button(ui, ui_half(row, 1), play_watch_label(play)))
        play_watch_level_run(play);
}

static void practice_buttons(Play *play, Ui *ui, Box row)
{
    const bool has_table = play->roster.rivals.store;
    if (has_table && ui_button(ui, ui_half(row, 0), "Rivals"))
        runs_open_in_play(play);
    if (ui_button(ui, has_table ? ui_half(row, 1) : row, "Practice"))
        play_practise(play);
}

static bool update(Screen *screen, Ui *ui)
{
    Pause *pause = (Pause *)screen;
    Play *play = pause->play;
    const bool rival = play_offers_level_run(play), practice = !play->owner.ended;
    const PanelContents contents = {.centre = {PAGE_WIDTH / 2.0F, PAGE_HEIGHT / 2.0F},
                                    .width = 480,
                                    .above = 92,
                                    .below = 66,
                                    .repeats_buttons = true,
                                    .rows = 4 + rival + practice};
    Box row = ui_panel(ui, contents, &pause->panel);
    if (ui_button(ui, ui_next_row(&row), "Resume") || ui->input.action == ACTION_PAUSE)
        screen->closed = true;
    if (ui_button(ui, ui_next_row(&row), "Retry") || ui->input.action == ACTION_RESTART) {
        play_restart(play);
        screen->closed = true;
    }
    if (rival)
        level_run_buttons(play, ui, ui_next_row(&row));
    if (practice)
        practice_buttons(play, ui, ui_next_row(&row));
    const Box extras = ui_next_row(&row);
    const bool can_edit = !play->trial_run && !play->owner.ended;
    if (ui_button(ui, can_edit ? ui_half(extras, 0) : extras, "Settings"))
        settings_open(screen->stack, screen->progress);
    if (can_edit && ui_button(ui, ui_half(extras, 1), "Edit a copy")) {
        stack_go_home(screen->stack);
        editor_open(screen->stack, screen->progress, &play->source.file, NULL);
    }
    const bool can_quit = !SHARING_BY_DOWNLOAD; /* a page is closed instead */
    const char *home = play->trial_run ? "Editor" : play->owner.ended ? "Splits" : "Menu";
    if (ui_button(ui, can_quit ? ui_half(row, 0) : row, home))
        stack_go_home(screen->stack);
    if (can_quit && ui_button(ui, ui_half(row, 1), "Quit game"))
        stack_quit(screen->stack);

    ui->prompt_at = (Vec2){row.x, row.y + UI_ROW + 32};
    screen->closed |= ui_footer(ui, "Choose", "Resume");
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    ui_draw_dialog(view, &screen->menu, ((const Pause *)screen)->panel, "Paused");
}

void pause_open(Play *play)
{
    static const ScreenType PAUSE = {"pause", update, draw, .is_overlay = true};
    Pause *pause = stack_push(play->screen.stack, play->screen.progress, &PAUSE, sizeof *pause);
    pause->play = play;
}
