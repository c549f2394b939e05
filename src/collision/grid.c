#include "collision/grid.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SMALLEST_CELL = 64, ENTRIES_PER_ITEM = 8, SPARE_ENTRIES = 65536 };

static size_t count_entries(Cells cells, const GridItem *items, size_t count)
{
    size_t entries = 0;
    for (size_t i = 0; i < count; i++) {
        const CellRange r = cells_under(cells, items[i].box);
        entries += (size_t)(r.right - r.left + 1) * (size_t)(r.bottom - r.top + 1);
    }
    return entries;
}

/* A counting sort: count each cell's items, add up to where each cell ends, then fill backwards. */
Grid grid_build(Vec2 size, const GridItem *items, size_t count)
{
    /* Huge boxes would fill every small cell, so cells grow until memory follows the count. */
    Grid grid = {.size = size};
    size_t entries = SIZE_MAX;
    for (int side = SMALLEST_CELL; entries > ENTRIES_PER_ITEM * count + SPARE_ENTRIES; side *= 2) {
        grid.cells = cells_covering(size, (float)side);
        entries = count_entries(grid.cells, items, count);
    }
    const int columns = grid.cells.columns, cell_count = columns * grid.cells.rows;
    grid.starts = memory_new((size_t)cell_count + 1, sizeof *grid.starts);
    grid.items = memory_new(entries, sizeof *grid.items);

    for (size_t i = 0; i < count; i++) {
        const CellRange r = cells_under(grid.cells, items[i].box);
        for (int row = r.top; row <= r.bottom; row++)
            for (int column = r.left; column <= r.right; column++)
                grid.starts[row * columns + column]++;
        grid.layers |= items[i].layers;
    }
    for (int cell = 1; cell <= cell_count; cell++)
        grid.starts[cell] += grid.starts[cell - 1];
    for (size_t i = count; i-- > 0;) {
        const CellRange r = cells_under(grid.cells, items[i].box);
        for (int row = r.top; row <= r.bottom; row++)
            for (int column = r.left; column <= r.right; column++)
                grid.items[--grid.starts[row * columns + column]] = items[i];
    }
    return grid;
}

void grid_free(Grid *grid)
{
    free(grid->starts);
    free(grid->items);
    *grid = (Grid){0};
}

GridItem *grid_list(const Grid *grid, uint32_t layers, size_t *count)
{
    LIST(GridItem) list = {0};
    for (int cell = 0; cell < grid->cells.columns * grid->cells.rows; cell++) {
        for (uint32_t i = grid->starts[cell]; i < grid->starts[cell + 1]; i++) {
            const CellRange r = cells_under(grid->cells, grid->items[i].box);
            if (grid->items[i].layers & layers && r.top * grid->cells.columns + r.left == cell)
                LIST_PUSH(list, grid->items[i]);
        }
    }
    *count = list.count;
    return list.items;
}

const GridItem *grid_any(GridQuery *query, Box area)
{
    GridSearch search = grid_search(query, area);
    return grid_next(&search);
}
