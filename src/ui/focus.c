/* Which widget has the focus. */
#include "ui/ui.h"

#include <float.h>

static const float SLIDE_SECONDS = 0.14F, SLIDE_UNITS = 14;

Vec2 ui_pointer(const Ui *ui)
{
    return view_from_pixels(&ui->view, ui->devices->pointer);
}

static bool pressed_in(const Ui *ui, Box box, bool drags)
{
    const View *view = &ui->view;
    const Box pixels =
        box_around(view_to_pixels(view, box_centre(box)), box.w * view->scale, box.h * view->scale);
    LIST_PUSH(ui->menu->targets, (Target){pixels, drags});
    return ui->input.clicked == SDL_BUTTON_LEFT && box_holds(box, ui_pointer(ui));
}

bool ui_clicked(const Ui *ui, Box box)
{
    return pressed_in(ui, box, false);
}

bool ui_grabbed(const Ui *ui, Box box)
{
    return pressed_in(ui, box, true);
}

bool ui_consume(Ui *ui, bool used)
{
    if (used)
        ui->input = NO_INPUT;
    return used;
}

/* The nearest widget that way, best if it is in line; past the last, the first again. */
static int neighbour(const Menu *menu, Nav nav)
{
    static const Vec2 WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Vec2 way = WAYS[nav], side = {abs_of(way.y), abs_of(way.x)};
    const Box from = menu->items[menu->focus].box;
    int best = menu->focus;
    float min = FLT_MAX;
    for (int i = 0; i < menu->count; i++) {
        const Box to = menu->items[i].box, shared = box_intersection(from, to);
        const Vec2 apart = vec2_sub(box_centre(to), box_centre(from));
        const float ahead = vec2_dot(apart, way), aside = abs_of(vec2_dot(apart, side));
        const bool in_line = vec2_dot((Vec2){shared.w, shared.h}, side) > 0;
        const bool abreast = (way.x != 0 ? shared.w : shared.h) > 0;
        const float cost = ahead + (in_line ? aside / 8 : 2 * aside + PAGE_WIDTH) +
                           (ahead < 0 ? 8.0F * PAGE_WIDTH : 0);
        if (!abreast && cost < min) {
            min = cost;
            best = i;
        }
    }
    return best;
}

void ui_begin(Ui *ui)
{
    Menu *menu = ui->menu;
    const float unseen = max_of(1 - menu->age / SLIDE_SECONDS, 0);
    ui->view.origin.y += roundf(SLIDE_UNITS * unseen * unseen * ui->view.scale);
    ui->prompt_at = (Vec2){UI_MARGIN, UI_FOOTER_Y};
    ui->prompt_height = UI_ROW;
    menu->by_touch = ui->devices->by_touch;
    menu->dragging &= ui->devices->buttons != 0;

    const Nav nav = ui->input.nav;
    if (menu->count > 0 && menu->focus >= menu->count)
        menu->focus = menu->count - 1;
    int focus = menu->focus;
    if (menu->focus_is_held)
        menu->count = 0;
    if (menu->count > 0 && nav < NAV_ACCEPT && !(nav < NAV_UP && menu->items[focus].adjustable)) {
        focus = neighbour(menu, nav);
        ui_consume(ui, true);
    }
    const bool pointing = (ui->input.pointer_moved && !menu->dragging) || ui->input.clicked;
    for (int i = 0; pointing && i < menu->count; i++)
        if (box_holds(menu->items[i].box, view_from_pixels(&menu->view, ui->devices->pointer)))
            focus = i;
    if (focus != menu->focus) {
        menu->focus = focus;
        menu->focus_age = 0;
        audio_play(ui->audio, SOUND_MOVE, 0);
    }
    menu->count = 0;
    menu->marks.count = menu->words.count = menu->targets.count = 0;
}

Item ui_item(Ui *ui, Box box)
{
    Menu *menu = ui->menu;
    if (menu->count == UI_MAX_ITEMS)
        return (Item){0};
    menu->view = ui->view;
    menu->items[menu->count].box = box;
    menu->items[menu->count].adjustable = false;
    const bool focused = menu->count++ == menu->focus && !ui->covered;
    const bool chosen =
        ui_consume(ui, (ui_clicked(ui, box) || ui->input.nav == NAV_ACCEPT) && focused);
    if (chosen)
        audio_play(ui->audio, SOUND_ACCEPT, 0);
    return (Item){focused, chosen};
}
