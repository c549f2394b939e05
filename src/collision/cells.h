/* An area cut into equal squares, numbered row by row from (0, 0). Whatever lies outside the area
 * belongs to the nearest square, so no position is out of range. */
#pragma once

#include "collision/shapes.h"

typedef struct {
    float per_pixel; /* 1 / the side of a square */
    int columns, rows;
} Cells;

/* Both ends included. */
typedef struct {
    int left, top, right, bottom;
} CellRange;

static inline Cells cells_covering(Vec2 size, float side)
{
    return (Cells){1 / side, (int)(size.x / side) + 1, (int)(size.y / side) + 1};
}

static inline int cells_column(Cells cells, float x)
{
    return (int)clamp(x * cells.per_pixel, 0, (float)(cells.columns - 1));
}

static inline int cells_row(Cells cells, float y)
{
    return (int)clamp(y * cells.per_pixel, 0, (float)(cells.rows - 1));
}

static inline CellRange cells_under(Cells cells, Box box)
{
    return (CellRange){cells_column(cells, box.x), cells_row(cells, box.y),
                       cells_column(cells, box.x + box.w), cells_row(cells, box.y + box.h)};
}
