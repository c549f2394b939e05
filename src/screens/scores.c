/* Swarm's ten best scores, without and with assists. */
#include "screens/records.h"
#include "screens/screens.h"
#include "screens/tables.h"

static void watch_best(App *app, bool assisted)
{
    DashFile best;
    if (records_load_best(app, course_key_of_mode(MODE_SWARM), assisted, &best))
        watch_open(app, &best.level, &best.run);
    else
        app_tell(app, "There is no replay of that game.");
    dash_free(&best);
}

static void draw(Screen *screen, App *app, Ui *ui)
{
    ui_page(ui, "High scores");
    for (int assisted = 0; assisted < 2; assisted++) {
        const Box table = {UI_MARGIN + (float)assisted * 616, 146, 568, 420};
        text_draw(&ui->view, (Vec2){table.x, 120},
                  (TextStyle){TEXT_BODY, COLOUR_DIM, ALIGN_LEFT, 0},
                  assisted ? "Swarm, with assists" : "Swarm");
        scores_draw(&ui->view, table, &app->store.profile.scores[assisted], TOP_SCORES);
        if (app->store.profile.scores[assisted].count > 0 &&
            ui_button(ui, (Box){table.x, 584, table.w, UI_ROW}, "Watch the best"))
            watch_best(app, assisted);
    }
    screen->closed = ui_nav_prompt(ui, NAV_BACK, "Back");
}

void scores_open(App *app)
{
    static const ScreenType SCORES = {"scores", .draw = draw};
    app_push(app, &SCORES, sizeof(Screen));
}
