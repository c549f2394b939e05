#include "ui/field.h"

#include "platform/clipboard.h"
#include "ui/shortcut.h"

enum { MAX_BYTES = 200, PADDING = 10, CARET_WIDTH = 2, CARET_HEIGHT = 22 };
static const TextStyle TYPED = {TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT, 0};

void text_field_open(TextField *field, const char *text)
{
    *field = (TextField){.caret = strlen(text), .open = true};
    buffer_append(&field->text, text, field->caret);
    SDL_StartTextInput();
}

void text_field_close(TextField *field)
{
    free(field->text.items);
    *field = (TextField){0};
    SDL_StopTextInput();
}

static size_t selection_start(const TextField *field)
{
    return SDL_min(field->caret, field->anchor);
}

static size_t selection_end(const TextField *field)
{
    return SDL_max(field->caret, field->anchor);
}

/* The start of the character before a byte, for -1, or after it, for 1. */
static size_t beside(const char *text, size_t at, int way)
{
    while (way < 0 ? at > 0 : text[at] != '\0') {
        at = way < 0 ? at - 1 : at + 1;
        if ((text[at] & 0xc0) != 0x80)
            break;
    }
    return at;
}

/* The same for the start of a word. */
static size_t word_beside(const char *text, size_t at, int way)
{
    do
        at = beside(text, at, way);
    while (at > 0 && text[at] && (text[at - 1] != ' ' || text[at] == ' '));
    return at;
}

/* Puts as much of a line as fits in place of the selection. */
static void replace(TextField *field, const char *typed)
{
    const size_t from = selection_start(field), to = selection_end(field);
    const size_t kept = field->text.count - (to - from);
    char line[MAX_BYTES + 1];
    SDL_utf8strlcpy(line, typed, sizeof line - SDL_min(kept, MAX_BYTES));
    line[strcspn(line, "\r\n")] = '\0';
    string_make_printable(line);

    Buffer text = {0};
    buffer_printf(&text, "%.*s%s%s", (int)from, field->text.items, line, field->text.items + to);
    free(field->text.items);
    field->text = text;
    field->caret = field->anchor = from + strlen(line);
    field->first = SDL_min(field->first, from);
}

static void read_key(TextField *field, const UiInput *input)
{
    const SDL_Keycode key = input->key;
    const bool selected = field->caret != field->anchor;
    const int way = key == SDLK_LEFT || key == SDLK_BACKSPACE ? -1 : 1;
    const size_t next =
        (input->control ? word_beside : beside)(field->text.items, field->caret, way);
    if (key == SDLK_BACKSPACE || key == SDLK_DELETE) {
        field->caret = selected ? field->caret : next;
        replace(field, "");
    } else if (key == SDLK_HOME || key == SDLK_END) {
        field->caret = key == SDLK_HOME ? 0 : field->text.count;
    } else if (key != SDLK_LEFT && key != SDLK_RIGHT) {
        return;
    } else if (selected && !input->shift) {
        field->caret = way < 0 ? selection_start(field) : selection_end(field);
    } else {
        field->caret = next;
    }
    if (!input->shift)
        field->anchor = field->caret;
}

static bool copy_selection(const TextField *field)
{
    const size_t from = selection_start(field), size = selection_end(field) - from;
    char *text = string_format("%.*s", (int)size, field->text.items + from);
    const bool copied = size > 0 && clipboard_copy(text, &(Error){0});
    free(text);
    return copied;
}

static void edit(TextField *field, const Ui *ui)
{
    if (shortcut_pressed(ui, CONTROL(SDLK_v))) {
        char *pasted = clipboard_paste();
        if (pasted[0])
            replace(field, pasted);
        free(pasted);
    } else if (shortcut_pressed(ui, CONTROL(SDLK_c))) {
        copy_selection(field);
    } else if (shortcut_pressed(ui, CONTROL(SDLK_x))) {
        if (copy_selection(field))
            replace(field, "");
    } else if (shortcut_pressed(ui, CONTROL(SDLK_a))) {
        field->anchor = 0;
        field->caret = field->text.count;
    } else if (ui->input.typed[0]) {
        replace(field, ui->input.typed);
    } else {
        read_key(field, &ui->input);
    }
}

static Box inside_of(const TextField *field)
{
    const Box box = field->box;
    return (Box){box.x + PADDING, box.y, box.w - 2 * PADDING + CARET_WIDTH, box.h};
}

/* The line as it is shown, with the part of it that is marked: the selection or the composition. */
typedef struct {
    char *text; /* the caller frees it */
    size_t from, to, caret;
} Shown;

static Shown shown_of(const TextField *field)
{
    const size_t from = selection_start(field), to = selection_end(field);
    if (!field->composition[0])
        return (Shown){string_format("%s", field->text.items), from, to, field->caret};
    const size_t end = from + strlen(field->composition);
    return (Shown){string_format("%.*s%s%s", (int)from, field->text.items, field->composition,
                                 field->text.items + to),
                   from, end, end};
}

/* Where a caret before this byte of the line is, in the view's units. */
static float x_of(const TextField *field, const View *view, const char *line, size_t at)
{
    const size_t first = field->first;
    return inside_of(field).x + text_caret_x(view, TYPED, line + first, SDL_max(at, first) - first);
}

/* Left of the box it gives the character that is out of sight, so that a drag scrolls. */
static size_t byte_nearest(const TextField *field, const View *view, float x)
{
    const char *text = field->text.items;
    size_t best = field->first;
    if (x < field->box.x)
        return beside(text, best, -1);
    float least = abs_of(inside_of(field).x - x);
    for (size_t at = best; text[at];) {
        at = beside(text, at, 1);
        const float distance = abs_of(x_of(field, view, text, at) - x);
        if (distance <= least) {
            least = distance;
            best = at;
        }
    }
    return best;
}

static void scroll_to_caret(TextField *field, const View *view)
{
    const Shown shown = shown_of(field);
    const Box inside = inside_of(field);
    if (field->first >= shown.caret)
        field->first = beside(shown.text, shown.caret, -1);
    while (field->first < shown.caret &&
           x_of(field, view, shown.text, shown.caret) > inside.x + inside.w - CARET_WIDTH)
        field->first = beside(shown.text, field->first, 1);
    free(shown.text);
}

/* An input method puts its list of candidates beside this box. */
static void tell_input_method(TextField *field, const Ui *ui)
{
    const float shrink = 1 / ui->devices->pixels_per_point;
    const View points = {.origin = vec2_scale(ui->view.origin, shrink),
                         .scale = ui->view.scale * shrink};
    const SDL_Rect rect = view_rect(&points, field->box);
    if (!SDL_RectEquals(&rect, &field->points))
        SDL_SetTextInputRect(&rect);
    field->points = rect;
}

void text_field_follow(TextField *field, Ui *ui)
{
    /* What follows the selection's start changes with a composition, so `first` must not be there.
     */
    if (field->composition[0] || ui->devices->composition[0])
        field->first = SDL_min(field->first, selection_start(field));
    SDL_strlcpy(field->composition, ui->devices->composition, sizeof field->composition);
    const bool grabbed = ui_grabbed(ui, field->box) && !field->composition[0];
    if (grabbed || (field->dragging && (ui->input.pointer_moved || ui->devices->buttons)))
        field->caret = byte_nearest(field, &ui->view, ui_pointer(ui).x);
    if (grabbed && !ui->input.shift)
        field->anchor = field->caret;
    field->dragging =
        (field->dragging || grabbed) && ui->devices->buttons && !field->composition[0];
    scroll_to_caret(field, &ui->view);
    tell_input_method(field, ui);
}

Typing text_field_read(TextField *field, Ui *ui)
{
    const UiInput input = ui->input;
    if ((input.clicked && !box_holds(field->box, ui_pointer(ui))) ||
        shortcut_pressed(ui, CONTROL(SDLK_s)))
        return TYPING_DONE;
    /* While an input method is composing, the keys are its own. */
    const bool composing = ui->devices->composition[0];
    if (!composing)
        edit(field, ui);
    text_field_follow(field, ui);
    ui_consume(ui, true);
    if (!composing && input.nav == NAV_BACK)
        return TYPING_CANCELLED;
    const bool done = !composing && (input.key == SDLK_RETURN || input.key == SDLK_TAB);
    return done ? TYPING_DONE : TYPING_GOES_ON;
}

void text_field_draw(const TextField *field, const View *view)
{
    draw_rounded(view, field->box, 6, COLOUR_NIGHT);
    draw_border(view, field->box, 6, 2, COLOUR_PLAYER);

    const Box inside = inside_of(field);
    const Shown shown = shown_of(field);
    const float y = box_centre(inside).y, top = y - CARET_HEIGHT / 2.0F;
    const float from = x_of(field, view, shown.text, shown.from);
    const float width = x_of(field, view, shown.text, shown.to) - from;
    TextStyle style = TYPED;
    style.max_width = inside.w + 3 * style.size; /* so that an ellipsis is out of sight */
    view_clip(view, &inside);
    if (field->composition[0])
        draw_box(view, (Box){from, top + CARET_HEIGHT, width, 2}, COLOUR_TEXT);
    else
        draw_box(view, (Box){from, top, width, CARET_HEIGHT}, colour_faded(COLOUR_PLAYER, 0.35F));
    text_draw(view, (Vec2){inside.x, y}, style, shown.text + field->first);
    draw_box(view,
             (Box){x_of(field, view, shown.text, shown.caret), top, CARET_WIDTH, CARET_HEIGHT},
             COLOUR_PLAYER);
    view_clip(view, NULL);
    free(shown.text);
}
