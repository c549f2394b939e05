/* The pointer on the board. Each time that it moves, the gesture so far is made again from the last
 * commit; when it ends, that becomes one step of the history. */
#include "screens/editor/editor.h"

enum { HANDLE_REACH = 14, NO_HANDLE = -1 };
static const Vec2 NOWHERE = {-1e9F, -1e9F};

uint32_t handle_count(const Thing *thing)
{
    return thing->point_count == 0 ? 0 : 2 * thing->point_count - (thing->kind != THING_LOOP);
}

Vec2 handle_place(const Level *level, const Thing *thing, uint32_t handle)
{
    const Point *points = &level->points.items[thing->first_point];
    return vec2_between(point_to_vec2(points[handle / 2]),
                        point_to_vec2(points[(handle + 1) / 2 % thing->point_count]), 0.5F);
}

static int64_t handle_at(const Level *level, const Thing *thing, Vec2 at)
{
    int64_t found = NO_HANDLE;
    for (uint32_t handle = 0; thing && handle < handle_count(thing); handle++)
        if (circle_holds((Circle){handle_place(level, thing, handle), HANDLE_REACH}, at) &&
            (handle % 2 == 0 || (found == NO_HANDLE && thing->kind != THING_GATE)))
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

static void draw_stroke(Hand *hand, Level *level)
{
    Stroke *stroke = &hand->stroke;
    /* A path's last leg follows the pointer, until a click fixes it. */
    const bool loose = hand->gesture == GESTURE_PATH &&
                       extend_stroke(stroke, pen_snap(stroke->pen, level, hand->at));
    stroke_apply(level, stroke);
    const bool placed = stroke->points.count > 1 || !pen_draws_paths(stroke->pen);
    const bool hazard = placed && !stroke->pen.erases && stroke->pen.kind >= THING_BOUNCER;
    hand->selection = (Selection){.thing = hazard ? level->things.count : 0};
    stroke->points.count -= loose;
}

static void drag_handle(const Hand *hand, Level *level)
{
    Thing *thing = selection_thing(level, hand->selection);
    /* A gate's ends belong on the edges of tiles. */
    const Pen pen = {thing->kind,
                     .grid = thing->kind == THING_GATE ? TILE_SIZE / 2 : hand->pen.grid};
    const Point to = pen_snap(pen, level, hand->at);
    if (vec2_length(vec2_sub(hand->at, hand->from)) < HANDLE_REACH / 2.0F)
        return;
    if (hand->handle % 2)
        edit_insert_point(level, thing, hand->handle / 2 + 1, to);
    else
        edit_move_point(level, thing, hand->handle / 2, to);
}

static void show(Editor *editor)
{
    Hand *hand = &editor->hand;
    Level *level = editor_level(editor);
    if (hand->gesture == GESTURE_BAND)
        hand->selection = selection_between(level, hand->from, hand->at);
    if (hand->gesture == GESTURE_BAND || hand->gesture == GESTURE_START)
        return;
    document_revert(&editor->document);
    if (hand->gesture == GESTURE_MOVE)
        hand->selection =
            selection_move(level, hand->grabbed, vec2_sub(hand->at, hand->from), hand->pen.grid);
    else if (hand->gesture == GESTURE_PASTE)
        hand->selection = clip_paste(level, &hand->clip, hand->at, hand->pen.grid);
    else if (hand->gesture == GESTURE_POINT)
        drag_handle(hand, level);
    else
        draw_stroke(hand, level);
    document_show(&editor->document);
}

void gesture_begin(Editor *editor, Gesture gesture)
{
    editor->hand.gesture = gesture;
    editor->hand.grabbed = editor->hand.selection;
    editor->hand.at = NOWHERE;
}

static void cancel(Editor *editor)
{
    editor->hand.gesture = GESTURE_NONE;
    editor->hand.selection = editor->hand.grabbed;
    document_revert(&editor->document);
}

static void keep(Editor *editor, App *app)
{
    editor->hand.gesture = GESTURE_NONE;
    if (!editor_commit(editor, app))
        editor->hand.selection = editor->hand.grabbed;
}

void gesture_end(Editor *editor, App *app)
{
    Hand *hand = &editor->hand;
    if (hand->gesture == GESTURE_PATH) { /* without its loose leg */
        hand->gesture = GESTURE_STROKE;
        show(editor);
    }
    if (hand->gesture > GESTURE_PATH)
        cancel(editor);
    else if (hand->gesture != GESTURE_NONE)
        keep(editor, app);
}

static Gesture select_at(Hand *hand, const Level *level, Vec2 at)
{
    if (!box_holds(hand->selection.area, at))
        hand->selection = selection_at(level, at);
    if (selection_is_empty(hand->selection))
        return GESTURE_BAND;
    const int64_t handle = handle_at(level, selection_thing(level, hand->selection), at);
    hand->handle = (uint32_t)handle;
    return handle != NO_HANDLE && handle % 2 == 0 ? GESTURE_POINT : GESTURE_MOVE;
}

static void press(Editor *editor, App *app, Vec2 at, bool right)
{
    Hand *hand = &editor->hand;
    Level *level = editor_level(editor);
    Thing *thing = selection_thing(level, hand->selection);
    const int64_t handle = handle_at(level, thing, at);
    hand->from = at;
    if (right && handle != NO_HANDLE && handle % 2 == 0 && thing->point_count > 2) {
        edit_remove_point(level, thing, (uint32_t)handle / 2);
        editor_commit(editor, app);
    } else if (!right && handle != NO_HANDLE) {
        hand->handle = (uint32_t)handle;
        gesture_begin(editor, GESTURE_POINT);
    } else if (!right && hand->selecting) {
        gesture_begin(editor, select_at(hand, level, at));
    } else if (box_holds(box_inflate(level_bounds(level), TILE_SIZE), at)) {
        hand->stroke.pen = hand->pen;
        hand->stroke.pen.erases |= right;
        hand->stroke.points.count = 0;
        extend_stroke(&hand->stroke, pen_snap(hand->stroke.pen, level, at));
        gesture_begin(editor, pen_draws_paths(hand->stroke.pen) ? GESTURE_PATH : GESTURE_STROKE);
        audio_play(app->audio, SOUND_PAINT, 0);
    }
}

/* A click adds a point, and so does the end of a drag. One on either end finishes the path. */
static void continue_path(Editor *editor, App *app, const Signals *signals, Vec2 at)
{
    Stroke *stroke = &editor->hand.stroke;
    const Point point = pen_snap(stroke->pen, editor_level(editor), at);
    const bool closing = stroke->points.count > 1 && same_point(point, stroke->points.items[0]);
    if (signals->released == SDL_BUTTON_LEFT && !closing)
        extend_stroke(stroke, point);
    if (signals->clicked != SDL_BUTTON_LEFT)
        return;
    audio_play(app->audio, SOUND_PAINT, 0);
    if (closing || (!extend_stroke(stroke, point) && stroke->points.count > 1))
        gesture_end(editor, app);
}

/* Keys that neither move the view nor only modify another end a gesture, and so do clicks that are
 * not part of it. Esc and Enter do nothing more. */
static void interrupt(Editor *editor, App *app, Ui *ui, bool over)
{
    const Signals *signals = &ui->signals;
    const bool back = signals->nav == NAV_BACK, held = editor->hand.gesture < GESTURE_PATH;
    const bool key = signals->key && !(signals->key & SDLK_SCANCODE_MASK);
    const bool right = signals->clicked == SDL_BUTTON_RIGHT;
    if (back && held)
        cancel(editor);
    else if (back || key || right || (signals->clicked && !over))
        gesture_end(editor, app);
    if (back || right || key_pressed(ui, "Enter"))
        ui->signals = NO_SIGNALS;
}

void gesture_follow(Editor *editor, App *app, Ui *ui, Vec2 at, bool over)
{
    Hand *hand = &editor->hand;
    const Signals *signals = &ui->signals;
    const bool left = signals->clicked == SDL_BUTTON_LEFT;
    if (hand->gesture != GESTURE_NONE)
        interrupt(editor, app, ui, over);
    if (hand->gesture == GESTURE_PATH)
        continue_path(editor, app, signals, at);
    else if (hand->gesture == GESTURE_NONE && over &&
             (left || signals->clicked == SDL_BUTTON_RIGHT))
        press(editor, app, at, !left);
    if (hand->gesture == GESTURE_NONE)
        return;

    if (at.x != hand->at.x || at.y != hand->at.y) {
        hand->at = at;
        if (hand->gesture == GESTURE_STROKE &&
            extend_stroke(&hand->stroke, pen_snap(hand->stroke.pen, editor_level(editor), at)))
            audio_play(app->audio, SOUND_PAINT, 0);
        show(editor);
    }
    const bool held = ui->devices->buttons & (SDL_BUTTON_LMASK | SDL_BUTTON_RMASK);
    if (hand->gesture == GESTURE_START && left) {
        cancel(editor);
        trial_start(editor, app, &at);
    } else if (hand->gesture == GESTURE_PASTE ? left : hand->gesture < GESTURE_PATH && !held) {
        keep(editor, app);
    }
}
