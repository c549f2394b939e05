#include "format/wrapping.h"

#include "format/keys.h"

enum { MIN_FENCE = 3 };

static size_t leading(Span span, char mark)
{
    size_t count = 0;
    while (count < span.size && span.at[count] == mark)
        count++;
    return count;
}

static LineRole sort_above(Wrapping *wrapping, Line *line)
{
    const size_t ticks = leading(line->key, '`');
    if (span_is((Span){line->key.at + ticks, line->key.size - ticks}, "coindash")) {
        line->key = (Span){line->key.at + ticks, line->key.size - ticks};
        if (ticks > 0)
            wrapping->fence = '`';
        wrapping->place = WRAPPING_INSIDE;
        return LINE_OF_LEVEL;
    }
    if (leading(line->value, '`') < MIN_FENCE && leading(line->value, '~') < MIN_FENCE)
        return LINE_OF_PROSE;
    wrapping->fence = line->value.at[0];
    return LINE_OF_FENCE;
}

static LineRole sort_inside(Wrapping *wrapping, Line *line, size_t map_columns)
{
    const Span value = line->value;
    const bool bare = line->key.size == 0 && value.size >= MIN_FENCE;
    const bool tildes = wrapping->fence == '~' && leading(value, '~') == value.size;
    if (bare && (leading(value, '`') >= MIN_FENCE || (tildes && value.size != map_columns))) {
        wrapping->place = WRAPPING_BELOW;
        return LINE_OF_FENCE;
    }
    size_t size = value.size;
    while (size > 0 && value.at[size - 1] == '`')
        size--;
    if (wrapping->fence == '`' && value.size - size >= MIN_FENCE && !dash_key_is_text(line->key)) {
        line->value.size = size;
        wrapping->place = WRAPPING_BELOW;
    }
    return LINE_OF_LEVEL;
}

LineRole wrapping_sort(Wrapping *wrapping, Line *line, size_t map_columns)
{
    if (wrapping->place == WRAPPING_ABOVE)
        return sort_above(wrapping, line);
    if (wrapping->place == WRAPPING_INSIDE)
        return sort_inside(wrapping, line, map_columns);
    return LINE_OF_PROSE;
}
