/* How each kind of thing is written on its line. The reader, the writer and the editor's property
 * panel all work from this one table. */
#pragma once

#include "format/lines.h"
#include "sim/level.h"

enum { SYNTAX_MAX_FIELDS = 5, SYNTAX_MAX_OPTIONS = 2 };

/* `key: FIELDS... POINTS... option N...`. Unused places hold NULL. */
typedef struct {
    const Field *fields[SYNTAX_MAX_FIELDS];
    uint32_t min_points, max_points;
    const Field *options[SYNTAX_MAX_OPTIONS]; /* named, and zero when left out */
} ThingSyntax;

extern const ThingSyntax THING_SYNTAX[THING_KIND_COUNT];

/* Such as "coin: x y", for the caller to free. */
char *thing_form(ThingKind kind);

/* Why the rules cannot use a thing whose numbers are each in range; NULL if they can. */
const char *thing_problem(const Level *level, const Thing *thing);

/* Adds the thing on this line, and its points, to the level. */
bool thing_read(Line *line, ThingKind kind, Level *level);
void thing_write(Buffer *out, const Level *level, const Thing *thing);
