/* The end of the campaign, with its totals. */
#include "screens/screens.h"
#include "screens/tables.h"

typedef struct {
    Screen screen;
    Totals totals;
    bool announced;
} Ending;

static bool update(Screen *screen, Ui *ui)
{
    Ending *ending = (Ending *)screen;
    if (!ending->announced)
        audio_play(ui->audio, SOUND_MEDAL, 0);
    ending->announced = true;
    const Box button = box_around((Vec2){PAGE_WIDTH / 2.0F, 596}, 344, UI_ROW);
    screen->closed = ui_button(ui, button, "Back to the levels");
    screen->closed |= ui_footer(ui, "Choose", "Back");
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    const Totals totals = ((const Ending *)screen)->totals;
    const float middle = PAGE_WIDTH / 2.0F;
    ui_draw_page(view, &screen->menu, "The end");
    for (int i = -4; i <= 4; i++)
        sprite_draw_sized(view, SPRITE_COIN, abs(i) % 3,
                          (Vec2){middle + 76 * (float)i, i ? 96 + 7 * (float)(i * i) : 88}, 72,
                          COLOUR_WHITE);
    sprite_draw_sized(view, SPRITE_PLAYER, 0, (Vec2){middle, 200}, 160, COLOUR_WHITE);
    sprite_draw_sized(view, SPRITE_EYES, 3, (Vec2){middle, 200}, 80, COLOUR_WHITE);
    text_draw(view, (Vec2){middle, 310}, STYLE(HUGE, TEXT, CENTRE),
              totals.wins == totals.levels ? "Every coin is yours" : "You cracked the Vault");
    totals_draw(view, (Vec2){middle, 396}, &totals);
    medals_draw(view, (Vec2){middle, 504}, 64, &totals);
}

void ending_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType ENDING = {"ending", update, .draw = draw};
    Ending *ending = stack_push(stack, progress, &ENDING, sizeof *ending);
    ending->totals = campaign_totals(progress);
}
