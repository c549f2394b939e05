/* One layer of a picture, which costs what is on screen however much the level holds:
 *
 *     Batch batch = batch_begin(view, area);
 *     for (each coin)
 *         if (batch_admit(&batch, its box, COLOUR_COIN))
 *             draw it;
 *     batch_end(&batch);
 *
 * Things are drawn in full until they have covered the area several times over. The rest, and all
 * of them when the view is too far out to show detail, become flat boxes. */
#pragma once

#include "render/canvas.h"
#include "render/cover.h"

typedef struct {
    Colour colour;
    Cover cover;
} FlatBoxes;

typedef struct {
    const View *view;
    Box area;     /* what can be seen, in the view's units */
    float budget; /* the pixels that may still be drawn in full */
    LIST(FlatBoxes) flat;
} Batch;

Batch batch_begin(const View *view, Box area);
/* Whether to draw a thing in full. If not, and it is in sight, batch_end fills its box with
 * `flat`, unless that is 0. */
bool batch_admit(Batch *batch, Box box, Colour flat);
void batch_end(Batch *batch);

/* Counts work that batch_admit does not see, in steps that each cost about one small draw. */
void batch_spend(Batch *batch, size_t steps);
/* draw_dots, while the budget lasts. */
void batch_dots(Batch *batch, Vec2 from, Vec2 to, float spacing, float size, Colour colour);

/* Whether the view is near enough for a tile's picture to be made out. */
static inline bool view_shows_detail(const View *view)
{
    return view->scale * TILE_SIZE >= 8;
}
