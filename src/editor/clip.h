/* Things that are in no level: what a stroke is about to put down, or what was copied. On the
 * system's clipboard a clip is a small level, so it passes between games and text editors. */
#pragma once

#include "base/error.h"
#include "sim/level.h"

/* All zero is empty. */
typedef struct {
    LIST(Thing) things;
    LIST(Point) points;
} Clip;

/* `points` are the thing's, if it has any. */
void clip_add(Clip *clip, Thing thing, const Point *points);
/* The box round all of it. It must not be empty. */
Box clip_bounds(const Clip *clip);
void clip_free(Clip *clip);

/* A level that holds the clip, with a player in its corner since every level needs one. */
Buffer clip_write(const Clip *clip);
