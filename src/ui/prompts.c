#include "ui/ui.h"

enum { CAP_HEIGHT = 28 };

const char *ui_action_key(const Ui *ui, Action action)
{
    const int32_t *codes = ui->bindings[ui->devices->device].codes[action];
    return binding_label(ui->devices->device, codes[codes[0] == UNBOUND]);
}

const char *ui_nav_key(const Ui *ui, Nav nav)
{
    static const char *const KEYS[DEVICE_COUNT][NAV_NONE] = {
        {"Left", "Right", "Up", "Down", "Enter", "Esc"},
        {"Left", "Right", "Up", "Down", "A", "B"},
    };
    return KEYS[ui->devices->device][nav];
}

void ui_key_cap(Ui *ui, const char *key)
{
    static const char *const ARROWS[] = {"Right", "Down", "Left", "Up"};
    const TextStyle style = {TEXT_SMALL, COLOUR_NIGHT, ALIGN_CENTRE, 0};
    size_t arrow = 0;
    while (arrow < COUNT_OF(ARROWS) && strcmp(key, ARROWS[arrow]) != 0)
        arrow++;
    const float width = arrow < COUNT_OF(ARROWS) ? 0 : text_width(&ui->view, style, key) + 14;
    const Box cap = {ui->prompt_at.x, ui->prompt_at.y - CAP_HEIGHT / 2.0F,
                     max_of(width, CAP_HEIGHT), CAP_HEIGHT};
    draw_rounded(&ui->view, cap, ui->devices->device == DEVICE_PAD ? 14 : 6, 0xffc3cdea);
    if (arrow < COUNT_OF(ARROWS))
        sprite_draw_sized(&ui->view, SPRITE_ARROW, (int)arrow, box_centre(cap), 22, COLOUR_NIGHT);
    else
        text_draw(&ui->view, box_centre(cap), style, key);
    ui->prompt_at.x += cap.w + 4;
}

bool ui_prompt(Ui *ui, const char *key, const char *label)
{
    const Vec2 start = ui->prompt_at;
    if (key[0])
        ui_key_cap(ui, key);
    ui->prompt_at.x += 5;
    ui->prompt_at.x += text_draw(&ui->view, ui->prompt_at,
                                 (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT, 0}, label) +
                       28;
    return ui_clicked(ui, (Box){start.x - 8, start.y - 22, ui->prompt_at.x - start.x - 12, 44});
}

bool ui_nav_prompt(Ui *ui, Nav nav, const char *label)
{
    const bool used = ui_prompt(ui, ui_nav_key(ui, nav), label) || ui->input.nav == nav;
    if (used)
        audio_play(ui->audio, nav == NAV_BACK ? SOUND_BACK : SOUND_MOVE, 0);
    return used;
}

bool ui_footer(Ui *ui, const char *accept, const char *back)
{
    const bool leaving = ui_nav_prompt(ui, NAV_BACK, back);
    ui_prompt(ui, ui_nav_key(ui, NAV_ACCEPT), accept);
    return leaving;
}
