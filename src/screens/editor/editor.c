/* The editor screen: its layout, its top bar, and its life from opening to closing. */
#include "screens/editor/editor.h"

enum { BAR_HEIGHT = 50, PALETTE_WIDTH = 228, TIME_HEIGHT = 42, PROPERTY_HEIGHT = 56 };
enum { HELP_HEIGHT = 34, QUICK_CHECK_NS = 3000000 };
static const float MESSAGE_SECONDS = 4;

void editor_say(Editor *editor, Colour colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
    editor->message_colour = colour;
    editor->message_age = editor->screen.menu.age;
}

bool editor_commit(Editor *editor, App *app)
{
    const bool had_run = editor->document.file.run.ticks > 0;
    Error error;
    const bool done = document_commit(&editor->document, &error);
    if (!done) {
        editor_say(editor, COLOUR_DANGER, "That cannot be: %s.", error.message);
        audio_play(app->audio, SOUND_REFUSE, 0);
    } else if (had_run && editor->document.file.run.ticks == 0) {
        editor_say(editor, COLOUR_TEXT, "That spoils the stored run, so prove the level again.");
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
        editor->checked_revision = document->revision;
        editor->check_ns = time_now_ns() - start_ns;
    }
    if (editor->shown_revision == document->revision)
        return;
    editor->shown_revision = document->revision;
    timeline_restart(editor);
    if (!drawing)
        proving_refresh(editor);
}

static bool update(Screen *screen, App *app, int64_t elapsed_ns)
{
    Editor *editor = (Editor *)screen;
    bool moving = pad_point(app, seconds_of(elapsed_ns));
    moving |= saving_advance(editor, app, seconds_of(elapsed_ns));
    moving |= proving_advance(editor, app);
    editor_refresh(editor);
    return timeline_advance(editor, elapsed_ns) || moving;
}

static void draw_history(Editor *editor, Ui *ui, Box *row)
{
    Document *document = &editor->document;
    const History *history = &document->history;
    const bool can_redo = history->done < history->steps.count;
    const bool redo =
        button_in_row(editor, ui, row, ALIGN_RIGHT, (Button){"Redo", "Ctrl+Y", .idle = !can_redo});
    const bool undo = button_in_row(editor, ui, row, ALIGN_RIGHT,
                                    (Button){"Undo", "Ctrl+Z", .idle = history->done == 0});
    const bool shifted = ui->input.shift && key_pressed(ui, "Ctrl+Z");
    if (!redo && !undo && !shifted)
        return;
    const size_t things = document->file.level.things.count;
    if (redo || shifted ? document_redo(document) : document_undo(document))
        audio_play(ui->audio, SOUND_MOVE, 0);
    if (document->file.level.things.count != things || !editor->tools.selection.thing)
        editor->tools.selection = (Selection){0};
}

static void draw_bar(Editor *editor, App *app, Ui *ui, Box row, const Vec2 *cursor)
{
    const bool saved = editor->disk.stamp != 0 && document_is_saved(&editor->document);
    if (button_in_row(editor, ui, &row, ALIGN_LEFT, (Button){"Back", .key = "Esc"}))
        saving_leave(editor, app, false);
    if (button_in_row(editor, ui, &row, ALIGN_RIGHT,
                      (Button){saved ? "Saved" : "Save", "Ctrl+S",
                               .help = editor->disk.path ? editor->disk.path
                                                         : "Keeps the level in My levels."}))
        saving_save(editor, app);
    if (button_in_row(editor, ui, &row, ALIGN_RIGHT,
                      (Button){editor->proof.solver ? "Stop" : "Prove", "V",
                               "The bot looks for a win, and stores its run and the medal times.",
                               .lit = editor->proof.solver}))
        proving_toggle(editor);
    if (button_in_row(
            editor, ui, &row, ALIGN_RIGHT,
            (Button){"From cursor", "Tab",
                     "Tab plays from where the pointer is. Or click here, then on the level.",
                     .lit = editor->tools.gesture == GESTURE_START})) {
        if (cursor)
            trial_start(editor, app, cursor);
        else
            gesture_begin(editor, GESTURE_START);
    }
    if (button_in_row(editor, ui, &row, ALIGN_RIGHT,
                      (Button){"Play", "Enter", .help = "Try the level. Esc comes back here."}))
        trial_start(editor, app, NULL);
    draw_history(editor, ui, &row);
    property_draw_value(editor, ui, row, &NAME_PROPERTY, NULL);
}

static void draw_help(Editor *editor, Ui *ui, Box row)
{
    const bool fresh = editor->screen.menu.age - editor->message_age < MESSAGE_SECONDS;
    const bool message = editor->message[0] && (fresh || !editor->help);
    const char *help = editor->help ? editor->help : palette_help(&editor->tools);
    text_draw(&ui->view, (Vec2){row.x + 8, box_centre(row).y},
              (TextStyle){TEXT_SMALL, message ? editor->message_colour : COLOUR_DIM, ALIGN_LEFT,
                          row.w - 16},
              message ? editor->message : help);
}

/* Input goes first to the field being typed in, then to the board, and last to the buttons. */
static void draw(Screen *screen, App *app, Ui *ui)
{
    Editor *editor = (Editor *)screen;
    app->music = ui->covered ? app->music : MUSIC_TITLE;
    ui->view = (View){app->canvas, {0, 0}, ui->view.scale};
    const Box window = view_window(&ui->view);
    const float foot = window.h - HELP_HEIGHT, left = PALETTE_WIDTH + EDITOR_GAP;
    const Box board = {PALETTE_WIDTH, BAR_HEIGHT, window.w - PALETTE_WIDTH,
                       foot - PROPERTY_HEIGHT - TIME_HEIGHT - BAR_HEIGHT};
    const float width = window.w - left - EDITOR_GAP, below = board.y + board.h;
    editor->help = NULL;
    if (ui->input.clicked || ui->input.code != UNBOUND)
        editor->message[0] = '\0';
    if (editor->field.open)
        typing_end(editor, app, text_field_read(&editor->field, ui));

    board_aim_camera(editor, ui, board);
    const Vec2 cursor = view_from_pixels(&editor->camera.view, app->devices.pointer);
    const bool over = box_holds(board, ui_pointer(ui)) && !ui->covered;
    if (!ui->covered)
        gesture_follow(editor, app, ui, cursor, over);
    editor_refresh(editor);
    timeline_advance(editor, 0);
    board_draw(editor, ui, board);

    draw_box(&ui->view, (Box){0, 0, window.w, BAR_HEIGHT}, COLOUR_PANEL);
    draw_box(&ui->view, (Box){0, 0, PALETTE_WIDTH, foot}, COLOUR_PANEL);
    draw_box(&ui->view, (Box){0, below, window.w, foot - below}, COLOUR_PANEL);
    draw_box(&ui->view, (Box){0, foot, window.w, HELP_HEIGHT + 1}, COLOUR_NIGHT);
    palette_draw(editor, ui, (Box){EDITOR_GAP, BAR_HEIGHT, PALETTE_WIDTH - EDITOR_GAP, foot});
    Box time_row = {left, below + EDITOR_GAP, width, TIME_HEIGHT - EDITOR_GAP - 4};
    proving_draw(editor, app, ui, &time_row);
    timeline_draw(editor, ui, time_row);
    properties_draw(editor, app, ui,
                    (Box){left, below + TIME_HEIGHT, width, PROPERTY_HEIGHT - EDITOR_GAP});
    draw_bar(editor, app, ui,
             (Box){EDITOR_GAP, EDITOR_GAP, window.w - 2 * EDITOR_GAP, BAR_HEIGHT - 2 * EDITOR_GAP},
             over ? &cursor : NULL);
    draw_help(editor, ui, (Box){EDITOR_GAP, foot, window.w - 2 * EDITOR_GAP, HELP_HEIGHT});
    if (app->devices.device == DEVICE_PAD && !ui->covered)
        sprite_draw(&ui->view, SPRITE_CROSSHAIR, 0, ui_pointer(ui));
    if (app->devices.device == DEVICE_PAD) /* or other screens would take them for the mouse's */
        app->devices.buttons = 0;
    screen->grabs_keys = editor->field.open;
}

static void put_tools_down(Editor *editor, App *app)
{
    gesture_end(editor, app);
    typing_end(editor, app, TYPING_DONE);
}

static bool delays_quit(Screen *screen, App *app)
{
    put_tools_down((Editor *)screen, app);
    return !screen->closed && saving_leave((Editor *)screen, app, true);
}

static void close_editor(Screen *screen, App *app)
{
    Editor *editor = (Editor *)screen;
    put_tools_down(editor, app);
    saving_close(editor);
    proving_free(editor);
    free(editor->timeline.world);
    free(editor->faults.items);
    free(editor->trail.items);
    free(editor->tools.stroke.points.items);
    clip_free(&editor->tools.clip);
    document_free(&editor->document);
}

void editor_open(App *app, const DashFile *file, const char *path)
{
    static const ScreenType EDITOR = {"editor",     update,      draw,
                                      close_editor, delays_quit, .is_home = true};
    Editor *editor = app_push(app, &EDITOR, sizeof *editor);
    editor->document = file ? document_of(file) : document_blank();
    editor->tools.pen = (Pen){THING_WALL, .grid = TILE_SIZE};
    editor->timeline.effects.reduce_flashing = true;
    if (!file)
        editor_say(editor, COLOUR_TEXT,
                   "Drag to paint walls; right-click erases. Add coins and hazards, name the level "
                   "above, then Play, Prove and Save.");
    else if (!path)
        editor_say(editor, COLOUR_TEXT, "This is a copy. Saving keeps it in My levels.");
    saving_open(editor, app, path, !file);
}
