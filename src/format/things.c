#include "format/things.h"

#include <ctype.h>
#include <stdlib.h>

enum { SIDE = LEVEL_MAX_SIDE, FASTEST = 100000, FASTEST_BOLT = 2400, LONGEST_BEAT = 30000 };

#define FIELD(name, member, min, max)           \
    {                                           \
        name, offsetof(Thing, member), min, max \
    }
static const Field X = FIELD("x", x, -SIDE, SIDE);
static const Field Y = FIELD("y", y, -SIDE, SIDE);
static const Field W = FIELD("width", w, 1, SIDE);
static const Field H = FIELD("height", h, 1, SIDE);
static const Field PIT_W = FIELD("width", w, 16, SIDE);
static const Field PIT_H = FIELD("height", h, 16, SIDE);
static const Field LOCK = FIELD("lock", lock, 1, LOCK_COUNT);
static const Field VX = FIELD("vx", vx, -FASTEST, FASTEST);
static const Field VY = FIELD("vy", vy, -FASTEST, FASTEST);
static const Field BOLT_VX = FIELD("vx", vx, -FASTEST_BOLT, FASTEST_BOLT);
static const Field BOLT_VY = FIELD("vy", vy, -FASTEST_BOLT, FASTEST_BOLT);
static const Field SPEED = FIELD("speed", speed, 0, FASTEST);
static const Field PERIOD = FIELD("period", period, 1, LONGEST_BEAT);
static const Field PHASE = FIELD("phase", phase, 0, 1000000);
static const Field GAP = FIELD("gap", gap, 0, SIDE);
static const Field SWEEP = FIELD("sweep", sweep, -SIDE, SIDE);

const ThingSyntax THING_SYNTAX[THING_KIND_COUNT] = {
    [THING_PLAYER] = {.fields = {&X, &Y}},
    [THING_COIN] = {.fields = {&X, &Y}},
    [THING_KEY] = {.fields = {&X, &Y, &LOCK}},
    [THING_EXIT] = {.fields = {&X, &Y}},
    [THING_WALL] = {.fields = {&X, &Y, &W, &H}},
    [THING_PIT] = {.fields = {&X, &Y, &PIT_W, &PIT_H}},
    [THING_DOOR] = {.fields = {&X, &Y, &W, &H, &LOCK}},
    [THING_BOUNCER] = {.fields = {&X, &Y, &VX, &VY}},
    [THING_PATROL] = {{&SPEED}, 2, UINT32_MAX, {&PHASE}},
    [THING_LOOP] = {{&SPEED}, 2, UINT32_MAX, {&PHASE}},
    [THING_CHARGER] = {.fields = {&X, &Y}},
    [THING_TURRET] = {{&X, &Y, &BOLT_VX, &BOLT_VY, &PERIOD}, .options = {&PHASE}},
    [THING_GATE] = {{&SPEED, &GAP}, 2, 2, {&PHASE, &SWEEP}},
};

const char *thing_problem(const Level *level, const Thing *thing)
{
    if (thing->kind == THING_TURRET && thing->vx == 0 && thing->vy == 0)
        return "a turret's bolts need a speed";
    if (thing->kind != THING_GATE)
        return NULL;
    const Box line = thing_bounds(level, thing);
    if (line.w > 0 && line.h > 0)
        return "a gate's ends must be in one row or one column";
    return (float)thing->gap >= line.w + line.h ? "a gate must be longer than its gap" : NULL;
}

static bool read_points(Line *line, const ThingSyntax *syntax, Level *level, Thing *thing)
{
    thing->first_point = syntax->max_points ? (uint32_t)level->points.count : 0;
    while (thing->point_count < syntax->min_points ||
           (thing->point_count < syntax->max_points && line->value.size > 0 &&
            !isalpha((unsigned char)line->value.at[0]))) {
        Thing point;
        if (!line_field(line, &X, &point) || !line_field(line, &Y, &point))
            return false;
        LIST_PUSH(level->points, (Point){point.x, point.y});
        thing->point_count++;
    }
    return true;
}

/* The option that the line names next, or -1. They may come in any order, but only once each. */
static int take_option(Line *line, const ThingSyntax *syntax, const bool *given)
{
    for (int i = 0; i < SYNTAX_MAX_OPTIONS && syntax->options[i]; i++)
        if (!given[i] && line_take(line, syntax->options[i]->name))
            return i;
    return -1;
}

static bool read_options(Line *line, const ThingSyntax *syntax, Thing *thing)
{
    bool given[SYNTAX_MAX_OPTIONS] = {0};
    for (int i; (i = take_option(line, syntax, given)) >= 0;) {
        given[i] = true;
        if (!line_field(line, syntax->options[i], thing))
            return false;
    }
    return line_is_done(line);
}

static bool read_values(Line *line, const ThingSyntax *syntax, Level *level, Thing *thing)
{
    for (int i = 0; i < SYNTAX_MAX_FIELDS && syntax->fields[i]; i++)
        if (!line_field(line, syntax->fields[i], thing))
            return false;
    return read_points(line, syntax, level, thing) && read_options(line, syntax, thing);
}

char *thing_form(ThingKind kind)
{
    const ThingSyntax *syntax = &THING_SYNTAX[kind];
    Buffer text = {0};
    buffer_printf(&text, "%s:", THING_NAMES[kind]);
    for (int i = 0; i < SYNTAX_MAX_FIELDS && syntax->fields[i]; i++)
        buffer_printf(&text, " %s", syntax->fields[i]->name);
    if (syntax->max_points)
        buffer_printf(&text, " x y x y%s", syntax->max_points > 2 ? " ..." : "");
    for (int i = 0; i < SYNTAX_MAX_OPTIONS && syntax->options[i]; i++)
        buffer_printf(&text, " [%s N]", syntax->options[i]->name);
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
    if (!read_values(line, &THING_SYNTAX[kind], level, &thing))
        return explain(line->error, kind);
    const char *problem = thing_problem(level, &thing);
    if (problem)
        return error_set(line->error, line->number, "%s", problem);
    LIST_PUSH(level->things, thing);
    return true;
}

void thing_write(Buffer *out, const Level *level, const Thing *thing)
{
    const ThingSyntax *syntax = &THING_SYNTAX[thing->kind];
    buffer_printf(out, "%s:", THING_NAMES[thing->kind]);
    for (int i = 0; i < SYNTAX_MAX_FIELDS && syntax->fields[i]; i++)
        buffer_printf(out, " %d", field_get(syntax->fields[i], thing));
    for (uint32_t i = thing->first_point; i < thing->first_point + thing->point_count; i++)
        buffer_printf(out, "  %d %d", level->points.items[i].x, level->points.items[i].y);
    for (int i = 0; i < SYNTAX_MAX_OPTIONS && syntax->options[i]; i++)
        if (field_get(syntax->options[i], thing) != 0)
            buffer_printf(out, "  %s %d", syntax->options[i]->name,
                          field_get(syntax->options[i], thing));
    buffer_printf(out, "\n");
}
