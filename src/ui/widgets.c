#include "ui/ui.h"

static const float POP_SECONDS = 0.12F;

/* The focus shows as a border as well as a colour, and pops as it arrives. */
static void draw_plate(const Ui *ui, Box box, bool focused)
{
    const Box plate =
        box_inflate(box, focused ? 3 * max_of(1 - ui->menu->focus_age / POP_SECONDS, 0) : 0);
    draw_rounded(&ui->view, plate, UI_RADIUS, focused ? COLOUR_LIT : COLOUR_RAISED);
    if (focused)
        draw_border(&ui->view, plate, UI_RADIUS, 3, COLOUR_PLAYER);
}

Item ui_card(Ui *ui, Box box)
{
    const Item item = ui_item(ui, box);
    draw_plate(ui, box, item.focused);
    return item;
}

bool ui_button(Ui *ui, Box box, const char *label)
{
    const Item item = ui_card(ui, box);
    text_draw(
        &ui->view, box_centre(box),
        (TextStyle){box.h < UI_ROW ? TEXT_SMALL : TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, box.w - 12},
        label);
    return item.chosen;
}

void ui_slider_track(const Ui *ui, Box track, float share)
{
    draw_rounded(&ui->view, track, 3, COLOUR_NIGHT);
    draw_rounded(&ui->view, (Box){track.x, track.y, track.w * share, track.h}, 3, COLOUR_PLAYER);
    draw_rounded(&ui->view,
                 box_around((Vec2){track.x + track.w * share, box_centre(track).y}, 18, 18), 9,
                 COLOUR_TEXT);
}

static void draw_choice(const Ui *ui, Box track, const char *choice)
{
    const Vec2 middle = box_centre(track);
    sprite_draw_sized(&ui->view, SPRITE_ARROW, 2, (Vec2){track.x + 4, middle.y}, 22, COLOUR_DIM);
    sprite_draw_sized(&ui->view, SPRITE_ARROW, 0, (Vec2){track.x + track.w - 4, middle.y}, 22,
                      COLOUR_DIM);
    text_draw(&ui->view, middle, (TextStyle){TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, 0}, choice);
}

/* The value that the player is asking for, which may be the one that it has. */
static int32_t wanted_value(Ui *ui, Box box, Box track, const Setting *setting, int32_t value)
{
    const Field *field = &setting->field;
    const Box grip = {track.x - 16, box.y, track.w + 32, box.h};
    ui->menu->dragging |= !setting->choices && ui_clicked(ui, grip);
    if (ui->menu->dragging) {
        const float share = clamp((ui_pointer(ui).x - track.x) / track.w, 0, 1);
        return field->min +
               setting->step *
                   (int32_t)roundf(share * (float)(field->max - field->min) / (float)setting->step);
    }
    const bool click = setting->choices && ui_clicked(ui, box);
    const bool back =
        ui->input.nav == NAV_LEFT || (click && ui_clicked(ui, (Box){grip.x, box.y, 48, box.h}));
    if (!back && !click && ui->input.nav != NAV_RIGHT && ui->input.nav != NAV_ACCEPT)
        return value;
    value += back ? -setting->step : setting->step;
    if (!setting->choices)
        return SDL_clamp(value, field->min, field->max);
    return value < field->min ? field->max : value > field->max ? field->min : value;
}

bool ui_value(Ui *ui, Box box, const Setting *setting, int32_t *value)
{
    const Item item = ui_card(ui, box);
    ui->menu->items[ui->menu->count - 1].adjustable = true;
    const Box track = {box.x + box.w - 230, box_centre(box).y - 3, 200, 6};
    const int32_t old = *value;
    if (item.focused)
        *value = wanted_value(ui, box, track, setting, old);

    text_draw(&ui->view, (Vec2){box.x + 20, box_centre(box).y},
              (TextStyle){TEXT_BODY, COLOUR_TEXT, ALIGN_LEFT, 0}, setting->label);
    if (setting->choices) {
        draw_choice(ui, track, setting->choices[*value]);
    } else {
        ui_slider_track(ui, track,
                        (float)(*value - setting->field.min) /
                            (float)(setting->field.max - setting->field.min));
        text_printf(&ui->view, (Vec2){track.x - 24, box_centre(track).y},
                    (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_RIGHT, 0}, "%d%%", *value);
    }
    if (*value != old && !item.chosen)
        audio_play(ui->audio, SOUND_MOVE, 0);
    return *value != old;
}

void ui_page(Ui *ui, const char *heading)
{
    const Box window = box_inflate(view_window(&ui->view), 1);
    draw_box(&ui->view, window, COLOUR_PANEL);
    draw_box(&ui->view, (Box){window.x, UI_FOOTER_Y - 30, window.w, 63}, COLOUR_NIGHT);
    draw_rounded(&ui->view, (Box){UI_MARGIN, 30, 6, 34}, 3, COLOUR_PLAYER);
    text_draw(&ui->view, (Vec2){UI_MARGIN + 20, 47},
              (TextStyle){TEXT_HEADING, COLOUR_TEXT, ALIGN_LEFT, 0}, heading);
}

void ui_panel(Ui *ui, Box box)
{
    draw_rounded(&ui->view, box_inflate(box, 6), 2 * UI_RADIUS + 6,
                 colour_faded(COLOUR_NIGHT, 0.7F));
    draw_rounded(&ui->view, box, 2 * UI_RADIUS, COLOUR_PANEL);
    draw_border(&ui->view, box, 2 * UI_RADIUS, 2, colour_mix(COLOUR_PANEL, COLOUR_DIM, 110));
}

Box ui_next_row(Box *row)
{
    const Box taken = *row;
    row->y += row->h + UI_GAP;
    return taken;
}

Box ui_half(Box row, int which)
{
    const float width = (row.w - UI_GAP) / 2;
    return (Box){row.x + (float)which * (width + UI_GAP), row.y, width, row.h};
}
