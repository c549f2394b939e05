/* The bot reads no clock. It counts its work in steps, of which a tick of a small level costs two.
 */
#pragma once

#include "sim/world.h"

/* About the bytes of a world. The search steers by this and never by a real size, which would
 * make another compiler, or one more field in World, solve and generate levels differently. */
size_t nominal_size(const World *world);
/* What a tick of this world costs as a rule. */
int64_t step_work(const World *world);

/* These two are nothing unless hundreds of things are heaped in one place. */
/* What a tick costs besides, if it made this many overlap tests. */
int64_t overlap_work(uint32_t tests);
/* What it costs to sift through the terrain at a point a few times. */
int64_t clutter_work(const Level *level, Vec2 at);
