/* Key caps, and the words beside them that say what each key does. */
#include "ui/ui.h"

enum { CAP_HEIGHT = 28, TOUCH_MIN_WIDTH = 120 };

KeyCap key_cap_named(const char *name)
{
    return (KeyCap){name, NAV_NONE};
}

KeyCap key_cap_of(const Ui *ui, Device device, int32_t code)
{
    const Nav nav = menu_nav(device, code);
    return (KeyCap){devices_label(ui->devices, device, code), nav < NAV_ACCEPT ? nav : NAV_NONE};
}

KeyCap ui_action_key(const Ui *ui, Action action)
{
    const int32_t *codes = ui->bindings[ui->devices->device].codes[action];
    return key_cap_of(ui, ui->devices->device, codes[codes[0] == UNBOUND]);
}

KeyCap ui_nav_key(const Ui *ui, Nav nav)
{
    if (nav < NAV_ACCEPT)
        return (KeyCap){"", nav};
    if (ui->devices->device == DEVICE_PAD)
        return key_cap_of(ui, DEVICE_PAD,
                          nav == NAV_ACCEPT ? SDL_CONTROLLER_BUTTON_A : SDL_CONTROLLER_BUTTON_B);
    return key_cap_named(nav == NAV_ACCEPT ? "Enter" : "Esc");
}

void ui_key_cap(Ui *ui, KeyCap key)
{
    static const int ARROW_FRAMES[] = {
        [NAV_RIGHT] = 0, [NAV_DOWN] = 1, [NAV_LEFT] = 2, [NAV_UP] = 3};
    const TextStyle style = {TEXT_SMALL, COLOUR_NIGHT, ALIGN_CENTRE, 0};
    const bool arrow = key.arrow != NAV_NONE;
    if (ui->devices->by_touch || (!arrow && !key.name[0]))
        return;
    const float width = arrow ? 0 : text_width(&ui->view, style, key.name) + 14;
    const Box cap = {ui->prompt_at.x, ui->prompt_at.y - CAP_HEIGHT / 2.0F,
                     max_of(width, CAP_HEIGHT), CAP_HEIGHT};
    ui_box(ui, cap, ui->devices->device == DEVICE_PAD ? 14 : 6, 0xffc3cdea);
    if (arrow)
        ui_sprite(ui, SPRITE_ARROW, ARROW_FRAMES[key.arrow], box_centre(cap), 22, COLOUR_NIGHT);
    else
        ui_text(ui, box_centre(cap), style, key.name);
    ui->prompt_at.x += cap.w + 4;
}

void ui_prompt(Ui *ui, KeyCap key, const char *label)
{
    if (ui->devices->by_touch)
        return;
    const TextStyle style = STYLE(SMALL, TEXT, LEFT);
    ui_key_cap(ui, key);
    ui->prompt_at.x += 5;
    ui_text(ui, ui->prompt_at, style, label);
    ui->prompt_at.x += text_width(&ui->view, style, label) + 28;
}

/* Gives the box that it takes. */
static Box add_touch_button(Ui *ui, const char *label)
{
    const TextStyle style = STYLE(BODY, TEXT, CENTRE);
    const Box box = {ui->prompt_at.x, ui->prompt_at.y - ui->prompt_height / 2,
                     max_of(text_width(&ui->view, style, label) + 36, TOUCH_MIN_WIDTH),
                     ui->prompt_height};
    const bool touched =
        fingers_find(&ui->devices->fingers, FINGER_POINTS) && box_holds(box, ui_pointer(ui));
    ui_box(ui, box, UI_RADIUS, touched ? COLOUR_LIT : COLOUR_RAISED);
    ui_text(ui, box_centre(box), style, label);
    ui->prompt_at.x += box.w + UI_GAP;
    return box;
}

bool ui_prompt_button(Ui *ui, KeyCap key, const char *label)
{
    if (ui->hides_prompts)
        return false;
    const Vec2 start = ui->prompt_at;
    ui_prompt(ui, key, label);
    const Box box = ui->devices->by_touch
                        ? add_touch_button(ui, label)
                        : (Box){start.x - 8, start.y - 22, ui->prompt_at.x - start.x - 12, 44};
    return ui_consume(ui, ui_clicked(ui, box));
}

bool ui_nav_prompt(Ui *ui, Nav nav, const char *label)
{
    const bool used =
        ui_prompt_button(ui, ui_nav_key(ui, nav), label) || ui_consume(ui, ui->input.nav == nav);
    if (used)
        audio_play(ui->audio, nav == NAV_BACK ? SOUND_BACK : SOUND_MOVE, 0);
    return used;
}

bool ui_action_prompt(Ui *ui, Action action, const char *label)
{
    return ui_prompt_button(ui, ui_action_key(ui, action), label) ||
           ui_consume(ui, ui->input.action == action);
}

bool ui_footer(Ui *ui, const char *accept, const char *back)
{
    const bool leaving = ui_nav_prompt(ui, NAV_BACK, back);
    ui_prompt(ui, ui_nav_key(ui, NAV_ACCEPT), accept);
    return leaving;
}
