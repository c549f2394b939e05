/* The way that a run goes, as dots: brighter where it dashes. */
#pragma once

#include "render/canvas.h"
#include "sim/run.h"

typedef struct {
    Vec2 at;
    bool dashing;
} Footprint;
typedef LIST(Footprint) Trail;

/* The caller frees the list's items. */
Trail trail_of(const Level *level, const Run *run);
void trail_draw(const View *view, const Trail *trail);
