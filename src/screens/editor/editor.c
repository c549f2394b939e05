/* The editor screen: its layout, its top bar, and its life from opening to closing. */
#include "screens/editor/editor.h"
#include "screens/share.h"

#include "sim/medal_check.h"

enum { BAR_HEIGHT = 50, PALETTE_WIDTH = 228, TIME_HEIGHT = 42, PROPERTY_HEIGHT = 56 };
enum { HELP_HEIGHT = 34, QUICK_CHECK_NS = 3000000 };
static const float MESSAGE_SECONDS = 4;
static const Vec2 PALETTE_CORNER = {EDITOR_GAP, BAR_HEIGHT};

void editor_say(Editor *editor, Colour colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
    editor->message_colour = colour;
    editor->message_age = editor->screen.menu.age;
}

bool editor_commit(Editor *editor)
{
    Error error;
    const bool done = document_commit(&editor->document, &error);
    if (!done) {
        editor_say(editor, COLOUR_DANGER, "That edit was refused: %s.", error.message);
        audio_play(editor->audio, SOUND_REFUSE, 0);
    }
    return done;
}

void editor_refresh(Editor *editor)
{
    const Document *document = &editor->document;
    const bool drawing = editor->tools.gesture != GESTURE_NONE;
    /* A level that is slow to check is checked only between strokes. */
    if (editor->checked_revision != document->revision &&
        (!drawing || editor->check_ns < QUICK_CHECK_NS)) {
        const int64_t start_ns = time_now_ns();
        free(editor->faults.items);
        editor->faults = level_check(&document->file.level);
        editor->medals_possible = medals_are_possible(&document->file.level, &(Error){0});
        editor->checked_revision = document->revision;
        editor->check_ns = time_now_ns() - start_ns;
    }
    if (editor->shown_revision == document->revision)
        return;
    editor->shown_revision = document->revision;
    timeline_restart(editor);
    if (!drawing)
        review_refresh(editor);
}

static void update_history(Editor *editor, Ui *ui, Box *row)
{
    Document *document = &editor->document;
    const History *history = &document->history;
    const bool shifted = ui->input.shift && shortcut_pressed(ui, CONTROL(SDLK_z));
    const bool can_redo = history->done < history->steps.count;
    const bool redo = button_in_row(editor, ui, row, ALIGN_RIGHT,
                                    (Button){"Redo", CONTROL(SDLK_y), .idle = !can_redo});
    const bool undo = button_in_row(editor, ui, row, ALIGN_RIGHT,
                                    (Button){"Undo", CONTROL(SDLK_z), .idle = history->done == 0});
    if (!redo && !undo && !shifted)
        return;
    const size_t things = document->file.level.things.count;
    if (redo || shifted ? document_redo(document) : document_undo(document))
        audio_play(ui->audio, SOUND_MOVE, 0);
    if (document->file.level.things.count != things || !editor->tools.selection.thing)
        editor->tools.selection = (Selection){0};
}

static void update_bar(Editor *editor, Ui *ui, Box row)
{
    const bool saved = editor->disk.stamp != 0 && document_is_saved(&editor->document);
    if (button_in_row(editor, ui, &row, ALIGN_LEFT,
                      (Button){"Back", .shortcut = {.key = SDLK_ESCAPE}}))
        saving_leave(editor, false);
    if (button_in_row(editor, ui, &row, ALIGN_RIGHT,
                      (Button){saved ? "Saved" : "Save", CONTROL(SDLK_s),
                               .help = editor->disk.path ? editor->disk.path
                                                         : "Keeps the level in My levels."}))
        saving_save(editor);
    if (button_in_row(editor, ui, &row, ALIGN_RIGHT,
                      (Button){"Share", CONTROL(SDLK_e),
                               .help = "Copies the level as a code, or shows its file."})) {
        review_end_if_ready(editor);
        share_open_level(&editor->screen, &editor->document.file, saved ? editor->disk.path : NULL);
    }
    if (button_in_row(editor, ui, &row, ALIGN_RIGHT,
                      (Button){proving_is_working(editor) ? "Stop" : "Prove",
                               {.key = SDLK_v},
                               "The bot looks for a win and sets the medal times. Then the model "
                               "player shows how hard the level is.",
                               .lit = proving_is_working(editor)}))
        proving_toggle(editor);
    if (button_in_row(
            editor, ui, &row, ALIGN_RIGHT,
            (Button){"From cursor",
                     {.key = SDLK_TAB},
                     "Tab plays from where the pointer is. Or click here, then on the level.",
                     .lit = editor->tools.gesture == GESTURE_START})) {
        if (editor->board.pointed_at)
            trial_start(editor, &editor->board.cursor);
        else
            gesture_begin(editor, GESTURE_START);
    }
    if (button_in_row(
            editor, ui, &row, ALIGN_RIGHT,
            (Button){"Play", {.key = SDLK_RETURN}, .help = "Try the level. Esc comes back here."}))
        trial_start(editor, NULL);
    update_history(editor, ui, &row);
    property_update_value(editor, ui, row, &NAME_PROPERTY, NULL);
}

static void add_help(Editor *editor, Ui *ui, Box row)
{
    const bool fresh = editor->screen.menu.age - editor->message_age < MESSAGE_SECONDS;
    const bool message = editor->message[0] && (fresh || !editor->help);
    const char *help =
        editor->help ? editor->help : palette_help(&editor->tools, ui->devices->by_touch);
    ui_text(ui, (Vec2){row.x + 8, box_centre(row).y},
            (TextStyle){TEXT_SMALL, message ? editor->message_colour : COLOUR_DIM, ALIGN_LEFT,
                        row.w - 16},
            message ? editor->message : help);
}

/* The editor fills the window, whatever its shape. Input goes first to the field being typed in,
 * then to the board, and last to the buttons. */
static void update_widgets(Editor *editor, Ui *ui)
{
    const Box window = view_window(&ui->view);
    const float foot = window.h - HELP_HEIGHT, left = PALETTE_WIDTH + EDITOR_GAP;
    const Box board = {PALETTE_WIDTH, BAR_HEIGHT, window.w - PALETTE_WIDTH,
                       foot - PROPERTY_HEIGHT - TIME_HEIGHT - BAR_HEIGHT};
    const float width = window.w - left - EDITOR_GAP, below = board.y + board.h;
    editor->help = NULL;
    if (ui->input.clicked || ui->input.code != UNBOUND)
        editor->message[0] = '\0';
    if (editor->field.open)
        typing_end(editor, text_field_read(&editor->field, ui));
    board_update(editor, ui, board);
    if (!ui->covered)
        gesture_follow(editor, ui);
    editor_refresh(editor);

    palette_update(editor, ui, PALETTE_CORNER);
    Box time_row = {left, below + EDITOR_GAP, width, TIME_HEIGHT - EDITOR_GAP - 4};
    proving_update(editor, ui, &time_row);
    timeline_update(editor, ui, time_row);
    properties_update(editor, ui,
                      (Box){left, below + TIME_HEIGHT, width, PROPERTY_HEIGHT - EDITOR_GAP});
    update_bar(
        editor, ui,
        (Box){EDITOR_GAP, EDITOR_GAP, window.w - 2 * EDITOR_GAP, BAR_HEIGHT - 2 * EDITOR_GAP});
    add_help(editor, ui, (Box){EDITOR_GAP, foot, window.w - 2 * EDITOR_GAP, HELP_HEIGHT});
}

static bool update(Screen *screen, Ui *ui)
{
    Editor *editor = (Editor *)screen;
    editor->audio = ui->audio;
    editor->pad_points =
        ui->devices->device == DEVICE_PAD && !ui->devices->by_touch && !ui->covered;
    ui->view.origin = (Vec2){0, 0};
    bool moving = editor->pad_points && pad_point(ui);
    if (!ui->covered) {
        moving |= saving_advance(editor, seconds_of(ui->elapsed_ns));
        moving |= proving_advance(editor);
    }
    editor_refresh(editor);
    moving |= review_advance(editor, ui->covered);
    update_widgets(editor, ui);
    /* The pad's buttons stood in for the mouse's. No other screen may think that those are down. */
    if (editor->pad_points)
        ui->devices->buttons = 0;
    screen->grabs_keys = editor->field.open;
    editor_refresh(editor);
    moving |= !editor->review.judgement.done; /* an edit in this frame has set it going again */
    return (timeline_advance(editor, ui->elapsed_ns) || moving) && !ui->covered;
}

static void draw(const Screen *screen, const View *view)
{
    const Editor *editor = (const Editor *)screen;
    board_draw(editor, view);
    const Box window = view_window(view), board = editor->board.box;
    const float foot = window.h - HELP_HEIGHT, below = board.y + board.h;
    draw_box(view, (Box){0, 0, window.w, BAR_HEIGHT}, COLOUR_PANEL);
    draw_box(view, (Box){0, 0, PALETTE_WIDTH, foot}, COLOUR_PANEL);
    draw_box(view, (Box){0, below, window.w, foot - below}, COLOUR_PANEL);
    draw_box(view, (Box){0, foot, window.w, HELP_HEIGHT + 1}, COLOUR_NIGHT);
    text_draw_digits(view, editor->timeline.digits, STYLE(SMALL, TEXT, LEFT),
                     time_text(editor->timeline.tick).text);
    ui_draw_widgets(view, &screen->menu);
    palette_draw_icons(editor, view, PALETTE_CORNER);
    if (editor->field.open)
        text_field_draw(&editor->field, view);
    if (editor->pad_points)
        sprite_draw(view, SPRITE_CROSSHAIR, 0, editor->board.last_pointer);
}

static void put_tools_down(Editor *editor)
{
    gesture_end(editor);
    typing_end(editor, TYPING_DONE);
}

static bool delays_quit(Screen *screen)
{
    put_tools_down((Editor *)screen);
    return !screen->closed && saving_leave((Editor *)screen, true);
}

static void close_editor(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    put_tools_down(editor);
    saving_close(editor);
    proving_free(editor);
    free(editor->timeline.world);
    free(editor->faults.items);
    review_free(editor);
    free(editor->tools.stroke.points.items);
    clip_free(&editor->tools.clip);
    document_free(&editor->document);
}

void editor_open_in_file(ScreenStack *stack, Progress *progress, const DashFile *file,
                         const char *path, size_t index)
{
    static const ScreenType EDITOR = {"editor",     update,      draw,
                                      close_editor, delays_quit, .is_home = true};
    Editor *editor = stack_push(stack, progress, &EDITOR, sizeof *editor);
    editor->screen.top_bar = BAR_HEIGHT;
    DashFile level = file ? *file : (DashFile){0}; /* it only borrows */
    level.pack = NULL; /* saving keeps the name that the pack has by then */
    editor->document = file ? document_of(&level) : document_blank();
    editor->tools.pen = (Pen){THING_WALL, .grid = TILE_SIZE};
    editor->timeline.effects.reduce_flashing = true;
    if (!file)
        editor_say(editor, COLOUR_TEXT,
                   "Drag to paint walls. Add coins and hazards, name the level "
                   "above, then Play, Prove and Save.");
    else if (!path)
        editor_say(editor, COLOUR_TEXT, "This is a copy. Saving keeps it in My levels.");
    saving_open(editor, path, index, !file);
}

void editor_open(ScreenStack *stack, Progress *progress, const DashFile *file, const char *path)
{
    editor_open_in_file(stack, progress, file, path, 0);
}
