/* The pixels that some rectangles cover. A level may heap thousands of large blocks on one spot,
 * and filling each in turn would cost their number times their size. */
#pragma once

#include "base/memory.h"

#include <SDL_rect.h>

typedef struct {
    SDL_Rect bounds; /* nothing outside this is kept */
    LIST(SDL_Rect) rects;
} Cover;

void cover_add(Cover *cover, SDL_Rect rect);
/* If filling the rectangles would cost more than filling the bounds a few times, replaces them
 * with ones that cover the same pixels and do not overlap. */
void cover_simplify(Cover *cover);
void cover_free(Cover *cover);
