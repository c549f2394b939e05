/* Words on the screen: one line at a time, sharp, and cached. */
#pragma once

#include "render/canvas.h"

/* The type scale, in page units. */
enum { TYPE_SMALL = 19, TYPE_BODY = 24, TYPE_HEADING = 38, TYPE_HUGE = 64 };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Colour colour;
    Align align;
    float most_width; /* longer text ends in an ellipsis; 0 for the width of the page */
} Type;

/* `at.y` is the middle of the line. Each gives the width that it took. */
float type_draw(const View *view, Vec2 at, Type type, const char *text);
float type_printf(const View *view, Vec2 at, Type type, const char *format, ...) PRINTF_LIKE(4);
/* For numbers that change every frame: all digits are one width, so the text does not jitter. */
float type_digits(const View *view, Vec2 at, Type type, const char *text);
float type_width(const View *view, Type type, const char *text);

/* A time as players read it: "9.25" or "1:09.25". */
typedef struct {
    char text[24];
} TimeText;
TimeText time_text(int32_t ticks);
