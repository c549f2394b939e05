/* Swarm's ten best scores, without and with assists. */
#include "screens/screens.h"
#include "screens/tables.h"

static Box table_box(int assisted)
{
    return (Box){UI_MARGIN + (float)assisted * 616, 146, 568, 420};
}

static bool update(Screen *screen, Ui *ui)
{
    for (int assisted = 0; assisted < 2; assisted++) {
        const Box table = table_box(assisted);
        if (screen_profile(screen)->scores[assisted].count > 0 &&
            ui_button(ui, (Box){table.x, 584, table.w, UI_ROW}, "Watch the best"))
            watch_open_best(screen->stack, &screen->progress->store, record_key_of_mode(MODE_SWARM),
                            assisted);
    }
    screen->closed = ui_nav_prompt(ui, NAV_BACK, "Back");
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    ui_draw_page(view, &screen->menu, "High scores");
    for (int assisted = 0; assisted < 2; assisted++) {
        const Box table = table_box(assisted);
        text_draw(view, (Vec2){table.x, 120}, STYLE(BODY, DIM, LEFT),
                  assisted ? "Swarm, with assists" : "Swarm");
        scores_draw(view, table, &screen_profile(screen)->scores[assisted], TOP_SCORES);
    }
}

void scores_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType SCORES = {"scores", update, .draw = draw};
    stack_push(stack, progress, &SCORES, sizeof(Screen));
}
