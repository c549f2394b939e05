/* A uniform grid of boxes that never move. Asking what overlaps an area costs only what is near it:
 *
 *     GridQuery walls = {&grid, WALL_LAYER};
 *     GRID_EACH(item, &walls, area) { ... }
 *
 * A box is filed under every cell that it covers, so one search can meet it more than once. */
#pragma once

#include "collision/cells.h"

#include <stdint.h>

typedef struct {
    Box box;
    uint32_t layers; /* bits whose meaning is the caller's */
    uint32_t id;
} GridItem;

typedef struct {
    Vec2 size;
    Cells cells;
    uint32_t layers;  /* of all items together */
    uint32_t *starts; /* cell n owns items[starts[n]] up to items[starts[n + 1]] */
    GridItem *items;
    /* A copy of a Grid shares its items, and can leave some out: searches skip an item on the
     * `removable` layers whose id has its bit set in `removed`. */
    uint32_t removable;
    const uint8_t *removed;
} Grid;

Grid grid_build(Vec2 size, const GridItem *items, size_t count);
void grid_free(Grid *grid);
/* Every item on these layers, once each, in an array for the caller to free. */
GridItem *grid_list(const Grid *grid, uint32_t layers, size_t *count);

/* How many items a search at this point has to sift through, on all layers. */
static inline uint32_t grid_count_near(const Grid *grid, Vec2 at)
{
    const int cell =
        cells_row(grid->cells, at.y) * grid->cells.columns + cells_column(grid->cells, at.x);
    return grid->starts[cell + 1] - grid->starts[cell];
}

/* A view of the items on some layers, which counts the overlap tests made through it. */
typedef struct {
    const Grid *grid;
    uint32_t layers;
    uint32_t tests;
} GridQuery;

typedef struct {
    GridQuery *query;
    Box area;
    CellRange range; /* the rows still to visit */
    uint32_t next, end;
} GridSearch;

static inline GridSearch grid_search(GridQuery *query, Box area)
{
    const bool worthwhile = query->layers & query->grid->layers;
    return (GridSearch){query, area,
                        worthwhile ? cells_under(query->grid->cells, area) : (CellRange){.top = 1},
                        0, 0};
}

static inline bool grid_is_removed(const Grid *grid, const GridItem *item)
{
    return item->layers & grid->removable && grid->removed[item->id / 8] >> item->id % 8 & 1;
}

/* The next item that overlaps the area, or NULL. */
static inline const GridItem *grid_next(GridSearch *search)
{
    const Grid *grid = search->query->grid;
    for (;;) {
        while (search->next < search->end) {
            const GridItem *item = &grid->items[search->next++];
            if (!(item->layers & search->query->layers))
                continue;
            search->query->tests++;
            if (box_overlaps(item->box, search->area) && !grid_is_removed(grid, item))
                return item;
        }
        if (search->range.top > search->range.bottom)
            return NULL;
        /* Neighbours in a row are neighbours in memory, so a row is one stretch of items. */
        const uint32_t *row = &grid->starts[search->range.top++ * grid->cells.columns];
        search->next = row[search->range.left];
        search->end = row[search->range.right + 1];
    }
}

/* The outer loop runs once, to declare the search; `break` and `continue` work as usual. */
#define GRID_EACH(item, query_, area)                                                         \
    for (GridSearch search_ = grid_search(query_, area); search_.query; search_.query = NULL) \
        for (const GridItem *(item); ((item) = grid_next(&search_));)

/* Whether this copy of an item is the one filed where its overlap with the area begins. */
static inline bool grid_is_first_copy(const Grid *grid, const GridItem *item, Box area)
{
    const int cell = cells_row(grid->cells, max_of(item->box.y, area.y)) * grid->cells.columns +
                     cells_column(grid->cells, max_of(item->box.x, area.x));
    return item >= grid->items + grid->starts[cell] && item < grid->items + grid->starts[cell + 1];
}

/* The same as GRID_EACH, but it meets each item once. */
#define GRID_EACH_ONCE(item, query_, area_) \
    GRID_EACH(item, query_, area_)          \
        if (grid_is_first_copy(search_.query->grid, item, search_.area))

/* Some item that overlaps the area, or NULL. */
const GridItem *grid_any(GridQuery *query, Box area);
