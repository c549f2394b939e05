/* The first screen: the menu, with the bot playing the campaign behind it. */
#include "platform/sharing.h"
#include "play/playback.h"
#include "screens/presenter.h"
#include "screens/screens.h"
#include "ui/shortcut.h"

static const float REST_SECONDS = 1;
enum { MENU_WIDTH = 440 };

typedef struct {
    Screen screen;
    size_t shown; /* levels so far */
    Playback playback;
    Presenter presenter;
    float rest_seconds;
} Title;

static bool show_next(Title *title)
{
    /* It goes from world to world, and shows no finale or expert level, which are surprises. */
    const Progress *progress = title->screen.progress;
    const size_t turn = ++title->shown;
    Pack *world = &progress->worlds.items[turn % progress->worlds.count];
    LevelInPack level = {world, (1 + turn / progress->worlds.count) % world->levels.count};
    if (campaign_role(level) != ROLE_ORDINARY)
        level.index = 0;
    Error error;
    const DashFile *file = pack_level(world, level.index, &error);
    if (!file) {
        stack_fail(title->screen.stack, &error);
        return false;
    }
    playback_free(&title->playback);
    title->playback = playback_start(&file->level, &file->run);
    title->presenter = (Presenter){0};
    title->rest_seconds = 0;
    return true;
}

/* At full size, scrolling to keep the bot in the part that the menu leaves clear. */
static void advance_show(Title *title, const Ui *ui)
{
    presenter_advance(&title->presenter, ui,
                      (Ticker){step_playback, &title->playback, .pace = 100, .effects_pace = 100});
    title->presenter.display = (Display){0}; /* it is only a background: no shake, no overlay */
    const World *world = title->playback.world;
    const float seconds = seconds_of(ui->elapsed_ns);
    title->rest_seconds += playback_is_over(&title->playback) ? seconds : 0;

    Canvas *canvas = ui->view.canvas;
    const float left = roundf(view_to_pixels(&ui->view, (Vec2){MENU_WIDTH, 0}).x);
    const Box clear = {left, 0, max_of((float)canvas->width - left, 1), (float)canvas->height};
    const WorldBlend now = {title->playback.previous, world, clock_blend(&title->presenter.clock)};
    camera_follow(&title->presenter.camera, canvas, now, clear, clear.h / (PAGE_HEIGHT - TILE_SIZE),
                  seconds);
}

static bool update(Screen *screen, Ui *ui)
{
    Title *title = (Title *)screen;
    if ((!title->playback.world || title->rest_seconds > REST_SECONDS) && !show_next(title))
        return false;
    ui_enlarge(ui, (Box){0, 0, MENU_WIDTH, PAGE_HEIGHT});
    advance_show(title, ui);

    ScreenStack *stack = screen->stack;
    Progress *progress = screen->progress;
    const bool begun = campaign_wins(progress) > 0;
    const int count = 5 + !SHARING_BY_DOWNLOAD;
    RowList rows = {.area = {UI_MARGIN, 256, MENU_WIDTH - 2 * UI_MARGIN,
                             (float)(count * (UI_ROW + UI_GAP) - UI_GAP)},
                    .count = count};
    if (ui_button(ui, ui_list_row(ui, &rows), begun ? "Continue" : "Play")) {
        const LevelInPack next = campaign_next_unwon(progress, campaign_latest_world(progress));
        levels_open(stack, progress);
        if (next.pack)
            play_open_in_pack(stack, progress, next);
    }
    if (ui_button(ui, ui_list_row(ui, &rows), "Modes"))
        modes_open(stack, progress);
    if (ui_button(ui, ui_list_row(ui, &rows), "My levels"))
        library_open(stack, progress);
    if (ui_button(ui, ui_list_row(ui, &rows), "Editor"))
        editor_open(stack, progress, NULL, NULL);
    if (ui_button(ui, ui_list_row(ui, &rows), "Settings"))
        settings_open(stack, progress);
    if (!SHARING_BY_DOWNLOAD &&
        ui_button(ui, ui_list_row(ui, &rows), "Quit")) /* a page is closed */
        stack_quit(stack);
    if (ui->input.nav == NAV_BACK && !SHARING_BY_DOWNLOAD)
        screen->menu.focus = screen->menu.count - 1;
    if (ui_shortcut(ui, CONTROL(SDLK_v)))
        drop_paste(screen, ui);
    ui_key_cap(ui, ui_nav_key(ui, NAV_UP));
    ui_prompt(ui, ui_nav_key(ui, NAV_DOWN), "Move");
    ui_prompt(ui, ui_nav_key(ui, NAV_ACCEPT), "Choose");
    return true;
}

static void draw(const Screen *screen, const View *view)
{
    const Title *title = (const Title *)screen;
    const float blend = clock_blend(&title->presenter.clock);
    presenter_draw(&title->presenter,
                   (Scene){.now = {title->playback.previous, title->playback.world, blend}});
    const Box window = view_window(view);
    draw_box(view, (Box){window.x, window.y, MENU_WIDTH - window.x, window.h}, COLOUR_PANEL);
    draw_box(view, (Box){MENU_WIDTH - 2, window.y, 2, window.h}, COLOUR_RAISED);
    sprite_draw_sized(view, SPRITE_LOGO, 0, (Vec2){MENU_WIDTH / 2.0F - 8, 130}, 420, COLOUR_WHITE);
    ui_draw_widgets(view, &screen->menu);
}

static void close_title(Screen *screen)
{
    playback_free(&((Title *)screen)->playback);
}

void title_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType TITLE = {"title", update, draw, close_title, .is_home = true};
    stack_push(stack, progress, &TITLE, sizeof(Title));
}
