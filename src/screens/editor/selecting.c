/* What can be done with a selection: copying, pasting, deleting, turning, and moving it by the
 * keys. */
#include "platform/clipboard.h"
#include "screens/editor/editor.h"

static bool copy_selection(Editor *editor)
{
    Clip clip = clip_copy(editor_level(editor), editor->tools.selection);
    const Buffer text = clip_write(&clip);
    const bool copied = clip.things.count > 0 && clipboard_copy(text.items, &(Error){0});
    if (copied)
        editor_say(editor, COLOUR_TEXT, "Copied. Ctrl+V pastes it, here or in another level.");
    else
        editor_say(editor, COLOUR_TEXT, "Nothing was copied.");
    free(text.items);
    clip_free(&clip);
    return copied;
}

static void begin_paste(Editor *editor)
{
    Toolbox *tools = &editor->tools;
    char *text = clipboard_paste();
    clip_free(&tools->clip);
    if (clip_read(&tools->clip, text, &(Error){0})) {
        editor->message[0] = '\0';
        tools->selecting = true;
        gesture_begin(editor, GESTURE_PASTE);
    } else {
        editor_say(editor, COLOUR_TEXT, "The clipboard holds no part of a level.");
    }
    free(text);
}

/* Presses in a row are one move, made afresh each time, so that the selection passes over what is
 * in its way instead of sweeping it up. */
static void nudge(Editor *editor, Vec2 way)
{
    Toolbox *tools = &editor->tools;
    Document *document = &editor->document;
    Level *level = editor_level(editor);
    if (tools->nudged_revision != document->revision) {
        tools->grabbed = tools->selection;
        tools->steps_before_nudge = document->history.done;
    }
    const Vec2 to = vec2_add(box_centre(selection_bounds(level, tools->selection)),
                             vec2_scale(way, (float)tools->pen.grid));
    if (document->history.done > tools->steps_before_nudge)
        document_undo(document);
    const Vec2 by = vec2_sub(to, box_centre(selection_bounds(level, tools->grabbed)));
    tools->selection = selection_move(level, tools->grabbed, by, tools->pen.grid);
    editor_commit(editor);
    tools->nudged_revision = document->revision;
}

static void act_on_selection(Editor *editor, Ui *ui, Box *row)
{
    Toolbox *tools = &editor->tools;
    Level *level = editor_level(editor);
    const bool clicked = ui->input.clicked;
    const bool cut = shortcut_pressed(ui, CONTROL(SDLK_x));
    const bool erase = button_in_row(editor, ui, row, ALIGN_RIGHT,
                                     (Button){"Delete", .shortcut = {.key = SDLK_DELETE}});
    const bool copy =
        button_in_row(editor, ui, row, ALIGN_RIGHT,
                      (Button){"Copy", CONTROL(SDLK_c),
                               .help = "Ctrl+X cuts, and Ctrl+V pastes at the pointer."});
    if (selection_can_turn(level, tools->selection) &&
        button_in_row(editor, ui, row, ALIGN_RIGHT,
                      (Button){"Turn", CONTROL(SDLK_r),
                               .help = "Turns each conveyor and launcher a quarter, clockwise."})) {
        selection_turn(level, tools->selection);
        editor_commit(editor);
    }
    const bool copied = (copy || cut) && copy_selection(editor);
    if (copied && clicked)
        begin_paste(editor);
    const SDL_Keycode key = tools->gesture == GESTURE_NONE ? ui->input.key : 0;
    const Vec2 way = {(float)((key == SDLK_RIGHT) - (key == SDLK_LEFT)),
                      (float)((key == SDLK_DOWN) - (key == SDLK_UP))};
    if (erase || (cut && copied)) {
        selection_erase(level, tools->selection);
        tools->selection = (Selection){0};
        editor_commit(editor);
    } else if (way.x != 0 || way.y != 0) {
        nudge(editor, way);
    } else if (shortcut_pressed(ui, (Shortcut){.key = SDLK_ESCAPE})) {
        tools->selection = (Selection){0};
        ui_consume(ui, true);
    }
}

void selecting_update(Editor *editor, Ui *ui, Box *row)
{
    Toolbox *tools = &editor->tools;
    if (shortcut_pressed(ui, CONTROL(SDLK_a))) {
        tools->selecting = true;
        tools->nudged_revision = 0;
        tools->selection = (Selection){0, level_bounds(editor_level(editor))};
    }
    if (shortcut_pressed(ui, CONTROL(SDLK_v)))
        begin_paste(editor);
    if (!selection_is_empty(tools->selection))
        act_on_selection(editor, ui, row);
}
