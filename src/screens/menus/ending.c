/* The end of the campaign: a tour of the player's best runs, and then the vault with their totals.
 * Each part can be skipped. */
#include "progress/rewards.h"
#include "screens/menus/tour.h"
#include "screens/menus/vault.h"
#include "screens/screens.h"
#include "screens/tables.h"

enum { POUR_STEPS = 32, BUTTON_WIDTH = 344 };

typedef struct {
    Screen screen;
    Tour tour;
    DashFile hall;
    Vault vault;
} Ending;

static int32_t pour_step(const Vault *vault)
{
    return (int32_t)(POUR_STEPS * vault_poured(vault));
}

static void advance_vault(Vault *vault, const Ui *ui, float to_seconds)
{
    const Vault before = *vault;
    vault->seconds = min_of(to_seconds, VAULT_STILL);
    if (before.seconds < VAULT_FULL && vault->seconds >= VAULT_FULL)
        audio_play(ui->audio, SOUND_MEDAL, 0);
    else if (before.seconds < VAULT_ROLLS && vault->seconds >= VAULT_ROLLS)
        audio_play(ui->audio, SOUND_EXIT_OPEN, 0);
    else if (pour_step(vault) > pour_step(&before))
        audio_play(ui->audio, SOUND_COIN, pour_step(vault) / 4);
}

static void update_buttons(Ending *ending, Ui *ui)
{
    Screen *screen = &ending->screen;
    const Box row = box_around((Vec2){PAGE_WIDTH / 2.0F, 612}, 2 * BUTTON_WIDTH + UI_GAP, UI_ROW);
    ui_box(ui, box_inflate(row, 6), UI_RADIUS + 6, COLOUR_NIGHT);
    screen->closed = ui_button(ui, ui_half(row, 0), "Back to the levels");
    const bool again = ui_button(ui, ui_half(row, 1), "Watch again");
    screen->closed |= ui_footer(ui, "Choose", "Back");
    if (again) {
        ending->vault.seconds = 0;
        screen->menu.focus = 0;
        tour_start(&ending->tour, screen->progress);
    }
}

static void update_skip(Ending *ending, Ui *ui)
{
    const bool skip = ui_nav_prompt(ui, NAV_ACCEPT, "Skip");
    ending->screen.closed = ui_nav_prompt(ui, NAV_BACK, "Back");
    if (skip && tour_is_on(&ending->tour))
        tour_stop(&ending->tour);
    else if (skip)
        advance_vault(&ending->vault, ui, VAULT_FULL);
}

static bool update(Screen *screen, Ui *ui)
{
    Ending *ending = (Ending *)screen;
    Vault *vault = &ending->vault;
    ui->view = canvas_page(ui->view.canvas); /* sliding in would repaint the terrain */
    vault->display = ui->display;
    if (vault->seconds < VAULT_FULL)
        update_skip(ending, ui);
    else
        update_buttons(ending, ui);
    if (tour_is_on(&ending->tour))
        tour_update(&ending->tour, screen->progress, ui);
    if (tour_is_on(&ending->tour))
        return true;
    const bool moving = vault->seconds < VAULT_STILL;
    advance_vault(vault, ui, vault->seconds + seconds_of(ui->elapsed_ns));
    return moving;
}

static int32_t share_of(int32_t whole, int32_t steps)
{
    return (int32_t)((int64_t)whole * steps / POUR_STEPS);
}

/* The figures count up as the coins pour. */
static void draw_totals(const Vault *vault, const View *view)
{
    const int32_t steps = pour_step(vault);
    Totals totals = vault->totals;
    totals.wins = share_of(totals.wins, steps);
    totals.coins = share_of(totals.coins, steps);
    totals.best_ticks = share_of(totals.best_ticks, steps);
    totals.bot_ticks = share_of(totals.bot_ticks, steps);
    draw_rounded(view, box_around((Vec2){PAGE_WIDTH / 2.0F, 518}, 960, 100), 2 * UI_RADIUS,
                 COLOUR_NIGHT);
    totals_draw(view, (Vec2){PAGE_WIDTH / 2.0F, 504}, &totals);
}

static void draw_praise(const Vault *vault, const View *view)
{
    const Totals *totals = &vault->totals;
    const Box plate = {24, 96, 404, 212};
    const float x = box_centre(plate).x;
    const bool all_gold = vault_is_all_gold(vault);
    draw_rounded(view, plate, 2 * UI_RADIUS, COLOUR_NIGHT);
    draw_border(view, plate, 2 * UI_RADIUS, 2, all_gold ? COLOUR_COIN : COLOUR_RIVAL);
    text_draw(view, (Vec2){x, plate.y + 44}, (TextStyle){34, COLOUR_TEXT, ALIGN_CENTRE, 0},
              totals->wins == totals->levels ? "Every coin is yours" : "You cracked the Vault");
    medals_draw(view, (Vec2){x - 6, plate.y + 104}, 38, totals);
    text_draw_wrapped(
        view, (Vec2){x, plate.y + 156},
        (TextStyle){TEXT_SMALL, all_gold ? COLOUR_COIN : COLOUR_DIM, ALIGN_CENTRE, plate.w - 48}, 2,
        all_gold ? "Gold on every level! The Crown is waiting for you in Looks."
                 : "Thank you for playing. Come back with gold on every level.");
}

static void draw(const Screen *screen, const View *view)
{
    const Ending *ending = (const Ending *)screen;
    const Vault *vault = &ending->vault;
    if (tour_is_on(&ending->tour)) {
        tour_draw(&ending->tour, screen->progress, view);
    } else if (vault->hall) {
        const Box window = box_inflate(view_window(view), 1);
        vault_draw(vault, view);
        draw_box(view, (Box){window.x, UI_FOOTER_Y - 30, window.w, window.h}, COLOUR_NIGHT);
        if (vault->seconds >= VAULT_FILLS)
            draw_totals(vault, view);
        if (vault->seconds >= VAULT_FULL)
            draw_praise(vault, view);
    }
    ui_draw_widgets(view, &screen->menu);
}

static void close_ending(Screen *screen)
{
    Ending *ending = (Ending *)screen;
    tour_stop(&ending->tour);
    dash_free(&ending->hall);
    free(ending->vault.finales.items);
}

void ending_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType ENDING = {"ending", update, draw, .close = close_ending};
    Ending *ending = stack_push(stack, progress, &ENDING, sizeof *ending);
    ending->screen.music = MUSIC_TITLE;
    ending->vault.totals = campaign_totals(progress);
    for (Pack *world = progress->worlds.items; world; world = campaign_world_after(progress, world))
        LIST_PUSH(
            ending->vault.finales,
            pack_standing(world, campaign_finale(world).index, &progress->store.profile).medal);
    if (menu_level_load(&ending->screen, "vault", &ending->hall))
        ending->vault.hall = &ending->hall.level;
    tour_start(&ending->tour, progress);
}
