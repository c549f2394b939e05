/* My levels: the files of one folder, a page at a time. Only those on the page are ever read,
 * while a frame has time to spare, and a large one not until it is chosen. */
#include "progress/level_files.h"
#include "progress/user_levels.h"
#include "render/backdrop.h"
#include "screens/ask.h"
#include "screens/screens.h"
#include "screens/tables.h"

enum { COLUMNS = 4, PAGE_CARDS = 3 * COLUMNS, GRID_TOP = 88 };
enum { CARD_WIDTH = 288, CARD_HEIGHT = 180, CAPTION_HEIGHT = 32 };
enum { PREVIEW_MAX_BYTES = 256 << 10 }; /* enough for the largest map */
static const float LOOK_SECONDS = 0.25F;

typedef struct {
    bool seen, read, broken; /* a large file is seen but not read */
    uint64_t stamp;
    DashFile file;
    RecordKey key;
    Error error;
} Card;

typedef struct {
    Screen screen;
    char *folder;
    uint64_t stamp;
    Paths paths;
    size_t first, chosen; /* of the paths */
    Card cards[PAGE_CARDS];
    float looked_at_age;
} Library;

static const Storage *storage_of(const Library *library)
{
    return library->screen.progress->store.storage;
}

static size_t cards_shown(const Library *library)
{
    return SDL_min(library->paths.count - library->first, (size_t)PAGE_CARDS);
}

static void turn_to(Library *library, size_t index)
{
    for (Card *card = library->cards; card < library->cards + PAGE_CARDS; card++) {
        dash_free(&card->file);
        *card = (Card){0};
    }
    index = SDL_min(index, SDL_max(library->paths.count, 1) - 1);
    library->first = index / PAGE_CARDS * PAGE_CARDS;
}

static void list(Library *library)
{
    paths_free(&library->paths);
    library->stamp = library->folder ? storage_of(library)->stamp(library->folder) : 0;
    library->paths = user_levels_list(storage_of(library), library->folder);
    turn_to(library, library->first);
}

static void read_card(Card *card, const Storage *storage, const char *path, bool chosen)
{
    card->seen = true;
    card->stamp = storage->stamp(path);
    card->read = chosen || storage->size(path) <= PREVIEW_MAX_BYTES;
    if (!card->read)
        return;
    card->broken = !dash_load(storage, path, &card->file, &card->error);
    if (!card->broken)
        card->key = record_key_of_level(&card->file.level);
}

/* Follows changes to the folder, whether the editor or another program made them. */
static bool follow_folder(Library *library)
{
    const Screen *screen = &library->screen;
    if (!library->folder || screen->menu.age - library->looked_at_age < LOOK_SECONDS)
        return false;
    library->looked_at_age = screen->menu.age;
    bool changed = storage_of(library)->stamp(library->folder) != library->stamp;
    for (size_t i = 0; i < cards_shown(library); i++)
        changed |= library->cards[i].seen &&
                   library->cards[i].stamp !=
                       storage_of(library)->stamp(library->paths.items[library->first + i]);
    if (changed)
        list(library);
    return changed;
}

static const char *chosen_path(const Screen *screen)
{
    const Library *library = (const Library *)screen;
    return library->paths.items[library->chosen];
}

static bool load_chosen(const Screen *screen, DashFile *file)
{
    Error error;
    const bool loaded =
        dash_load(screen->progress->store.storage, chosen_path(screen), file, &error);
    if (!loaded)
        stack_tell(screen->stack, "%s", error_at(file_name(chosen_path(screen)), &error).message);
    return loaded;
}

static void play(Screen *screen)
{
    DashFile file;
    if (load_chosen(screen, &file))
        play_open(screen->stack, screen->progress, source_of_file(file));
}

static void edit(Screen *screen)
{
    DashFile file;
    if (load_chosen(screen, &file))
        editor_open(screen->stack, screen->progress, &file, chosen_path(screen));
    dash_free(&file);
}

static Standing standing_on(const Library *library, const Card *card)
{
    if (!card->read || card->broken)
        return (Standing){0};
    return standing_best(screen_profile(&library->screen),
                         (Filing){.key = card->key, .level = &card->file.level});
}

static void watch_best(Screen *screen)
{
    const Library *library = (Library *)screen;
    const Card *card = &library->cards[library->chosen - library->first];
    watch_open_best(screen->stack, &screen->progress->store, card->key,
                    standing_on(library, card).assisted);
}

static void delete_file(Screen *screen)
{
    Error error;
    if (!screen->progress->store.storage->remove(chosen_path(screen), &error))
        stack_tell(screen->stack, "It was not deleted: %s.", error.message);
    list((Library *)screen);
}

static void ask_to_delete(Screen *screen)
{
    ask_open(screen,
             (Question){
                 "Delete it for good?", chosen_path(screen), {{"Delete", delete_file}}, "Keep it"});
    stack_top(screen->stack)->menu.focus = 1;
}

static const char *title_of(const Card *card, const char *path)
{
    return card->read && !card->broken && card->file.level.name[0] ? card->file.level.name
                                                                   : file_name(path);
}

static void offer(Library *library, const Card *card, bool won)
{
    const char *path = chosen_path(&library->screen);
    const Error error = error_at(path, &card->error);
    ask_open(&library->screen, (Question){title_of(card, path),
                                          card->broken ? error.message : path,
                                          {{"Play", card->broken ? NULL : play},
                                           {"Edit", card->broken ? NULL : edit},
                                           {"Watch my best run", won ? watch_best : NULL},
                                           {"Delete", ask_to_delete}},
                                          "Back"});
}

static void draw_error(const View *view, Box box, const Error *error)
{
    const Vec2 middle = box_centre(box);
    const TextStyle style = {TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, box.w - 16};
    draw_rounded(view, box, 6, COLOUR_NIGHT);
    sprite_draw(view, SPRITE_WARNING, 0, (Vec2){middle.x, middle.y - 44});
    if (error->line > 0)
        text_printf(view, (Vec2){middle.x, middle.y - 6}, style, "Line %d:", error->line);
    text_draw_wrapped(view, (Vec2){middle.x, middle.y + 20}, style, 2, error->message);
}

static Box card_box(size_t place)
{
    const size_t column = place % COLUMNS, row = place / COLUMNS;
    return (Box){(float)(UI_MARGIN + column * (CARD_WIDTH + UI_GAP)),
                 (float)(GRID_TOP + row * (CARD_HEIGHT + UI_GAP)), CARD_WIDTH, CARD_HEIGHT};
}

static void update_card(Library *library, Ui *ui, size_t place)
{
    Card *card = &library->cards[place];
    const bool chosen = ui_card(ui, card_box(place)).chosen;
    if (chosen ? !card->read : !card->seen && canvas_has_time(ui->view.canvas))
        read_card(card, storage_of(library), library->paths.items[library->first + place], chosen);
    if (chosen) {
        library->chosen = library->first + place;
        offer(library, card, standing_on(library, card).ticks > 0);
    }
}

static void draw_card(const Library *library, const View *view, size_t place)
{
    const Card *card = &library->cards[place];
    const Box box = card_box(place);
    const Box picture = {box.x + 6, box.y + 6, box.w - 12, box.h - CAPTION_HEIGHT - 8};
    if (card->broken)
        draw_error(view, picture, &card->error);
    else if (card->read)
        thumbnail_draw(view, &card->file.level, picture, COLOUR_WHITE);
    else if (card->seen)
        text_draw(view, box_centre(picture), STYLE(SMALL, DIM, CENTRE), "A large file");
    const float y = box.y + box.h - CAPTION_HEIGHT / 2.0F - 2;
    const float taken =
        standing_draw(view, (Vec2){box.x + box.w - 6, y}, standing_on(library, card));
    text_draw(view, (Vec2){box.x + 12, y},
              (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT, box.w - 24 - taken},
              title_of(card, library->paths.items[library->first + place]));
}

static void update_pages(Library *library, Ui *ui, Box box)
{
    const size_t pages = (library->paths.count + PAGE_CARDS - 1) / PAGE_CARDS;
    if (pages < 2)
        return;
    const size_t page = library->first / PAGE_CARDS;
    const UiInput *input = &ui->input;
    const Box left = {box.x, box.y, box.h, box.h},
              right = {box.x + box.w - box.h, box.y, box.h, box.h};
    const bool back = ui_card(ui, left).chosen || input->key == SDLK_PAGEUP || input->wheel > 0;
    const bool on = ui_card(ui, right).chosen || input->key == SDLK_PAGEDOWN || input->wheel < 0;
    if (back || on)
        turn_to(library, (page + (on ? 1 : pages - 1)) % pages * PAGE_CARDS);

    char label[64];
    snprintf(label, sizeof label, "%zu of %zu", library->first / PAGE_CARDS + 1, pages);
    ui_sprite(ui, SPRITE_ARROW, 2, box_centre(left), 24, COLOUR_WHITE);
    ui_sprite(ui, SPRITE_ARROW, 0, box_centre(right), 24, COLOUR_WHITE);
    ui_text(ui, box_centre(box), STYLE(SMALL, DIM, CENTRE), label);
}

/* The buttons come before the cards, so that turning to a shorter page leaves the focus be. */
static int first_card_item(const Library *library)
{
    return library->paths.count > PAGE_CARDS ? 3 : 1;
}

static bool update(Screen *screen, Ui *ui)
{
    Library *library = (Library *)screen;
    const bool changed = !ui->covered && follow_folder(library);
    const Box button = {PAGE_WIDTH - UI_MARGIN - CARD_WIDTH - 2, 23, CARD_WIDTH, UI_ROW};
    if (ui_button(ui, button, "New level"))
        editor_open(screen->stack, screen->progress, NULL, NULL);
    update_pages(library, ui, box_moved(button, (Vec2){-CARD_WIDTH - UI_GAP, 0}));
    for (size_t place = 0; place < cards_shown(library); place++)
        update_card(library, ui, place);
    screen->closed = ui_footer(ui, "Choose", "Back");
    return changed;
}

static void draw(const Screen *screen, const View *view)
{
    const Library *library = (const Library *)screen;
    ui_draw_page(view, &screen->menu, "My levels");
    for (size_t place = 0; place < cards_shown(library); place++)
        draw_card(library, view, place);
    if (library->paths.count == 0) {
        const Vec2 middle = {PAGE_WIDTH / 2.0F, 300};
        sprite_draw_sized(view, SPRITE_MODE, ICON_LEVELS, middle, 128, COLOUR_WHITE);
        text_draw(view, (Vec2){middle.x, middle.y + 104}, STYLE(BODY, TEXT, CENTRE),
                  "Make a level, or drop a friend's .dash file on this window.");
    }
    text_draw(view, (Vec2){PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y},
              (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT, 860},
              library->folder ? library->folder : "There is no home folder to keep levels in.");
}

static void close_library(Screen *screen)
{
    Library *library = (Library *)screen;
    turn_to(library, 0);
    paths_free(&library->paths);
    free(library->folder);
}

static const ScreenType LIBRARY = {"library", update, draw, close_library, .is_home = true};

void library_open(ScreenStack *stack, Progress *progress)
{
    Library *library = stack_push(stack, progress, &LIBRARY, sizeof *library);
    library->folder = user_levels_folder(&progress->store);
    list(library);
    library->screen.menu.focus = library->paths.count > 0 ? first_card_item(library) : 0;
}

bool library_show(ScreenStack *stack, const char *path)
{
    stack_remove_closed(stack);
    if (stack_top(stack)->type != &LIBRARY)
        return false;
    Library *library = (Library *)stack_top(stack);
    list(library);
    for (size_t i = 0; path && i < library->paths.count; i++) {
        if (strcmp(library->paths.items[i], path) == 0) {
            turn_to(library, i);
            library->screen.menu.focus = first_card_item(library) + (int)(i - library->first);
            library->screen.menu.count = 0; /* the old cards must not limit the focus */
        }
    }
    return true;
}
