#include "editor/edit.h"

#include "base/buffer.h"
#include "editor/air.h"

#include <stdlib.h>
#include <string.h>

TileRange tiles_under(const Level *level, Box box)
{
    if (level->tiles.count == 0 || !box_overlaps(box, level_bounds(level)))
        return (TileRange){0};
    box = box_intersection(box, level_bounds(level));
    return (TileRange){
        {(int32_t)box.x / TILE_SIZE, (int32_t)box.y / TILE_SIZE},
        {(int32_t)ceilf((box.x + box.w) / TILE_SIZE), (int32_t)ceilf((box.y + box.h) / TILE_SIZE)}};
}

bool thing_in_map(const Level *level, int32_t column, int32_t row, Thing *thing)
{
    return thing_of_tile(*level_tile(level, (Point){column, row}), column, row, thing);
}

bool thing_touches(const Level *level, const Thing *thing, Box box)
{
    if (thing->point_count == 0 || thing_has(thing->kind, TRAIT_STRAIGHT))
        return box_overlaps(box, thing_bounds(level, thing));
    for (uint32_t i = 0; i < thing->point_count; i++)
        if (box_holds(box, point_to_vec2(level->points.items[thing->first_point + i])))
            return true;
    return false;
}

/* Changes each tile under the box, except the player's, as `change` says. */
static void fill_tiles(Level *level, Box box, char tile, char (*change)(char old, char tile))
{
    const TileRange range = tiles_under(level, box);
    for (int32_t row = range.first.y; row < range.end.y; row++) {
        for (int32_t column = range.first.x; column < range.end.x; column++) {
            char *old = level_tile(level, (Point){column, row});
            if (*old != 'P')
                *old = change(*old, tile);
        }
    }
}

static char keep_pit(char old, char tile)
{
    (void)tile;
    return air_bare(old);
}

static bool is_on_tiles(const Thing *thing)
{
    const int32_t offset = thing_has(thing->kind, TRAIT_BLOCK) ? 0 : TILE_SIZE / 2;
    return (thing->x - offset) % TILE_SIZE == 0 && (thing->y - offset) % TILE_SIZE == 0 &&
           thing->w % TILE_SIZE == 0 && thing->h % TILE_SIZE == 0;
}

/* The map character that says all there is to say of a thing, or 0. */
static char tile_of(const Thing *thing)
{
    if (thing->comment || !is_on_tiles(thing))
        return 0;
    return tile_of_thing(thing);
}

void edit_remove(Level *level, size_t thing)
{
    assert(thing < level->things.count);
    Thing *gone = &level->things.items[thing];
    memmove(gone, gone + 1, (--level->things.count - thing) * sizeof *gone);
}

void edit_remove_all(Level *level, ThingKind kind)
{
    Thing thing;
    for (size_t i = 0; i < level->tiles.count; i++)
        if (thing_of_tile(level->tiles.items[i], 0, 0, &thing) && thing.kind == kind)
            level->tiles.items[i] = '.';
    size_t kept = 0;
    for (size_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind != kind)
            level->things.items[kept++] = level->things.items[i];
    level->things.count = kept;
}

/* Hazards and fixtures do not displace each other, nor do pits and what floats over them. Any
 * number of paths may share a place, and so may arms that point different ways. */
static bool displaces(const Level *level, const Thing *thing, const Thing *old)
{
    if (old->kind == THING_PLAYER || old->point_count > 0 ||
        thing_has(old->kind, TRAIT_HAZARD) != thing_has(thing->kind, TRAIT_HAZARD) ||
        (old->kind == THING_PIT && air_can_float(thing->kind)) ||
        (thing->kind == THING_PIT && air_can_float(old->kind)) ||
        (thing->kind == THING_ARM && old->kind == THING_ARM && old->phase != thing->phase))
        return false;
    const Box box = thing_bounds(level, thing), old_box = thing_bounds(level, old);
    const Vec2 apart = vec2_sub(box_centre(box), box_centre(old_box));
    return box_covers(box, old_box) || (apart.x == 0 && apart.y == 0 && old->w <= TILE_SIZE);
}

/* A thing that has just been put down, as a tile or standing free. */
typedef struct {
    const Thing *thing;
    size_t older; /* how many of the level's things were there before it */
} Newcomer;

/* Whether one of the level's things goes, given a search of the boxes that an edit covers. */
typedef bool IsGone(const Level *level, size_t thing, GridQuery *edited, const void *context);

static void remove_things(Level *level, const GridItem *edited, size_t count, IsGone *is_gone,
                          const void *context)
{
    Grid grid = grid_build(point_to_vec2((Point){level->width, level->height}), edited, count);
    GridQuery query = {&grid, 1, 0};
    size_t kept = 0;
    for (size_t i = 0; i < level->things.count; i++)
        if (!is_gone(level, i, &query, context))
            level->things.items[kept++] = level->things.items[i];
    level->things.count = kept;
    grid_free(&grid);
}

static bool is_displaced(const Level *level, size_t thing, GridQuery *edited, const void *context)
{
    const Newcomer *newcomers = context;
    const Thing *old = &level->things.items[thing];
    const Box middle = box_around(box_centre(thing_bounds(level, old)), 1, 1);
    GRID_EACH(item, edited, middle)
        if (thing < newcomers[item->id].older && displaces(level, newcomers[item->id].thing, old))
            return true;
    return false;
}

static void remove_displaced(Level *level, const Newcomer *newcomers, size_t count)
{
    GridItem *items = memory_new(count, sizeof *items);
    for (size_t i = 0; i < count; i++)
        items[i] = (GridItem){thing_bounds(level, newcomers[i].thing), 1, (uint32_t)i};
    remove_things(level, items, count, is_displaced, newcomers);
    free(items);
}

static bool lands(const Level *level, const Thing *thing)
{
    return thing->point_count == 0 && box_overlaps(level_bounds(level), thing_bounds(level, thing));
}

void edit_place(Level *level, const Clip *clip)
{
    const Thing *things = clip->things.items;
    for (size_t i = 0; i < clip->things.count; i++)
        if (things[i].kind == THING_PLAYER && lands(level, &things[i]))
            edit_remove_all(level, THING_PLAYER);
    Newcomer *newcomers = memory_new(clip->things.count, sizeof *newcomers);
    size_t count = 0;
    for (size_t i = 0; i < clip->things.count; i++) {
        const Thing *thing = &things[i];
        if (thing->point_count > 0)
            level_add_path(level, *thing, &clip->points.items[thing->first_point],
                           thing->point_count);
        if (!lands(level, thing))
            continue;
        newcomers[count++] = (Newcomer){thing, level->things.count};
        const Box box = thing_bounds(level, thing);
        if (level->tiles.count > 0 && tile_of(thing)) {
            fill_tiles(level, box, tile_of(thing), air_paint);
            continue;
        }
        if (thing_has(thing->kind, TRAIT_PAD) && is_on_tiles(thing)) /* a slanting launcher */
            fill_tiles(level, box, '.', air_paint);
        LIST_PUSH(level->things, *thing);
    }
    remove_displaced(level, newcomers, count);
    free(newcomers);
}

static bool is_erased(const Level *level, size_t thing, GridQuery *edited, const void *context)
{
    const Erasing *erasing = context;
    const Thing *old = &level->things.items[thing];
    if (old->kind == THING_PLAYER || (old->kind == THING_PIT && *erasing == ERASE_BUT_PITS))
        return false;
    GRID_EACH(item, edited, box_inflate(thing_bounds(level, old), 1))
        if (thing_touches(level, old, item->box))
            return true;
    return false;
}

void edit_erase(Level *level, const Box *boxes, size_t count, Erasing erasing)
{
    GridItem *items = memory_new(count, sizeof *items);
    for (size_t i = 0; i < count; i++) {
        fill_tiles(level, boxes[i], '.', erasing == ERASE_ALL ? air_paint : keep_pit);
        items[i] = (GridItem){boxes[i], 1, 0};
    }
    remove_things(level, items, count, is_erased, &erasing);
    free(items);
}

void edit_move_point(Level *level, const Thing *thing, uint32_t point, Point to)
{
    Point *points = &level->points.items[thing->first_point];
    if (thing_has(thing->kind, TRAIT_STRAIGHT) && points[0].y == points[1].y)
        points[!point].y = to.y;
    else if (thing_has(thing->kind, TRAIT_STRAIGHT))
        points[!point].x = to.x;
    points[point] = to;
}

/* The path moves to the end of the list, so that no other has to. */
void edit_insert_point(Level *level, Thing *thing, uint32_t point, Point at)
{
    const uint32_t old = thing->first_point;
    thing->first_point = (uint32_t)level->points.count;
    thing->point_count++;
    for (uint32_t i = 0; i < thing->point_count; i++)
        LIST_PUSH(level->points, i == point ? at : level->points.items[old + i - (i > point)]);
}

void edit_remove_point(Level *level, Thing *thing, uint32_t point)
{
    Point *gone = &level->points.items[thing->first_point + point];
    memmove(gone, gone + 1, (--thing->point_count - point) * sizeof *gone);
}

/* The old row or column that a new one shows; -1 for one that is added. */
static int32_t source_of(int32_t index, int32_t count, int32_t old_count)
{
    return index == count - 1 ? old_count - 1 : index < old_count - 1 ? index : -1;
}

static void resize_map(Level *level, int32_t columns, int32_t rows)
{
    const Level old = *level;
    level->tiles.capacity = (size_t)columns * (size_t)rows;
    level->tiles.items = memory_new(level->tiles.capacity, 1);
    level->tiles.count = 0;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            const int32_t x = source_of(column, columns, old.width / TILE_SIZE),
                          y = source_of(row, rows, old.height / TILE_SIZE);
            const bool edge = column == 0 || row == 0 || column == columns - 1 || row == rows - 1;
            LIST_PUSH(level->tiles, edge ? '#' : '.');
            if (x >= 0 && y >= 0)
                level->tiles.items[level->tiles.count - 1] = *level_tile(&old, (Point){x, y});
        }
    }
    if (memchr(old.tiles.items, 'P', old.tiles.count) &&
        !memchr(level->tiles.items, 'P', level->tiles.count))
        level->tiles.items[rows / 2 * columns + columns / 2] = 'P';
    free(old.tiles.items);
}

void edit_resize(Level *level, int32_t width, int32_t height)
{
    assert(level->tiles.count == 0 || (width % TILE_SIZE == 0 && height % TILE_SIZE == 0));
    if (level->tiles.count > 0)
        resize_map(level, width / TILE_SIZE, height / TILE_SIZE);
    level->width = width;
    level->height = height;
}

void edit_set_text(char **text, const char *typed)
{
    level_set_text(text, typed, strlen(typed));
    string_make_printable(*text);
}
