/* The tools, and everything that can be put in a level. */
#include "render/art.h"
#include "screens/editor/editor.h"

enum { COLUMNS = 3, CELL_WIDTH = 70, CELL_HEIGHT = 66, SPACING = 3, ICON = 34, GROUP_GAP = 10 };

static const Button TOOLS[] = {
    [TOOL_BRUSH] = {"Brush", "B", .help = "Paint and erase freely."},
    [TOOL_LINE] = {"Line", "L", .help = "Paint and erase in straight lines."},
    [TOOL_BOX] = {"Box", "R", .help = "Paint and erase in rectangles. One of coins is hollow."},
    [TOOL_SELECT] = {"Select", "S",
                     .help = "Click a thing to change it, or drag round an area. Then drag it, or "
                             "use the arrow keys."},
    [TOOL_ERASE] = {"Erase", "X", .help = "Drag to erase. The right button always does."},
    [TOOL_ZOOM] = {"Zoom", "Z",
                   .help = "The wheel zooms too. Drag with the middle button, or use the arrow "
                           "keys, to look round."},
    [TOOL_MIRROR] = {"Mirror", "Y", .help = "Repeats each stroke across, down, or both."},
    [TOOL_GRID] = {"Fine", "F", .help = "Places things by half tiles."},
};

void palette_draw_icon(const View *view, const Level *level, Pen pen, Box box, Colour tint)
{
    art_draw_icon(view, level, pen.kind, pen.lock, box, tint);
}

static Box cell_at(Box box, size_t index)
{
    const size_t column = index % COLUMNS, row = index / COLUMNS;
    return (Box){box.x + (float)(column * (CELL_WIDTH + SPACING)),
                 box.y + (float)(row * (CELL_HEIGHT + SPACING)), CELL_WIDTH, CELL_HEIGHT};
}

static Box icon_in(Box cell)
{
    return box_around((Vec2){box_centre(cell).x + 2, cell.y + 26}, ICON, ICON);
}

static bool draw_cell(Editor *editor, Ui *ui, Box cell, Button button, bool lit)
{
    button.lit = lit;
    const bool used = button_plate(editor, ui, cell, button);
    text_draw(&ui->view, (Vec2){box_centre(cell).x, cell.y + cell.h - 12},
              (TextStyle){TEXT_CAPTION, COLOUR_TEXT, ALIGN_CENTRE, 0}, button.label);
    text_draw(&ui->view, (Vec2){cell.x + 11, cell.y + 12},
              (TextStyle){TEXT_CAPTION, lit ? COLOUR_PLAYER : COLOUR_DIM, ALIGN_CENTRE, 0},
              button.key);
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
    case TOOL_ZOOM: return editor->camera.zoom > 1;
    case TOOL_MIRROR: return tools->pen.mirror;
    case TOOL_GRID: return tools->pen.grid != TILE_SIZE;
    default: return !tools->selecting && tools->pen.shape == (Shape)tool;
    }
}

/* In to at least the game's own size, at the pointer if the key was used; or out again. */
static void zoom(Camera *camera, const Ui *ui)
{
    camera->zoom = camera->zoom > 1 ? 1 : max_of(2, ui->view.scale / camera->view.scale);
    if (ui->input.key)
        camera->centre = view_from_pixels(&camera->view, ui->devices->pointer);
}

static void use(Editor *editor, const Ui *ui, Tool tool)
{
    Toolbox *tools = &editor->tools;
    if (tool == TOOL_ZOOM)
        zoom(&editor->camera, ui);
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

void palette_draw(Editor *editor, Ui *ui, Box box)
{
    Toolbox *tools = &editor->tools;
    const Brushes brushes = art_brushes();
    for (size_t i = 0; i < brushes.count; i++) {
        const Brush *brush = &brushes.items[i];
        const Box cell = cell_at(box, i);
        const Pen pen = {brush->kind, brush->lock, .shape = tools->pen.shape,
                         .grid = tools->pen.grid, .mirror = tools->pen.mirror};
        const bool lit = !tools->selecting && !tools->pen.erases && tools->pen.kind == pen.kind &&
                         tools->pen.lock == pen.lock;
        if (draw_cell(editor, ui, cell, (Button){brush->label, brush->key, .help = brush->help},
                      lit)) {
            tools->pen = pen;
            tools->selecting = false;
            tools->selection = (Selection){0};
        }
        palette_draw_icon(&ui->view, editor_level(editor), pen, icon_in(cell), COLOUR_WHITE);
    }
    box.y = cell_at(box, brushes.count - 1).y + CELL_HEIGHT + GROUP_GAP;
    for (Tool tool = 0; tool < COUNT_OF(TOOLS); tool++) {
        const Box cell = cell_at(box, tool);
        if (draw_cell(editor, ui, cell, TOOLS[tool], is_in_use(editor, tool)))
            use(editor, ui, tool);
        sprite_draw(&ui->view, SPRITE_TOOL, (int)tool, box_centre(icon_in(cell)));
    }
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
