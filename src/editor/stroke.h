/* What a drag, or the clicks of a path, make of a level. A stroke is applied whole, to the level as
 * it was before, so what shows during a drag is exactly what letting go will leave. */
#pragma once

#include "editor/aim.h"
#include "editor/edit.h"

typedef enum { SHAPE_FREE, SHAPE_LINE, SHAPE_BOX } Shape;

typedef struct {
    ThingKind kind;
    int32_t lock;
    bool erases;
    Shape shape;  /* for blocks, coins and erasing; a box of coins is hollow */
    int32_t grid; /* TILE_SIZE, or half of it */
    int mirror;   /* the MIRROR_ bits */
} Pen;

typedef struct {
    Pen pen;
    LIST(Point) points; /* each from pen_snap; at least one */
} Stroke;

/* Whether it leaves a row of things, as opposed to placing one. */
bool pen_paints(Pen pen);
/* Whether its points are clicked out one by one, as a path's or a portal's are. */
bool pen_draws_paths(Pen pen);
/* The middle of the place where the pen would put something, inside the level. */
Point pen_snap(Pen pen, const Level *level, Vec2 at);
Point point_mirrored(const Level *level, Point point, int mirror);

/* The level must be compiled. A hazard or a portal is the last of its things afterwards. */
void stroke_apply(Level *level, const Stroke *stroke);
