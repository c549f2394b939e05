/* The rows and areas of things that a painting pen leaves. This is a part of stroke_apply. */
#pragma once

#include "editor/stroke.h"

/* The thing that the pen starts from, before it has a place. */
Thing pen_fresh_thing(Pen pen);
/* Adds them to the clip. An eraser leaves blocks, to mark what goes. `mirror` is the reflection
 * that the points have had. */
void paint_shape(Clip *clip, Pen pen, const Point *points, size_t count, int mirror);
