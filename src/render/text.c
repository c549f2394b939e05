#include "render/text.h"

#include "base/random.h"

enum { MAX_BYTES = 512 };
static const char ELLIPSIS[] = "...";
static const float LINE_SPACING = 1.37F;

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

static int pixel_size(const View *view, TextStyle style)
{
    return (int)max_of(roundf(style.size * view->scale), 1);
}

static int pixel_width(const View *view, TextStyle style)
{
    return (int)((style.max_width > 0 ? style.max_width : PAGE_WIDTH) * view->scale);
}

static SDL_Rect line_place(const View *view, TextStyle style, const char *text)
{
    Canvas *canvas = view->canvas;
    const int size = pixel_size(view, style), max_width = pixel_width(view, style);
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

float text_caret_x(const View *view, TextStyle style, const char *text, size_t bytes)
{
    char line[MAX_BYTES];
    SDL_utf8strlcpy(line, text, SDL_min(bytes + 1, sizeof line));
    string_make_printable(line);
    int width = 0;
    TTF_SetFontSize(view->canvas->font, pixel_size(view, style));
    TTF_SizeUTF8(view->canvas->font, line, &width, NULL);
    return (float)width / view->scale;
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

/* The bytes of the first line. It ends after a space or a slash where it can, and otherwise between
 * two characters. */
static size_t measure_line(TTF_Font *font, const char *text, int size, int max_width)
{
    char line[MAX_BYTES];
    SDL_utf8strlcpy(line, text, sizeof line);
    string_make_printable(line);
    int fitting = 0;
    TTF_SetFontSize(font, size);
    TTF_MeasureUTF8(font, line, max_width, NULL, &fitting);
    size_t end = 0, last_break = 0;
    for (int left = SDL_max(fitting, 1); line[end] && (left > 0 || line[end] == ' '); left--) {
        end += utf8_character_size(line + end, strlen(line + end));
        last_break = line[end - 1] == ' ' || line[end - 1] == '/' ? end : last_break;
    }
    return text[end] && last_break > 0 ? last_break : end;
}

/* No line is longer than MAX_BYTES, so the rest of a huge text need not be looked at. */
static size_t line_length(const char *text)
{
    size_t length = 0;
    while (length < MAX_BYTES && text[length])
        length++;
    return length;
}

static size_t first_line_bytes(const View *view, TextStyle style, const char *text)
{
    Canvas *canvas = view->canvas;
    const int size = pixel_size(view, style), max_width = pixel_width(view, style);
    const uint64_t key =
        hash_bytes(hash_int(hash_int(0, size), max_width), text, line_length(text));
    const size_t slot = key % LINE_BREAK_SLOTS;
    if (canvas->line_breaks[slot].key != key) {
        canvas->line_breaks[slot].key = key;
        canvas->line_breaks[slot].bytes = measure_line(canvas->font, text, size, max_width);
    }
    return canvas->line_breaks[slot].bytes;
}

/* Draws the lines too, unless `at` is NULL. */
static float wrap(const View *view, const Vec2 *at, TextStyle style, int max_lines,
                  const char *text)
{
    float height = 0;
    for (int left = max_lines; left > 0 && *text; left--) {
        const size_t bytes = left > 1 ? first_line_bytes(view, style, text) : line_length(text);
        const int shown = (int)bytes - (text[bytes - 1] == ' ');
        if (at)
            text_printf(view, (Vec2){at->x, at->y + height}, style, "%.*s", shown, text);
        height += roundf(style.size * LINE_SPACING);
        text += bytes;
    }
    return height;
}

float text_draw_wrapped(const View *view, Vec2 at, TextStyle style, int max_lines, const char *text)
{
    return wrap(view, &at, style, max_lines, text);
}

float text_wrapped_height(const View *view, TextStyle style, int max_lines, const char *text)
{
    return wrap(view, NULL, style, max_lines, text);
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

int time_in_hundredths(int32_t ticks)
{
    return (int)(((int64_t)ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
}

static TimeText hundredths_text(int hundredths)
{
    const int minutes = hundredths / 6000, seconds = hundredths / 100 % 60;
    TimeText time;
    if (minutes > 0)
        snprintf(time.text, sizeof time.text, "%d:%02d.%02d", minutes, seconds, hundredths % 100);
    else
        snprintf(time.text, sizeof time.text, "%d.%02d", seconds, hundredths % 100);
    return time;
}

TimeText time_text(int32_t ticks)
{
    return hundredths_text(time_in_hundredths(ticks));
}

TimeText time_gap_text(int32_t ticks, int32_t other_ticks)
{
    const int gap = abs(time_in_hundredths(ticks) - time_in_hundredths(other_ticks));
    return gap == 0 && ticks != other_ticks ? (TimeText){"<0.01"} : hundredths_text(gap);
}
