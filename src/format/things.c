#include "format/things.h"

#include <ctype.h>
#include <stdlib.h>

static bool read_points(Line *line, const ThingType *type, Level *level, Thing *thing)
{
    if (!(type->traits & (TRAIT_PATH | TRAIT_TWO_ENDS)))
        return true;
    thing->first_point = (uint32_t)level->points.count;
    while (thing->point_count < 2 || (type->traits & TRAIT_PATH && line->value.size > 0 &&
                                      !isalpha((unsigned char)line->value.at[0]))) {
        Thing point;
        if (!line_field(line, &FIELD_X, &point) || !line_field(line, &FIELD_Y, &point))
            return false;
        LIST_PUSH(level->points, (Point){point.x, point.y});
        thing->point_count++;
    }
    return true;
}

/* The option that the line names next, or -1. They may come in any order, but only once each. */
static int take_option(Line *line, const ThingType *type, const bool *given)
{
    for (int i = 0; i < THING_MAX_OPTIONS && type->options[i]; i++)
        if (!given[i] && line_take(line, type->options[i]->name))
            return i;
    return -1;
}

static bool read_options(Line *line, const ThingType *type, Thing *thing)
{
    bool given[THING_MAX_OPTIONS] = {0};
    for (int i; (i = take_option(line, type, given)) >= 0;) {
        given[i] = true;
        if (!line_field(line, type->options[i], thing))
            return false;
    }
    return line_is_done(line);
}

static bool read_values(Line *line, const ThingType *type, Level *level, Thing *thing)
{
    for (int i = 0; i < THING_MAX_FIELDS && type->fields[i]; i++)
        if (!line_field(line, type->fields[i], thing))
            return false;
    return read_points(line, type, level, thing) && read_options(line, type, thing);
}

char *thing_form(ThingKind kind)
{
    const ThingType *type = THING_TYPES[kind];
    Buffer text = {0};
    buffer_printf(&text, "%s:", type->name);
    for (int i = 0; i < THING_MAX_FIELDS && type->fields[i]; i++)
        buffer_printf(&text, " %s", type->fields[i]->name);
    if (type->traits & (TRAIT_PATH | TRAIT_TWO_ENDS))
        buffer_printf(&text, " x y x y%s", type->traits & TRAIT_PATH ? " ..." : "");
    for (int i = 0; i < THING_MAX_OPTIONS && type->options[i]; i++)
        buffer_printf(&text, " [%s N]", type->options[i]->name);
    return text.items;
}

/* Adds the line's proper form to an error about it. */
static bool explain(Error *error, ThingKind kind)
{
    const Error cause = *error;
    char *form = thing_form(kind);
    error_set(error, cause.line, "%s; write '%s'", cause.message, form);
    free(form);
    return false;
}

bool thing_read(Line *line, ThingKind kind, Level *level)
{
    Thing thing = {.kind = kind, .line = line->number};
    const ThingType *type = THING_TYPES[kind];
    if (!read_values(line, type, level, &thing))
        return explain(line->error, kind);
    const char *problem = type->problem ? type->problem(level, &thing) : NULL;
    if (problem)
        return error_set(line->error, line->number, "%s", problem);
    LIST_PUSH(level->things, thing);
    return true;
}

void thing_write(Buffer *out, const Level *level, const Thing *thing)
{
    const ThingType *type = THING_TYPES[thing->kind];
    buffer_printf(out, "%s:", type->name);
    for (int i = 0; i < THING_MAX_FIELDS && type->fields[i]; i++)
        buffer_printf(out, " %d", field_get(type->fields[i], thing));
    for (uint32_t i = thing->first_point; i < thing->first_point + thing->point_count; i++)
        buffer_printf(out, "  %d %d", level->points.items[i].x, level->points.items[i].y);
    for (int i = 0; i < THING_MAX_OPTIONS && type->options[i]; i++)
        if (field_get(type->options[i], thing) != 0)
            buffer_printf(out, "  %s %d", type->options[i]->name,
                          field_get(type->options[i], thing));
    buffer_printf(out, "\n");
}
