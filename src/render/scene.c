#include "render/backdrop.h"
#include "render/batch.h"
#include "render/draw.h"
#include "render/figures.h"
#include "render/text.h"

enum { SPRITE_MARGIN = 48, FEW_COINS = 2, GHOST_NAME_TICKS = 2 * TICKS_PER_SECOND };

Vec2 blend_player(WorldBlend between)
{
    return smoothed(box_centre(between.previous->player.box), box_centre(between.world->player.box),
                    between.blend);
}

/* Rings the coins that are easy to miss: the last few, or any in an endless game's crowd. */
static void draw_beacons(const Painter *painter)
{
    const World *world = painter->world;
    const CompiledLevel *compiled = &world->level->compiled;
    const bool last_few =
        compiled->coin_count > 4 * FEW_COINS && compiled->coin_count - world->coins <= FEW_COINS;
    if (!last_few && !world_is_endless(world))
        return;
    Batch batch = batch_begin(painter->view, painter->area);
    for (size_t i = 0; i < compiled->pickups.count; i++) {
        const Box ring = box_inflate(compiled->pickups.items[i].box, 10);
        if (thing_has(compiled->pickups.items[i].kind, TRAIT_COIN) && !world_is_taken(world, i) &&
            batch_admit(&batch, ring, 0))
            draw_border(painter->view, ring, PICKUP_SIZE, 2, COLOUR_COIN);
    }
    batch_end(&batch);
}

/* A ghost's name shows for the first seconds, `name_offset` below its centre. */
static void draw_ghost(const View *view, const Ghost *ghost, float name_offset)
{
    const Vec2 at = blend_player(ghost->between);
    sprite_draw_sized(view, SPRITE_GHOST, 0, at, 48, ghost->colour);
    if (ghost->between.world->tick < GHOST_NAME_TICKS)
        text_draw(view, (Vec2){at.x, at.y + name_offset},
                  (TextStyle){16, ghost->colour, ALIGN_CENTRE, 0}, ghost->name);
}

void scene_draw(const Scene *scene, const View *view, Box pixels)
{
    const World *world = scene->now.world;
    const Box seen =
        box_spanning(view_from_pixels(view, (Vec2){pixels.x, pixels.y}),
                     view_from_pixels(view, (Vec2){pixels.x + pixels.w, pixels.y + pixels.h}));
    const Painter painter = {view, world, scene->effects, box_inflate(seen, SPRITE_MARGIN)};
    view_clip(view, &seen);
    backdrop_draw(view, world->level, seen);
    draw_floors(&painter);
    draw_hazard_tracks(&painter);
    draw_fixtures(&painter);
    draw_line_coins(&painter);
    for (int i = 0; i < MAX_GHOSTS; i++)
        if (scene->ghosts[i].between.world)
            draw_ghost(view, &scene->ghosts[i], i % 2 ? 34 : -38);
    effects_draw(scene->effects, view);
    draw_shots(view, scene->now);
    draw_player(view, scene, scene->effects->look);
    draw_hazards(&painter, scene->now);
    draw_swarm_marks(&painter, scene->now);
    draw_beacons(&painter);
    if (world->phase == PHASE_LOST)
        draw_border(view, box_around(world->player.last_damage.at, 68, 68), 34, 3, COLOUR_WHITE);
    view_clip(view, NULL);
}
