#include "editor/selection.h"

#include "editor/aim.h"
#include "editor/air.h"
#include "format/dash.h"
#include "sim/load.h"

#include <stdlib.h>

enum { PICK_REACH = 12 };

Thing *selection_thing(const Level *level, Selection selection)
{
    const bool one = selection.thing > 0 && selection.thing <= level->things.count;
    return one ? &level->things.items[selection.thing - 1] : NULL;
}

Box selection_bounds(const Level *level, Selection selection)
{
    const Thing *thing = selection_thing(level, selection);
    return thing ? thing_bounds(level, thing) : selection.area;
}

static Vec2 tile_corner(const Level *level, Vec2 at)
{
    return (Vec2){floorf(clamp(at.x, 0, (float)level->width - 1) / TILE_SIZE) * TILE_SIZE,
                  floorf(clamp(at.y, 0, (float)level->height - 1) / TILE_SIZE) * TILE_SIZE};
}

Selection selection_between(const Level *level, Vec2 a, Vec2 b)
{
    const Box corners = box_spanning(tile_corner(level, a), tile_corner(level, b));
    return (Selection){0, {corners.x, corners.y, corners.w + TILE_SIZE, corners.h + TILE_SIZE}};
}

static bool is_near_leg(Vec2 at, Vec2 from, Vec2 to)
{
    const Vec2 leg = vec2_sub(to, from);
    const float share = vec2_dot(vec2_sub(at, from), leg) / max_of(vec2_dot(leg, leg), 1);
    return circle_holds((Circle){vec2_between(from, to, clamp(share, 0, 1)), PICK_REACH}, at);
}

static bool is_picked(const Level *level, const Thing *thing, Vec2 at)
{
    if (thing->point_count == 0)
        return box_holds(box_inflate(thing_bounds(level, thing), 4), at);
    const Point *points = &level->points.items[thing->first_point];
    if (thing_has(thing->kind, TRAIT_PAD))
        return thing_touches(level, thing, box_around(at, TILE_SIZE, TILE_SIZE));
    for (uint32_t i = 0; i < thing_leg_count(thing); i++)
        if (is_near_leg(at, point_to_vec2(points[i]),
                        point_to_vec2(points[(i + 1) % thing->point_count])))
            return true;
    return false;
}

static bool is_on_arm(const Thing *thing, Vec2 at)
{
    return thing->kind == THING_ARM &&
           is_near_leg(at, point_to_vec2((Point){thing->x, thing->y}), arm_start_tip(thing));
}

/* Coins often lie along a path or under an arm, which can be picked elsewhere. */
Selection selection_at(const Level *level, Vec2 at)
{
    Selection path = {0};
    for (size_t i = level->things.count; i > 0; i--) {
        const Thing *thing = &level->things.items[i - 1];
        const bool picked = is_picked(level, thing, at);
        if (picked && (thing->point_count == 0 || thing_has(thing->kind, TRAIT_PAD)))
            return (Selection){.thing = i};
        if (!path.thing && (picked || is_on_arm(thing, at)))
            path.thing = i;
    }
    const TileRange tile = tiles_under(level, (Box){at.x, at.y, 1, 1});
    Thing thing;
    if (tile.end.x > 0 && thing_in_map(level, tile.first.x, tile.first.y, &thing) &&
        !thing_has(thing.kind, TRAIT_BLOCK))
        return selection_between(level, at, at);
    return path;
}

static bool is_lone_floater(const Level *level, Selection selection)
{
    const TileRange range = tiles_under(level, selection.area);
    Thing tile;
    return range.end.x - range.first.x == 1 && range.end.y - range.first.y == 1 &&
           thing_in_map(level, range.first.x, range.first.y, &tile) && air_can_float(tile.kind);
}

void selection_erase(Level *level, Selection selection)
{
    const Thing *thing = selection_thing(level, selection);
    if (!thing)
        edit_erase(level, &selection.area, 1,
                   is_lone_floater(level, selection) ? ERASE_BUT_PITS : ERASE_ALL);
    else if (thing->kind != THING_PLAYER)
        edit_remove(level, selection.thing - 1);
}

static bool holds(const Level *level, Selection selection, size_t thing)
{
    return selection.thing ? selection.thing == thing + 1
                           : thing_touches(level, &level->things.items[thing], selection.area);
}

static Clip gather(const Level *level, Selection selection)
{
    Clip clip = {0};
    Thing tile;
    const TileRange range = tiles_under(level, selection.area);
    for (int32_t row = range.first.y; row < range.end.y; row++)
        for (int32_t column = range.first.x; column < range.end.x; column++)
            if (thing_in_map(level, column, row, &tile))
                clip_add(&clip, tile, NULL);
    const bool lone = is_lone_floater(level, selection);
    if (lone && clip.things.count > 0)
        clip.things.items[0].kind = air_grounded(clip.things.items[0].kind);
    for (size_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (lone && thing->kind == THING_PIT)
            continue;
        if (holds(level, selection, i))
            clip_add(&clip, *thing,
                     thing->point_count ? &level->points.items[thing->first_point] : NULL);
    }
    return clip;
}

static void shift(Thing *thing, Point *points, Point by)
{
    for (uint32_t i = 0; i < thing->point_count; i++)
        points[i] = (Point){points[i].x + by.x, points[i].y + by.y};
    if (thing->point_count == 0) {
        thing->x += by.x;
        thing->y += by.y;
    }
}

static void put_down(Level *level, const Clip *clip, Point by)
{
    Clip moved = *clip;
    LIST_UNSHARE(moved.things);
    LIST_UNSHARE(moved.points);
    for (size_t i = 0; i < moved.things.count; i++)
        shift(&moved.things.items[i], &moved.points.items[moved.things.items[i].first_point], by);
    edit_place(level, &moved);
    clip_free(&moved);
}

/* What is too large to fit starts at the level's first edge. */
static int32_t steps_within(float wanted, float room_before, float room_after, int32_t grid)
{
    const float step = (float)grid;
    return grid * (int32_t)max_of(min_of(roundf(wanted / step), floorf(room_after / step)),
                                  -floorf(room_before / step));
}

static Point offset_within(const Level *level, Box box, Vec2 by, int32_t grid)
{
    return (Point){steps_within(by.x, box.x, (float)level->width - box.x - box.w, grid),
                   steps_within(by.y, box.y, (float)level->height - box.y - box.h, grid)};
}

Selection selection_move(Level *level, Selection selection, Vec2 by, int32_t grid)
{
    /* What already sticks out of the level may stay so. */
    const Box bounds = selection_bounds(level, selection), room = level_bounds(level);
    const Box inside =
        box_spanning(box_nearest_point(room, (Vec2){bounds.x, bounds.y}),
                     box_nearest_point(room, (Vec2){bounds.x + bounds.w, bounds.y + bounds.h}));
    const Point offset = offset_within(level, inside, by, grid);
    Thing *thing = selection_thing(level, selection);
    if (thing) {
        shift(thing, thing->point_count ? &level->points.items[thing->first_point] : NULL, offset);
    } else if (offset.x != 0 || offset.y != 0) {
        Clip clip = gather(level, selection);
        selection_erase(level, selection);
        put_down(level, &clip, offset);
        clip_free(&clip);
        selection.area = box_moved(selection.area, point_to_vec2(offset));
    }
    return selection;
}

static bool turns(const Thing *thing)
{
    return thing_has(thing->kind, TRAIT_DEVICE) && thing_has(thing->kind, TRAIT_AIMED);
}

bool selection_can_turn(const Level *level, Selection selection)
{
    const Thing *thing = selection_thing(level, selection);
    GridQuery aimed = {&level->compiled.terrain, LAYER_CONVEYOR | LAYER_LAUNCHER, 0};
    return thing ? turns(thing) : grid_any(&aimed, selection.area) != NULL;
}

void selection_turn(Level *level, Selection selection)
{
    const TileRange range = tiles_under(level, selection.area);
    for (int32_t row = range.first.y; row < range.end.y; row++) {
        for (int32_t column = range.first.x; column < range.end.x; column++) {
            Thing tile;
            if (!thing_in_map(level, column, row, &tile) || !turns(&tile))
                continue;
            aim_turn(&tile);
            *level_tile(level, (Point){column, row}) = tile_of_thing(&tile);
        }
    }
    for (size_t i = 0; i < level->things.count; i++)
        if (turns(&level->things.items[i]) && holds(level, selection, i))
            aim_turn(&level->things.items[i]);
}

Clip clip_copy(const Level *level, Selection selection)
{
    Clip clip = gather(level, selection);
    size_t kept = 0;
    for (size_t i = 0; i < clip.things.count; i++) {
        clip.things.items[i].comment = 0; /* it stays with the original */
        if (clip.things.items[i].kind != THING_PLAYER)
            clip.things.items[kept++] = clip.things.items[i];
    }
    clip.things.count = kept;
    return clip;
}

bool clip_read(Clip *clip, const char *text, Error *error)
{
    DashFile file;
    if (!dash_read(&file, text, strlen(text), error))
        return false;
    if (!load_fits(&file.level, &file.level.rules, error)) {
        dash_free(&file);
        return false;
    }
    const Box everywhere = box_inflate(level_bounds(&file.level), 2 * LEVEL_MAX_SIDE);
    *clip = clip_copy(&file.level, (Selection){.area = everywhere});
    dash_free(&file);
    if (clip->things.count > 0)
        return true;
    clip_free(clip);
    return error_set(error, 0, "it holds nothing but a player");
}

Selection clip_paste(Level *level, const Clip *clip, Vec2 at, int32_t grid)
{
    if (clip->things.count == 0)
        return (Selection){0};
    const Box bounds = clip_bounds(clip);
    const Point by = offset_within(level, bounds, vec2_sub(at, box_centre(bounds)), grid);
    put_down(level, clip, by);
    const Thing *first = &clip->things.items[0];
    if (clip->things.count == 1 && (thing_has(first->kind, TRAIT_HAZARD) || first->point_count > 0))
        return (Selection){.thing = level->things.count};
    const Box box = box_moved(bounds, point_to_vec2(by));
    return selection_between(level, (Vec2){box.x, box.y},
                             (Vec2){box.x + box.w - 1, box.y + box.h - 1});
}
