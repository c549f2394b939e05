#include "render/type.h"

#include "base/random.h"

enum { MOST_BYTES = 512 };
static const char ELLIPSIS[] = "...";

/* `line` must have room for an ellipsis. */
static SDL_Surface *render_line(TTF_Font *font, char *line, int size, int most_width)
{
    text_make_printable(line);
    TTF_SetFontSize(font, size);
    int width = 0, fitting = 0;
    TTF_SizeUTF8(font, line, &width, NULL);
    if (width > most_width) {
        TTF_MeasureUTF8(font, line, SDL_max(most_width - size, 1), NULL, &fitting);
        char *end = line;
        for (; fitting > 0 && *end; fitting--)
            end += text_character_size(end, strlen(end));
        memcpy(end, ELLIPSIS, sizeof ELLIPSIS);
    }
    return TTF_RenderUTF8_Blended(font, line, (SDL_Color){255, 255, 255, 255});
}

static SDL_Rect line_place(const View *view, Type type, const char *text)
{
    Canvas *canvas = view->canvas;
    const int size = (int)max_of(roundf(type.size * view->scale), 1);
    const int most_width =
        (int)((type.most_width > 0 ? type.most_width : PAGE_WIDTH) * view->scale);
    char line[MOST_BYTES + sizeof ELLIPSIS] = "";
    const size_t length = SDL_utf8strlcpy(line, text, MOST_BYTES);
    const uint64_t key = hash_bytes(hash_int(hash_int('t', size), most_width), line, length);
    const SDL_Rect *place = atlas_find(&canvas->atlas, key);
    return *(
        place ? place
              : atlas_add(&canvas->atlas, key, render_line(canvas->font, line, size, most_width)));
}

float type_width(const View *view, Type type, const char *text)
{
    return (float)line_place(view, type, text).w / view->scale;
}

float type_draw(const View *view, Vec2 at, Type type, const char *text)
{
    const SDL_Rect from = line_place(view, type, text);
    const SDL_Rect anchor = view_rect(view, (Box){at.x, at.y, 0, 0});
    const SDL_Rect to = {anchor.x - from.w * (int)type.align / 2, anchor.y - from.h / 2, from.w,
                         from.h};
    canvas_copy(view->canvas, from, to, type.colour);
    if (view->canvas->on_text)
        view->canvas->on_text(view->canvas->listener, text, to);
    return (float)from.w / view->scale;
}

float type_printf(const View *view, Vec2 at, Type type, const char *format, ...)
{
    char text[MOST_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return type_draw(view, at, type, text);
}

static float cell_width(Type type, char character)
{
    return type.size * (character == '.' || character == ':' ? 0.3F : 0.64F);
}

float type_digits(const View *view, Vec2 at, Type type, const char *text)
{
    float width = 0;
    for (const char *c = text; *c; c++)
        width += cell_width(type, *c);
    at.x -= width * (float)type.align / 2;
    type.align = ALIGN_CENTRE;
    for (const char *c = text; *c; c++) {
        type_draw(view, (Vec2){at.x + cell_width(type, *c) / 2, at.y}, type, (char[]){*c, '\0'});
        at.x += cell_width(type, *c);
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
