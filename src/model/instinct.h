/* What the model player would do without thinking: follow the route, blind to hazards, and dash
 * over pits. It fills in the rest of every plan that the mind tries. */
#pragma once

#include "model/imagination.h"

enum { HEADING_COUNT = 8 };
extern const Heading HEADINGS[HEADING_COUNT];

/* The way to the next stop, from where the dash under way will end. */
Heading instinct_heading(Imagination *imagination, const Moment *moment);
/* `style` is how it dashes on open floor: not at all, by tapping, or by holding. */
Keys instinct_keys(Imagination *imagination, const Moment *moment, DashKey style);
