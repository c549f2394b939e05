#include "sim/level.h"

#include "base/random.h"
#include "sim/hazards/hazards.h"

#include <stdlib.h>

typedef LIST(GridItem) Items;

Level level_new(Mode mode)
{
    return (Level){.name = memory_new(1, 1),
                   .author = memory_new(1, 1),
                   .hint = memory_new(1, 1),
                   .mode = mode,
                   .rules = rules_of_mode(mode),
                   .palette = 1};
}

Level level_copy(const Level *level)
{
    Level copy = *level;
    copy.name = memory_copy(level->name, strlen(level->name) + 1);
    copy.author = memory_copy(level->author, strlen(level->author) + 1);
    copy.hint = memory_copy(level->hint, strlen(level->hint) + 1);
    LIST_UNSHARE(copy.tiles);
    LIST_UNSHARE(copy.row_lines);
    LIST_UNSHARE(copy.things);
    LIST_UNSHARE(copy.points);
    copy.compiled = (CompiledLevel){0};
    level_compile(&copy);
    return copy;
}

static void compiled_free(CompiledLevel *compiled)
{
    free(compiled->pickups.items);
    free(compiled->devices.items);
    free(compiled->timed.items);
    free(compiled->drones.items);
    free(compiled->along.items);
    grid_free(&compiled->terrain);
    grid_free(&compiled->barriers);
    *compiled = (CompiledLevel){0};
}

void level_free(Level *level)
{
    free(level->name);
    free(level->author);
    free(level->hint);
    free(level->tiles.items);
    free(level->row_lines.items);
    free(level->things.items);
    free(level->points.items);
    compiled_free(&level->compiled);
    *level = (Level){0};
}

void level_add_path(Level *level, Thing thing, const Point *points, uint32_t count)
{
    thing.first_point = (uint32_t)level->points.count;
    thing.point_count = count;
    for (uint32_t i = 0; i < count; i++)
        LIST_PUSH(level->points, points[i]);
    LIST_PUSH(level->things, thing);
}

void level_set_text(char **text, const char *bytes, size_t size)
{
    char *fresh = memcpy(memory_new(size + 1, 1), bytes, size);
    free(*text);
    *text = fresh;
}

Box thing_bounds(const Level *level, const Thing *thing)
{
    const Vec2 at = {(float)thing->x, (float)thing->y};
    if (thing_has(thing->kind, TRAIT_BLOCK))
        return (Box){at.x, at.y, (float)thing->w, (float)thing->h};
    if (thing->point_count == 0) {
        const float side = (float)THING_TYPES[thing->kind]->size;
        return box_around(at, side, side);
    }
    const Point *points = &level->points.items[thing->first_point];
    Vec2 low = point_to_vec2(points[0]), high = low;
    for (uint32_t i = 1; i < thing->point_count; i++) {
        const Vec2 point = point_to_vec2(points[i]);
        low = (Vec2){min_of(low.x, point.x), min_of(low.y, point.y)};
        high = (Vec2){max_of(high.x, point.x), max_of(high.y, point.y)};
    }
    return box_spanning(low, high);
}

/* Gives a timed kind its timer. `index` is the place that the fixture will have in its list. */
static Fixture with_timer(CompiledLevel *compiled, Fixture fixture, size_t index)
{
    if (thing_has(fixture.kind, TRAIT_TIMED)) {
        fixture.timer = (uint32_t)compiled->timed.count;
        LIST_PUSH(compiled->timed, (Timed){thing_has(fixture.kind, TRAIT_PICKUP), (uint32_t)index});
    }
    return fixture;
}

static void add_device(CompiledLevel *compiled, Items *terrain, Fixture device)
{
    const size_t index = compiled->devices.count;
    LIST_PUSH(*terrain, (GridItem){device.box, THING_TYPES[device.kind]->layers, (uint32_t)index});
    LIST_PUSH(compiled->devices, with_timer(compiled, device, index));
}

static void add_pickup(CompiledLevel *compiled, Items *terrain, Fixture pickup)
{
    const size_t index = compiled->pickups.count;
    if (thing_has(pickup.kind, TRAIT_OVER_PIT))
        LIST_PUSH(*terrain, (GridItem){box_around(box_centre(pickup.box), TILE_SIZE, TILE_SIZE),
                                       LAYER_PIT, (uint32_t)pickup.line});
    LIST_PUSH(*terrain, (GridItem){pickup.box, LAYER_PICKUP, (uint32_t)index});
    LIST_PUSH(compiled->pickups, with_timer(compiled, pickup, index));
    compiled->coin_count += thing_has(pickup.kind, TRAIT_COIN);
    compiled->exit_count += pickup.kind == THING_EXIT;
}

static void add_fixture(Level *level, Items *terrain, const Thing *thing)
{
    CompiledLevel *compiled = &level->compiled;
    Fixture fixture = {.box = thing_bounds(level, thing),
                       .kind = thing->kind,
                       .lock = thing->lock,
                       .line = thing->line,
                       .way = vec2_unit((Vec2){(float)thing->vx, (float)thing->vy})};
    if (thing->kind == THING_PLAYER) {
        compiled->start = fixture;
    } else if (thing_has(thing->kind, TRAIT_TWO_ENDS)) {
        const Point *ends = &level->points.items[thing->first_point];
        for (int end = 0; end < 2; end++) {
            fixture.box = box_around(point_to_vec2(ends[end]), TILE_SIZE, TILE_SIZE);
            fixture.way = vec2_sub(point_to_vec2(ends[1 - end]), point_to_vec2(ends[end]));
            add_device(compiled, terrain, fixture);
        }
    } else if (thing_has(thing->kind, TRAIT_DEVICE)) {
        add_device(compiled, terrain, fixture);
    } else if (thing_has(thing->kind, TRAIT_BLOCK)) {
        const uint32_t layer =
            thing->lock ? lock_layer(thing->lock) : THING_TYPES[thing->kind]->layers;
        LIST_PUSH(*terrain, (GridItem){fixture.box, layer, (uint32_t)thing->line});
    } else {
        add_pickup(compiled, terrain, fixture);
    }
}

static void add_map(Level *level, Items *terrain)
{
    const int columns = level->width / TILE_SIZE;
    for (int row = 0; level->tiles.count && row < level->height / TILE_SIZE; row++) {
        const char *tiles = &level->tiles.items[row * columns];
        for (int column = 0; column < columns; column++) {
            Thing thing;
            if (!thing_of_tile(tiles[column], column, row, &thing))
                continue;
            /* A row of like blocks is one box, which is fewer to test. Devices act tile by tile. */
            const bool joins = thing.w > 0 && !thing_has(thing.kind, TRAIT_DEVICE);
            for (; joins && column + 1 < columns && tiles[column + 1] == tiles[column]; column++)
                thing.w += TILE_SIZE;
            thing.line = (size_t)row < level->row_lines.count ? level->row_lines.items[row] : 0;
            add_fixture(level, terrain, &thing);
        }
    }
}

void level_compile(Level *level)
{
    CompiledLevel *compiled = &level->compiled;
    compiled_free(compiled);
    Items terrain = {0};
    add_map(level, &terrain);
    for (size_t i = 0; i < level->things.count; i++)
        compiled->has_portals |= level->things.items[i].kind == THING_PORTAL;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        const ThingType *type = THING_TYPES[thing->kind];
        if (type->barrier)
            LIST_PUSH(terrain, (GridItem){type->barrier(level, thing), type->layers,
                                          (uint32_t)compiled->drones.count});
        if (thing_has(thing->kind, TRAIT_HAZARD))
            hazard_place(level, i);
        else
            add_fixture(level, &terrain, thing);
    }
    const Vec2 size = {(float)level->width, (float)level->height};
    compiled->terrain = grid_build(size, terrain.items, terrain.count);
    size_t barriers = 0;
    for (size_t i = 0; i < terrain.count; i++)
        if (terrain.items[i].layers & LAYER_BARRIERS)
            terrain.items[barriers++] = terrain.items[i];
    compiled->barriers = grid_build(size, terrain.items, barriers);
    free(terrain.items);
}

uint64_t level_hash(const Level *level)
{
    uint64_t hash = hash_int(hash_int(level->mode, level->width), level->height);
    hash = hash_bytes(hash, level->tiles.items, level->tiles.count);
    for (size_t i = 0; i < level->things.count; i++) {
        const Thing *t = &level->things.items[i];
        const int32_t values[] = {
            (int32_t)t->kind, t->x,     t->y,      t->w,     t->h,   t->vx,   t->vy,
            t->lock,          t->speed, t->period, t->phase, t->gap, t->sweep};
        for (size_t v = 0; v < COUNT_OF(values); v++)
            hash = hash_int(hash, values[v]);
        if (t->length || t->delay) /* the hashes of version 1 levels must not change */
            hash = hash_int(hash_int(hash, t->length), t->delay);
        for (uint32_t p = t->first_point; p < t->first_point + t->point_count; p++)
            hash = hash_int(hash_int(hash, level->points.items[p].x), level->points.items[p].y);
    }
    return hash;
}

Medal level_medal(const Level *level, int32_t ticks, int32_t hits)
{
    Medal medal = MEDAL_BOT;
    while (medal > MEDAL_BRONZE && (hits > 0 || ticks > level->medal_ticks[medal]))
        medal--;
    return medal;
}
