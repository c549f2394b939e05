/* A thing's line, read and written in the form that its row of rules gives. */
#pragma once

#include "format/lines.h"
#include "sim/level.h"

/* Such as "coin: x y", for the caller to free. */
char *thing_form(ThingKind kind);

/* Adds the thing on this line, and its points, to the level. */
bool thing_read(Line *line, ThingKind kind, Level *level);
void thing_write(Buffer *out, const Level *level, const Thing *thing);
