/* A row for each of SETTINGS, and the way to the controls. */
#include "progress/records.h"
#include "screens/screens.h"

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

static Box row_box(int index)
{
    return (Box){280, 84 + 47 * (float)index, 720, 42};
}

static bool update(Screen *screen, Ui *ui)
{
    Settings shown = *screen_settings(screen);
    shown.fullscreen = screen->stack->fullscreen; /* --fullscreen is not saved */
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &SETTINGS[i];
        const ValueRow row = {.label = setting->label,
                              .min = setting->field.min,
                              .max = setting->field.max,
                              .step = setting->step,
                              .choices = setting->choices};
        int32_t value = field_get(&setting->field, &shown);
        if (!ui_value(ui, row_box(i), row, &value))
            continue;
        field_set(&setting->field, screen_settings(screen), value);
        if (setting->field.offset == offsetof(Settings, fullscreen))
            screen->stack->fullscreen = value;
        settings_save(screen->stack, screen->progress);
    }
    if (ui_card(ui, row_box(SETTING_COUNT)).chosen)
        controls_open(screen->stack, screen->progress);
    screen->closed = ui_nav_prompt(ui, NAV_BACK, "Back");
    ui_key_cap(ui, ui_nav_key(ui, NAV_LEFT));
    ui_prompt(ui, ui_nav_key(ui, NAV_RIGHT), "Change");
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    ui_draw_page(view, &screen->menu, "Settings");
    const Box row = row_box(SETTING_COUNT);
    const int focus = screen->menu.focus;
    text_draw(view, (Vec2){row.x + 20, box_centre(row).y}, STYLE(BODY, TEXT, LEFT), "Controls");
    sprite_draw_sized(view, SPRITE_ARROW, 0, (Vec2){row.x + row.w - 34, box_centre(row).y}, 22,
                      COLOUR_DIM);
    text_draw(view, (Vec2){PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y},
              (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT, 880},
              focus < SETTING_COUNT ? SETTINGS[focus].help
                                    : "Choose your own keys and pad buttons.");
}

void settings_open(ScreenStack *stack, Progress *progress)
{
    static const ScreenType SCREEN = {"settings", update, .draw = draw};
    stack_push(stack, progress, &SCREEN, sizeof(Screen));
}
