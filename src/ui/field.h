/* A line of text being typed, with a selection, the clipboard and an input method. While one is
 * open, SDL's text input is on. */
#pragma once

#include "ui/ui.h"

/* All zero is closed. */
typedef struct {
    Buffer text;
    size_t caret, anchor; /* in bytes; what lies between them is selected */
    size_t first;         /* the byte that the box starts with, where the text is too long for it */
    char composition[COMPOSITION_BYTES]; /* it is shown in place of the selection */
    bool open, dragging;
    Box box;         /* where it is; the screen sets this */
    SDL_Rect points; /* where the input method was last told that it is */
} TextField;

typedef enum { TYPING_GOES_ON, TYPING_DONE, TYPING_CANCELLED } Typing;

/* All of the text starts selected, so typing replaces it. */
void text_field_open(TextField *field, const char *text);
void text_field_close(TextField *field);
/* Follows the pointer and the input method, and scrolls to the caret. Call this or text_field_read
 * in every update. */
void text_field_follow(TextField *field, Ui *ui);
/* Also uses up the keys. A click elsewhere, or the shortcut for saving, finishes the typing and is
 * left for the screen. */
Typing text_field_read(TextField *field, Ui *ui);
void text_field_draw(const TextField *field, const View *view);
