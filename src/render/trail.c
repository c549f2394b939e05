#include "render/trail.h"

#include "play/playback.h"
#include "render/draw.h"

enum { TICKS_PER_FOOTPRINT = 3, MAX_FOOTPRINTS = 20000 };

Trail trail_of(const Level *level, const Run *run)
{
    Trail trail = {0};
    Playback playback = playback_start(level, run);
    while (!playback_is_over(&playback) && trail.count < MAX_FOOTPRINTS) {
        playback_step(&playback, NULL);
        const Player *player = &playback.world->player;
        if (playback.world->tick % TICKS_PER_FOOTPRINT == 0 || player->dash_ticks > 0)
            LIST_PUSH(trail, (Footprint){box_centre(player->box), player->dash_ticks > 0});
    }
    playback_free(&playback);
    return trail;
}

void trail_draw(const View *view, const Trail *trail)
{
    for (const Footprint *step = trail->items; step < trail->items + trail->count; step++) {
        const float side = step->dashing ? 5 : 3;
        draw_rounded(view, box_around(step->at, side, side), 2,
                     step->dashing ? COLOUR_PLAYER : COLOUR_TEXT);
    }
}
