/* My levels: the files of one folder, a page at a time. Only those on the page are ever read. */
#include "platform/files.h"
#include "render/backdrop.h"
#include "screens/ask.h"
#include "screens/records.h"
#include "screens/screens.h"
#include "screens/shelf.h"
#include "screens/tables.h"

#include <errno.h>

enum { COLUMNS = 4, PAGE_CARDS = 3 * COLUMNS, GRID_TOP = 88 };
enum { CARD_WIDTH = 288, CARD_HEIGHT = 180, CAPTION_HEIGHT = 32 };
static const float LOOK_SECONDS = 0.25F;

typedef struct {
    bool read, broken;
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
    if (library->folder) {
        library->stamp = file_stamp(library->folder);
        library->paths = folder_list_levels(library->folder);
    }
    turn_to(library, library->first);
}

static void read_card(Card *card, const char *path)
{
    card->read = true;
    card->stamp = file_stamp(path);
    card->broken = !dash_load(&card->file, path, &card->error);
    if (!card->broken)
        card->key = course_key_of_level(&card->file.level);
}

/* Follows changes to the folder, whether the editor or another program made them. */
static bool update(Screen *screen, App *app, int64_t elapsed_ns)
{
    (void)app, (void)elapsed_ns;
    Library *library = (Library *)screen;
    if (!library->folder || screen->menu.age - library->looked_at_age < LOOK_SECONDS)
        return false;
    library->looked_at_age = screen->menu.age;
    bool changed = file_stamp(library->folder) != library->stamp;
    for (size_t i = 0; i < cards_shown(library); i++)
        changed |= library->cards[i].read &&
                   library->cards[i].stamp != file_stamp(library->paths.items[library->first + i]);
    if (changed)
        list(library);
    return changed;
}

static const char *chosen_path(const Screen *screen)
{
    const Library *library = (const Library *)screen;
    return library->paths.items[library->chosen];
}

static bool load_chosen(const Screen *screen, App *app, DashFile *file)
{
    Error error;
    const bool loaded = dash_load(file, chosen_path(screen), &error);
    if (!loaded)
        app_tell(app, "%s", error_at(file_name(chosen_path(screen)), &error).message);
    return loaded;
}

static void play(Screen *screen, App *app)
{
    DashFile file;
    if (load_chosen(screen, app, &file))
        course_play_file(app, file);
}

static void edit(Screen *screen, App *app)
{
    DashFile file;
    if (load_chosen(screen, app, &file))
        editor_open(app, &file, chosen_path(screen));
    dash_free(&file);
}

static void watch_best(Screen *screen, App *app)
{
    const Library *library = (Library *)screen;
    const RecordKey key = library->cards[library->chosen - library->first].key;
    const Record *record = best_record(&app->store.profile, key);
    DashFile best;
    if (records_load_best(app, key, record->assisted, &best))
        watch_open(app, &best.level, &best.run);
    else
        app_tell(app, "The ghost of that run is gone.");
    dash_free(&best);
}

static void delete_file(Screen *screen, App *app)
{
    if (remove(chosen_path(screen)) != 0)
        app_tell(app, "It was not deleted: %s.", strerror(errno));
    list((Library *)screen);
}

static void ask_to_delete(Screen *screen, App *app)
{
    ask_open(app, screen,
             (Question){
                 "Delete it for good?", chosen_path(screen), {{"Delete", delete_file}}, "Keep it"});
    app_top(app)->menu.focus = 1;
}

static const char *title_of(const Card *card, const char *path)
{
    return card->read && !card->broken && card->file.level.name[0] ? card->file.level.name
                                                                   : file_name(path);
}

static void offer(Library *library, App *app, const Card *card, bool won)
{
    const char *path = chosen_path(&library->screen);
    const Error error = error_at(path, &card->error);
    ask_open(app, &library->screen,
             (Question){title_of(card, path),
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
    const TextStyle type = {TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, box.w - 16};
    draw_rounded(view, box, 6, COLOUR_NIGHT);
    sprite_draw(view, SPRITE_WARNING, 0, (Vec2){middle.x, middle.y - 32});
    if (error->line > 0)
        text_printf(view, (Vec2){middle.x, middle.y + 12}, type, "Line %d:", error->line);
    text_draw(view, (Vec2){middle.x, middle.y + 38}, type, error->message);
}

static void draw_card(Library *library, App *app, Ui *ui, size_t place)
{
    const char *path = library->paths.items[library->first + place];
    const size_t column = place % COLUMNS, row = place / COLUMNS;
    const Box box = {(float)(UI_MARGIN + column * (CARD_WIDTH + UI_GAP)),
                     (float)(GRID_TOP + row * (CARD_HEIGHT + UI_GAP)), CARD_WIDTH, CARD_HEIGHT};
    const Box picture = {box.x + 6, box.y + 6, box.w - 12, box.h - CAPTION_HEIGHT - 8};
    const Item item = ui_card(ui, box);
    Card *card = &library->cards[place];
    if (!card->read && (item.chosen || canvas_has_time(app->canvas)))
        read_card(card, path);

    const Record *record = card->key.text[0] ? best_record(&app->store.profile, card->key) : NULL;
    if (card->broken)
        draw_error(&ui->view, picture, &card->error);
    else if (card->read)
        thumbnail_draw(&ui->view, &card->file.level, picture, COLOUR_WHITE);
    const float y = box.y + box.h - CAPTION_HEIGHT / 2.0F - 2;
    text_draw(&ui->view, (Vec2){box.x + 12, y},
              (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT, box.w - (record ? 130.0F : 24.0F)},
              title_of(card, path));
    record_draw(&ui->view, (Vec2){box.x + box.w - 6, y}, record);
    if (item.chosen) {
        library->chosen = library->first + place;
        offer(library, app, card, record);
    }
}

static void draw_pages(Library *library, Ui *ui, Box box)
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
    sprite_draw(&ui->view, SPRITE_ARROW, 2, box_centre(left));
    sprite_draw(&ui->view, SPRITE_ARROW, 0, box_centre(right));
    text_printf(&ui->view, box_centre(box), (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE, 0},
                "%zu of %zu", page + 1, pages);
    if (back || on)
        turn_to(library, (page + (on ? 1 : pages - 1)) % pages * PAGE_CARDS);
}

/* The buttons come before the cards, so that turning to a shorter page leaves the focus be. */
static int first_card_item(const Library *library)
{
    return library->paths.count > PAGE_CARDS ? 3 : 1;
}

static void draw(Screen *screen, App *app, Ui *ui)
{
    Library *library = (Library *)screen;
    app->music = MUSIC_TITLE;
    ui_page(ui, "My levels");
    const Box button = {PAGE_WIDTH - UI_MARGIN - CARD_WIDTH - 2, 23, CARD_WIDTH, UI_ROW};
    if (ui_button(ui, button, "New level"))
        editor_open(app, NULL, NULL);
    draw_pages(library, ui, box_moved(button, (Vec2){-CARD_WIDTH - UI_GAP, 0}));
    for (size_t place = 0; place < cards_shown(library); place++)
        draw_card(library, app, ui, place);
    if (library->paths.count == 0) {
        const Vec2 middle = {PAGE_WIDTH / 2.0F, 300};
        sprite_draw_sized(&ui->view, SPRITE_MODE, ICON_LEVELS, middle, 128, COLOUR_WHITE);
        text_draw(&ui->view, (Vec2){middle.x, middle.y + 104},
                  (TextStyle){TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, 0},
                  "Make a level, or drop a friend's .dash file on this window.");
    }
    screen->closed = ui_footer(ui, "Choose", "Back");
    text_draw(&ui->view, (Vec2){PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y},
              (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT, 860},
              library->folder ? library->folder : "There is no home folder to keep levels in.");
}

static void close_library(Screen *screen, App *app)
{
    (void)app;
    Library *library = (Library *)screen;
    turn_to(library, 0);
    paths_free(&library->paths);
    free(library->folder);
}

static const ScreenType LIBRARY = {"library", update, draw, close_library, .is_home = true};

void library_open(App *app)
{
    Library *library = app_push(app, &LIBRARY, sizeof *library);
    library->folder = shelf_folder(app);
    list(library);
    library->screen.menu.focus = library->paths.count > 0 ? first_card_item(library) : 0;
}

bool library_show(App *app, const char *path)
{
    app_remove_closed(app);
    if (app_top(app)->type != &LIBRARY)
        return false;
    Library *library = (Library *)app_top(app);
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
