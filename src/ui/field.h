/* A line of text being typed. While one is open, SDL's text input is on. */
#pragma once

#include "ui/ui.h"

/* All zero is closed. */
typedef struct {
    Buffer text;
    size_t caret; /* in bytes */
    bool open;
    bool whole; /* all of it is selected, so typing replaces it */
    Box box;    /* where it is; the screen sets this */
} TextField;

typedef enum { TYPING_GOES_ON, TYPING_DONE, TYPING_CANCELLED } Typing;

void text_field_open(TextField *field, const char *text);
void text_field_close(TextField *field);
/* Uses up the keys that are meant for it. A click elsewhere, or a shortcut that it does not know,
 * finishes the typing and is left for the screen. */
Typing text_field_read(TextField *field, Ui *ui);
void text_field_draw(const TextField *field, const View *view);
