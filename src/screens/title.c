/* The first screen: the menu, with the bot playing the campaign behind it. */
#include "play/clock.h"
#include "play/playback.h"
#include "render/camera.h"
#include "render/scene.h"
#include "screens/screens.h"

static const float REST_SECONDS = 1, CAMERA_PULL = 2.5F;
enum { MENU_WIDTH = 440, SHOW_STRIDE = 7 }; /* the stride shares no factor with 30 */

typedef struct {
    Screen screen;
    int shown; /* levels so far */
    Playback playback;
    Clock clock;
    Effects effects;
    Vec2 camera;
    float rest_seconds;
} Title;

static void show_next(Title *title, App *app)
{
    const DashFile *file = campaign_level(app, ++title->shown * SHOW_STRIDE % CAMPAIGN_LEVELS);
    if (!file)
        return;
    playback_free(&title->playback);
    title->playback = playback_start(&file->level, &file->run);
    title->effects = (Effects){0};
    title->camera = box_centre(file->level.compiled.start.box);
    title->rest_seconds = 0;
}

static bool update(Screen *screen, App *app, int64_t elapsed_ns)
{
    Title *title = (Title *)screen;
    if (!title->playback.world || title->rest_seconds > REST_SECONDS)
        show_next(title, app);
    if (!title->playback.world)
        return false;
    for (int32_t ticks = clock_advance(&title->clock, elapsed_ns, 100); ticks > 0; ticks--) {
        Events events = {0};
        playback_step(&title->playback, &events);
        effects_observe(&title->effects, title->playback.world, &events);
    }
    effects_advance(&title->effects, seconds_of(elapsed_ns));
    title->camera = vec2_between(title->camera, box_centre(title->playback.world->player.box),
                                 CAMERA_PULL * seconds_of(elapsed_ns));
    title->rest_seconds += playback_is_over(&title->playback) ? seconds_of(elapsed_ns) : 0;
    return true;
}

/* At full size, scrolling to keep the bot in the part that the menu leaves clear. */
static void draw_show(const Title *title, const View *page)
{
    const Scene scene = {
        {title->playback.previous, title->playback.world, clock_blend(&title->clock)},
        .effects = &title->effects};
    const float left = roundf(view_to_pixels(page, (Vec2){MENU_WIDTH, 0}).x);
    const Box clear = {left, 0, (float)page->canvas->width - left, (float)page->canvas->height};
    const View view = scene_view_at(page->canvas, scene.now.world->level, clear, title->camera,
                                    clear.h / (PAGE_HEIGHT - TILE_SIZE));
    scene_draw(&scene, &view, clear);
}

static void draw(Screen *screen, App *app, Ui *ui)
{
    Title *title = (Title *)screen;
    app->music = MUSIC_TITLE;
    if (!title->playback.world)
        show_next(title, app);
    const View page = canvas_page(app->canvas);
    const Box window = view_window(&page);
    if (title->playback.world)
        draw_show(title, &page);
    draw_box(&page, (Box){window.x, window.y, MENU_WIDTH - window.x, window.h}, COLOUR_PANEL);
    draw_box(&page, (Box){MENU_WIDTH - 2, window.y, 2, window.h}, COLOUR_RAISED);
    sprite_draw_sized(&ui->view, SPRITE_LOGO, 0, (Vec2){MENU_WIDTH / 2.0F - 8, 130}, 420,
                      COLOUR_WHITE);

    const int next = campaign_next_unwon(&app->store.profile, 0);
    const bool begun = campaign_wins(&app->store.profile, 0, CAMPAIGN_LEVELS) > 0;
    Box row = {UI_MARGIN, 256, MENU_WIDTH - 2 * UI_MARGIN, UI_ROW};
    if (ui_button(ui, ui_next_row(&row), begun ? "Continue" : "Play")) {
        levels_open(app);
        if (next < CAMPAIGN_LEVELS)
            course_play_campaign(app, next);
    }
    if (ui_button(ui, ui_next_row(&row), "Modes"))
        modes_open(app);
    if (ui_button(ui, ui_next_row(&row), "My levels"))
        library_open(app);
    if (ui_button(ui, ui_next_row(&row), "Editor"))
        editor_open(app, NULL, NULL);
    if (ui_button(ui, ui_next_row(&row), "Settings"))
        settings_open(app);
    if (ui_button(ui, ui_next_row(&row), "Quit"))
        app_quit(app);
    if (ui->input.nav == NAV_BACK)
        screen->menu.focus = screen->menu.count - 1;
    ui_key_cap(ui, ui_nav_key(ui, NAV_UP));
    ui_prompt(ui, ui_nav_key(ui, NAV_DOWN), "Move");
    ui_prompt(ui, ui_nav_key(ui, NAV_ACCEPT), "Choose");
}

static void close_title(Screen *screen, App *app)
{
    (void)app;
    playback_free(&((Title *)screen)->playback);
}

void title_open(App *app)
{
    static const ScreenType TITLE = {"title", update, draw, close_title, .is_home = true};
    app_push(app, &TITLE, sizeof(Title));
}
