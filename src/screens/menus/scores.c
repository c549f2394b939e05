/* Swarm's ten best scores, without and with assists, under one version of the scoring at a time. */
#include "progress/records.h"
#include "screens/screens.h"
#include "screens/tables.h"

typedef struct {
    Screen screen;
    int scoring;
} HighScores;

static Box table_box(int assisted)
{
    return (Box){UI_MARGIN + (float)assisted * 616, 146, 568, 420};
}

/* The next older scoring that the player has scores in; after the oldest, today's. */
static int scoring_after(const Profile *profile, int scoring)
{
    while (--scoring > 0)
        if (swarm_scores(profile, scoring, false)->count > 0 ||
            swarm_scores(profile, scoring, true)->count > 0)
            return scoring;
    return SWARM_SCORING;
}

static bool update(Screen *screen, Ui *ui)
{
    HighScores *scores = (HighScores *)screen;
    const Profile *profile = screen_profile(screen);
    const int next = scoring_after(profile, scores->scoring);
    const Box corner = {PAGE_WIDTH - UI_MARGIN - 288, 23, 288, UI_ROW};
    if (next != scores->scoring &&
        ui_button(ui, corner, next == SWARM_SCORING ? "Current scores" : "Earlier scores"))
        scores->scoring = next;
    for (int assisted = 0; assisted < 2; assisted++) {
        const Box table = table_box(assisted);
        if (swarm_scores(profile, scores->scoring, assisted)->count > 0 &&
            ui_button(ui, (Box){table.x, 584, table.w, UI_ROW}, "Watch the best"))
            watch_open_best(screen->stack, &screen->progress->store,
                            record_key_of_swarm(scores->scoring), assisted);
    }
    screen->closed = ui_nav_prompt(ui, NAV_BACK, "Back");
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    const int scoring = ((const HighScores *)screen)->scoring;
    ui_draw_page(view, &screen->menu,
                 scoring == SWARM_SCORING ? "High scores" : "Earlier high scores");
    for (int assisted = 0; assisted < 2; assisted++) {
        const Box table = table_box(assisted);
        text_draw(view, (Vec2){table.x, 120}, STYLE(BODY, DIM, LEFT),
                  assisted ? "Swarm, with assists" : "Swarm");
        scores_draw(view, table, swarm_scores(screen_profile(screen), scoring, assisted),
                    TOP_SCORES);
    }
    if (scoring_after(screen_profile(screen), SWARM_SCORING) != SWARM_SCORING)
        text_draw(view, (Vec2){PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y}, STYLE(SMALL, DIM, RIGHT),
                  "Swarm's scoring has changed, so your earlier scores have a table of their own.");
}

void scores_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType SCORES = {"scores", update, .draw = draw};
    HighScores *scores = stack_push(stack, progress, &SCORES, sizeof *scores);
    scores->scoring = SWARM_SCORING;
}
