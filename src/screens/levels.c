/* The campaign's level select: a column for each world. */
#include "render/backdrop.h"
#include "screens/screens.h"
#include "screens/tables.h"

enum { CARD_WIDTH = 188, CARD_HEIGHT = 102, COLUMN = 199, ROW = 107, GRID_TOP = 116 };

static void draw_card(App *app, Ui *ui, int index, const Level *level)
{
    const Profile *profile = &app->store.profile;
    const int world = index / WORLD_LEVELS, place = index % WORLD_LEVELS;
    const Box card = {(float)(UI_MARGIN + world * COLUMN), (float)(GRID_TOP + place * ROW),
                      CARD_WIDTH, CARD_HEIGHT};
    const bool open = campaign_is_open(profile, index);
    const Item item = ui_card(ui, card);
    thumbnail_draw(&ui->view, level, box_inflate(card, -5), open ? COLOUR_WHITE : 0xff505068);
    if (!open)
        sprite_draw(&ui->view, SPRITE_PADLOCK, 0, box_centre(card));
    const Record *record = best_record(profile, campaign_key(index));
    record_draw(&ui->view, (Vec2){card.x + card.w - 8, card.y + card.h - 22}, record);

    const Vec2 corner = {PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y};
    if (item.focused && !open)
        text_printf(&ui->view, corner, (TextStyle){TEXT_BODY, COLOUR_DIM, ALIGN_RIGHT, 0},
                    "Win %d levels of %s to open", WINS_TO_OPEN, WORLD_NAMES[world - 1]);
    else if (item.focused)
        text_printf(&ui->view, corner, (TextStyle){TEXT_BODY, COLOUR_TEXT, ALIGN_RIGHT, 0},
                    "%d-%d  %s%s", world + 1, place + 1, level->name,
                    record && record->assisted ? "  (* with assists)" : "");
    if (item.chosen && open)
        course_play_campaign(app, index);
    else if (item.chosen)
        audio_play(app->audio, SOUND_REFUSE, 0);
}

static void draw(Screen *screen, App *app, Ui *ui)
{
    app->music = MUSIC_TITLE;
    ui_page(ui, "Campaign");
    medals_draw(&ui->view, (Vec2){PAGE_WIDTH - UI_MARGIN - 190, 47}, 40, &app->store.profile);
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        const DashFile *file = campaign_level(app, index);
        if (!file)
            return;
        const int world = index / WORLD_LEVELS;
        if (index % WORLD_LEVELS == 0)
            text_printf(&ui->view, (Vec2){(float)(UI_MARGIN + 4 + world * COLUMN), GRID_TOP - 18},
                        (TextStyle){TEXT_SMALL,
                                    palette_of(&file->level, app->canvas->high_contrast).edge,
                                    ALIGN_LEFT, 0},
                        "%d  %s", world + 1, WORLD_NAMES[world]);
        draw_card(app, ui, index, &file->level);
    }
    screen->closed = ui_footer(ui, "Play", "Back");
    if (ui_prompt(ui, ui_action_key(ui, ACTION_FIRE), "Edit a copy") ||
        ui->input.action == ACTION_FIRE)
        editor_open(app, campaign_level(app, screen->menu.focus), NULL);
}

void levels_open(App *app)
{
    static const ScreenType LEVELS = {"levels", .draw = draw, .is_home = true};
    Screen *screen = app_push(app, &LEVELS, sizeof *screen);
    screen->menu.focus = campaign_next_unwon(&app->store.profile, 0) % CAMPAIGN_LEVELS;
}
