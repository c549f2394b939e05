/* The picture of a screen's widgets. It is put together while they read the input, and is drawn
 * later, or not at all if nothing has changed. */
#include "ui/ui.h"

void ui_box(Ui *ui, Box box, float radius, Colour colour)
{
    LIST_PUSH(ui->menu->marks, (Mark){MARK_BOX, box, colour, .radius = radius});
}

void ui_border(Ui *ui, Box box, float radius, float thickness, Colour colour)
{
    LIST_PUSH(ui->menu->marks,
              (Mark){MARK_BORDER, box, colour, .radius = radius, .thickness = thickness});
}

void ui_sprite(Ui *ui, Sprite sprite, int frame, Vec2 centre, float width, Colour colour)
{
    LIST_PUSH(
        ui->menu->marks,
        (Mark){
            MARK_SPRITE, {centre.x, centre.y, width, 0}, colour, .sprite = sprite, .frame = frame});
}

void ui_text(Ui *ui, Vec2 at, TextStyle style, const char *text)
{
    LIST_PUSH(ui->menu->marks,
              (Mark){MARK_TEXT, {at.x, at.y, 0, 0}, .style = style, .text = ui->menu->words.count});
    buffer_append(&ui->menu->words, text, strlen(text) + 1);
}

void ui_draw_widgets(const View *view, const Menu *menu)
{
    for (size_t i = 0; i < menu->marks.count; i++) {
        const Mark *mark = &menu->marks.items[i];
        const Vec2 at = {mark->box.x, mark->box.y};
        if (mark->kind == MARK_BOX)
            draw_rounded(view, mark->box, mark->radius, mark->colour);
        else if (mark->kind == MARK_BORDER)
            draw_border(view, mark->box, mark->radius, mark->thickness, mark->colour);
        else if (mark->kind == MARK_SPRITE)
            sprite_draw_sized(view, mark->sprite, mark->frame, at, mark->box.w, mark->colour);
        else
            text_draw(view, at, mark->style, &menu->words.items[mark->text]);
    }
}

void menu_free(Menu *menu)
{
    free(menu->targets.items);
    free(menu->marks.items);
    free(menu->words.items);
}
