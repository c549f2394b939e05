#include "render/backdrop.h"
#include "render/batch.h"
#include "render/draw.h"
#include "render/figures.h"
#include "render/text.h"

enum { SPRITE_MARGIN = 48, FEW_COINS = 2, GHOST_NAME_SIZE = 16, GHOST_NAME_WIDTH = 140 };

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

/* A name goes above its ghost, or else below, or else waits until the crowd has thinned. */
static void draw_ghosts(const View *view, const Scene *scene, Box seen)
{
    static const float OFFSETS[] = {-36, 34};
    Box taken[MAX_GHOSTS];
    size_t named = 0;
    for (const Ghost *ghost = scene->ghosts; ghost < scene->ghosts + scene->ghost_count; ghost++)
        sprite_draw_sized(view, SPRITE_GHOST, 0, ghost->at, 48, ghost->colour);
    for (const Ghost *ghost = scene->ghosts; ghost < scene->ghosts + scene->ghost_count; ghost++) {
        const TextStyle style = {GHOST_NAME_SIZE, ghost->colour, ALIGN_CENTRE, GHOST_NAME_WIDTH};
        for (size_t i = 0; ghost->name && i < COUNT_OF(OFFSETS); i++) {
            const Box box =
                box_around((Vec2){ghost->at.x, ghost->at.y + OFFSETS[i]},
                           text_width(view, style, ghost->name) + 6, GHOST_NAME_SIZE + 2);
            if (box_overlaps(box, seen) && box_first_overlap(box, taken, named) == named) {
                text_draw(view, box_centre(box), style, ghost->name);
                taken[named++] = box;
                break;
            }
        }
    }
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
    draw_ghosts(view, scene, seen);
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
