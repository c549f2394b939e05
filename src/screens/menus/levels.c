/* The campaign's level select: a column for each world. */
#include "render/backdrop.h"
#include "screens/screens.h"
#include "screens/tables.h"

enum { CARD_WIDTH = 188, CARD_HEIGHT = 102, COLUMN = 199, ROW = 107, GRID_TOP = 116 };

static Box card_box(int index)
{
    const int world = index / WORLD_LEVELS, place = index % WORLD_LEVELS;
    return (Box){(float)(UI_MARGIN + world * COLUMN), (float)(GRID_TOP + place * ROW), CARD_WIDTH,
                 CARD_HEIGHT};
}

static bool update(Screen *screen, Ui *ui)
{
    if (screen->progress->level_to_show > 0) {
        screen->menu.focus = screen->progress->level_to_show - 1;
        screen->menu.count = CAMPAIGN_LEVELS;
        screen->progress->level_to_show = 0;
    }
    Error error;
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        if (!campaign_level(screen->progress, index, &error)) {
            stack_fail(screen->stack, &error);
            return false;
        }
        const bool chosen = ui_card(ui, card_box(index)).chosen;
        if (chosen && campaign_is_open(screen_profile(screen), index))
            play_open_campaign(screen->stack, screen->progress, index);
        else if (chosen)
            audio_play(ui->audio, SOUND_REFUSE, 0);
    }
    screen->closed = ui_footer(ui, "Play", "Back");
    if (ui_action_prompt(ui, ACTION_FIRE, "Edit a copy"))
        editor_open(screen->stack, screen->progress,
                    &screen->progress->campaign[screen->menu.focus], NULL);
    return false;
}

static void draw_card(const Screen *screen, const View *view, int index)
{
    const Level *level = &screen->progress->campaign[index].level;
    const int world = index / WORLD_LEVELS, place = index % WORLD_LEVELS;
    const Box card = card_box(index);
    if (place == 0)
        text_printf(view, (Vec2){card.x + 4, GRID_TOP - 18},
                    (TextStyle){TEXT_SMALL, palette_of(level, view->canvas->high_contrast).edge,
                                ALIGN_LEFT, 0},
                    "%d  %s", world + 1, WORLD_NAMES[world]);
    const bool open = campaign_is_open(screen_profile(screen), index);
    thumbnail_draw(view, level, box_inflate(card, -5), open ? COLOUR_WHITE : 0xff505068);
    if (!open)
        sprite_draw(view, SPRITE_PADLOCK, 0, box_centre(card));
    standing_draw(view, (Vec2){card.x + card.w - 8, card.y + card.h - 22},
                  campaign_standing(screen->progress, index));
}

/* Each medal and the time that earns it, ending at `right`. Gives the left end. */
static float draw_medal_times(const View *view, Vec2 right, const Level *level)
{
    for (Medal medal = MEDAL_BOT; medal > MEDAL_BRONZE; medal--) {
        right.x -= text_draw(view, right, STYLE(SMALL, TEXT, RIGHT),
                             time_text(level->medal_ticks[medal]).text);
        sprite_draw_sized(view, SPRITE_MEDAL, (int)medal, (Vec2){right.x - 19, right.y}, 34,
                          COLOUR_WHITE);
        right.x -= 52;
    }
    return right.x;
}

/* Whatever needs explaining on a level's card; NULL for nothing. */
static const char *note_on(Standing standing)
{
    if (standing.won && standing.ticks == 0)
        return "This level has changed, so its time starts afresh.";
    if (standing.medal != standing.run_medal)
        return "Your medal stays from an earlier win.";
    if (standing.assisted)
        return "* Won with assists, or as only Easy allows.";
    return NULL;
}

static void draw_focused(const Screen *screen, const View *view, int index)
{
    const int world = index / WORLD_LEVELS, place = index % WORLD_LEVELS;
    const Vec2 corner = {PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y};
    if (!campaign_is_open(screen_profile(screen), index)) {
        text_printf(view, corner, STYLE(BODY, DIM, RIGHT), "Win %d levels of %s to open",
                    WINS_TO_OPEN, WORLD_NAMES[world - 1]);
        return;
    }
    const Level *level = &screen->progress->campaign[index].level;
    const Vec2 name_end = {draw_medal_times(view, corner, level) - 8, corner.y};
    text_printf(view, name_end, STYLE(BODY, TEXT, RIGHT), "%d-%d  %s", world + 1, place + 1,
                level->name);
    const char *note = note_on(campaign_standing(screen->progress, index));
    if (note)
        text_draw(view, (Vec2){PAGE_WIDTH / 2.0F - 64, 50}, STYLE(SMALL, DIM, CENTRE), note);
}

static void draw(const Screen *screen, const View *view)
{
    ui_draw_page(view, &screen->menu, "Campaign");
    medals_draw(view, (Vec2){PAGE_WIDTH - UI_MARGIN - 190, 47}, 40, screen->progress);
    for (int index = 0; index < CAMPAIGN_LEVELS; index++)
        draw_card(screen, view, index);
    draw_focused(screen, view, screen->menu.focus);
}

void levels_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType LEVELS = {"levels", update, draw, .is_home = true};
    Screen *screen = stack_push(stack, progress, &LEVELS, sizeof *screen);
    screen->menu.focus = campaign_next_unwon(screen_profile(screen)) % CAMPAIGN_LEVELS;
    progress->level_to_show = 0;
}
