#include "render/text.h"

#include "base/random.h"

enum { MAX_BYTES = 512 };
static const char ELLIPSIS[] = "...";

/* `line` must have room for an ellipsis. */
static SDL_Surface *render_line(TTF_Font *font, char *line, int size, int max_width)
{
    string_make_printable(line);
    TTF_SetFontSize(font, size);
    int width = 0, fitting = 0;
    TTF_SizeUTF8(font, line, &width, NULL);
    if (width > max_width) {
        TTF_MeasureUTF8(font, line, SDL_max(max_width - size, 1), NULL, &fitting);
        char *end = line;
        for (; fitting > 0 && *end; fitting--)
            end += utf8_character_size(end, strlen(end));
        memcpy(end, ELLIPSIS, sizeof ELLIPSIS);
    }
    return TTF_RenderUTF8_Blended(font, line, (SDL_Color){255, 255, 255, 255});
}

static SDL_Rect line_place(const View *view, TextStyle style, const char *text)
{
    Canvas *canvas = view->canvas;
    const int size = (int)max_of(roundf(style.size * view->scale), 1);
    const int max_width = (int)((style.max_width > 0 ? style.max_width : PAGE_WIDTH) * view->scale);
    char line[MAX_BYTES + sizeof ELLIPSIS] = "";
    const size_t length = SDL_utf8strlcpy(line, text, MAX_BYTES);
    const uint64_t key = hash_bytes(hash_int(hash_int('t', size), max_width), line, length);
    const SDL_Rect *place = atlas_find(&canvas->atlas, key);
    return *(
        place ? place
              : atlas_add(&canvas->atlas, key, render_line(canvas->font, line, size, max_width)));
}

float text_width(const View *view, TextStyle style, const char *text)
{
    return (float)line_place(view, style, text).w / view->scale;
}

float text_draw(const View *view, Vec2 at, TextStyle style, const char *text)
{
    const SDL_Rect from = line_place(view, style, text);
    const SDL_Rect anchor = view_rect(view, (Box){at.x, at.y, 0, 0});
    const SDL_Rect to = {anchor.x - from.w * (int)style.align / 2, anchor.y - from.h / 2, from.w,
                         from.h};
    canvas_copy(view->canvas, from, to, style.colour);
    if (view->canvas->on_text)
        view->canvas->on_text(view->canvas->listener, text, to);
    return (float)from.w / view->scale;
}

float text_printf(const View *view, Vec2 at, TextStyle style, const char *format, ...)
{
    char text[MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(view, at, style, text);
}

static float cell_width(TextStyle style, char character)
{
    return style.size * (character == '.' || character == ':' ? 0.3F : 0.64F);
}

float text_draw_digits(const View *view, Vec2 at, TextStyle style, const char *text)
{
    float width = 0;
    for (const char *c = text; *c; c++)
        width += cell_width(style, *c);
    at.x -= width * (float)style.align / 2;
    style.align = ALIGN_CENTRE;
    for (const char *c = text; *c; c++) {
        text_draw(view, (Vec2){at.x + cell_width(style, *c) / 2, at.y}, style, (char[]){*c, '\0'});
        at.x += cell_width(style, *c);
    }
    return width;
}

TimeText time_text(int32_t ticks)
{
    const int hundredths = (int)(((int64_t)ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
    const int minutes = hundredths / 6000, seconds = hundredths / 100 % 60;
    TimeText time;
    if (minutes > 0)
        snprintf(time.text, sizeof time.text, "%d:%02d.%02d", minutes, seconds, hundredths % 100);
    else
        snprintf(time.text, sizeof time.text, "%d.%02d", seconds, hundredths % 100);
    return time;
}
