/* Telling the title above a level from the last lines of the level before it. A line that could be
 * a slip in a level is left in the level, which then reports it. Only format/ includes this. */
#pragma once

#include "format/lines.h"

/* `above` is the nearest line above that is neither blank nor a comment. */
bool line_is_title(Line line, Line above);
