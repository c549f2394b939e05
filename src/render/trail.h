/* The way that a run goes, as dots: brighter where it dashes. */
#pragma once

#include "play/playback.h"
#include "render/canvas.h"

typedef struct {
    Vec2 at;
    bool dashing;
} Footprint;
typedef LIST(Footprint) Trail;

/* Plays on for at most `max_ticks`, and adds that part of the way. True once the trail is whole. */
bool trail_extend(Trail *trail, Playback *playback, int32_t max_ticks);
/* The whole trail at once. The caller frees the list's items. */
Trail trail_of(const Level *level, const Run *run);
void trail_draw(const View *view, const Trail *trail);
