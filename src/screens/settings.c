#include "screens/screens.h"

static void draw(Screen *screen, App *app, Ui *ui)
{
    ui_page(ui, "Settings");
    Box row = {280, 84, 720, 42};
    const char *help = "Choose your own keys and pad buttons.";
    Settings shown = *app_settings(app);
    shown.fullscreen = app->fullscreen; /* --fullscreen is not saved */
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &SETTINGS[i];
        int32_t value = field_get(&setting->field, &shown);
        const bool changed = ui_value(ui, row, setting, &value);
        if (changed && setting->field.offset == offsetof(Settings, fullscreen)) {
            app_set_fullscreen(app, value);
        } else if (changed) {
            field_set(&setting->field, app_settings(app), value);
            app_save(app);
        }
        help = screen->menu.focus == i ? setting->help : help;
        row.y += 47;
    }
    if (ui_card(ui, row).chosen)
        controls_open(app);
    text_draw(&ui->view, (Vec2){row.x + 20, box_centre(row).y},
              (TextStyle){TEXT_BODY, COLOUR_TEXT, ALIGN_LEFT, 0}, "Controls");
    sprite_draw_sized(&ui->view, SPRITE_ARROW, 0, (Vec2){row.x + row.w - 34, box_centre(row).y}, 22,
                      COLOUR_DIM);

    screen->closed = ui_nav_prompt(ui, NAV_BACK, "Back");
    ui_key_cap(ui, ui_nav_key(ui, NAV_LEFT));
    ui_prompt(ui, ui_nav_key(ui, NAV_RIGHT), "Change");
    text_draw(&ui->view, (Vec2){PAGE_WIDTH - UI_MARGIN, UI_FOOTER_Y},
              (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT, 880}, help);
}

void settings_open(App *app)
{
    static const ScreenType SCREEN = {"settings", .draw = draw};
    app_push(app, &SCREEN, sizeof(Screen));
}
