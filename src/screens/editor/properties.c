/* The row under the board: the numbers of the selected thing, or else of the level. */
#include "screens/editor/editor.h"

enum { CELL_WIDTH = 132, TEXT_WIDTH = 390, ARROW_WIDTH = 26, CAPTION_HEIGHT = 18 };

void typing_end(Editor *editor, Typing how)
{
    if (how == TYPING_GOES_ON || !editor->field.open)
        return;
    Level *level = editor_level(editor);
    const Property *property = &editor->typed;
    Thing *thing = selection_thing(level, (Selection){.thing = editor->typed_thing});
    if (editor->typed_thing && !thing)
        how = TYPING_CANCELLED;
    const char *text = editor->field.text.items;
    char *end;
    const int64_t number = strtoll(text, &end, 10);
    if (how == TYPING_DONE && property->step == 0)
        edit_set_text(property_text(property, level), text);
    else if (how == TYPING_DONE && end > text && *end == '\0')
        property_set(property, level, thing,
                     SDL_clamp(number, INT32_MIN, INT32_MAX) * property->unit);
    else if (how == TYPING_DONE)
        editor_say(editor, COLOUR_DANGER, "That must be a whole number.");
    text_field_close(&editor->field);
    editor->typed_thing = 0;
    editor_commit(editor);
}

void property_update_value(Editor *editor, Ui *ui, Box box, const Property *property, Thing *thing)
{
    Level *level = editor_level(editor);
    const size_t number = thing ? (size_t)(thing - level->things.items) + 1 : 0;
    if (editor->field.open && editor->typed_thing == number &&
        editor->typed.field.offset == property->field.offset) {
        editor->field.box = box;
        editor->help = "Enter keeps it. Esc cancels.";
        return;
    }
    const bool words = property->step == 0;
    const int32_t value = words ? 0 : property_get(property, level, thing) / property->unit;
    char digits[16];
    snprintf(digits, sizeof digits, "%d", value);
    const char *text = words               ? *property_text(property, level)
                       : property->choices ? property->choices[value]
                                           : digits;
    ui_box(ui, box, 6, COLOUR_NIGHT);
    ui_text(ui, (Vec2){words ? box.x + 10 : box_centre(box).x, box_centre(box).y},
            (TextStyle){TEXT_SMALL, text[0] ? COLOUR_TEXT : colour_faded(COLOUR_DIM, 0.6F),
                        words ? ALIGN_LEFT : ALIGN_CENTRE, box.w - (words ? 20.0F : 2.0F)},
            text[0]                 ? text
            : ui->devices->by_touch ? "Tap to type"
                                    : "Click to type");
    if (box_holds(box, ui_pointer(ui)))
        editor->help = property->help;
    if (ui_clicked(ui, box) && !property->choices) {
        editor->typed = *property;
        editor->typed_thing = number;
        text_field_open(&editor->field, text);
        editor->field.box = box;
    }
}

static bool arrow_button(Editor *editor, Ui *ui, Box box, int way, Button button)
{
    const bool used = button_plate(editor, ui, box, button);
    ui_sprite(ui, SPRITE_ARROW, way < 0 ? 2 : 0, box_centre(box), 18,
              colour_faded(COLOUR_TEXT, button.idle ? 0.25F : 1));
    return used;
}

/* What each arrow gains with touch. */
static float arrow_gain(const Ui *ui)
{
    return ui->devices->by_touch ? 14 : 0;
}

static void update_cell(Editor *editor, Ui *ui, Box cell, const Property *property)
{
    Level *level = editor_level(editor);
    Thing *thing = selection_thing(level, editor->tools.selection);
    Box box = {cell.x, cell.y + CAPTION_HEIGHT + 2, cell.w, cell.h - CAPTION_HEIGHT - 2};
    const bool words = property->step == 0;
    ui_text(ui, (Vec2){words ? cell.x + 10 : box_centre(cell).x, cell.y + 8},
            (TextStyle){TEXT_CAPTION, COLOUR_DIM, words ? ALIGN_LEFT : ALIGN_CENTRE, cell.w},
            property->field.name);
    int steps = 0;
    if (!words) {
        const Button button = {.help = property->help};
        const Box left = {box.x, box.y, ARROW_WIDTH + arrow_gain(ui), box.h};
        steps = box_holds(cell, ui_pointer(ui)) ? ui->input.wheel : 0;
        steps -= arrow_button(editor, ui, left, -1, button);
        steps += arrow_button(editor, ui, box_moved(left, (Vec2){box.w - left.w, 0}), 1, button);
        box = (Box){box.x + left.w + 2, box.y, box.w - 2 * left.w - 4, box.h};
        steps += property->choices && ui_clicked(ui, box);
    }
    property_update_value(editor, ui, box, property, thing);
    if (steps == 0 || editor->tools.gesture != GESTURE_NONE)
        return;
    property_step(property, level, thing, steps);
    if (editor_commit(editor))
        audio_play(ui->audio, SOUND_MOVE, 0);
}

static float width_of(const Ui *ui, const Property *property)
{
    return property->step == 0 ? TEXT_WIDTH : CELL_WIDTH + 2 * arrow_gain(ui);
}

static void update_thing_cells(Editor *editor, Ui *ui, Box row, const Thing *thing)
{
    const Properties list = properties_of(editor_level(editor), thing);
    const float width =
        min_of(CELL_WIDTH + 2 * arrow_gain(ui), row.w / (float)list.count - EDITOR_GAP);
    for (size_t i = 0; i < list.count; i++)
        update_cell(editor, ui, row_cut(&row, ALIGN_LEFT, width), &list.items[i]);
}

/* As many as fit, with arrows to the rest. */
static void update_level_cells(Editor *editor, Ui *ui, Box row)
{
    const Properties list = properties_of(editor_level(editor), NULL);
    const Box on = row_cut(&row, ALIGN_RIGHT, ARROW_WIDTH + 8 + arrow_gain(ui));
    const Box back = row_cut(&row, ALIGN_RIGHT, ARROW_WIDTH + 8 + arrow_gain(ui));
    const size_t first = editor->first_property;
    size_t end = first, before = first;
    for (float room = row.w; before > 0 && room >= width_of(ui, &list.items[before - 1]);)
        room -= width_of(ui, &list.items[--before]) + EDITOR_GAP;
    for (; end < list.count && row.w >= width_of(ui, &list.items[end]); end++)
        update_cell(editor, ui, row_cut(&row, ALIGN_LEFT, width_of(ui, &list.items[end])),
                    &list.items[end]);
    const char *help = "Medal times and the values of the rules are further on.";
    if (arrow_button(editor, ui, back, -1, (Button){.help = help, .idle = first == 0}))
        editor->first_property = before;
    if (arrow_button(editor, ui, on, 1, (Button){.help = help, .idle = end == list.count}))
        editor->first_property = end;
}

void properties_update(Editor *editor, Ui *ui, Box row)
{
    const Toolbox *tools = &editor->tools;
    const Level *level = editor_level(editor);
    Box buttons = {row.x, row.y + 12, row.w, row.h - 12};
    selecting_update(editor, ui, &buttons);
    row.w = buttons.w;
    if (selection_is_empty(tools->selection)) {
        update_level_cells(editor, ui, row);
        return;
    }
    const Thing *thing = selection_thing(level, tools->selection);
    if (thing && thing_has(thing->kind, TRAIT_PATH) && !editor->help &&
        tools->gesture == GESTURE_NONE)
        editor->help =
            ui->devices->by_touch
                ? "Drag a point to move it, or a small one to add one."
                : "Drag a point to move it, or a small one to add one. Right-click removes "
                  "a point. Esc lets go.";
    if (thing)
        update_thing_cells(editor, ui, row, thing);
    else
        ui_text(ui, (Vec2){row.x + 4, box_centre(buttons).y},
                (TextStyle){TEXT_SMALL, COLOUR_DIM, ALIGN_LEFT, row.w},
                ui->devices->by_touch
                    ? "Drag the selection. Tap outside it to let go."
                    : "Drag the selection, or move it with the arrow keys. Esc lets go.");
}
