#include "screens/menus/pack_screen.h"

#include "screens/screens.h"

static void load_again(PackScreen *shown)
{
    const Pack fresh = pack_of_path(shown->pack.storage, shown->pack.path);
    pack_free(&shown->pack);
    shown->pack = fresh;
    shown->moving = false;
    shown->recounts = true;
    /* With one level and no name left it is no pack, and with no file it is nothing at all. */
    shown->chooser.screen.closed = fresh.kind == PACK_LONE_LEVEL;
}

/* Catches up with what other screens and other programs have done. True if anything changed. */
static bool catch_up(PackScreen *shown, Ui *ui)
{
    Progress *progress = shown->chooser.screen.progress;
    const bool changed = pages_are_due_a_look(&shown->pages, ui) &&
                         pack_has_changed(&shown->pack, shown->pages.first, PAGE_CARDS);
    if (changed)
        load_again(shown);
    shown->pages.count = shown->pack.levels.count;
    if (progress->just_played.pack == &shown->pack) {
        pages_show(&shown->pages, ui->menu, progress->just_played.index);
        progress->just_played = (LevelInPack){0};
        shown->recounts = true;
    }
    if (shown->recounts && !ui->covered)
        shown->totals = (Totals){0};
    shown->recounts &= ui->covered;
    return changed;
}

/* The first level that can be played and is not won, or else the first. */
static void play_on(PackScreen *shown)
{
    Screen *screen = &shown->chooser.screen;
    Pack *pack = &shown->pack;
    size_t index = 0;
    while (index < pack->levels.count && (pack_standing(pack, index, screen_profile(screen)).won ||
                                          pack->levels.items[index].fault))
        index++;
    play_open_in_pack(screen->stack, screen->progress,
                      (LevelInPack){pack, index < pack->levels.count ? index : 0});
}

static void update_buttons(PackScreen *shown, Ui *ui)
{
    Screen *screen = &shown->chooser.screen;
    if (shown->pack.levels.count == 0) {
        if (shown->pack.kind == PACK_FILE &&
            ui_button(ui, box_around((Vec2){PAGE_WIDTH / 2.0F, 470}, 288, UI_ROW), "Add levels"))
            pack_menu_add_levels(screen);
        return;
    }
    if (ui_button(ui, top_row_box(2, 2), "Play")) {
        shown->moving = false;
        play_on(shown);
    }
    if (ui_button(ui, top_row_box(0, 2), "This pack")) {
        shown->moving = false;
        pack_menu_open(screen);
    }
    pages_update(&shown->pages, ui, top_row_box(4, 3));
}

static void start_moving(Screen *screen)
{
    ((PackScreen *)screen)->moving = true;
}

static void choose_level(PackScreen *shown, size_t index)
{
    LevelChooser *chooser = &shown->chooser;
    if (shown->moving) {
        shown->moving = false;
        pack_menu_move_to(&chooser->screen, index);
        return;
    }
    const bool is_file = shown->pack.kind == PACK_FILE;
    chooser->chosen = (LevelInPack){&shown->pack, index};
    chooser->more[0] =
        (Choice){"Move", is_file && shown->pack.levels.count > 1 ? start_moving : NULL};
    chooser->more[1] = (Choice){"Take out of the pack", is_file ? pack_menu_take_out : NULL};
    level_menu_open(chooser);
}

/* Reading can add levels to a folder's pack, so it waits while another screen acts on one. */
static bool read_levels(PackScreen *shown, Ui *ui)
{
    const Screen *screen = &shown->chooser.screen;
    if (stack_top(screen->stack) != screen)
        return false;
    for (size_t i = 0; i < shown->pack.levels.count; i++) {
        if (i >= shown->pages.first && i < shown->pages.first + PAGE_CARDS)
            card_prepare(ui, (LevelInPack){&shown->pack, i});
        else if (pack_level_is_loaded(&shown->pack.levels.items[i]))
            pack_unload(&shown->pack, i);
    }
    return totals_advance(&shown->totals, &shown->pack, screen_profile(screen), totals_deadline());
}

static bool update(Screen *screen, Ui *ui)
{
    PackScreen *shown = (PackScreen *)screen;
    bool changed = catch_up(shown, ui);
    update_buttons(shown, ui);
    for (size_t place = 0; place < pages_shown(&shown->pages); place++)
        if (pages_card(&shown->pages, ui, place).chosen)
            choose_level(shown, shown->pages.first + place);
    changed |= read_levels(shown, ui) || (shown->recounts && !ui->covered);
    const bool back =
        shown->moving ? ui_footer(ui, "Put it here", "Leave it") : ui_footer(ui, "Choose", "Back");
    screen->closed |= back && !shown->moving;
    shown->moving &= !back;
    return changed || shown->pages.count != shown->pack.levels.count;
}

static void draw_heading(const PackScreen *shown, const View *view)
{
    const Pack *pack = &shown->pack;
    const float left = UI_MARGIN + 20;
    const float width = top_row_box(pack->levels.count > PAGE_CARDS ? 4 : 2,
                                    pack->levels.count > PAGE_CARDS ? 3 : 2)
                            .x -
                        left - 2 * UI_GAP;
    const TextStyle byline = {TEXT_SMALL, COLOUR_DIM, ALIGN_LEFT, width};
    text_draw(view, (Vec2){left, pack->author ? 33 : 47},
              (TextStyle){TEXT_HEADING, COLOUR_TEXT, ALIGN_LEFT, width}, pack->name);
    if (pack->author)
        text_printf(view, (Vec2){left, 68}, byline,
                    pack->has_other_authors ? "By %s and others" : "By %s", pack->author);
}

static void draw_status(const PackScreen *shown, const View *view)
{
    const Totals *totals = &shown->totals;
    const Vec2 right = {PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y};
    const TextStyle style = STYLE(SMALL, TEXT, RIGHT);
    if (shown->moving)
        text_printf(view, right, style, "Choose the new place of level %zu.",
                    shown->chooser.chosen.index + 1);
    else if (totals->levels == 0 || (size_t)totals->levels < shown->pack.levels.count)
        return;
    else if (totals->wins == totals->levels)
        text_printf(view, right, STYLE(SMALL, COIN, RIGHT), "All won, in a total of %s",
                    time_text(totals->best_ticks).text);
    else if (totals->wins > 0)
        text_printf(view, right, style, "%d of %d won, in a total of %s", totals->wins,
                    totals->levels, time_text(totals->best_ticks).text);
    else
        text_printf(view, right, style, "0 of %d won", totals->levels);
}

static void draw(const Screen *screen, const View *view)
{
    const PackScreen *shown = (const PackScreen *)screen;
    const size_t first = shown->pages.first;
    ui_draw_page(view, &screen->menu, "");
    draw_heading(shown, view);
    for (size_t i = first; i < first + PAGE_CARDS && i < shown->pack.levels.count; i++) {
        const Box box = card_box(i - first);
        card_draw_level(view, box, (LevelInPack){(Pack *)&shown->pack, i}, screen_profile(screen));
        if (shown->moving && i == shown->chooser.chosen.index)
            draw_border(view, box_inflate(box, 3), UI_RADIUS + 3, 3, COLOUR_COIN);
    }
    if (shown->pack.levels.count == 0) {
        const Vec2 middle = {PAGE_WIDTH / 2.0F, 290};
        sprite_draw_sized(view, SPRITE_MODE, ICON_LEVELS, middle, 128, COLOUR_WHITE);
        text_draw(view, (Vec2){middle.x, middle.y + 114}, STYLE(BODY, TEXT, CENTRE),
                  "This pack has no levels yet.");
    }
    draw_status(shown, view);
}

static void close_pack(Screen *screen)
{
    PackScreen *shown = (PackScreen *)screen;
    if (screen->progress->just_played.pack == &shown->pack)
        screen->progress->just_played = (LevelInPack){0};
    pack_free(&shown->pack);
}

Pack *pack_open(ScreenStack *stack, Progress *progress, Pack pack)
{
    static const ScreenType PACK = {"pack", update, draw, close_pack, .is_home = true};
    PackScreen *shown = stack_push(stack, progress, &PACK, sizeof *shown);
    shown->pack = pack;
    return &shown->pack;
}
