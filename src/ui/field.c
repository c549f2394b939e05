#include "ui/field.h"

#include "platform/clipboard.h"

enum { MAX_BYTES = 200, PADDING = 10 };
static const TextStyle TYPED = {TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT, 0};

void text_field_open(TextField *field, const char *text)
{
    *field = (TextField){.caret = strlen(text), .open = true, .whole = true};
    buffer_append(&field->text, text, field->caret);
    SDL_StartTextInput();
}

void text_field_close(TextField *field)
{
    free(field->text.items);
    *field = (TextField){0};
    SDL_StopTextInput();
}

/* The start of the character before the caret, for -1, or after it, for 1. */
static size_t beside_caret(const TextField *field, int way)
{
    size_t at = field->caret;
    while (way < 0 ? at > 0 : at < field->text.count) {
        at = way < 0 ? at - 1 : at + 1;
        if ((field->text.items[at] & 0xc0) != 0x80)
            break;
    }
    return at;
}

/* Puts as much of a line as fits in place of some bytes, or of the selection. */
static void replace(TextField *field, size_t from, size_t to, const char *typed)
{
    from = field->whole ? 0 : from;
    to = field->whole ? field->text.count : to;
    const size_t kept = field->text.count - (to - from);
    char line[MAX_BYTES + 1];
    SDL_utf8strlcpy(line, typed, sizeof line - SDL_min(kept, MAX_BYTES));
    line[strcspn(line, "\r\n")] = '\0';
    string_make_printable(line);

    Buffer text = {0};
    buffer_printf(&text, "%.*s%s%s", (int)from, field->text.items, line, field->text.items + to);
    free(field->text.items);
    *field = (TextField){text, from + strlen(line), .open = true, .box = field->box};
}

static void read_key(TextField *field, SDL_Keycode key)
{
    if (key == SDLK_BACKSPACE)
        replace(field, beside_caret(field, -1), field->caret, "");
    else if (key == SDLK_DELETE)
        replace(field, field->caret, beside_caret(field, 1), "");
    else if (key == SDLK_HOME || (key == SDLK_LEFT && field->whole))
        field->caret = 0;
    else if (key == SDLK_END)
        field->caret = field->text.count;
    else if (key == SDLK_LEFT || key == SDLK_RIGHT)
        field->caret = beside_caret(field, key == SDLK_LEFT ? -1 : 1);
    else
        return;
    field->whole = false;
}

Typing text_field_read(TextField *field, Ui *ui)
{
    const UiInput input = ui->input;
    /* AltGr is Ctrl and Alt together on some systems, and types a character. */
    const SDL_Keycode shortcut = input.control && !input.alt ? input.key : 0;
    if ((input.clicked && !ui_clicked(ui, field->box)) || shortcut == SDLK_s)
        return TYPING_DONE;
    ui_consume(ui, true);
    field->whole &= !input.clicked;
    if (shortcut == SDLK_v) {
        char *pasted = clipboard_paste();
        replace(field, field->caret, field->caret, pasted);
        free(pasted);
    } else if (shortcut == SDLK_a) {
        field->whole = true;
        field->caret = field->text.count;
    } else if (input.typed[0]) {
        replace(field, field->caret, field->caret, input.typed);
    } else {
        read_key(field, input.key);
    }
    if (input.nav == NAV_BACK)
        return TYPING_CANCELLED;
    const bool done = input.key == SDLK_RETURN || input.key == SDLK_TAB;
    return done ? TYPING_DONE : TYPING_GOES_ON;
}

void text_field_draw(const TextField *field, const View *view)
{
    const Box box = field->box;
    draw_rounded(view, box, 6, COLOUR_NIGHT);
    draw_border(view, box, 6, 2, COLOUR_PLAYER);

    /* The text is drawn in two parts that meet at the caret, and scrolls to keep that in view. */
    const Box inside = {box.x + PADDING, box.y, box.w - 2 * PADDING + 2, box.h};
    size_t first = field->caret > MAX_BYTES / 2 ? field->caret - MAX_BYTES / 2 : 0;
    while ((field->text.items[first] & 0xc0) == 0x80)
        first++;
    char *before = string_format("%.*s", (int)(field->caret - first), field->text.items + first);
    const float width = text_width(view, TYPED, before);
    const Vec2 caret = {inside.x + min_of(width, inside.w - 2), box_centre(box).y};
    view_clip(view, &inside);
    if (field->whole)
        draw_box(view, (Box){inside.x, caret.y - 11, caret.x - inside.x, 22},
                 colour_faded(COLOUR_PLAYER, 0.35F));
    text_draw(view, (Vec2){caret.x - width, caret.y}, TYPED, before);
    text_draw(view, caret, TYPED, field->text.items + field->caret);
    draw_box(view, (Box){caret.x, caret.y - 11, 2, 22}, COLOUR_PLAYER);
    view_clip(view, NULL);
    free(before);
}
