/* The four ways to play, each with how the player stands in it. */
#include "screens/records.h"
#include "screens/screens.h"

enum { CARD_WIDTH = 284, CARD_GAP = 16, CARD_TOP = 116, CARD_HEIGHT = 440 };

static const struct {
    Icon icon;
    const char *name, *lines[3];
} CARDS[] = {
    {ICON_CAMPAIGN,
     "Campaign",
     {"Thirty levels in six worlds.", "Every coin recharges", "your dash."}},
    {ICON_DAILY,
     "Daily",
     {"A new level every day,", "the same for everyone", "and proved winnable."}},
    {ICON_SWARM, "Swarm", {"Endless waves and a", "blaster. Coins raise", "your multiplier."}},
    {ICON_CLASSIC, "Classic", {"The original game: eight", "coins, two drones", "and no dash."}},
};

/* A large figure, and what it is. */
static void draw_standing(Ui *ui, Vec2 at, Icon mode, const Profile *profile)
{
    const TextStyle figure = {TEXT_HEADING, COLOUR_PLAYER, ALIGN_CENTRE, CARD_WIDTH - 20};
    const TextStyle caption = {TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, 0};
    const Vec2 below = {at.x, at.y + 38};
    const Scores *scores = &profile->scores[profile->scores[0].count == 0];
    const Record *record =
        best_record(profile, mode == ICON_DAILY ? course_key_of_day(time_today())
                                                : course_key_of_mode(MODE_CLASSIC));
    const int streak = course_daily_streak(profile, time_today());
    if (mode == ICON_CAMPAIGN) {
        text_printf(&ui->view, at, figure, "%d / %d", campaign_wins(profile, 0, CAMPAIGN_LEVELS),
                    CAMPAIGN_LEVELS);
        text_draw(&ui->view, below, caption, "levels won");
    } else if (mode == ICON_SWARM) {
        text_printf(&ui->view, at, figure, "%lld",
                    scores->count ? (long long)scores->best[0].points : 0);
        text_draw(&ui->view, below, caption, "best score");
    } else {
        text_draw(&ui->view, at, figure, record ? time_text(record->ticks).text : "No win yet");
        if (mode == ICON_DAILY)
            text_printf(&ui->view, below, caption, "best today; streak of %d", streak);
        else
            text_draw(&ui->view, below, caption, "best time");
    }
}

static void start(App *app, Icon mode)
{
    if (mode == ICON_CAMPAIGN)
        levels_open(app);
    else if (mode == ICON_DAILY)
        daily_open(app);
    else if (mode == ICON_SWARM)
        course_play_swarm(app, time_now_ns());
    else
        course_play_classic(app, FIRST_CLASSIC_SEED);
}

static void draw(Screen *screen, App *app, Ui *ui)
{
    app->music = MUSIC_TITLE;
    ui_page(ui, "Modes");
    for (size_t i = 0; i < COUNT_OF(CARDS); i++) {
        const Box card = {UI_MARGIN + (float)i * (CARD_WIDTH + CARD_GAP), CARD_TOP, CARD_WIDTH,
                          CARD_HEIGHT};
        const float x = box_centre(card).x;
        if (ui_card(ui, card).chosen)
            start(app, CARDS[i].icon);
        sprite_draw_sized(&ui->view, SPRITE_MODE, (int)CARDS[i].icon, (Vec2){x, card.y + 92}, 112,
                          COLOUR_WHITE);
        text_draw(&ui->view, (Vec2){x, card.y + 186},
                  (TextStyle){TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, 0}, CARDS[i].name);
        for (size_t line = 0; line < COUNT_OF(CARDS[i].lines); line++)
            text_draw(&ui->view, (Vec2){x, card.y + 236 + 26 * (float)line},
                      (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, 0}, CARDS[i].lines[line]);
        draw_standing(ui, (Vec2){x, card.y + 358}, CARDS[i].icon, &app->store.profile);
    }
    if (ui_button(ui,
                  (Box){UI_MARGIN + 2 * (CARD_WIDTH + CARD_GAP), CARD_TOP + CARD_HEIGHT + CARD_GAP,
                        CARD_WIDTH, UI_ROW},
                  "High scores"))
        scores_open(app);
    screen->closed = ui_footer(ui, "Play", "Back");
}

void modes_open(App *app)
{
    static const ScreenType MODES = {"modes", .draw = draw, .is_home = true};
    app_push(app, &MODES, sizeof(Screen));
}
