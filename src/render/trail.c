#include "render/trail.h"

#include "render/batch.h"
#include "render/draw.h"

enum { TICKS_PER_FOOTPRINT = 3, MAX_FOOTPRINTS = 20000 };

bool trail_extend(Trail *trail, Playback *playback, int32_t max_ticks)
{
    for (; !playback_is_over(playback) && trail->count < MAX_FOOTPRINTS; max_ticks--) {
        if (max_ticks <= 0)
            return false;
        playback_step(playback, NULL);
        const Player *player = &playback->world->player;
        if (playback->world->tick % TICKS_PER_FOOTPRINT == 0 || player->dash_ticks > 0)
            LIST_PUSH(*trail, (Footprint){box_centre(player->box), player->dash_ticks > 0});
    }
    return true;
}

Trail trail_of(const Level *level, const Run *run)
{
    Trail trail = {0};
    Playback playback = playback_start(level, run);
    trail_extend(&trail, &playback, INT32_MAX);
    playback_free(&playback);
    return trail;
}

void trail_draw(const View *view, const Trail *trail)
{
    Batch batch = batch_begin(view, view_window(view));
    for (size_t i = 0; i < trail->count; i++) {
        const Footprint *step = &trail->items[i];
        const float side = step->dashing ? 5 : 3;
        const Box dot = box_around(step->at, side, side);
        const Colour colour = step->dashing ? COLOUR_PLAYER : COLOUR_TEXT;
        if (batch_admit(&batch, dot, colour))
            draw_rounded(view, dot, 2, colour);
    }
    batch_end(&batch);
}
