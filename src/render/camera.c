#include "render/camera.h"

static const float LARGEST_ZOOM = 1.5F, SMALLEST_ZOOM = 0.5F, SCROLLING_ZOOM = 0.8F;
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

Camera camera_fitting(Canvas *canvas, const Level *level, Box pixels, Vec2 focus)
{
    /* A map brings its own border; a bare arena needs room to show one. */
    const float frame = level->tiles.count ? 0 : 2 * FRAME_UNITS, page = canvas_page(canvas).scale;
    const float fit =
        min_of(pixels.w / ((float)level->width + frame), pixels.h / ((float)level->height + frame));
    const float scale =
        fit < page * SMALLEST_ZOOM ? page * SCROLLING_ZOOM : min_of(fit, page * LARGEST_ZOOM);
    return camera_at(canvas, level, pixels, focus, scale);
}
