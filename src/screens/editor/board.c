/* The level as the editor shows it: the camera, and the marks that lie over the picture. */
#include "render/art.h"
#include "render/scene.h"
#include "screens/editor/editor.h"

static const float ZOOM_STEP = 1.25F, CLOSEST_SCALE = 2;
enum { MARGIN = 8, PAN_UNITS = 60, MAX_FAULT_MARKS = 500 };

/* How far the player has asked to move the view, in the screen's units. */
static Vec2 pan_of(const Editor *editor, const Ui *ui)
{
    const UiInput *input = &ui->input;
    const bool dragging =
        (ui->devices->buttons & SDL_BUTTON_MMASK && input->clicked != SDL_BUTTON_MIDDLE) ||
        input->released == SDL_BUTTON_MIDDLE;
    const Vec2 drag = dragging ? vec2_sub(editor->board.last_pointer, ui_pointer(ui))
                               : vec2_scale(input->pinch.pan, -1 / ui->view.scale);
    const SDL_Keycode key = selection_is_empty(editor->tools.selection) ? input->key : 0;
    return (Vec2){drag.x + PAN_UNITS * (float)((key == SDLK_RIGHT) - (key == SDLK_LEFT)),
                  drag.y + PAN_UNITS * (float)((key == SDLK_DOWN) - (key == SDLK_UP))};
}

/* The ring round a fault. `unit` is one of the screen's units in the level's. */
static Box fault_ring(const Fault *fault, float unit)
{
    const float side = max_of(TILE_SIZE + 4, 16 * unit);
    return box_around(box_centre(fault->box), side, side);
}

void board_update(Editor *editor, Ui *ui, Box box)
{
    Board *board = &editor->board;
    const Box level = level_bounds(editor_level(editor)), room = box_inflate(box, -MARGIN);
    const float fit = min_of(min_of(room.w / level.w, room.h / level.h), CLOSEST_SCALE);
    const Vec2 pointer = ui_pointer(ui), aside = vec2_sub(pointer, box_centre(box));
    board->box = box;
    board->pointed_at = box_holds(box, pointer) && !ui->covered;
    const float old = fit * max_of(board->zoom, 1);
    const float closer =
        board->pointed_at ? powf(ZOOM_STEP, (float)ui->input.wheel) + ui->input.pinch.spread : 1;
    const float scale = clamp(old * closer, fit, CLOSEST_SCALE);
    board->zoom = scale > 1.01F * fit ? scale / fit : 1;

    Vec2 focus = vec2_add(board->camera.centre, vec2_scale(pan_of(editor, ui), 1 / scale));
    if (closer != 1) /* what is under the pointer stays there */
        focus = vec2_add(focus, vec2_scale(aside, 1 / old - 1 / scale));
    const float page = ui->view.scale;
    const Box pixels = {room.x * page, room.y * page, room.w * page, room.h * page};
    board->camera =
        camera_at(ui->view.canvas, editor_level(editor), pixels, focus, page * fit * board->zoom);
    board->last_pointer = pointer;
    board->cursor = view_from_pixels(&board->camera.view, ui->devices->pointer);

    appraisal_explain_marks(editor, 1 / scale);
    editor->pointed_fault = 0;
    for (size_t i = 0; i < editor->faults.count && i < MAX_FAULT_MARKS; i++)
        if (editor->faults.items[i].box.w > 0 &&
            box_holds(fault_ring(&editor->faults.items[i], 1 / scale), board->cursor))
            editor->pointed_fault = i;
}

/* `unit` is one of the screen's units in the level's, for marks that do not zoom. */
static void draw_guides(const View *view, const Level *level, int mirror, float unit)
{
    const Box bounds = level_bounds(level);
    const Vec2 middle = box_centre(bounds);
    draw_border(view, box_inflate(bounds, unit), 0, unit, colour_faded(COLOUR_DIM, 0.35F));
    if (mirror & MIRROR_ACROSS)
        draw_dots(view, (Vec2){middle.x, 0}, (Vec2){middle.x, bounds.h}, 8 * unit, 2 * unit,
                  COLOUR_RIVAL);
    if (mirror & MIRROR_DOWN)
        draw_dots(view, (Vec2){0, middle.y}, (Vec2){bounds.w, middle.y}, 8 * unit, 2 * unit,
                  COLOUR_RIVAL);
}

static void draw_faults(const Editor *editor, const View *view, float unit)
{
    for (size_t i = 0; i < editor->faults.count && i < MAX_FAULT_MARKS; i++) {
        const Fault *fault = &editor->faults.items[i];
        if (fault->box.w == 0)
            continue;
        const Box ring = fault_ring(fault, unit);
        const Box badge = box_around((Vec2){ring.x + ring.w - 4, ring.y + 4}, 16 * unit, 16 * unit);
        draw_border(view, ring, ring.w / 2, 2.5F * unit, COLOUR_DANGER);
        draw_rounded(view, badge, 8 * unit, COLOUR_DANGER);
        text_draw(view, box_centre(badge), (TextStyle){15 * unit, COLOUR_WHITE, ALIGN_CENTRE, 0},
                  "!");
    }
}

static void draw_selection(const Editor *editor, const View *view, float unit)
{
    const Level *level = &editor->document.file.level;
    const Selection selection = editor->tools.selection;
    const Thing *thing = selection_thing(level, selection);
    if (!selection_is_empty(selection) && (!thing || thing->point_count == 0)) {
        const Box box = box_inflate(selection_bounds(level, selection), thing ? 6 : 0);
        draw_box(view, box, colour_faded(COLOUR_PLAYER, 0.14F));
        draw_border(view, box, 0, 2 * unit, COLOUR_PLAYER);
    }
    Batch batch = batch_begin(view, view_window(view));
    for (uint32_t handle = 0; thing && handle < handle_count(thing); handle++) {
        const float side = (handle % 2 ? 9.0F : 16.0F) * unit;
        const Box knob = box_around(handle_place(level, thing, handle), side, side);
        if ((handle % 2 && !thing_has(thing->kind, TRAIT_PATH)) ||
            !batch_admit(&batch, knob, COLOUR_PLAYER))
            continue;
        draw_rounded(view, knob, side / 2, COLOUR_NIGHT);
        draw_border(view, knob, side / 2, (handle % 2 ? 2.0F : 4.0F) * unit, COLOUR_PLAYER);
    }
    batch_end(&batch);
}

/* What a press would put down, and where its reflections would go. */
static void draw_cursor(const Editor *editor, const View *view, Vec2 cursor, float unit)
{
    const Toolbox *tools = &editor->tools;
    const Level *level = &editor->document.file.level;
    const bool starting = tools->gesture == GESTURE_START;
    if (tools->gesture == GESTURE_PATH &&
        tools->stroke.points.count > 0) /* one point is no path yet */
        art_draw_icon(
            view, level, tools->pen.kind, tools->pen.lock,
            box_around(point_to_vec2(tools->stroke.points.items[0]), FAINT_SIDE, FAINT_SIDE),
            FAINT);
    if (!starting && (tools->selecting || tools->gesture != GESTURE_NONE))
        return;
    const Pen pen = starting ? (Pen){THING_PLAYER, .grid = tools->pen.grid} : tools->pen;
    const float side = pen.erases || thing_has(pen.kind, TRAIT_BLOCK) ? (float)pen.grid : TILE_SIZE;
    for (int mirror = 0; mirror < MIRROR_COUNT; mirror++) {
        const Point at = point_mirrored(level, pen_snap(pen, level, cursor), mirror);
        const Box cell = box_around(point_to_vec2(at), side, side);
        if (mirror & ~pen.mirror)
            continue;
        if (!pen.erases && !mirror)
            art_draw_icon(view, level, pen.kind, pen.lock, box_inflate(cell, -2), FAINT);
        draw_border(view, cell, 6, 2 * unit, mirror ? COLOUR_RIVAL : COLOUR_TEXT);
    }
}

void board_draw(const Editor *editor, const View *screen)
{
    const Board *board = &editor->board;
    const View *view = &board->camera.view;
    const Level *level = &editor->document.file.level;
    const World *world = editor->timeline.world;
    const SDL_Rect rect = view_rect(screen, board->box);
    scene_draw(&(Scene){{world, world, 1}, .effects = &editor->timeline.effects}, view,
               (Box){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h});

    const float unit = screen->scale / view->scale;
    const Box visible = box_spanning(
        view_from_pixels(view, point_to_vec2((Point){rect.x, rect.y})),
        view_from_pixels(view, point_to_vec2((Point){rect.x + rect.w, rect.y + rect.h})));
    view_clip(screen, &board->box);
    draw_guides(view, level, editor->tools.pen.mirror, unit);
    trail_draw(view, &editor->trail);
    hints_draw(view, world, visible);
    if (board->pointed_at && box_holds(level_bounds(level), board->cursor))
        draw_cursor(editor, view, board->cursor, unit);
    appraisal_draw_marks(editor, view, unit);
    draw_faults(editor, view, unit);
    draw_selection(editor, view, unit);
    view_clip(screen, NULL);
}
