/* The pointer on the board. Each time that it moves, the gesture so far is made again from the last
 * commit; when it ends, that becomes one step of the history. */
#include "screens/editor/editor.h"

enum { HANDLE_REACH = 14, NO_HANDLE = -1 };
static const Vec2 NOWHERE = {-1e9F, -1e9F};

uint32_t handle_count(const Thing *thing)
{
    if (thing->kind == THING_ARM)
        return 1;
    return thing->point_count == 0 ? 0 : thing->point_count + thing_leg_count(thing);
}

Vec2 handle_place(const Level *level, const Thing *thing, uint32_t handle)
{
    if (thing->kind == THING_ARM)
        return arm_start_tip(thing);
    const Point *points = &level->points.items[thing->first_point];
    return vec2_between(point_to_vec2(points[handle / 2]),
                        point_to_vec2(points[(handle + 1) / 2 % thing->point_count]), 0.5F);
}

static int64_t handle_at(const Level *level, const Thing *thing, Vec2 at)
{
    int64_t found = NO_HANDLE;
    for (uint32_t handle = 0; thing && handle < handle_count(thing); handle++)
        if (circle_holds((Circle){handle_place(level, thing, handle), HANDLE_REACH}, at) &&
            (handle % 2 == 0 || (found == NO_HANDLE && thing_has(thing->kind, TRAIT_PATH))))
            found = handle;
    return found;
}

static bool same_point(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static bool extend_stroke(Stroke *stroke, Point point)
{
    const size_t count = stroke->points.count;
    if (count > 0 && same_point(stroke->points.items[count - 1], point))
        return false;
    LIST_PUSH(stroke->points, point);
    return true;
}

static void apply_stroke(Toolbox *tools, Level *level)
{
    Stroke *stroke = &tools->stroke;
    /* A path's last leg follows the pointer, until a click fixes it. */
    const bool loose = tools->gesture == GESTURE_PATH &&
                       extend_stroke(stroke, pen_snap(stroke->pen, level, tools->at));
    stroke_apply(level, stroke);
    const bool placed = stroke->points.count > 1 || !pen_draws_paths(stroke->pen);
    const bool selected =
        placed && !stroke->pen.erases && thing_has(stroke->pen.kind, TRAIT_HAZARD | TRAIT_TWO_ENDS);
    tools->selection = (Selection){.thing = selected ? level->things.count : 0};
    stroke->points.count -= loose;
}

static void drag_handle(const Toolbox *tools, Level *level)
{
    Thing *thing = selection_thing(level, tools->selection);
    /* A gate's ends belong on the edges of tiles. */
    const Pen pen = {thing->kind, .grid = thing_has(thing->kind, TRAIT_STRAIGHT) ? TILE_SIZE / 2
                                                                                 : tools->pen.grid};
    const Point to = pen_snap(pen, level, tools->at);
    if (vec2_length(vec2_sub(tools->at, tools->from)) < HANDLE_REACH / 2.0F)
        return;
    if (thing->kind == THING_ARM)
        arm_reach(thing, to);
    else if (tools->handle % 2)
        edit_insert_point(level, thing, tools->handle / 2 + 1, to);
    else
        edit_move_point(level, thing, tools->handle / 2, to);
}

static void show(Editor *editor)
{
    Toolbox *tools = &editor->tools;
    Level *level = editor_level(editor);
    if (tools->gesture == GESTURE_BAND)
        tools->selection = selection_between(level, tools->from, tools->at);
    if (tools->gesture == GESTURE_BAND || tools->gesture == GESTURE_START)
        return;
    document_revert(&editor->document);
    if (tools->gesture == GESTURE_MOVE)
        tools->selection = selection_move(level, tools->grabbed, vec2_sub(tools->at, tools->from),
                                          tools->pen.grid);
    else if (tools->gesture == GESTURE_PASTE)
        tools->selection = clip_paste(level, &tools->clip, tools->at, tools->pen.grid);
    else if (tools->gesture == GESTURE_POINT)
        drag_handle(tools, level);
    else
        apply_stroke(tools, level);
    document_show(&editor->document);
}

void gesture_begin(Editor *editor, Gesture gesture)
{
    editor->tools.gesture = gesture;
    editor->tools.grabbed = editor->tools.selection;
    editor->tools.at = NOWHERE;
}

static void cancel(Editor *editor)
{
    editor->tools.gesture = GESTURE_NONE;
    editor->tools.selection = editor->tools.grabbed;
    document_revert(&editor->document);
}

static void keep(Editor *editor)
{
    editor->tools.gesture = GESTURE_NONE;
    if (!editor_commit(editor))
        editor->tools.selection = editor->tools.grabbed;
}

void gesture_end(Editor *editor)
{
    Toolbox *tools = &editor->tools;
    if (tools->gesture == GESTURE_PATH) { /* without its loose leg */
        tools->gesture = GESTURE_STROKE;
        show(editor);
    }
    if (tools->gesture > GESTURE_PATH)
        cancel(editor);
    else if (tools->gesture != GESTURE_NONE)
        keep(editor);
}

static Gesture select_at(Toolbox *tools, const Level *level, Vec2 at)
{
    if (!box_holds(tools->selection.area, at))
        tools->selection = selection_at(level, at);
    if (selection_is_empty(tools->selection))
        return GESTURE_BAND;
    const int64_t handle = handle_at(level, selection_thing(level, tools->selection), at);
    tools->handle = (uint32_t)handle;
    return handle != NO_HANDLE && handle % 2 == 0 ? GESTURE_POINT : GESTURE_MOVE;
}

static void press(Editor *editor, Vec2 at, bool right)
{
    Toolbox *tools = &editor->tools;
    Level *level = editor_level(editor);
    Thing *thing = selection_thing(level, tools->selection);
    const int64_t handle = handle_at(level, thing, at);
    tools->from = at;
    if (right && handle != NO_HANDLE && handle % 2 == 0 && thing->point_count > 2) {
        edit_remove_point(level, thing, (uint32_t)handle / 2);
        editor_commit(editor);
    } else if (!right && handle != NO_HANDLE) {
        tools->handle = (uint32_t)handle;
        gesture_begin(editor, GESTURE_POINT);
    } else if (!right && tools->selecting) {
        gesture_begin(editor, select_at(tools, level, at));
    } else if (box_holds(box_inflate(level_bounds(level), TILE_SIZE), at)) {
        tools->stroke.pen = tools->pen;
        tools->stroke.pen.erases |= right;
        tools->stroke.points.count = 0;
        extend_stroke(&tools->stroke, pen_snap(tools->stroke.pen, level, at));
        gesture_begin(editor, pen_draws_paths(tools->stroke.pen) ? GESTURE_PATH : GESTURE_STROKE);
        audio_play(editor->audio, SOUND_PAINT, 0);
    }
}

/* A click adds a point, and so does the end of a drag. One on either end finishes the path, and a
 * portal is finished by its second. */
static void continue_path(Editor *editor, const UiInput *input, Vec2 at)
{
    Stroke *stroke = &editor->tools.stroke;
    const Point point = pen_snap(stroke->pen, editor_level(editor), at);
    const bool closing = stroke->points.count > 1 && same_point(point, stroke->points.items[0]);
    bool finished = false;
    if (input->released == SDL_BUTTON_LEFT && !closing)
        extend_stroke(stroke, point);
    if (input->clicked == SDL_BUTTON_LEFT) {
        audio_play(editor->audio, SOUND_PAINT, 0);
        finished = closing || (!extend_stroke(stroke, point) && stroke->points.count > 1);
    }
    if (finished || (thing_has(stroke->pen.kind, TRAIT_TWO_ENDS) && stroke->points.count == 2))
        gesture_end(editor);
}

/* Keys that neither move the view nor only modify another end a gesture, and so do clicks that are
 * not part of it. Esc and Enter do nothing more, and undoing takes back a path's last point. */
static void interrupt(Editor *editor, Ui *ui, bool over)
{
    const UiInput *input = &ui->input;
    const bool back = input->nav == NAV_BACK, held = editor->tools.gesture < GESTURE_PATH;
    const bool key = input->key && !(input->key & SDLK_SCANCODE_MASK);
    const bool right = input->clicked == SDL_BUTTON_RIGHT;
    Stroke *stroke = &editor->tools.stroke;
    const bool retracing = editor->tools.gesture == GESTURE_PATH &&
                           (shortcut_pressed(ui, (Shortcut){.key = SDLK_DELETE}) ||
                            shortcut_pressed(ui, CONTROL(SDLK_z)));
    if (retracing && stroke->points.count > 1) {
        stroke->points.count--;
        editor->tools.at = NOWHERE;
    } else if (retracing || (back && held)) {
        cancel(editor);
    } else if (back || key || right || (input->clicked && !over)) {
        gesture_end(editor);
    }
    ui_consume(ui,
               back || right || retracing || shortcut_pressed(ui, (Shortcut){.key = SDLK_RETURN}));
}

void gesture_follow(Editor *editor, Ui *ui)
{
    const Vec2 at = editor->board.cursor;
    const bool over = editor->board.pointed_at;
    Toolbox *tools = &editor->tools;
    const UiInput *input = &ui->input;
    const bool left = input->clicked == SDL_BUTTON_LEFT;
    if (tools->gesture != GESTURE_NONE)
        interrupt(editor, ui, over);
    if (tools->gesture == GESTURE_PATH)
        continue_path(editor, input, at);
    else if (tools->gesture == GESTURE_NONE && over && (left || input->clicked == SDL_BUTTON_RIGHT))
        press(editor, at, !left);
    if (tools->gesture == GESTURE_NONE)
        return;

    if (at.x != tools->at.x || at.y != tools->at.y) {
        tools->at = at;
        if (tools->gesture == GESTURE_STROKE &&
            extend_stroke(&tools->stroke, pen_snap(tools->stroke.pen, editor_level(editor), at)))
            audio_play(editor->audio, SOUND_PAINT, 0);
        show(editor);
    }
    const bool held = ui->devices->buttons & (SDL_BUTTON_LMASK | SDL_BUTTON_RMASK);
    if (tools->gesture == GESTURE_START && left) {
        cancel(editor);
        trial_start(editor, &at);
    } else if (tools->gesture == GESTURE_PASTE ? left : tools->gesture < GESTURE_PATH && !held) {
        keep(editor);
    }
}
