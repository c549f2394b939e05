/* Two wins of one level, compared. */
#pragma once

#include "play/trace.h"
#include "render/canvas.h"

enum { ROUTE_THICKNESS = 4, OTHER_ROUTE_THICKNESS = 2, OTHER_ROUTE_SPACING = 5 };

/* Both traces are whole. */
typedef struct {
    const Trace *own, *other;
    Stretches stretches;
} Routes;

/* A picture of the level with both routes on it. Each stretch of the own one has the colour and the
 * figure of what it gained or lost. */
void routes_draw_map(const View *view, Box box, const Routes *routes);
/* A bar for the lead or lag at each coin and at the finish: up for a lead. */
void routes_draw_gaps(const View *view, Box box, const Routes *routes);
