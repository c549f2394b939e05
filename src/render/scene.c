#include "render/backdrop.h"
#include "render/draw.h"
#include "render/figures.h"
#include "render/text.h"

enum { SPRITE_MARGIN = 48, FEW_COINS = 2, GHOST_NAME_TICKS = 2 * TICKS_PER_SECOND };

Vec2 blend_player(WorldBlend between)
{
    return smoothed(box_centre(between.previous->player.box), box_centre(between.world->player.box),
                    between.blend);
}

/* As many panels as fit, each with its lock's emblem. */
static void draw_door(const View *view, Box door, int lock, Box area)
{
    const int columns = (int)max_of(roundf(door.w / TILE_SIZE), 1),
              rows = (int)max_of(roundf(door.h / TILE_SIZE), 1);
    const Vec2 side = {door.w / (float)columns, door.h / (float)rows};
    const Box seen = box_intersection(door, area);
    for (int row = (int)((seen.y - door.y) / side.y); row < rows; row++) {
        for (int column = (int)((seen.x - door.x) / side.x); column < columns; column++) {
            const Box panel = {door.x + (float)column * side.x, door.y + (float)row * side.y,
                               side.x, side.y};
            if (!box_overlaps(panel, area))
                break;
            sprite_draw_stretched(view, SPRITE_DOOR, lock - 1, panel, COLOUR_WHITE);
            sprite_draw(view, SPRITE_LOCK, lock - 1, box_centre(panel));
        }
    }
}

static void draw_pickup(const View *view, const Scene *scene, const Fixture *pickup)
{
    const World *world = scene->now.world;
    const float seconds = scene->effects->seconds;
    const Vec2 at = box_centre(pickup->box);
    if (pickup->kind == THING_COIN) { /* the spin runs across the level as a wave */
        sprite_draw(view, SPRITE_COIN, (int)(seconds * 10 + abs_of(at.x + at.y) / 80), at);
    } else if (pickup->kind == THING_KEY) {
        sprite_draw(view, SPRITE_KEY, pickup->lock - 1,
                    (Vec2){at.x, at.y + 2.5F * sinf(seconds * 4)});
    } else if (!world_has_every_coin(world)) {
        sprite_draw(view, SPRITE_EXIT, 0, at);
        draw_rounded(view, box_around(at, 26, 26), 13, COLOUR_NIGHT);
        text_printf(view, at, (TextStyle){16, COLOUR_COIN, ALIGN_CENTRE, 0}, "%d",
                    world_coin_total(world) - world->coins);
    } else {
        const float pulse = fmodf(seconds, 1), size = 50 + 90 * pulse;
        sprite_draw_stretched(view, SPRITE_RING, 0, box_around(at, size, size),
                              colour_faded(COLOUR_GOOD, 1 - pulse));
        sprite_draw(view, SPRITE_EXIT, 1 + (int)(seconds * 12) % 4, at);
    }
}

static void draw_fixtures(const View *view, const Scene *scene, Box area)
{
    const World *world = scene->now.world;
    const CompiledLevel *compiled = &world->level->compiled;
    GridQuery doors = {&compiled->terrain, world->solid & LAYER_DOORS, 0};
    GRID_EACH(door, &doors, area)
        draw_door(view, door->box, __builtin_ctz(door->layers), area);
    for (size_t i = 0; i < compiled->pickups.count; i++)
        if (box_overlaps(area, compiled->pickups.items[i].box) && !world_is_taken(world, i))
            draw_pickup(view, scene, &compiled->pickups.items[i]);
}

/* A ring on top for coins that are easy to miss: the last few, or any in an endless game's crowd.
 */
static void draw_beacons(const View *view, const World *world)
{
    const CompiledLevel *compiled = &world->level->compiled;
    const bool last_few =
        compiled->coin_count > 4 * FEW_COINS && compiled->coin_count - world->coins <= FEW_COINS;
    for (size_t i = 0; (last_few || world_is_endless(world)) && i < compiled->pickups.count; i++)
        if (compiled->pickups.items[i].kind == THING_COIN && !world_is_taken(world, i))
            draw_border(view, box_inflate(compiled->pickups.items[i].box, 10), PICKUP_SIZE, 2,
                        COLOUR_COIN);
}

/* It is named at the start, `name_offset` below its centre. */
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
    const Box area = box_inflate(seen, SPRITE_MARGIN);
    view_clip(view, &seen);
    backdrop_draw(view, world->level, seen);
    draw_hazard_tracks(view, world, area);
    draw_fixtures(view, scene, area);
    for (int i = 0; i < MAX_GHOSTS; i++)
        if (scene->ghosts[i].between.world)
            draw_ghost(view, &scene->ghosts[i], i % 2 ? 34 : -38);
    effects_draw(scene->effects, view);
    draw_shots(view, scene->now);
    draw_player(view, scene);
    draw_hazards(view, scene, area);
    draw_beacons(view, world);
    if (world->phase == PHASE_LOST)
        draw_border(view, box_around(scene->effects->last_damage.at, 68, 68), 34, 3, COLOUR_WHITE);
    view_clip(view, NULL);
}
