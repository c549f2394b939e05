#include "render/camera.h"

static const float LARGEST_ZOOM = 1.5F, SMALLEST_ZOOM = 0.5F, SCROLLING_ZOOM = 0.8F;
/* The spring's rate, and how many seconds of the player's way it smooths over and looks ahead. */
static const float STIFFNESS = 3.5F, HEADING_SECONDS = 0.6F, LOOK_AHEAD_SECONDS = 0.45F;
static const float MAX_LOOK_AHEAD = 0.2F; /* as a share of the view */
enum { FRAME_UNITS = 12 };

/* Where the level starts along one axis: centred if it fits, else following the focus. */
static float placed(float start, float room, float size, float focus)
{
    return roundf(start +
                  (size <= room + 1 ? (room - size) / 2 : clamp(room / 2 - focus, room - size, 0)));
}

static float kept_in_sight(float focus, float size, float seen)
{
    return seen >= size ? size / 2 : clamp(focus, seen / 2, size - seen / 2);
}

Camera camera_at(Canvas *canvas, const Level *level, Box pixels, Vec2 focus, float scale)
{
    const Box size = level_bounds(level);
    const Vec2 origin = {placed(pixels.x, pixels.w, size.w * scale, focus.x * scale),
                         placed(pixels.y, pixels.h, size.h * scale, focus.y * scale)};
    return (Camera){.pixels = pixels,
                    .centre = {kept_in_sight(focus.x, size.w, pixels.w / scale),
                               kept_in_sight(focus.y, size.h, pixels.h / scale)},
                    .view = {canvas, origin, scale}};
}

float camera_play_scale(Canvas *canvas, const Level *level, Box pixels)
{
    /* A map brings its own border; a bare arena needs room to show one. */
    const float frame = level->tiles.count ? 0 : 2 * FRAME_UNITS, page = canvas_page(canvas).scale;
    const float fit =
        min_of(pixels.w / ((float)level->width + frame), pixels.h / ((float)level->height + frame));
    return fit < page * SMALLEST_ZOOM ? page * SCROLLING_ZOOM : min_of(fit, page * LARGEST_ZOOM);
}

/* One axis of a camera that follows. */
typedef struct {
    float centre, velocity;
    float player, heading;
    float size, seen; /* of the level, and of the part in view */
} Axis;

/* A critically damped spring, solved exactly so that it moves alike at any frame rate. Its speed
 * never jumps, and since its goal is kept inside the level it eases to a stop at the edges. */
static Axis follow_axis(Axis axis, float seconds)
{
    const float max_ahead = MAX_LOOK_AHEAD * axis.seen;
    const float lag = axis.heading * 2 / STIFFNESS; /* how far the spring trails a steady goal */
    const float ahead = clamp(axis.heading * LOOK_AHEAD_SECONDS, -max_ahead, max_ahead);
    const float goal = kept_in_sight(axis.player + lag + ahead, axis.size, axis.seen);
    /* After a portal or a fall the player may be out of sight, and the camera hurries. */
    const float rate = STIFFNESS * clamp(2 * abs_of(axis.player - axis.centre) / axis.seen, 1, 5);
    const float offset = axis.centre - goal, drift = (axis.velocity + rate * offset) * seconds;
    const float decay = expf(-rate * seconds);
    axis.centre = goal + (offset + drift) * decay;
    axis.velocity = (axis.velocity - rate * drift) * decay;
    return axis;
}

void camera_follow(Camera *camera, Canvas *canvas, WorldBlend now, Box pixels, float scale,
                   float seconds)
{
    const Level *level = now.world->level;
    const Vec2 player = blend_player(now);
    if (!camera->view.canvas)
        *camera = camera_at(canvas, level, pixels, player, scale);
    /* This is zero across a jump, which is drawn at its end for the whole tick. */
    const Vec2 move = vec2_sub(blend_player((WorldBlend){now.previous, now.world, 1}),
                               blend_player((WorldBlend){now.previous, now.world, 0}));
    const Vec2 heading = vec2_between(camera->heading, vec2_scale(move, TICKS_PER_SECOND),
                                      1 - expf(-seconds / HEADING_SECONDS));
    const Axis x = follow_axis((Axis){.centre = camera->centre.x,
                                      .velocity = camera->velocity.x,
                                      .player = player.x,
                                      .heading = heading.x,
                                      .size = (float)level->width,
                                      .seen = pixels.w / scale},
                               seconds);
    const Axis y = follow_axis((Axis){.centre = camera->centre.y,
                                      .velocity = camera->velocity.y,
                                      .player = player.y,
                                      .heading = heading.y,
                                      .size = (float)level->height,
                                      .seen = pixels.h / scale},
                               seconds);
    *camera = camera_at(canvas, level, pixels, (Vec2){x.centre, y.centre}, scale);
    camera->velocity = (Vec2){x.velocity, y.velocity};
    camera->heading = heading;
}

Box camera_area(const Camera *camera)
{
    return box_around(camera->centre, camera->pixels.w / camera->view.scale,
                      camera->pixels.h / camera->view.scale);
}
