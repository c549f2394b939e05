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
    const Record *record = best_record(screen_profile(screen), record_key_of_campaign(index));
    record_draw(view, (Vec2){card.x + card.w - 8, card.y + card.h - 22}, record);
    if (index != screen->menu.focus)
        return;
    const Vec2 corner = {PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y};
    const TextStyle style = {TEXT_BODY, open ? COLOUR_TEXT : COLOUR_DIM, ALIGN_RIGHT, 0};
    if (open)
        text_printf(view, corner, style,
                    record && record->assisted ? "%d-%d  %s  (* with assists)" : "%d-%d  %s",
                    world + 1, place + 1, level->name);
    else
        text_printf(view, corner, style, "Win %d levels of %s to open", WINS_TO_OPEN,
                    WORLD_NAMES[world - 1]);
}

static void draw(const Screen *screen, const View *view)
{
    ui_draw_page(view, &screen->menu, "Campaign");
    medals_draw(view, (Vec2){PAGE_WIDTH - UI_MARGIN - 190, 47}, 40, screen_profile(screen));
    for (int index = 0; index < CAMPAIGN_LEVELS; index++)
        draw_card(screen, view, index);
}

void levels_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType LEVELS = {"levels", update, draw, .is_home = true};
    Screen *screen = stack_push(stack, progress, &LEVELS, sizeof *screen);
    screen->menu.focus = campaign_next_unwon(screen_profile(screen)) % CAMPAIGN_LEVELS;
}
