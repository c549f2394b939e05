/* The end of the campaign, with its totals. */
#include "screens/screens.h"
#include "screens/tables.h"

static void draw_total(Ui *ui, float x, const char *figure, const char *caption)
{
    text_draw(&ui->view, (Vec2){x, 396}, (TextStyle){TEXT_HEADING, COLOUR_PLAYER, ALIGN_CENTRE, 0},
              figure);
    text_draw(&ui->view, (Vec2){x, 432}, (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, 0},
              caption);
}

static void draw(Screen *screen, App *app, Ui *ui)
{
    const Profile *profile = &app->store.profile;
    const float middle = PAGE_WIDTH / 2.0F;
    int32_t wins = 0, coins = 0, bot_ticks = 0;
    int64_t ticks = 0;
    for (int level = 0; level < CAMPAIGN_LEVELS; level++) {
        const Record *record = best_record(profile, campaign_key(level));
        const DashFile *file = record ? campaign_level(app, level) : NULL;
        wins += file != NULL;
        ticks += file ? record->ticks : 0;
        coins += file ? file->level.compiled.coin_count : 0;
        bot_ticks += file ? file->run.ticks : 0;
    }

    app->music = MUSIC_TITLE;
    ui_page(ui, "The end");
    for (int i = -4; i <= 4; i++)
        sprite_draw_sized(&ui->view, SPRITE_COIN, abs(i) % 3,
                          (Vec2){middle + 76 * (float)i, i ? 96 + 7 * (float)(i * i) : 88}, 72,
                          COLOUR_WHITE);
    sprite_draw_sized(&ui->view, SPRITE_PLAYER, 0, (Vec2){middle, 200}, 160, COLOUR_WHITE);
    sprite_draw_sized(&ui->view, SPRITE_EYES, 3, (Vec2){middle, 200}, 80, COLOUR_WHITE);
    text_draw(&ui->view, (Vec2){middle, 310}, (TextStyle){TEXT_HUGE, COLOUR_TEXT, ALIGN_CENTRE, 0},
              wins == CAMPAIGN_LEVELS ? "Every coin is yours" : "You cracked the Vault");

    char figure[32];
    snprintf(figure, sizeof figure, "%d / %d", wins, CAMPAIGN_LEVELS);
    draw_total(ui, middle - 345, figure, "levels won");
    snprintf(figure, sizeof figure, "%d", coins);
    draw_total(ui, middle - 115, figure, "coins");
    draw_total(ui, middle + 115, time_text((int32_t)SDL_min(ticks, INT32_MAX)).text,
               "your best times");
    draw_total(ui, middle + 345, time_text(bot_ticks).text, "the bot's");
    medals_draw(&ui->view, (Vec2){middle, 504}, 64, profile);
    screen->closed =
        ui_button(ui, box_around((Vec2){middle, 596}, 344, UI_ROW), "Back to the levels");
    screen->closed |= ui_footer(ui, "Choose", "Back");
}

void ending_open(App *app)
{
    static const ScreenType ENDING = {"ending", .draw = draw};
    app_push(app, &ENDING, sizeof(Screen));
    audio_play(app->audio, SOUND_MEDAL, 0);
}
