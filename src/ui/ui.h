/* Immediate-mode widgets. A screen's `update` calls them in the same order every frame. Each call
 * says whether the widget was used, and adds its picture to a list that is drawn later:
 *
 *     if (ui_button(ui, box, "Retry"))
 *         restart();
 *
 * Keys and pads move the focus to the nearest widget that way; a mouse moves it only by moving.
 * A finger stands in for the mouse, so a screen needs no code for touch; see touch.h. */
#pragma once

#include "platform/audio.h"
#include "platform/devices.h"
#include "play/look.h"
#include "render/draw.h"
#include "render/sprites.h"
#include "render/text.h"

/* One spacing for every menu, in page units. */
enum { UI_MARGIN = 48, UI_GAP = 10, UI_ROW = 48, UI_RADIUS = 10, UI_PADDING = 28 };
enum { UI_FOOTER_Y = 688, UI_MAX_ITEMS = 128 };
/* The side of a square that a thumb hits with ease, in points. */
enum { THUMB_POINTS = 44 };

/* One piece of a widget's picture. */
typedef struct {
    enum { MARK_BOX, MARK_BORDER, MARK_SPRITE, MARK_TEXT } kind;
    Box box; /* text and sprites use only its corner, as their place, and sprites its width */
    Colour colour;
    float radius, thickness;
    Sprite sprite;
    int frame;
    TextStyle style;
    size_t text; /* where it starts in Menu.words */
} Mark;

/* A place that a click would do something in. */
typedef struct {
    Box pixels;
    bool drags; /* it follows the pointer from the press on, as a slider does */
} Target;

/* What a screen's widgets remember between frames. All zero puts the focus on the first. */
typedef struct {
    int focus, count;
    float age, focus_age; /* seconds since the screen opened, and since the focus moved */
    bool dragging, by_touch;
    bool focus_is_held; /* no key or mouse moves it */
    struct {
        Box box;
        bool adjustable; /* left and right change it, and do not leave it */
    } items[UI_MAX_ITEMS];
    View view;            /* that the items are in */
    LIST(Target) targets; /* as of the last update */
    struct {
        bool used;              /* so a finger that is on no target is theirs */
        Box dash, retry, pause; /* in pixels */
    } thumbs;                   /* see thumbs.h */
    LIST(Mark) marks;           /* the picture of the widgets, as of the last update */
    Buffer words;
} Menu;

/* How the player wants the game shown. */
typedef struct {
    bool shake, reduce_flashing;
    bool xray;             /* F3 */
    int64_t frame_cost_ns; /* for F3 to show */
    Look look;
} Display;

/* All that a screen knows of the player during one update. */
typedef struct {
    View view; /* the page, unless the screen chooses other units before its first widget */
    Menu *menu;
    bool covered; /* by another screen; it then gets no input and no time */
    UiInput input;
    int64_t elapsed_ns;
    Devices *devices;
    const Bindings *bindings;
    Audio *audio;
    Display display;
    Vec2 prompt_at;      /* where the next prompt goes */
    float prompt_height; /* of one that is a button for touch */
    bool hides_prompts;
} Ui;

/* focus.c */
/* Moves the focus, using where the widgets were in the last frame. */
void ui_begin(Ui *ui);
Vec2 ui_pointer(const Ui *ui);
/* Whether the left button went down in the box. For what takes no focus. Call it in every update,
 * as that is how a finger which comes near the box is drawn to it. */
bool ui_clicked(const Ui *ui, Box box);
/* The same for something that is then dragged. */
bool ui_grabbed(const Ui *ui, Box box);
/* Gives `used`. If it is true, nothing later in this update sees the press. */
bool ui_consume(Ui *ui, bool used);

typedef struct {
    bool focused, chosen;
} Item;

/* Something that can take the focus, and has no picture of its own. */
Item ui_item(Ui *ui, Box box);

/* marks.c: each of these adds to the picture what its namesake in render/ would draw. */
void ui_box(Ui *ui, Box box, float radius, Colour colour);
void ui_border(Ui *ui, Box box, float radius, float thickness, Colour colour);
void ui_sprite(Ui *ui, Sprite sprite, int frame, Vec2 centre, float width, Colour colour);
void ui_text(Ui *ui, Vec2 at, TextStyle style, const char *text);
/* For a screen's `draw`. */
void ui_draw_widgets(const View *view, const Menu *menu);
void menu_free(Menu *menu);

/* widgets.c */
/* An item on a raised plate that lights up with the focus. */
Item ui_card(Ui *ui, Box box);
bool ui_button(Ui *ui, Box box, const char *label);

typedef struct {
    const char *label;
    int32_t min, max, step;
    const char *const *choices; /* a name for each value; NULL for a slider, in percent */
} ValueRow;
/* A row that changes a value. True if it did. */
bool ui_value(Ui *ui, Box box, ValueRow row, int32_t *value);
/* Only the picture of a slider, with its knob `share` of the way along. */
void ui_slider_track(Ui *ui, Box track, float share);

/* prompts.c: the keys or buttons that are really bound, for the device in use. With
 * touch there are no key caps: a prompt that can be clicked is a button, and any other is left out.
 */
typedef struct {
    const char *name; /* empty for no key */
    Nav arrow;        /* a direction is shown as an arrow instead; otherwise NAV_NONE */
} KeyCap;
KeyCap key_cap_named(const char *name);
KeyCap key_cap_of(const Ui *ui, Device device, int32_t code);
KeyCap ui_action_key(const Ui *ui, Action action);
KeyCap ui_nav_key(const Ui *ui, Nav nav);
/* Puts a key cap at prompt_at, and moves past it. */
void ui_key_cap(Ui *ui, KeyCap key);
/* A key cap and what it does. */
void ui_prompt(Ui *ui, KeyCap key, const char *label);
/* One that can be clicked. True if it was. */
bool ui_prompt_button(Ui *ui, KeyCap key, const char *label);
/* The same for a menu key or an action; true if it was clicked or pressed. */
bool ui_nav_prompt(Ui *ui, Nav nav, const char *label);
bool ui_action_prompt(Ui *ui, Action action, const char *label);
/* The usual footer. True if the player asked to go back. */
bool ui_footer(Ui *ui, const char *accept, const char *back);

/* layout.c */
/* Gives the box and moves it down by its height and a gap. */
Box ui_next_row(Box *row);
/* The left half of a row for 0, and the right for 1. */
Box ui_half(Box row, int which);
/* Rows that fill an area evenly, one under another. */
typedef struct {
    Box area;
    int count, next;
} RowList;
/* Gives the next row. Where those would be too low for a thumb, they are in two columns, and twice
 * as high. */
Box ui_list_row(const Ui *ui, RowList *list);
/* How many of the view's units make a point, which is about a sixth of a millimetre on a phone. */
float ui_point(const Ui *ui);

/* With touch, enlarges the view about a box until rows suit a thumb or the box fills the window. */
void ui_enlarge(Ui *ui, Box box);

/* What a panel has to hold: some rows of buttons, with room above and below them. */
typedef struct {
    Vec2 centre;
    float width, above, below;
    int rows;
    bool repeats_buttons; /* in prompts below them, which touch has no use for */
} PanelContents;
/* Sizes a panel to its contents, and gives the first row. Call it before the first widget, since it
 * enlarges the view for the panel. */
Box ui_panel(Ui *ui, PanelContents contents, Box *panel);

/* For a screen's `draw`. Each draws a background, and then the widgets over it. */
void ui_draw_page(const View *view, const Menu *menu, const char *heading);
void ui_draw_panel(const View *view, const Menu *menu, Box panel);
/* A panel with a heading, which dims the screen under it. */
void ui_draw_dialog(const View *view, const Menu *menu, Box panel, const char *heading);
