#include "screens/play.h"

typedef struct {
    Screen screen;
    Play *play;
} Pause;

static void draw(Screen *screen, App *app, Ui *ui)
{
    Play *play = ((Pause *)screen)->play;
    const bool rival = play_offers_rival(play, app);
    const Box panel =
        box_around((Vec2){PAGE_WIDTH / 2.0F, PAGE_HEIGHT / 2.0F}, 480, rival ? 438 : 380);
    draw_box(&ui->view, view_window(&ui->view), colour_faded(COLOUR_NIGHT, 0.55F));
    ui_panel(ui, panel);
    text_draw(&ui->view, (Vec2){PAGE_WIDTH / 2.0F, panel.y + 48},
              (TextStyle){TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, 0}, "Paused");

    Box row = {panel.x + 28, panel.y + 92, panel.w - 56, UI_ROW};
    if (ui_button(ui, ui_next_row(&row), "Resume") || ui->input.action == ACTION_PAUSE)
        screen->closed = true;
    if (ui_button(ui, ui_next_row(&row), "Retry") || ui->input.action == ACTION_RESTART) {
        play_restart(play, app);
        screen->closed = true;
    }
    if (rival)
        play_rival_buttons(play, app, ui, ui_next_row(&row));
    const Box extras = ui_next_row(&row);
    if (ui_button(ui, play->trial_run ? extras : ui_half(extras, 0), "Settings"))
        settings_open(app);
    if (!play->trial_run && ui_button(ui, ui_half(extras, 1), "Edit a copy")) {
        app_go_home(app);
        editor_open(app, &play->course.file, NULL);
    }
    if (ui_button(ui, ui_half(row, 0), play->trial_run ? "Editor" : "Menu"))
        app_go_home(app);
    if (ui_button(ui, ui_half(row, 1), "Quit game"))
        app_quit(app);

    ui->prompt_at = (Vec2){row.x, panel.y + panel.h - 34};
    screen->closed |= ui_footer(ui, "Choose", "Resume");
}

void pause_open(App *app, Play *play)
{
    static const ScreenType PAUSE = {"pause", .draw = draw, .is_overlay = true};
    Pause *pause = app_push(app, &PAUSE, sizeof *pause);
    pause->play = play;
    audio_play(app->audio, SOUND_BACK, 0);
}
