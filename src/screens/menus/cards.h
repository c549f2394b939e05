/* What My levels and a pack's screen share: pages of cards, and the cards of levels and packs. Only
 * what is on the page is ever loaded, while a frame has time to spare. */
#pragma once

#include "screens/stack.h"

enum { CARD_COLUMNS = 4, PAGE_CARDS = 3 * CARD_COLUMNS, PACK_PICTURES = 4 };
enum {
    PREVIEW_MAX_BYTES = 256 << 10, /* a longer level gets its picture only when it is chosen */
    QUICK_MAX_BYTES = 4 << 20,     /* a longer file is read only when asked for, under a notice */
};

typedef struct {
    size_t count, first; /* of the cards */
    size_t to_focus;     /* a place on the page, from 1, until the cards are next laid out */
    float looked_at_age;
} Pages;

size_t pages_shown(const Pages *pages);
/* Turns to this card, or to the last, and gives it the focus. */
void pages_show(Pages *pages, Menu *menu, size_t index);
/* The arrows, if there is more than one page. Call it after the screen's own first button. */
void pages_update(Pages *pages, Ui *ui, Box box);
/* The widget of the card at this place on the page. */
Item pages_card(Pages *pages, Ui *ui, size_t place);
/* True a few times a second, for looking at whether other programs have changed any files. */
bool pages_are_due_a_look(Pages *pages, const Ui *ui);
/* A box in the row of buttons at the top, in quarters of a card's width from the right. */
Box top_row_box(int from_right, int quarters);
Box card_box(size_t place);

/* Loads a level for its picture, if it is short and the frame has time. */
void card_prepare(Ui *ui, LevelInPack level);
/* Counts more of the pack's levels into totals that began at zero, until a time of time_now_ns.
 * True if that has just counted the last. It waits at a level that is too long to read unasked. */
bool totals_advance(Totals *totals, Pack *pack, const Profile *profile, int64_t until_ns);
/* When this frame's counting must stop. */
int64_t totals_deadline(void);

void card_draw_level(const View *view, Box box, LevelInPack level, const Profile *profile);
void card_draw_pack(const View *view, Box box, const Pack *pack, const Totals *totals);
/* For a file that has not been opened. */
void card_draw_large(const View *view, Box box, const char *path);
