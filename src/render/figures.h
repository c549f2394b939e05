/* The things that move. Only render/ includes this. */
#pragma once

#include "render/scene.h"

/* hazard_art.c; `area` is what can be seen, in the level's units. */
void draw_hazard_tracks(const View *view, const World *world, Box area);
void draw_hazards(const View *view, const Scene *scene, Box area);

/* player_art.c */
void draw_player(const View *view, const Scene *scene);
void draw_shots(const View *view, WorldBlend between);

/* Something that jumped, or took over a slot, must not be seen sliding there. */
static inline Vec2 smoothed(Vec2 from, Vec2 to, float blend)
{
    const Vec2 move = vec2_sub(to, from);
    return vec2_dot(move, move) > 24 * 24 ? to : vec2_between(from, to, blend);
}
