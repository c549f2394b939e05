#include "render/camera.h"

static const float LARGEST_ZOOM = 1.5F, SMALLEST_ZOOM = 0.5F, SCROLLING_ZOOM = 0.8F;
enum { FRAME_UNITS = 12 };

/* Where the level starts along one axis: centred if it fits, else following the focus. */
static float placed(float start, float room, float size, float focus)
{
    return roundf(start +
                  (size <= room + 1 ? (room - size) / 2 : clamp(room / 2 - focus, room - size, 0)));
}

View scene_view_at(Canvas *canvas, const Level *level, Box pixels, Vec2 focus, float scale)
{
    return (View){canvas,
                  {placed(pixels.x, pixels.w, (float)level->width * scale, focus.x * scale),
                   placed(pixels.y, pixels.h, (float)level->height * scale, focus.y * scale)},
                  scale};
}

View scene_view(Canvas *canvas, const Level *level, Box pixels, Vec2 focus)
{
    /* A map brings its own border; a bare arena needs room to show one. */
    const float frame = level->tiles.count ? 0 : 2 * FRAME_UNITS, page = canvas_page(canvas).scale;
    const float fit =
        min_of(pixels.w / ((float)level->width + frame), pixels.h / ((float)level->height + frame));
    const float scale =
        fit < page * SMALLEST_ZOOM ? page * SCROLLING_ZOOM : min_of(fit, page * LARGEST_ZOOM);
    return scene_view_at(canvas, level, pixels, focus, scale);
}
