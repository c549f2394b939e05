/* Buttons that are worked by the pointer or by a key, and the pad as a pointer. */
#include "screens/editor/editor.h"

static const float PAD_UNITS_PER_SECOND = 700;
static const Colour HOVERED = 0xff2e3a70;
enum { PADDING = 11 };

void shortcut_label(Ui *ui, Vec2 at, TextStyle style, Shortcut shortcut)
{
    if (!ui->devices->by_touch)
        ui_text(ui, at, style, shortcut_name(shortcut).text);
}

bool button_plate(Editor *editor, Ui *ui, Box box, Button button)
{
    const bool hovered = !ui->covered && box_holds(box, ui_pointer(ui));
    ui_box(ui, box, EDITOR_RADIUS,
           button.lit                ? COLOUR_LIT
           : hovered && !button.idle ? HOVERED
                                     : COLOUR_RAISED);
    if (button.lit)
        ui_border(ui, box, EDITOR_RADIUS, 2, COLOUR_PLAYER);
    if (hovered && button.help)
        editor->help = button.help;
    return ui_consume(ui, (ui_clicked(ui, box) || shortcut_pressed(ui, button.shortcut)) &&
                              !button.idle);
}

Box row_cut(Box *row, Align side, float width)
{
    const Box cut = {side == ALIGN_LEFT ? row->x : row->x + row->w - width, row->y, width, row->h};
    row->x += side == ALIGN_LEFT ? width + EDITOR_GAP : 0;
    row->w -= width + EDITOR_GAP;
    return cut;
}

bool button_in_row(Editor *editor, Ui *ui, Box *row, Align side, Button button)
{
    const bool touch = ui->devices->by_touch;
    const TextStyle label = {TEXT_SMALL, button.idle ? colour_faded(COLOUR_DIM, 0.6F) : COLOUR_TEXT,
                             touch ? ALIGN_CENTRE : ALIGN_LEFT, 0};
    const TextStyle key = {TEXT_CAPTION, colour_faded(COLOUR_DIM, button.idle ? 0.5F : 1),
                           ALIGN_RIGHT, 0};
    /* Never narrower than for a word of five letters, so that Save and Saved are one size. */
    const Box box = row_cut(row, side,
                            max_of(text_width(&ui->view, label, button.label), 54) +
                                text_width(&ui->view, key, shortcut_name(button.shortcut).text) +
                                2.7F * PADDING);
    const bool used = button_plate(editor, ui, box, button);
    const float y = box_centre(box).y;
    ui_text(ui, (Vec2){touch ? box_centre(box).x : box.x + PADDING, y}, label, button.label);
    shortcut_label(ui, (Vec2){box.x + box.w - PADDING, y + 1}, key, button.shortcut);
    return used;
}

bool pad_point(Ui *ui)
{
    Devices *devices = ui->devices;
    const bool *down = devices_buttons(devices)->down;
    const Vec2 cross = {
        (float)(down[SDL_CONTROLLER_BUTTON_DPAD_RIGHT] - down[SDL_CONTROLLER_BUTTON_DPAD_LEFT]),
        (float)(down[SDL_CONTROLLER_BUTTON_DPAD_DOWN] - down[SDL_CONTROLLER_BUTTON_DPAD_UP])};
    const Vec2 stick = devices->latch.stick;
    const Vec2 way = vec2_add(vec2_scale(stick, vec2_length(stick)), vec2_scale(cross, 0.4F));
    const float pixels = PAD_UNITS_PER_SECOND * ui->view.scale * seconds_of(ui->elapsed_ns);
    devices->pointer = box_nearest_point(
        (Box){0, 0, (float)ui->view.canvas->width, (float)ui->view.canvas->height},
        vec2_add(devices->pointer, vec2_scale(way, pixels)));

    UiInput *input = &ui->input;
    devices->buttons = (down[SDL_CONTROLLER_BUTTON_A] ? SDL_BUTTON_LMASK : 0) |
                       (down[SDL_CONTROLLER_BUTTON_X] ? SDL_BUTTON_RMASK : 0);
    input->clicked = input->code == SDL_CONTROLLER_BUTTON_A   ? SDL_BUTTON_LEFT
                     : input->code == SDL_CONTROLLER_BUTTON_X ? SDL_BUTTON_RIGHT
                                                              : 0;
    input->wheel = (input->code == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
                   (input->code == SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    return way.x != 0 || way.y != 0;
}
