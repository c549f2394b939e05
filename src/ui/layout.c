/* Where rows and panels go, and the backgrounds of pages and panels. */
#include "ui/ui.h"

enum { PANEL_SHADOW = 6 };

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

float ui_point(const Ui *ui)
{
    return ui->devices->pixels_per_point / ui->view.scale;
}

Box ui_list_row(const Ui *ui, RowList *list)
{
    const Box area = list->area;
    const int index = list->next++;
    const bool split = ui->devices->by_touch &&
                       (area.h + UI_GAP) / (float)list->count < THUMB_POINTS * ui_point(ui);
    const int rows = split ? (list->count + 1) / 2 : list->count, row = split ? index / 2 : index;
    const float pitch = (area.h + UI_GAP) / (float)rows;
    const float gap = pitch < UI_ROW + UI_GAP ? UI_GAP / 2 : UI_GAP;
    const Box box = {area.x, area.y + pitch * (float)row, area.w, pitch - gap};
    return split ? ui_half(box, index % 2) : box;
}

void ui_enlarge(Ui *ui, Box box)
{
    View *view = &ui->view;
    const Box window = view_window(view);
    const float zoom =
        min_of(min_of(window.w / box.w, window.h / box.h), THUMB_POINTS * ui_point(ui) / UI_ROW);
    if (!ui->devices->by_touch || zoom <= 1)
        return;
    const Box grown = box_clamp(box_around(box_centre(box), box.w * zoom, box.h * zoom), window);
    const Vec2 centre = view_to_pixels(view, box_centre(grown));
    view->scale *= zoom;
    view->origin = vec2_sub(centre, vec2_scale(box_centre(box), view->scale));
}

Box ui_panel(Ui *ui, PanelContents contents, Box *panel)
{
    ui->hides_prompts = contents.repeats_buttons && ui->devices->by_touch;
    if (ui->hides_prompts)
        contents.below = UI_PADDING;
    const float rows = (float)contents.rows * (UI_ROW + UI_GAP) - UI_GAP;
    *panel = box_around(contents.centre, contents.width, contents.above + rows + contents.below);
    ui_enlarge(ui, box_inflate(*panel, PANEL_SHADOW));
    return (Box){panel->x + UI_PADDING, panel->y + contents.above, panel->w - 2 * UI_PADDING,
                 UI_ROW};
}

void ui_draw_page(const View *view, const Menu *menu, const char *heading)
{
    const Box window = box_inflate(view_window(view), 1);
    draw_box(view, window, COLOUR_PANEL);
    draw_box(view, (Box){window.x, UI_FOOTER_Y - 30, window.w, 63}, COLOUR_NIGHT);
    draw_rounded(view, (Box){UI_MARGIN, 30, 6, 34}, 3, COLOUR_PLAYER);
    text_draw(view, (Vec2){UI_MARGIN + 20, 47}, STYLE(HEADING, TEXT, LEFT), heading);
    if (menu->by_touch && window.h > window.w)
        text_draw(view, (Vec2){PAGE_WIDTH / 2.0F, PAGE_HEIGHT + 120},
                  (TextStyle){TEXT_HEADING + 8, COLOUR_DIM, ALIGN_CENTRE, 0},
                  "Turn the screen sideways for a larger picture.");
    ui_draw_widgets(view, menu);
}

void ui_draw_panel(const View *view, const Menu *menu, Box panel)
{
    draw_rounded(view, box_inflate(panel, PANEL_SHADOW), 2 * UI_RADIUS + PANEL_SHADOW,
                 colour_faded(COLOUR_NIGHT, 0.7F));
    draw_rounded(view, panel, 2 * UI_RADIUS, COLOUR_PANEL);
    draw_border(view, panel, 2 * UI_RADIUS, 2, colour_mix(COLOUR_PANEL, COLOUR_DIM, 110));
    ui_draw_widgets(view, menu);
}

void ui_draw_dialog(const View *view, const Menu *menu, Box panel, const char *heading)
{
    draw_box(view, view_window(view), colour_faded(COLOUR_NIGHT, 0.55F));
    ui_draw_panel(view, menu, panel);
    text_draw(view, (Vec2){box_centre(panel).x, panel.y + 48},
              (TextStyle){TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, panel.w - 2 * UI_PADDING},
              heading);
}
