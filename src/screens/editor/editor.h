/* The editor screen's state, which its parts share. What an edit does to a level is in src/editor/;
 * here is only how it is asked for and shown.
 *
 * The editor is worked with a pointer, so its buttons take no focus. Each has a key instead. */
#pragma once

#include "editor/document.h"
#include "editor/property.h"
#include "editor/selection.h"
#include "editor/stroke.h"
#include "model/proof.h"
#include "model/rating.h"
#include "platform/system.h"
#include "play/judgement.h"
#include "progress/recovery.h"
#include "progress/slot.h"
#include "render/art.h"
#include "render/camera.h"
#include "render/effects.h"
#include "render/trail.h"
#include "screens/screens.h"
#include "sim/check.h"
#include "ui/field.h"
#include "ui/shortcut.h"

enum { TEXT_CAPTION = 16, EDITOR_GAP = 6, EDITOR_RADIUS = 8 };
/* How a thing is shown where it is not, or not yet. */
enum { FAINT = 0x70ffffff, FAINT_SIDE = 34 };

/* The frames of SPRITE_TOOL. */
typedef enum {
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_BOX,
    TOOL_SELECT,
    TOOL_ERASE,
    TOOL_ZOOM,
    TOOL_MIRROR,
    TOOL_GRID,
} Tool;

/* What the pointer is in the middle of. Those before GESTURE_PATH last while a button is held. */
typedef enum {
    GESTURE_NONE,
    GESTURE_STROKE,
    GESTURE_BAND,
    GESTURE_MOVE,
    GESTURE_POINT,
    GESTURE_PATH,
    GESTURE_PASTE,
    GESTURE_START, /* choosing where to play from */
} Gesture;

typedef struct {
    Pen pen;
    int page; /* of the palette */
    bool selecting;
    Selection selection;
    Clip clip; /* what is being pasted */
    Gesture gesture;
    Stroke stroke;
    Selection grabbed;        /* the selection when the gesture began */
    Vec2 from, at;            /* where it began, and where it was last shown */
    uint32_t handle;          /* see handle_place */
    uint32_t nudged_revision; /* as the arrow keys left the document */
    size_t steps_before_nudge;
} Toolbox;

/* Where the level is shown, and where the pointer is on it. */
typedef struct {
    Box box; /* in the screen's units */
    Camera camera;
    float zoom;        /* times the scale at which the whole level fits; 0 counts as 1 */
    Vec2 last_pointer; /* in the screen's units */
    Vec2 cursor;       /* in the level's */
    bool pointed_at;
} Board;

/* The level at the slider's time, with the player following the run that is shown. */
typedef struct {
    World *world;
    RunCursor cursor;
    int32_t tick;
    bool running, dragging;
    Vec2 digits; /* where the time is written */
    Clock clock;
    Effects effects;
} Timeline;

typedef struct {
    Run run;
    Level level;   /* as it was played, while it is being played */
    uint64_t hash; /* that level's level_play_hash; 0 once a proof has taken the trial's place */
} Trial;

/* What is known of the stored run. The files are copies, so that editing can go on. */
typedef struct {
    uint64_t key; /* of the text that is judged; 0 for none */
    DashFile judged, traced;
    Judgement judgement;
    Playback tracing; /* has a world while the trail is growing */
} Review;

typedef struct {
    uint64_t hash; /* the level_play_hash of the level that it is about; 0 for none */
    DashFile rated;
    Route *route;
    Rater *rater;  /* while it is under way */
    Rating rating; /* afterwards */
    char summary[160], spot_help[160];
} Appraisal;

typedef struct {
    char *path; /* NULL until it is first saved */
    Slot slot;  /* which level of that file it is */
    Recovery recovery;
    Recovery found; /* left by another editor, and asked about */
    DashFile found_edits;
    uint64_t stamp;
    bool lost;     /* something else has broken or removed the file */
    bool quitting; /* the question about unsaved edits came from closing the window */
    bool leaving;  /* that question has been answered */
    uint32_t recovered_revision;
    float seconds_since_look;
} Disk;

typedef struct {
    Screen screen;
    Audio *audio; /* from the latest update */
    bool pad_points;
    Document document;
    Disk disk;
    Toolbox tools;
    Board board;
    Timeline timeline;
    Trial trial;
    Level proved; /* a copy for the bot, so that editing can go on */
    Proof proof;  /* under way while it has a solver */
    Appraisal appraisal;

    /* Worked out from the document by editor_refresh. */
    uint32_t shown_revision, checked_revision;
    int64_t check_ns;
    Faults faults;
    bool medals_possible;
    size_t pointed_fault;
    Trail trail;
    Review review;

    TextField field;
    Property typed;     /* what the field is for */
    size_t typed_thing; /* as in Selection; not a pointer, since every commit moves the things */
    size_t first_property;

    const char *help; /* about what is under the pointer, in this frame */
    char message[1024];
    Colour message_colour;
    float message_age; /* the screen's age when it was said */
} Editor;

static inline Level *editor_level(Editor *editor)
{
    return &editor->document.file.level;
}

static inline const Store *editor_store(const Editor *editor)
{
    return &editor->screen.progress->store;
}

/* Whether the document may be changed without mixing with an edit that is under way. */
static inline bool editor_is_between_edits(const Editor *editor)
{
    return editor->tools.gesture == GESTURE_NONE && !editor->typed_thing;
}

/* editor.c */
/* Shows a line at the foot of the screen until the next press. */
void editor_say(Editor *editor, Colour colour, const char *format, ...) PRINTF_LIKE(3);
/* Ends an edit, and says so if it was refused. */
bool editor_commit(Editor *editor);
/* Brings the world, the faults and the trail up to date with the document. */
void editor_refresh(Editor *editor);

/* buttons.c */
typedef struct {
    const char *label;
    Shortcut shortcut;
    const char *help;
    bool lit, idle; /* an idle button is dim, and does nothing */
} Button;
/* Adds its name, such as "V", "Enter" or "Ctrl+S", to the picture. */
void shortcut_label(Ui *ui, Vec2 at, TextStyle style, Shortcut shortcut);
/* Only the plate. True if it was clicked or its key was pressed. */
bool button_plate(Editor *editor, Ui *ui, Box box, Button button);
/* With its label and key, as wide as they need. It is cut from the left or right of `row`. */
bool button_in_row(Editor *editor, Ui *ui, Box *row, Align side, Button button);
Box row_cut(Box *row, Align side, float width);
/* Lets a pad's stick and buttons stand in for the mouse. True while the pointer is moving. */
bool pad_point(Ui *ui);

/* palette.c */
enum { PALETTE_PAGES = 3, PAGE_BRUSHES = 15 };
Brushes palette_page(int page);
void palette_update(Editor *editor, Ui *ui, Vec2 corner);
void palette_draw_icons(const Editor *editor, const View *view, Vec2 corner);
const char *palette_help(const Toolbox *tools, bool by_touch);

/* board.c: the level, and the marks over it. Boxes are in the units of `ui`. */
/* Zooms and pans, and finds what the pointer is over. */
void board_update(Editor *editor, Ui *ui, Box box);
void board_draw(const Editor *editor, const View *screen);

/* hints.c */
/* `visible` is what the board shows, in the level's units. */
void hints_draw(const View *view, const World *world, Box visible);

/* gestures.c */
/* A path's even handles are its points. An odd one lies between two, and dragging it adds one.
 * An arm's one handle is its tip. */
uint32_t handle_count(const Thing *thing);
Vec2 handle_place(const Level *level, const Thing *thing, uint32_t handle);
void gesture_follow(Editor *editor, Ui *ui);
/* Keeps what has been drawn so far. */
void gesture_end(Editor *editor);
void gesture_begin(Editor *editor, Gesture gesture);

/* properties.c */
void properties_update(Editor *editor, Ui *ui, Box row);
void property_update_value(Editor *editor, Ui *ui, Box box, const Property *property, Thing *thing);
void typing_end(Editor *editor, Typing how);

/* selecting.c */
/* The keys for selecting and pasting. With a selection, its buttons are cut from the row. */
void selecting_update(Editor *editor, Ui *ui, Box *row);

/* timeline.c */
void timeline_restart(Editor *editor);
/* True while it has further to go. */
bool timeline_advance(Editor *editor, int64_t elapsed_ns);
void timeline_update(Editor *editor, Ui *ui, Box row);

/* proving.c */
/* `from` is NULL for the level's own start. */
void trial_start(Editor *editor, const Vec2 *from);
/* The maker's latest run if the level is still as it was played, or else the stored one. */
const Run *proving_shown_run(const Editor *editor);
bool proving_is_working(const Editor *editor);
void proving_toggle(Editor *editor);
/* Takes in a trial that has ended, and gives the bot its share of the frame. True while it works.
 */
bool proving_advance(Editor *editor);
/* The level's faults or its proof, cut from the right of the row. */
void proving_update(Editor *editor, Ui *ui, Box *row);
void proving_free(Editor *editor);

/* review.c */
/* Starts judging the stored run and tracing it, if it or the level has changed. */
void review_refresh(Editor *editor);
/* Starts the trail afresh, from copies of these. */
void review_trace(Editor *editor, const Level *level, const Run *run);
/* True while there is work. Under another screen it works on, but changes no text. */
bool review_advance(Editor *editor, bool covered);
/* Takes in the result of a retest that has ended under another screen. */
void review_end_if_ready(Editor *editor);
void review_free(Editor *editor);

/* appraisal.c. `unit` is one of the screen's units in the level's. */
/* The stored run must prove the level. */
void appraisal_start(Editor *editor);
/* Also takes the marks away. */
void appraisal_stop(Editor *editor);
/* True while it works. */
bool appraisal_advance(Editor *editor);
void appraisal_explain_marks(Editor *editor, float unit);
/* Such as "Hard", at the right of the box. */
void appraisal_add_word(Editor *editor, Ui *ui, Box box);
void appraisal_draw_marks(const Editor *editor, const View *view, float unit);

/* status.c */
void status_update(Editor *editor, Ui *ui, Box box);

/* recovering.c */
/* Brings back the edits of an editor that was killed, or asks if the file may be newer. */
void recovering_open(Editor *editor, bool blank);
/* Writes the recovery file, or removes it if nothing is unsaved. */
void recovering_keep(Editor *editor);
void recovering_close(Editor *editor);

/* saving.c */
bool saving_has_work_to_lose(const Editor *editor);
void saving_open(Editor *editor, const char *path, size_t index, bool blank);
bool saving_save(Editor *editor);
/* Keeps the recovery file, and follows changes to the real one. True if anything happened. */
bool saving_advance(Editor *editor, float seconds);
/* Closes the editor, unless it has to ask first. True if it asked. */
bool saving_leave(Editor *editor, bool quitting);
void saving_close(Editor *editor);
