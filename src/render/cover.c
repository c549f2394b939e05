#include "render/cover.h"

#include <stdlib.h>

enum { MAX_OVERDRAW = 3, PIXELS_PER_RECT = 64 };

void cover_add(Cover *cover, SDL_Rect rect)
{
    SDL_Rect inside;
    if (SDL_IntersectRect(&rect, &cover->bounds, &inside))
        LIST_PUSH(cover->rects, inside);
}

/* A table, one wider and taller than the bounds, whose sum above and to the left of a pixel is the
 * number of rectangles on that pixel. A rectangle of any size takes four entries. */
static int32_t *corner_table(const Cover *cover)
{
    const SDL_Rect bounds = cover->bounds;
    const size_t stride = (size_t)bounds.w + 1;
    int32_t *table = memory_new(stride * ((size_t)bounds.h + 1), sizeof *table);
    for (size_t i = 0; i < cover->rects.count; i++) {
        const SDL_Rect rect = cover->rects.items[i];
        int32_t *top = &table[(size_t)(rect.y - bounds.y) * stride + (size_t)(rect.x - bounds.x)];
        int32_t *bottom = top + (size_t)rect.h * stride;
        top[0]++;
        top[rect.w]--;
        bottom[0]--;
        bottom[rect.w]++;
    }
    return table;
}

/* Adds a run of pixels in one row. `above` is the rectangle that last started in its column,
 * counted from 1; if that ends just above and is as wide, it grows instead. */
static void add_run(Cover *cover, SDL_Rect run, size_t *above)
{
    SDL_Rect *last = *above ? &cover->rects.items[*above - 1] : NULL;
    if (last && last->w == run.w && last->y + last->h == run.y) {
        last->h++;
        return;
    }
    LIST_PUSH(cover->rects, run);
    *above = cover->rects.count;
}

void cover_simplify(Cover *cover)
{
    const SDL_Rect bounds = cover->bounds;
    int64_t cost = 0;
    for (size_t i = 0; i < cover->rects.count; i++)
        cost += (int64_t)cover->rects.items[i].w * cover->rects.items[i].h + PIXELS_PER_RECT;
    if (cover->rects.count == 0 || cost <= (int64_t)MAX_OVERDRAW * bounds.w * bounds.h)
        return;

    int32_t *table = corner_table(cover), *row = table;
    size_t *above = memory_new((size_t)bounds.w, sizeof *above);
    cover->rects.count = 0;
    for (int y = 0; y < bounds.h; y++, row += bounds.w + 1) {
        for (int x = 0, start = 0, depth = 0; x <= bounds.w; x++) {
            if (row[x] == 0)
                continue;
            row[x + bounds.w + 1] += row[x];
            start = depth == 0 ? x : start;
            depth += row[x];
            if (depth == 0)
                add_run(cover, (SDL_Rect){bounds.x + start, bounds.y + y, x - start, 1},
                        &above[start]);
        }
    }
    free(above);
    free(table);
}

void cover_free(Cover *cover)
{
    free(cover->rects.items);
    *cover = (Cover){0};
}
