#include "screens/naming.h"

#include "ui/field.h"

enum { COLUMNS = 10, ROWS = 4, KEY_WIDTH = 56, FIELD_TOP = 88, KEYS_TOP = FIELD_TOP + UI_ROW + 20 };
enum { DONE_KEY = ROWS * COLUMNS + 4 }; /* it has the focus while typing, as Enter does the same */
static const char KEYS[2][COLUMNS * ROWS + 1] = {"1234567890abcdefghijklmnopqrstuvwxyz-'.!",
                                                 "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ&,:?"};

typedef struct {
    Screen screen;
    Screen *asker;
    Naming naming;
    TextField field;
    bool capitals;
    Box panel;
} Namer;

static void finish(Namer *namer)
{
    Buffer *text = &namer->field.text;
    while (text->count > 0 && text->items[text->count - 1] == ' ')
        text->items[--text->count] = '\0';
    namer->screen.closed = true;
    namer->naming.done(namer->asker, text->items + strspn(text->items, " "));
}

/* Hands the field a press as if the keyboard had made it. */
static void press(Namer *namer, Ui *ui, char character, SDL_Keycode key)
{
    ui->input = NO_INPUT;
    ui->input.typed[0] = character;
    ui->input.key = key;
    text_field_read(&namer->field, ui);
    namer->capitals = namer->field.text.count == 0;
}

static Box key_box(Box row, int column, int span)
{
    return (Box){row.x + (float)(column * (KEY_WIDTH + UI_GAP)), row.y,
                 (float)(span * (KEY_WIDTH + UI_GAP) - UI_GAP), row.h};
}

static void update_keys(Namer *namer, Ui *ui, Box row)
{
    for (int key = 0; key < ROWS * COLUMNS; key++) {
        const char label[] = {KEYS[namer->capitals][key], '\0'};
        if (ui_button(ui, key_box(row, key % COLUMNS, 1), label))
            press(namer, ui, label[0], 0);
        if (key % COLUMNS == COLUMNS - 1)
            ui_next_row(&row);
    }
    namer->capitals ^= ui_button(ui, key_box(row, 0, 2), "Shift");
    if (ui_button(ui, key_box(row, 2, 2), "Space"))
        press(namer, ui, ' ', 0);
    if (ui_button(ui, key_box(row, 4, 2), "Erase"))
        press(namer, ui, '\0', SDLK_BACKSPACE);
    namer->screen.closed |= ui_button(ui, key_box(row, 6, 2), "Cancel");
    if (ui_button(ui, key_box(row, 8, 2), "Done"))
        finish(namer);
}

static bool update(Screen *screen, Ui *ui)
{
    Namer *namer = (Namer *)screen;
    const Box row =
        ui_panel(ui,
                 (PanelContents){.centre = {PAGE_WIDTH / 2.0F, PAGE_HEIGHT / 2.0F},
                                 .width = COLUMNS * (KEY_WIDTH + UI_GAP) - UI_GAP + 2 * UI_PADDING,
                                 .above = KEYS_TOP,
                                 .below = UI_PADDING,
                                 .rows = ROWS + 1},
                 &namer->panel);
    namer->field.box = (Box){row.x, namer->panel.y + FIELD_TOP, row.w, UI_ROW};
    /* The keyboard types into the field, even with the keys that usually work a menu. */
    const UiInput *input = &ui->devices->input;
    const bool typed = !ui->covered && (input->key != 0 || input->typed[0]);
    if (typed) {
        ui->input = *input;
        screen->menu.focus = DONE_KEY;
    }
    const Typing typing = typed ? text_field_read(&namer->field, ui) : TYPING_GOES_ON;
    if (!typed)
        text_field_follow(&namer->field, ui);
    screen->closed = typing == TYPING_CANCELLED || ui->input.nav == NAV_BACK;
    update_keys(namer, ui, row);
    if (typing == TYPING_DONE)
        finish(namer);
    return false;
}

static void draw(const Screen *screen, const View *view)
{
    const Namer *namer = (const Namer *)screen;
    ui_draw_dialog(view, &screen->menu, namer->panel, namer->naming.heading);
    text_field_draw(&namer->field, view);
}

static void close_namer(Screen *screen)
{
    text_field_close(&((Namer *)screen)->field);
}

void naming_open(Screen *asker, Naming naming)
{
    static const ScreenType NAMING = {"naming", update, draw, close_namer, .is_overlay = true};
    Namer *namer = stack_push(asker->stack, NULL, &NAMING, sizeof *namer);
    namer->screen.grabs_keys = true;
    namer->screen.menu.focus = DONE_KEY;
    namer->asker = asker;
    namer->naming = naming;
    namer->capitals = true;
    text_field_open(&namer->field, naming.text);
}
