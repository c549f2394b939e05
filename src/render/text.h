/* Words on the screen: measured, sharp, and cached. */
#pragma once

#include "render/canvas.h"

/* The sizes of text, in page units. */
enum { TEXT_SMALL = 19, TEXT_BODY = 24, TEXT_HEADING = 38, TEXT_HUGE = 64 };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Colour colour;
    Align align;
    float max_width; /* longer text ends in an ellipsis; 0 for the width of the page */
} TextStyle;

/* The usual style, with no width of its own: STYLE(SMALL, DIM, RIGHT). */
#define STYLE(size, colour, align) ((TextStyle){TEXT_##size, COLOUR_##colour, ALIGN_##align, 0})

/* `at.y` is the middle of the line. Each gives the width that it took. */
float text_draw(const View *view, Vec2 at, TextStyle style, const char *text);
float text_printf(const View *view, Vec2 at, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4);
/* For numbers that change every frame: all digits are one width, so the text does not jitter. */
float text_draw_digits(const View *view, Vec2 at, TextStyle style, const char *text);
float text_width(const View *view, TextStyle style, const char *text);
/* How far from the left end of a line a caret stands, with `bytes` of the line before it. Text
 * fields place and find their carets by this alone. */
float text_caret_x(const View *view, TextStyle style, const char *text, size_t bytes);
/* Broken into lines no wider than style.max_width, of which the last of `max_lines` is cut short.
 * `at.y` is the middle of the first. Each gives the height that they take. */
float text_draw_wrapped(const View *view, Vec2 at, TextStyle style, int max_lines,
                        const char *text);
float text_wrapped_height(const View *view, TextStyle style, int max_lines, const char *text);

/* Rounded as every time that is shown or printed is. */
int time_in_hundredths(int32_t ticks);
/* A time as players read it: "9.25" or "1:09.25". */
typedef struct {
    char text[24];
} TimeText;
TimeText time_text(int32_t ticks);
/* The difference between two times as they are shown, which is not that of their ticks, rounded. */
TimeText time_gap_text(int32_t ticks, int32_t other_ticks);
