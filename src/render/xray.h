/* The F3 overlay: what the rules see, drawn over what the player sees. */
#pragma once

#include "render/canvas.h"
#include "sim/world.h"

typedef struct {
    uint32_t overlap_tests; /* in the latest tick */
    int64_t step_ns, frame_ns;
} Costs;

void xray_draw(const View *view, const World *world, Costs costs);
/* The outline of every cell that holds something. */
void xray_draw_grid(const View *view, const Grid *grid);
