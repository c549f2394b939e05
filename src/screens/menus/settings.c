/* A row for each of SETTINGS, and the ways to other screens. */
#include "progress/records.h"
#include "screens/screens.h"

static const float REST_SECONDS = 0.5F;

static const struct {
    const char *label, *help;
    void (*open)(ScreenStack *stack, Progress *progress);
} LINKS[] = {
    {"Controls", "Choose your own keys and pad buttons.", controls_open},
    {"Export and import", "Back everything up, or move it to another computer or a browser.",
     transfer_open},
};

typedef struct {
    Screen screen;
    bool unsaved;
    float changed_at_age;
} SettingsScreen;

void settings_save(ScreenStack *stack, Progress *progress)
{
    Error error;
    if (!records_save(&progress->store, &error))
        stack_tell(stack, "%s", error.message);
}

void settings_set_fullscreen(ScreenStack *stack, Progress *progress, bool fullscreen)
{
    progress->store.profile.settings.fullscreen = stack->fullscreen = fullscreen;
    settings_save(stack, progress);
}

/* A slider is saved once it rests, since saving waits for the disk and would make it stutter. */
static void save_if_due(SettingsScreen *settings, bool due)
{
    if (!settings->unsaved || !due)
        return;
    settings->unsaved = false;
    settings_save(settings->screen.stack, settings->screen.progress);
}

static void update_row(SettingsScreen *settings, Ui *ui, Box box, const Setting *setting)
{
    Screen *screen = &settings->screen;
    const bool is_fullscreen = setting->field.offset == offsetof(Settings, fullscreen);
    const ValueRow row = {.label = setting->label,
                          .min = setting->field.min,
                          .max = setting->field.max,
                          .step = setting->step,
                          .choices = setting->choices};
    int32_t value = is_fullscreen ? screen->stack->fullscreen /* --fullscreen is not saved */
                                  : field_get(&setting->field, screen_settings(screen));
    if (!ui_value(ui, box, row, &value))
        return;
    field_set(&setting->field, screen_settings(screen), value);
    if (is_fullscreen)
        screen->stack->fullscreen = value;
    settings->unsaved = true;
    settings->changed_at_age = screen->menu.age;
    save_if_due(settings, setting->choices);
}

static bool update(Screen *screen, Ui *ui)
{
    SettingsScreen *settings = (SettingsScreen *)screen;
    const float margin = ui->devices->by_touch ? UI_MARGIN : 280;
    RowList rows = {.area = {margin, 84, PAGE_WIDTH - 2 * margin, 554}, .count = SETTING_COUNT + 1};
    for (int i = 0; i < SETTING_COUNT; i++)
        update_row(settings, ui, ui_list_row(ui, &rows), &SETTINGS[i]);
    save_if_due(settings, screen->menu.age - settings->changed_at_age > REST_SECONDS);

    _Static_assert(COUNT_OF(LINKS) == 2, "the links share one row");
    const Box links = ui_list_row(ui, &rows);
    for (int i = 0; i < 2; i++) {
        const Box row = ui_half(links, i);
        if (ui_card(ui, row).chosen) {
            save_if_due(settings, true);
            LINKS[i].open(screen->stack, screen->progress);
        }
        const float y = box_centre(row).y;
        ui_text(ui, (Vec2){row.x + 20, y}, STYLE(BODY, TEXT, LEFT), LINKS[i].label);
        ui_sprite(ui, SPRITE_ARROW, 0, (Vec2){row.x + row.w - 34, y}, 22, COLOUR_DIM);
    }
    screen->closed = ui_nav_prompt(ui, NAV_BACK, "Back");
    ui_key_cap(ui, ui_nav_key(ui, NAV_LEFT));
    ui_prompt(ui, ui_nav_key(ui, NAV_RIGHT), "Change");
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    ui_draw_page(view, &screen->menu, "Settings");
    const int focus = screen->menu.focus;
    text_draw(view, (Vec2){PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y},
              (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT, 880},
              focus < SETTING_COUNT ? SETTINGS[focus].help : LINKS[focus - SETTING_COUNT].help);
}

static void close_settings(Screen *screen)
{
    save_if_due((SettingsScreen *)screen, true);
}

void settings_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType SCREEN = {"settings", update, draw, .close = close_settings};
    stack_push(stack, progress, &SCREEN, sizeof(SettingsScreen));
}
