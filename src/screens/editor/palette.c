/* The tools, and everything that can be put in a level. */
#include "screens/editor/editor.h"

enum { COLUMNS = 3, CELL_WIDTH = 70, CELL_HEIGHT = 66, SPACING = 3, ICON = 34, GROUP_GAP = 10 };

#define DOOR_HELP "Drag to paint a door. Taking the key of the same shape opens it."
#define KEY_HELP "Click to place a key. It opens every door of the same shape."
#define PATH_HELP "Click each point of its path, then the last one again."

static const struct {
    Button button;
    ThingKind kind;
    int32_t lock;
} BRUSHES[] = {
    {{"Wall", "W", .help = "Drag to paint walls. Right-click erases."}, THING_WALL, 0},
    {{"Pit", "I", .help = "Drag to paint pits. A dash crosses two tiles."}, THING_PIT, 0},
    {{"Coin", "C", .help = "Click or drag to lay coins. Each recharges the dash."}, THING_COIN, 0},
    {{"Key 1", "1", .help = KEY_HELP}, THING_KEY, 1},
    {{"Key 2", "2", .help = KEY_HELP}, THING_KEY, 2},
    {{"Key 3", "3", .help = KEY_HELP}, THING_KEY, 3},
    {{"Door 1", "4", .help = DOOR_HELP}, THING_DOOR, 1},
    {{"Door 2", "5", .help = DOOR_HELP}, THING_DOOR, 2},
    {{"Door 3", "6", .help = DOOR_HELP}, THING_DOOR, 3},
    {{"Patrol", "A", .help = "A drone that goes there and back. " PATH_HELP}, THING_PATROL, 0},
    {{"Loop", "O", .help = "A drone that goes round. " PATH_HELP}, THING_LOOP, 0},
    {{"Bouncer", "N", .help = "It turns at walls. Press, and drag to aim it."}, THING_BOUNCER, 0},
    {{"Charger", "H", .help = "It runs at a player in its row or column."}, THING_CHARGER, 0},
    {{"Turret", "T", .help = "It fires on a beat. Press, and drag to aim it."}, THING_TURRET, 0},
    {{"Gate", "G", .help = "A barrier with a moving gap. Click between two walls, or drag."},
     THING_GATE,
     0},
    {{"Player", "P", .help = "Click to move the start."}, THING_PLAYER, 0},
    {{"Exit", "E", .help = "Click to move the exit. With none, the last coin wins."},
     THING_EXIT,
     0},
};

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
    static const struct {
        Sprite sprite;
        float size; /* to make up for the glow round it */
    } ICONS[THING_KIND_COUNT] = {
        [THING_PLAYER] = {SPRITE_PLAYER, 1.6F},   [THING_COIN] = {SPRITE_COIN, 1.2F},
        [THING_KEY] = {SPRITE_KEY, 1.2F},         [THING_EXIT] = {SPRITE_EXIT, 1.7F},
        [THING_DOOR] = {SPRITE_DOOR, 0.9F},       [THING_BOUNCER] = {SPRITE_BOUNCER, 1.4F},
        [THING_PATROL] = {SPRITE_PATROL, 1.4F},   [THING_LOOP] = {SPRITE_LOOP, 1.4F},
        [THING_CHARGER] = {SPRITE_CHARGER, 1.4F}, [THING_TURRET] = {SPRITE_TURRET, 1.4F},
        [THING_GATE] = {SPRITE_POST, 0.8F},
    };
    const Vec2 centre = box_centre(box);
    const int frame = pen.kind == THING_EXIT ? 1 : SDL_max(pen.lock - 1, 0);
    if (pen.kind == THING_WALL || pen.kind == THING_PIT) {
        const Palette palette = palette_of(level, view->canvas->high_contrast);
        const bool wall = pen.kind == THING_WALL;
        box = box_inflate(box, -2);
        draw_rounded(view, box, 6, (wall ? palette.wall : 0xff010208) & tint);
        draw_border(view, box, 6, 2, colour_mix(palette.floor, palette.edge, wall ? 256 : 120));
        return;
    }
    if (pen.kind == THING_GATE)
        draw_box(view, box_around(centre, box.w * 1.2F, 5), COLOUR_DANGER & tint);
    sprite_draw_sized(view, ICONS[pen.kind].sprite, frame, centre, box.w * ICONS[pen.kind].size,
                      tint);
    if (pen.kind == THING_DOOR || pen.kind == THING_PLAYER)
        sprite_draw_sized(view, pen.kind == THING_DOOR ? SPRITE_LOCK : SPRITE_EYES, frame, centre,
                          box.w * 0.85F, tint);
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

static bool holds(Pen pen, size_t brush)
{
    return pen.kind == BRUSHES[brush].kind && pen.lock == BRUSHES[brush].lock;
}

void palette_draw(Editor *editor, Ui *ui, Box box)
{
    Toolbox *tools = &editor->tools;
    for (size_t i = 0; i < COUNT_OF(BRUSHES); i++) {
        const Box cell = cell_at(box, i);
        const Pen pen = {BRUSHES[i].kind,  BRUSHES[i].lock, false,
                         tools->pen.shape, tools->pen.grid, tools->pen.mirror};
        const bool lit = !tools->selecting && !tools->pen.erases && holds(tools->pen, i);
        if (draw_cell(editor, ui, cell, BRUSHES[i].button, lit)) {
            tools->pen = pen;
            tools->selecting = false;
            tools->selection = (Selection){0};
        }
        palette_draw_icon(&ui->view, editor_level(editor), pen, icon_in(cell), COLOUR_WHITE);
    }
    box.y = cell_at(box, COUNT_OF(BRUSHES) - 1).y + CELL_HEIGHT + GROUP_GAP;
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
    size_t brush = 0;
    while (!holds(tools->pen, brush))
        brush++;
    return BRUSHES[brush].button.help;
}
