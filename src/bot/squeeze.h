/* Steering into a gap that is hardly wider than the player. Where the rules give no nudge, the
 * player must be in line with the gap, at worst to the last bit of a float, and whole moves on the
 * keys step over that line. A stick's angles give sideways steps of thousands of lengths, so some
 * two of them end on it. */
#pragma once

#include "sim/world.h"

/* Whether such a gap lies within `range` pixels, ahead and to either side. `forward` is along an
 * axis. */
bool squeeze_is_needed(const World *world, Heading forward, float range);
/* What to hold for the next tick: a step towards the gap's line, or `forward` once on it. */
Heading squeeze_heading(const World *world, Heading forward, float range);
