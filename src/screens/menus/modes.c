/* The four ways to play, each with how the player stands in it. */
#include "platform/system.h"
#include "progress/records.h"
#include "screens/screens.h"

enum { CARD_WIDTH = 284, CARD_GAP = 16, CARD_TOP = 116, CARD_HEIGHT = 440 };

static const struct {
    Icon icon;
    const char *name, *description;
} CARDS[] = {
    {ICON_CAMPAIGN, "Campaign", "Worlds of leaps and hazards. Every coin recharges your dash."},
    {ICON_DAILY, "Daily", "A new level every day, the same for everyone. Sundays are hard."},
    {ICON_SWARM, "Swarm", "Dash through endless waves. Chains raise your multiplier."},
    {ICON_CLASSIC, "Classic", "The original game: eight coins, two drones and no dash."},
};

/* A large figure, and what it is. */
static void draw_standing(const View *view, Vec2 at, Icon mode, const Progress *progress)
{
    const Profile *profile = &progress->store.profile;
    const TextStyle figure = {TEXT_HEADING, COLOUR_PLAYER, ALIGN_CENTRE, CARD_WIDTH - 20};
    const TextStyle caption = {TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, 0};
    const Vec2 below = {at.x, at.y + 38};
    const Scores *scores = swarm_scores(profile, SWARM_SCORING, false);
    if (scores->count == 0)
        scores = swarm_scores(profile, SWARM_SCORING, true);
    const Standing standing =
        mode == ICON_DAILY ? day_standing(profile, time_today())
                           : standing_best(profile, (Filing){.key = record_key_of_classic()});
    if (mode == ICON_CAMPAIGN) {
        text_printf(view, at, figure, "%d / %d", campaign_wins(progress),
                    campaign_level_count(progress));
        text_draw(view, below, caption, "levels won");
    } else if (mode == ICON_SWARM) {
        text_printf(view, at, figure, "%lld",
                    scores->count ? (long long)scores->best[0].points : 0);
        text_draw(view, below, caption, "best score");
    } else {
        text_draw(view, at, figure,
                  standing.ticks > 0 ? time_text(standing.ticks).text : "No win yet");
        if (mode == ICON_DAILY)
            text_printf(view, below, caption, "best today; streak of %d",
                        daily_streak(profile, time_today()));
        else
            text_draw(view, below, caption, "best time");
    }
}

static void start(const Screen *screen, Icon mode)
{
    if (mode == ICON_CAMPAIGN)
        levels_open(screen->stack, screen->progress);
    else if (mode == ICON_DAILY)
        daily_open(screen->stack, screen->progress, time_today());
    else if (mode == ICON_SWARM)
        play_open_arena(screen->stack, screen->progress, MODE_SWARM, time_now_ns());
    else
        play_open_arena(screen->stack, screen->progress, MODE_CLASSIC, FIRST_CLASSIC_SEED);
}

static Box card_box(size_t index)
{
    return (Box){UI_MARGIN + (float)index * (CARD_WIDTH + CARD_GAP), CARD_TOP, CARD_WIDTH,
                 CARD_HEIGHT};
}

static Box box_under_card(size_t index)
{
    return (Box){card_box(index).x, CARD_TOP + CARD_HEIGHT + CARD_GAP, CARD_WIDTH, UI_ROW};
}

static bool update(Screen *screen, Ui *ui)
{
    for (size_t i = 0; i < COUNT_OF(CARDS); i++)
        if (ui_card(ui, card_box(i)).chosen)
            start(screen, CARDS[i].icon);
    if (ui_button(ui, box_under_card(1), "Calendar"))
        calendar_open(screen->stack, screen->progress);
    if (ui_button(ui, box_under_card(2), "High scores"))
        scores_open(screen->stack, screen->progress);
    screen->closed = ui_footer(ui, "Play", "Back");
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    ui_draw_page(view, &screen->menu, "Modes");
    for (size_t i = 0; i < COUNT_OF(CARDS); i++) {
        const float x = box_centre(card_box(i)).x;
        sprite_draw_sized(view, SPRITE_MODE, (int)CARDS[i].icon, (Vec2){x, CARD_TOP + 92}, 112,
                          COLOUR_WHITE);
        text_draw(view, (Vec2){x, CARD_TOP + 186}, STYLE(HEADING, TEXT, CENTRE), CARDS[i].name);
        text_draw_wrapped(view, (Vec2){x, CARD_TOP + 236},
                          (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, CARD_WIDTH - 52}, 4,
                          CARDS[i].description);
        draw_standing(view, (Vec2){x, CARD_TOP + 358}, CARDS[i].icon, screen->progress);
    }
}

void modes_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType MODES = {"modes", update, draw, .is_home = true};
    stack_push(stack, progress, &MODES, sizeof(Screen));
}
