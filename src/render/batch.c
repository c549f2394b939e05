#include "render/batch.h"

#include "render/draw.h"

/* A draw call costs about as much as filling this many pixels. */
enum { PIXELS_PER_STEP = 256, MAX_OVERDRAW = 12, SMALLEST_FLAT_PIXELS = 2 };

Batch batch_begin(const View *view, Box area)
{
    const SDL_Rect pixels = view_rect(view, area);
    return (Batch){view, area, .budget = MAX_OVERDRAW * (float)pixels.w * (float)pixels.h};
}

static Cover *cover_in(Batch *batch, Colour colour)
{
    size_t i = 0;
    while (i < batch->flat.count && batch->flat.items[i].colour != colour)
        i++;
    if (i == batch->flat.count)
        LIST_PUSH(batch->flat,
                  (FlatBoxes){colour, {.bounds = view_rect(batch->view, batch->area)}});
    return &batch->flat.items[i].cover;
}

bool batch_admit(Batch *batch, Box box, Colour flat)
{
    if (!box_overlaps(box, batch->area))
        return false;
    const float tile_pixels = TILE_SIZE * batch->view->scale;
    if (batch->budget > 0 && view_shows_detail(batch->view)) {
        /* Even a thin thing has pictures of about a tile's width along it. */
        const Box seen = box_intersection(box, batch->area);
        const float tiles = max_of(seen.w / TILE_SIZE, 1) * max_of(seen.h / TILE_SIZE, 1);
        batch->budget -= tiles * (tile_pixels * tile_pixels + PIXELS_PER_STEP);
        return true;
    }
    if (flat) {
        SDL_Rect rect = view_rect(batch->view, box);
        rect.w = SDL_max(rect.w, SMALLEST_FLAT_PIXELS);
        rect.h = SDL_max(rect.h, SMALLEST_FLAT_PIXELS);
        cover_add(cover_in(batch, flat), rect);
    }
    return false;
}

void batch_end(Batch *batch)
{
    for (size_t i = 0; i < batch->flat.count; i++) {
        FlatBoxes *flat = &batch->flat.items[i];
        cover_simplify(&flat->cover);
        for (size_t r = 0; r < flat->cover.rects.count; r++)
            canvas_fill(batch->view->canvas, flat->cover.rects.items[r], flat->colour);
        cover_free(&flat->cover);
    }
    free(batch->flat.items);
    *batch = (Batch){0};
}

void batch_spend(Batch *batch, size_t steps)
{
    batch->budget -= (float)steps * PIXELS_PER_STEP;
}

void batch_dots(Batch *batch, Vec2 from, Vec2 to, float spacing, float size, Colour colour)
{
    if (batch->budget > 0)
        batch_spend(batch, draw_dots(batch->view, from, to, spacing, size, colour));
}
