/* My levels: the levels, packs and subfolders of one folder, a page at a time. The same screen is
 * used to pick levels for a pack. */
#include "base/day.h"
#include "platform/sharing.h"
#include "progress/pack_edit.h"
#include "progress/user_levels.h"
#include "screens/busy.h"
#include "screens/menus/cards.h"
#include "screens/menus/level_menu.h"
#include "screens/naming.h"
#include "screens/screens.h"
#include "ui/shortcut.h"

typedef struct {
    Pack pack;     /* even for a lone level; all zero until it is opened */
    bool is_large; /* so it is not opened until it is chosen */
    Totals totals;
} Card;

typedef struct {
    LevelChooser chooser;
    char *folder;
    uint64_t stamp;
    Paths paths;
    Pages pages;
    size_t cards_first; /* the first of the paths that the cards are of */
    Card cards[PAGE_CARDS];
    float footer_taken; /* where the prompts end */
    Pack *target;       /* the pack that levels are being picked for, or NULL */
} Library;

static const Storage *storage_of(const Library *library)
{
    return library->chooser.screen.progress->store.storage;
}

static void clear_cards(Library *library)
{
    for (Card *card = library->cards; card < library->cards + PAGE_CARDS; card++) {
        pack_free(&card->pack);
        *card = (Card){0};
    }
    library->cards_first = library->pages.first;
}

/* Leaves out the pack that is being added to, whose card would come and go among the others. */
static void drop_target(Library *library)
{
    Paths *paths = &library->paths;
    size_t kept = 0;
    for (size_t i = 0; i < paths->count; i++) {
        if (strcmp(paths->items[i], library->target->path) == 0)
            free(paths->items[i]);
        else
            paths->items[kept++] = paths->items[i];
    }
    paths->count = kept;
}

static void list(Library *library)
{
    paths_free(&library->paths);
    library->stamp = library->folder ? storage_of(library)->stamp(library->folder) : 0;
    library->paths = user_levels_entries(storage_of(library), library->folder);
    if (library->target)
        drop_target(library);
    library->pages.count = library->paths.count;
    clear_cards(library);
}

/* Follows changes to the folder, whether the editor or another program made them. */
static bool follow_folder(Library *library)
{
    bool changed = storage_of(library)->stamp(library->folder) != library->stamp;
    for (const Card *card = library->cards; card < library->cards + PAGE_CARDS; card++)
        changed |= card->pack.path && pack_has_changed(&card->pack, 0, PACK_PICTURES);
    if (changed)
        list(library);
    return changed;
}

static void delete_chosen(Screen *screen)
{
    Library *library = (Library *)screen;
    Error error;
    if (!pack_delete(library->chooser.chosen.pack, &error))
        stack_tell(screen->stack, "It was not deleted: %s.", error.message);
    list(library);
}

static void ask_to_delete_chosen(Screen *screen)
{
    ask_to_delete(screen, ((LevelChooser *)screen)->chosen.pack->path, delete_chosen);
}

static void pick(Library *library, Pack *picked)
{
    ScreenStack *stack = library->chooser.screen.stack;
    Error error;
    if (picked->kind != PACK_LONE_LEVEL) {
        stack_tell(stack, "That is a pack. Only single levels can be added.");
    } else if (!pack_take_in(library->target, picked, &error)) {
        stack_tell(stack, "It was not added: %s.", error.message);
    } else {
        stack_tell(stack, "It is now level %zu of %s.", library->target->levels.count,
                   library->target->name);
        list(library);
    }
}

static bool open_chosen(Screen *screen, const char *path)
{
    Library *library = (Library *)screen;
    Pack *pack = library->chooser.chosen.pack;
    if (!pack->path)
        *pack = pack_of_path(storage_of(library), path);
    if (library->target) {
        pick(library, pack);
    } else if (pack->kind == PACK_LONE_LEVEL) {
        level_menu_open(&library->chooser);
    } else {
        pack_open(screen->stack, screen->progress, *pack);
        *pack = (Pack){0};
        clear_cards(library); /* what is won there changes the totals */
    }
    return true;
}

static bool update_card(Library *library, Ui *ui, size_t place, int64_t until_ns)
{
    Screen *screen = &library->chooser.screen;
    Card *card = &library->cards[place];
    const char *path = library->paths.items[library->pages.first + place];
    const bool chosen = pages_card(&library->pages, ui, place).chosen;
    if (!card->pack.path && !card->is_large && (chosen || canvas_has_time(ui->view.canvas))) {
        card->is_large = storage_of(library)->size(path) > QUICK_MAX_BYTES;
        if (!card->is_large)
            card->pack = pack_of_path(storage_of(library), path);
    }
    for (size_t i = 0; i < card->pack.levels.count && i < PACK_PICTURES; i++)
        card_prepare(ui, (LevelInPack){&card->pack, i});
    if (chosen)
        library->chooser.chosen = (LevelInPack){&card->pack, 0};
    if (chosen && !card->pack.path)
        busy_open(screen, (Task){"Opening the file", path, open_chosen});
    else if (chosen)
        return open_chosen(screen, path);
    return card->pack.kind != PACK_LONE_LEVEL &&
           totals_advance(&card->totals, &card->pack, screen_profile(screen), until_ns);
}

static void start_pack(Screen *screen, const char *name)
{
    Pack pack;
    Error error;
    if (pack_new(&pack, &screen->progress->store, name[0] ? name : "My pack", &error))
        pack_open(screen->stack, screen->progress, pack);
    else
        stack_tell(screen->stack, "The pack was not made: %s.", error.message);
}

/* The buttons come before the cards, so that turning to a shorter page leaves the focus be. */
static void update_buttons(Library *library, Ui *ui)
{
    Screen *screen = &library->chooser.screen;
    const bool offers_pack = !library->target && library->paths.count > 1;
    if (ui_button(ui, top_row_box(0, 2), library->target ? "Done" : "New level")) {
        screen->closed = library->target;
        if (!library->target)
            editor_open(screen->stack, screen->progress, NULL, NULL);
    }
    pages_update(&library->pages, ui, top_row_box(offers_pack ? 4 : 2, 3));
    if (offers_pack && ui_button(ui, top_row_box(2, 2), "New pack"))
        naming_open(screen, (Naming){"Name the pack", "My pack", start_pack});
}

static bool update(Screen *screen, Ui *ui)
{
    Library *library = (Library *)screen;
    bool changed =
        library->folder && pages_are_due_a_look(&library->pages, ui) && follow_folder(library);
    update_buttons(library, ui);
    if (library->cards_first != library->pages.first)
        clear_cards(library);
    const int64_t until_ns = totals_deadline();
    const Screen *top = stack_top(screen->stack); /* no card is read again once one is chosen */
    for (size_t place = 0; place < pages_shown(&library->pages) && stack_top(screen->stack) == top;
         place++)
        changed |= update_card(library, ui, place, until_ns);
    screen->closed |= ui_footer(ui, library->target ? "Move into the pack" : "Choose", "Back");
    if (!library->target && ui_shortcut_prompt(ui, CONTROL(SDLK_v), "Paste a code"))
        drop_paste(screen, ui);
    if (!library->target && SHARING_BY_DOWNLOAD && /* a phone can drop nothing */
        ui_prompt_button(ui, key_cap_named(""), "Open a file"))
        sharing_pick_file();
    library->footer_taken = ui->prompt_at.x;
    return changed;
}

/* Replays of one level look alike, so each has its time, and its runner and date if it knows them.
 */
static void draw_run(const View *view, Box card, const Run *run)
{
    const Box strip = {card.x + 6, card.y + 6, card.w - 12, 28};
    const float y = box_centre(strip).y, right = strip.x + strip.w - 8;
    float left = strip.x + 8;
    const TextStyle time = STYLE(SMALL, COIN, LEFT);
    const TimeText ticks = time_text(run_shown_ticks(run));
    const bool is_signed = run->day != 0 || run->runner.text[0];
    draw_box(view,
             (Box){strip.x, strip.y, is_signed ? strip.w : text_width(view, time, ticks.text) + 16,
                   strip.h},
             colour_faded(COLOUR_NIGHT, 0.88F));
    left += text_draw(view, (Vec2){left, y}, time, ticks.text) + 10;
    const float date = run->day == 0 ? 0
                                     : text_draw(view, (Vec2){right, y}, STYLE(SMALL, DIM, RIGHT),
                                                 day_to_date(run->day).text);
    text_draw(view, (Vec2){left, y},
              (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT, right - date - 10 - left},
              run->runner.text);
}

static void draw_lone_level(const Library *library, const View *view, Box box, const Pack *pack)
{
    card_draw_level(view, box, (LevelInPack){(Pack *)pack, 0},
                    screen_profile(&library->chooser.screen));
    if (pack->levels.items[0].file.run.ticks > 0)
        draw_run(view, box, &pack->levels.items[0].file.run);
}

static void draw_card(const Library *library, const View *view, size_t place)
{
    const Card *card = &library->cards[place];
    const Box box = card_box(place);
    if (card->pack.path && card->pack.kind == PACK_LONE_LEVEL)
        draw_lone_level(library, view, box, &card->pack);
    else if (card->pack.path)
        card_draw_pack(view, box, &card->pack, &card->totals);
    else if (card->is_large)
        card_draw_large(view, box, library->paths.items[library->pages.first + place]);
}

static void draw(const Screen *screen, const View *view)
{
    const Library *library = (const Library *)screen;
    ui_draw_page(view, &screen->menu, library->target ? "Add levels" : "My levels");
    for (size_t place = 0; place < pages_shown(&library->pages); place++)
        draw_card(library, view, place);
    if (library->paths.count == 0) {
        const Vec2 middle = {PAGE_WIDTH / 2.0F, 300};
        sprite_draw_sized(view, SPRITE_MODE, ICON_LEVELS, middle, 128, COLOUR_WHITE);
        text_draw(
            view, (Vec2){middle.x, middle.y + 104}, STYLE(BODY, TEXT, CENTRE),
            library->target ? "There are no more levels to add."
            : SHARING_BY_DOWNLOAD
                ? "Make a level, paste a friend's link, or open a .dash file."
                : "Make a level, paste a friend's code, or drop a .dash file on this window.");
    }
    if (!SHARING_BY_DOWNLOAD)
        text_draw(view, (Vec2){PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y},
                  (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT,
                              PAGE_WIDTH - UI_MARGIN - library->footer_taken},
                  library->folder ? library->folder : "There is no home folder to keep levels in.");
}

static void close_library(Screen *screen)
{
    Library *library = (Library *)screen;
    clear_cards(library);
    paths_free(&library->paths);
    free(library->folder);
}

static const ScreenType LIBRARY = {"library", update, draw, close_library, .is_home = true};

static void push(ScreenStack *stack, Progress *progress, const ScreenType *type, Pack *target)
{
    Library *library = stack_push(stack, progress, type, sizeof *library);
    library->chooser.more[0] = (Choice){"Delete", ask_to_delete_chosen};
    library->target = target;
    library->folder = user_levels_folder(&progress->store);
    list(library);
    pages_show(&library->pages, &library->chooser.screen.menu, 0);
}

void library_open(ScreenStack *stack, Progress *progress)
{
    push(stack, progress, &LIBRARY, NULL);
}

void library_open_to_pick(ScreenStack *stack, Progress *progress, Pack *pack)
{
    static const ScreenType PICKING = {"picking", update, draw, .close = close_library};
    push(stack, progress, &PICKING, pack);
}

bool library_show(ScreenStack *stack, const char *path)
{
    size_t top = stack->screens.count - 1;
    while (stack->screens.items[top]->closed)
        top--;
    if (stack->screens.items[top]->type != &LIBRARY)
        return false;
    Library *library = (Library *)stack->screens.items[top];
    list(library);
    for (size_t i = 0; path && i < library->paths.count; i++)
        if (strcmp(library->paths.items[i], path) == 0)
            pages_show(&library->pages, &library->chooser.screen.menu, i);
    return true;
}
