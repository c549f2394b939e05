#include "editor/clip.h"

#include "format/dash.h"

#include <stdlib.h>

void clip_add(Clip *clip, Thing thing, const Point *points)
{
    thing.first_point = (uint32_t)clip->points.count;
    for (uint32_t i = 0; i < thing.point_count; i++)
        LIST_PUSH(clip->points, points[i]);
    LIST_PUSH(clip->things, thing);
}

Box clip_bounds(const Clip *clip)
{
    assert(clip->things.count > 0);
    const Level points = {.points = {.items = clip->points.items, .count = clip->points.count}};
    Box bounds = thing_bounds(&points, &clip->things.items[0]);
    for (size_t i = 1; i < clip->things.count; i++) {
        const Box box = thing_bounds(&points, &clip->things.items[i]);
        bounds = box_spanning((Vec2){min_of(bounds.x, box.x), min_of(bounds.y, box.y)},
                              (Vec2){max_of(bounds.x + bounds.w, box.x + box.w),
                                     max_of(bounds.y + bounds.h, box.y + box.h)});
    }
    return bounds;
}

void clip_free(Clip *clip)
{
    free(clip->things.items);
    free(clip->points.items);
    *clip = (Clip){0};
}

Buffer clip_write(const Clip *clip)
{
    DashFile file = {.level = level_new(MODE_DASH)};
    Level *level = &file.level;
    level->width = level->height = LEVEL_MAX_SIDE;
    LIST_PUSH(level->things, (Thing){THING_PLAYER, .x = TILE_SIZE / 2, .y = TILE_SIZE / 2});
    for (size_t i = 0; i < clip->things.count; i++)
        LIST_PUSH(level->things, clip->things.items[i]);
    for (size_t i = 0; i < clip->points.count; i++)
        LIST_PUSH(level->points, clip->points.items[i]);
    const Buffer text = dash_write(&file);
    dash_free(&file);
    return text;
}
