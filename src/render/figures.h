/* The layers of a scene. Only render/ includes this. */
#pragma once

#include "collision/sweep.h"
#include "render/art.h"
#include "render/scene.h"

/* fixtures.c */
void draw_floors(const Painter *painter);
void draw_fixtures(const Painter *painter);

/* A block is drawn as panels of about a tile each. */
typedef struct {
    Box first;      /* the top-left one */
    CellRange seen; /* counted from that */
} Panels;
Panels panels_of(const Painter *painter, Box block);
Box panel_at(Panels panels, int column, int row);
void draw_panels(const Painter *painter, Box block, Sprite sprite, int frame, Colour tint);
/* The frame of a flip floor or wall. */
int flip_frame(const World *world, const Fixture *device);

/* fixture_art.c */
void icon_pit(const View *view, ThingIcon icon);

/* hazard_art.c */
void draw_hazard_tracks(const Painter *painter);
void draw_hazards(const Painter *painter, WorldBlend between);
/* A colour, made faint enough for dots on the floor. */
Colour track_colour(const Painter *painter, Colour colour);
/* Where something small that flies along a path is stopped by these layers. */
Vec2 track_end(const World *world, Batch *batch, uint32_t layers, Path path);

/* Right, down, left, up. */
static inline int quarter_of(Vec2 way)
{
    return abs_of(way.x) >= abs_of(way.y) ? (way.x < 0 ? 2 : 0) : (way.y < 0 ? 3 : 1);
}

/* swarm_art.c */
void draw_line_coins(const Painter *painter);
/* What must be seen over a crowd: lanes, lines of coins and the cut. */
void draw_swarm_marks(const Painter *painter, WorldBlend between);

/* player_art.c */
void draw_player(const View *view, const Scene *scene, Look look);
void draw_shots(const View *view, WorldBlend between);

/* Something that jumped, or took over a slot, must not be seen sliding there. */
static inline Vec2 smoothed(Vec2 from, Vec2 to, float blend)
{
    const Vec2 move = vec2_sub(to, from);
    return vec2_dot(move, move) > 24 * 24 ? to : vec2_between(from, to, blend);
}
