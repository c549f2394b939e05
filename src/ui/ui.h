/* Immediate-mode widgets. A screen calls them in the same order every frame, and each call both
 * draws a widget and says whether it was used:
 *
 *     if (ui_button(ui, box, "Retry"))
 *         restart();
 *
 * Keys and pads move the focus to the nearest widget that way; a mouse moves it only by moving. */
#pragma once

#include "platform/audio.h"
#include "platform/devices.h"
#include "render/draw.h"
#include "render/sprites.h"
#include "render/text.h"

/* One spacing for every menu, in page units. */
enum {
    UI_MARGIN = 48,
    UI_GAP = 10,
    UI_ROW = 48,
    UI_RADIUS = 10,
    UI_FOOTER_Y = 688,
    UI_MAX_ITEMS = 128
};

/* What a screen's widgets remember between frames. All zero puts the focus on the first. */
typedef struct {
    int focus, count;
    float age, focus_age; /* seconds since the screen opened, and since the focus moved */
    bool dragging;
    struct {
        Box box;
        bool adjustable; /* left and right change it, and do not leave it */
    } items[UI_MAX_ITEMS];
} Menu;

/* Lasts for one drawing of one screen. */
typedef struct {
    View view; /* the page */
    Menu *menu;
    UiInput input; /* none, for a screen that is covered */
    const Devices *devices;
    const Bindings *bindings;
    Audio *audio;
    bool covered;
    Vec2 prompt_at; /* where the next prompt goes */
} Ui;

/* Moves the focus, using where the widgets were in the last frame. */
void ui_begin(Ui *ui);
Vec2 ui_pointer(const Ui *ui);
/* Whether the left button went down in the box. For what takes no focus. */
bool ui_clicked(const Ui *ui, Box box);

typedef struct {
    bool focused, chosen;
} Item;

/* Something that can take the focus, drawn by the caller. */
Item ui_item(Ui *ui, Box box);
/* The same, on a raised plate that lights up with the focus. */
Item ui_card(Ui *ui, Box box);
bool ui_button(Ui *ui, Box box, const char *label);
/* A row that changes a value, by steps through named choices or, without them, on a slider. */
bool ui_value(Ui *ui, Box box, const Setting *setting, int32_t *value);
/* Only the picture of a slider, with its knob `share` of the way along. */
void ui_slider_track(const Ui *ui, Box track, float share);

/* A background for a screen that fills the window, with its heading. */
void ui_page(Ui *ui, const char *heading);
/* A background for a screen that lies over another. */
void ui_panel(Ui *ui, Box box);
/* Gives the box and moves it down by its height and a gap. */
Box ui_next_row(Box *row);
/* The left half of a row for 0, and the right for 1. */
Box ui_half(Box row, int which);

/* prompts.c: the keys or buttons that are really bound, for the device in use. */
const char *ui_action_key(const Ui *ui, Action action);
const char *ui_nav_key(const Ui *ui, Nav nav);
/* Draws a key cap at prompt_at, and moves past it. */
void ui_key_cap(Ui *ui, const char *key);
/* A key cap and what it does. True if it was clicked. */
bool ui_prompt(Ui *ui, const char *key, const char *label);
/* The same for a menu key; true if it was clicked or pressed. */
bool ui_nav_prompt(Ui *ui, Nav nav, const char *label);
/* The usual footer. True if the player asked to go back. */
bool ui_footer(Ui *ui, const char *accept, const char *back);
