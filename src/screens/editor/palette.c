/* The tools, and pages of everything that can be put in a level. */
#include "render/art.h"
#include "screens/editor/editor.h"

enum { COLUMNS = 3, CELL_WIDTH = 70, CELL_HEIGHT = 66, SPACING = 3, ICON = 34, GROUP_GAP = 15 };
enum { TAB_HEIGHT = 46, TAB_GAP = 8, WIDTH = COLUMNS * (CELL_WIDTH + SPACING) - SPACING };
enum { BRUSH_TOP = TAB_HEIGHT + TAB_GAP };
enum { TOOL_TOP = BRUSH_TOP + PAGE_BRUSHES / COLUMNS * (CELL_HEIGHT + SPACING) + GROUP_GAP };

static const Button PAGES[PALETTE_PAGES] = {
    {"Basics", .help = "Walls, pits, coins and hazards. A thing's key works from any page."},
    {"Doors", .help = "Keys and their doors, flip walls and glass. Page Down turns the page."},
    {"Floors", .help = "Floors that flip, crumble, carry or throw, and portals."},
};

static const Button TOOLS[] = {
    [TOOL_BRUSH] = {"Brush", {.key = SDLK_b}, .help = "Paint and erase freely."},
    [TOOL_LINE] = {"Line", {.key = SDLK_l}, .help = "Paint and erase in straight lines."},
    [TOOL_BOX] = {"Box",
                  {.key = SDLK_r},
                  .help = "Paint and erase in rectangles. One of coins is hollow."},
    [TOOL_SELECT] = {"Select",
                     {.key = SDLK_s},
                     .help = "Click a thing to change it, or drag round an area. Then drag it, or "
                             "use the arrow keys."},
    [TOOL_ERASE] = {"Erase",
                    {.key = SDLK_x},
                    .help = "Drag to erase. The right button always does."},
    [TOOL_ZOOM] = {"Zoom",
                   {.key = SDLK_z},
                   .help = "The wheel zooms too. Drag with the middle button, or use the arrow "
                           "keys, to look round."},
    [TOOL_MIRROR] = {"Mirror",
                     {.key = SDLK_y},
                     .help = "Repeats each stroke across, down, or both."},
    [TOOL_GRID] = {"Fine", {.key = SDLK_f}, .help = "Places things by half tiles."},
};

static Box cell_at(Vec2 corner, size_t index)
{
    const size_t column = index % COLUMNS, row = index / COLUMNS;
    return (Box){corner.x + (float)(column * (CELL_WIDTH + SPACING)),
                 corner.y + (float)(row * (CELL_HEIGHT + SPACING)), CELL_WIDTH, CELL_HEIGHT};
}

static Box icon_in(Box cell)
{
    return box_around((Vec2){box_centre(cell).x + 2, cell.y + 26}, ICON, ICON);
}

static bool update_cell(Editor *editor, Ui *ui, Box cell, Button button, bool lit)
{
    button.lit = lit;
    const bool used = button_plate(editor, ui, cell, button);
    TextStyle label = STYLE(CAPTION, TEXT, CENTRE);
    label.size *= min_of((cell.w - 5) / text_width(&ui->view, label, button.label), 1);
    ui_text(ui, (Vec2){box_centre(cell).x, cell.y + cell.h - 12}, label, button.label);
    shortcut_label(ui, (Vec2){cell.x + 11, cell.y + 12},
                   (TextStyle){TEXT_CAPTION, lit ? COLOUR_PLAYER : COLOUR_DIM, ALIGN_CENTRE, 0},
                   button.shortcut);
    if (used)
        audio_play(ui->audio, SOUND_MOVE, 0);
    return used;
}

static bool is_in_use(const Editor *editor, Tool tool)
{
    const Toolbox *tools = &editor->tools;
    switch (tool) {
    case TOOL_SELECT: return tools->selecting;
    case TOOL_ERASE: return !tools->selecting && tools->pen.erases;
    case TOOL_ZOOM: return editor->board.zoom > 1;
    case TOOL_MIRROR: return tools->pen.mirror;
    case TOOL_GRID: return tools->pen.grid != TILE_SIZE;
    default: return !tools->selecting && tools->pen.shape == (Shape)tool;
    }
}

/* In to at least the game's own size, at the pointer if that is on the board; or out again. */
static void zoom(Board *board, const Ui *ui)
{
    board->zoom = board->zoom > 1 ? 1 : max_of(2, ui->view.scale / board->camera.view.scale);
    if (board->pointed_at)
        board->camera.centre = board->cursor;
}

static void use(Editor *editor, const Ui *ui, Tool tool)
{
    Toolbox *tools = &editor->tools;
    if (tool == TOOL_ZOOM)
        zoom(&editor->board, ui);
    else if (tool == TOOL_MIRROR)
        tools->pen.mirror = (tools->pen.mirror + 1) % MIRROR_COUNT;
    else if (tool == TOOL_GRID)
        tools->pen.grid = tools->pen.grid == TILE_SIZE ? TILE_SIZE / 2 : TILE_SIZE;
    else if (tool == TOOL_ERASE)
        tools->pen.erases = !is_in_use(editor, tool);
    else if (tool != TOOL_SELECT)
        tools->pen.shape = (Shape)tool;
    if (tool <= TOOL_ERASE)
        tools->selecting = tool == TOOL_SELECT;
}

static int page_of(const Brush *brush)
{
    return THING_ART[brush->kind]->order / 1000;
}

Brushes palette_page(int page)
{
    const Brushes all = art_brushes();
    Brushes list = {0};
    for (size_t i = 0; i < all.count; i++)
        if (page_of(&all.items[i]) == page)
            list.items[list.count++] = all.items[i];
    return list;
}

static Shortcut shortcut_of(const Brush *brush)
{
    return (Shortcut){.key = SDL_tolower(brush->key[0])};
}

static bool is_held(const Toolbox *tools, const Brush *brush)
{
    return !tools->selecting && !tools->pen.erases && tools->pen.kind == brush->kind &&
           tools->pen.lock == brush->lock;
}

static void pick_up(Toolbox *tools, const Brush *brush)
{
    tools->pen.kind = brush->kind;
    tools->pen.lock = brush->lock;
    tools->pen.erases = tools->selecting = false;
    tools->selection = (Selection){0};
    tools->page = page_of(brush);
}

/* A key works from any page, and goes round the brushes that share it. */
static void read_brush_keys(Toolbox *tools, Ui *ui)
{
    const Brushes all = art_brushes();
    size_t first = 0;
    for (size_t i = 0; i < all.count; i++)
        if (is_held(tools, &all.items[i]) && shortcut_pressed(ui, shortcut_of(&all.items[i])))
            first = i + 1;
    for (size_t i = 0; i < all.count; i++) {
        const Brush *brush = &all.items[(first + i) % all.count];
        if (ui_shortcut(ui, shortcut_of(brush))) {
            pick_up(tools, brush);
            audio_play(ui->audio, SOUND_MOVE, 0);
        }
    }
}

static void update_tabs(Editor *editor, Ui *ui, Vec2 corner)
{
    Toolbox *tools = &editor->tools;
    const UiInput *input = &ui->input;
    const int old = tools->page;
    int turn = (input->key == SDLK_PAGEDOWN) - (input->key == SDLK_PAGEUP);
    turn += editor->pad_points && input->code == SDL_CONTROLLER_BUTTON_Y;
    if (box_holds((Box){corner.x, corner.y, WIDTH, TOOL_TOP}, ui_pointer(ui)))
        turn -= SDL_clamp(input->wheel, -1, 1);
    tools->page = (old + turn + PALETTE_PAGES) % PALETTE_PAGES;
    for (int page = 0; page < PALETTE_PAGES; page++) {
        Box tab = cell_at(corner, (size_t)page);
        tab.h = TAB_HEIGHT;
        if (ui_consume(ui, ui_clicked(ui, tab)))
            tools->page = page;
        const bool open = page == tools->page, hovered = box_holds(tab, ui_pointer(ui));
        if (hovered)
            editor->help = PAGES[page].help;
        ui_text(ui, box_centre(tab),
                (TextStyle){TEXT_SMALL,
                            open      ? COLOUR_PLAYER
                            : hovered ? COLOUR_TEXT
                                      : COLOUR_DIM,
                            ALIGN_CENTRE, tab.w},
                PAGES[page].label);
        ui_box(ui, (Box){tab.x, tab.y + tab.h - 4, tab.w, 4}, 2,
               open ? COLOUR_PLAYER : COLOUR_RAISED);
    }
    if (tools->page != old)
        audio_play(ui->audio, SOUND_MOVE, 0);
}

static Vec2 below(Vec2 corner, float by)
{
    return (Vec2){corner.x, corner.y + by};
}

void palette_update(Editor *editor, Ui *ui, Vec2 corner)
{
    Toolbox *tools = &editor->tools;
    read_brush_keys(tools, ui);
    update_tabs(editor, ui, corner);
    const Brushes brushes = palette_page(tools->page);
    for (size_t i = 0; i < brushes.count; i++) {
        const Brush *brush = &brushes.items[i];
        if (update_cell(editor, ui, cell_at(below(corner, BRUSH_TOP), i),
                        (Button){brush->label, shortcut_of(brush), .help = brush->help},
                        is_held(tools, brush)))
            pick_up(tools, brush);
    }
    ui_box(ui, (Box){corner.x, corner.y + TOOL_TOP - 10, WIDTH, 2}, 1, COLOUR_RAISED);
    for (Tool tool = 0; tool < COUNT_OF(TOOLS); tool++) {
        const Box cell = cell_at(below(corner, TOOL_TOP), tool);
        if (update_cell(editor, ui, cell, TOOLS[tool], is_in_use(editor, tool)))
            use(editor, ui, tool);
        ui_sprite(ui, SPRITE_TOOL, (int)tool, box_centre(icon_in(cell)), 32, COLOUR_WHITE);
    }
}

void palette_draw_icons(const Editor *editor, const View *view, Vec2 corner)
{
    const Brushes brushes = palette_page(editor->tools.page);
    for (size_t i = 0; i < brushes.count; i++)
        art_draw_icon(view, &editor->document.file.level, brushes.items[i].kind,
                      brushes.items[i].lock, icon_in(cell_at(below(corner, BRUSH_TOP), i)),
                      COLOUR_WHITE);
}

static const char *touch_help(const Toolbox *tools)
{
    if (tools->gesture == GESTURE_PATH && thing_has(tools->stroke.pen.kind, TRAIT_TWO_ENDS))
        return "Tap where the other end goes.";
    if (tools->gesture == GESTURE_PATH)
        return "Tap the next point. To finish, tap the last one again.";
    if (tools->gesture == GESTURE_PASTE)
        return "Tap to put it down.";
    if (tools->gesture == GESTURE_START)
        return "Tap where to play from.";
    if (tools->selecting)
        return "Tap a thing to change it, or drag round an area. Then drag it.";
    return "Tap or drag on the level. Two fingers zoom it and move it.";
}

const char *palette_help(const Toolbox *tools, bool by_touch)
{
    if (by_touch)
        return touch_help(tools);
    if (tools->gesture == GESTURE_PATH && thing_has(tools->stroke.pen.kind, TRAIT_TWO_ENDS))
        return "Put the other end down. Backspace cancels.";
    if (tools->gesture == GESTURE_PATH)
        return "Click the next point. To finish, click the last one again or press Enter.";
    if (tools->gesture == GESTURE_PASTE)
        return "Click to put it down. Esc cancels.";
    if (tools->gesture == GESTURE_START)
        return "Click where to play from.";
    if (tools->selecting || tools->pen.erases)
        return TOOLS[tools->selecting ? TOOL_SELECT : TOOL_ERASE].help;
    return THING_ART[tools->pen.kind]->help;
}
