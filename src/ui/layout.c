/* Where rows and panels go, and the backgrounds of pages and panels. */
#include "ui/ui.h"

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

Box ui_fit_panel(PanelContents contents, Box *panel)
{
    const float rows = (float)contents.rows * (UI_ROW + UI_GAP) - UI_GAP;
    *panel = box_around(contents.centre, contents.width, contents.above + rows + contents.below);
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
    ui_draw_widgets(view, menu);
}

void ui_draw_panel(const View *view, const Menu *menu, Box panel)
{
    draw_rounded(view, box_inflate(panel, 6), 2 * UI_RADIUS + 6, colour_faded(COLOUR_NIGHT, 0.7F));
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
