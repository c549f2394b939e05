/* Words on the screen: one line at a time, sharp, and cached. */
#pragma once

#include "render/canvas.h"

/* The type scale, in page units. */
enum { TEXT_SMALL = 19, TEXT_BODY = 24, TEXT_HEADING = 38, TEXT_HUGE = 64 };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Colour colour;
    Align align;
    float max_width; /* longer text ends in an ellipsis; 0 for the width of the page */
} TextStyle;

/* `at.y` is the middle of the line. Each gives the width that it took. */
float text_draw(const View *view, Vec2 at, TextStyle style, const char *text);
float text_printf(const View *view, Vec2 at, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4);
/* For numbers that change every frame: all digits are one width, so the text does not jitter. */
float text_draw_digits(const View *view, Vec2 at, TextStyle style, const char *text);
float text_width(const View *view, TextStyle style, const char *text);

/* A time as players read it: "9.25" or "1:09.25". */
typedef struct {
    char text[24];
} TimeText;
TimeText time_text(int32_t ticks);
