/* The tools, and everything that can be put in a level. */
#include "render/art.h"
#include "screens/editor/editor.h"

enum { COLUMNS = 3, CELL_WIDTH = 70, CELL_HEIGHT = 66, SPACING = 3, ICON = 34, GROUP_GAP = 10 };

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
    ui_text(ui, (Vec2){box_centre(cell).x, cell.y + cell.h - 12}, STYLE(CAPTION, TEXT, CENTRE),
            button.label);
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

void palette_update(Editor *editor, Ui *ui, Vec2 corner)
{
    Toolbox *tools = &editor->tools;
    const Brushes brushes = art_brushes();
    for (size_t i = 0; i < brushes.count; i++) {
        const Brush *brush = &brushes.items[i];
        const Box cell = cell_at(corner, i);
        const Pen pen = {brush->kind, brush->lock, .shape = tools->pen.shape,
                         .grid = tools->pen.grid, .mirror = tools->pen.mirror};
        const bool lit = !tools->selecting && !tools->pen.erases && tools->pen.kind == pen.kind &&
                         tools->pen.lock == pen.lock;
        if (update_cell(
                editor, ui, cell,
                (Button){brush->label, {.key = SDL_tolower(brush->key[0])}, .help = brush->help},
                lit)) {
            tools->pen = pen;
            tools->selecting = false;
            tools->selection = (Selection){0};
        }
    }
    corner.y = cell_at(corner, brushes.count - 1).y + CELL_HEIGHT + GROUP_GAP;
    for (Tool tool = 0; tool < COUNT_OF(TOOLS); tool++) {
        const Box cell = cell_at(corner, tool);
        if (update_cell(editor, ui, cell, TOOLS[tool], is_in_use(editor, tool)))
            use(editor, ui, tool);
        ui_sprite(ui, SPRITE_TOOL, (int)tool, box_centre(icon_in(cell)), 32, COLOUR_WHITE);
    }
}

void palette_draw_icons(const View *view, const Level *level, Vec2 corner)
{
    const Brushes brushes = art_brushes();
    for (size_t i = 0; i < brushes.count; i++)
        art_draw_icon(view, level, brushes.items[i].kind, brushes.items[i].lock,
                      icon_in(cell_at(corner, i)), COLOUR_WHITE);
}

const char *palette_help(const Toolbox *tools)
{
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
