/* The layers of a scene. Only render/ includes this. */
#pragma once

#include "render/art.h"
#include "render/scene.h"

/* fixture_art.c */
void draw_fixtures(const Painter *painter);

/* hazard_art.c */
void draw_hazard_tracks(const Painter *painter);
void draw_hazards(const Painter *painter, WorldBlend between);

/* player_art.c */
void draw_player(const View *view, const Scene *scene);
void draw_shots(const View *view, WorldBlend between);

/* Something that jumped, or took over a slot, must not be seen sliding there. */
static inline Vec2 smoothed(Vec2 from, Vec2 to, float blend)
{
    const Vec2 move = vec2_sub(to, from);
    return vec2_dot(move, move) > 24 * 24 ? to : vec2_between(from, to, blend);
}
