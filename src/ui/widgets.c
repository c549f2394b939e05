/* Buttons, cards and rows of values. */
#include "ui/ui.h"

static const float POP_SECONDS = 0.12F;

/* The focus shows as a border as well as a colour, and pops as it arrives. */
static void add_plate(Ui *ui, Box box, bool focused)
{
    const Box plate =
        box_inflate(box, focused ? 3 * max_of(1 - ui->menu->focus_age / POP_SECONDS, 0) : 0);
    ui_box(ui, plate, UI_RADIUS, focused ? COLOUR_LIT : COLOUR_RAISED);
    if (focused)
        ui_border(ui, plate, UI_RADIUS, 3, COLOUR_PLAYER);
}

Item ui_card(Ui *ui, Box box)
{
    const Item item = ui_item(ui, box);
    add_plate(ui, box, item.focused);
    return item;
}

bool ui_button(Ui *ui, Box box, const char *label)
{
    const Item item = ui_card(ui, box);
    ui_text(
        ui, box_centre(box),
        (TextStyle){box.h < UI_ROW ? TEXT_SMALL : TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, box.w - 12},
        label);
    return item.chosen;
}

void ui_slider_track(Ui *ui, Box track, float share)
{
    ui_box(ui, track, 3, COLOUR_NIGHT);
    ui_box(ui, (Box){track.x, track.y, track.w * share, track.h}, 3, COLOUR_PLAYER);
    ui_box(ui, box_around((Vec2){track.x + track.w * share, box_centre(track).y}, 18, 18), 9,
           COLOUR_TEXT);
}

static void add_choice(Ui *ui, Box track, const char *choice)
{
    const Vec2 middle = box_centre(track);
    ui_sprite(ui, SPRITE_ARROW, 2, (Vec2){track.x + 4, middle.y}, 22, COLOUR_DIM);
    ui_sprite(ui, SPRITE_ARROW, 0, (Vec2){track.x + track.w - 4, middle.y}, 22, COLOUR_DIM);
    ui_text(ui, middle, STYLE(BODY, TEXT, CENTRE), choice);
}

/* The value that the player is asking for, which may be the one that it has. */
static int32_t wanted_value(Ui *ui, Box box, Box track, ValueRow row, int32_t value)
{
    const Box grip = {track.x - 16, box.y, track.w + 32, box.h};
    const bool grabbed = !row.choices && ui_grabbed(ui, grip);
    if (ui->menu->focus != ui->menu->count)
        return value;
    ui->menu->dragging |= grabbed;
    if (ui->menu->dragging) {
        const float share = clamp((ui_pointer(ui).x - track.x) / track.w, 0, 1);
        return row.min +
               row.step * (int32_t)roundf(share * (float)(row.max - row.min) / (float)row.step);
    }
    const bool click =
        row.choices && ui->input.clicked == SDL_BUTTON_LEFT && box_holds(box, ui_pointer(ui));
    const bool back = ui->input.nav == NAV_LEFT ||
                      (click && box_holds((Box){grip.x, box.y, 48, box.h}, ui_pointer(ui)));
    if (!back && !click && ui->input.nav != NAV_RIGHT && ui->input.nav != NAV_ACCEPT)
        return value;
    value += back ? -row.step : row.step;
    if (!row.choices)
        return SDL_clamp(value, row.min, row.max);
    return value < row.min ? row.max : value > row.max ? row.min : value;
}

bool ui_value(Ui *ui, Box box, ValueRow row, int32_t *value)
{
    const Box track = {box.x + box.w - 230, box_centre(box).y - 3, 200, 6};
    const int32_t old = *value;
    *value = wanted_value(ui, box, track, row, old);
    if (!ui_card(ui, box).chosen && *value != old)
        audio_play(ui->audio, SOUND_MOVE, 0);
    ui->menu->items[ui->menu->count - 1].adjustable = true;

    ui_text(ui, (Vec2){box.x + 20, box_centre(box).y}, STYLE(BODY, TEXT, LEFT), row.label);
    if (row.choices) {
        add_choice(ui, track, row.choices[*value]);
    } else {
        char percent[16];
        snprintf(percent, sizeof percent, "%d%%", *value);
        ui_slider_track(ui, track, (float)(*value - row.min) / (float)(row.max - row.min));
        ui_text(ui, (Vec2){track.x - 24, box_centre(track).y}, STYLE(SMALL, TEXT, RIGHT), percent);
    }
    return *value != old;
}
