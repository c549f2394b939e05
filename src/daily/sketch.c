/* Lays a family's pieces out with symmetry, and chooses the start, the key and the exit. */
#include "daily/sketch.h"

#include "daily/families.h"
#include "sim/world.h"

#include <stdlib.h>

enum { MIN_COINS = 28, MAX_COINS = 56, MIN_HAZARDS = 4, MAX_HAZARDS = 16, MAX_KINDS = 3 };
/* Nothing comes this near a player who waits this long at the start. */
enum { START_CLEARANCE = 20, START_TICKS = 4 * TICKS_PER_SECOND, START_TRIES = 8 };

/* The character in `to` that is where `tile` is in `from`; any other stays as it is. */
static char translate(char tile, const char *from, const char *to)
{
    const char *found = strchr(from, tile);
    return *(found ? &to[found - from] : &tile);
}

static char pick(Random *random, const char *choices)
{
    return choices[random_between(random, 0, (int32_t)strlen(choices) - 1)];
}

static void put_with_twin(Sketch *sketch, Point at, char tile)
{
    const int row = sketch->rotated ? SKETCH_ROWS - 1 - at.y : at.y;
    sketch->tiles[at.y][at.x] = tile;
    sketch->tiles[row][SKETCH_COLUMNS - 1 - at.x] =
        translate(tile, sketch->rotated ? "<>^v" : "<>", "><v^");
}

typedef struct {
    int wing, core;
} Quarter;

static char quarter_tile(const Family *family, Quarter quarter, int x, int y)
{
    const int cores = FAMILY_PIECES * (WING_WIDTH + 1);
    return family
        ->rows[y][x < WING_WIDTH ? quarter.wing * (WING_WIDTH + 1) + x
                                 : cores + quarter.core * (CORE_WIDTH + 1) + x - WING_WIDTH];
}

static Sketch lay_out(const Family *family, Random *random)
{
    Sketch sketch = {.rotated = random_between(random, 0, 2) > 0};
    memset(sketch.tiles, '#', sizeof sketch.tiles);
    Quarter top, bottom;
    top.wing = random_between(random, 0, FAMILY_PIECES - 1);
    top.core = random_between(random, 0, FAMILY_PIECES - 1);
    bottom = top;
    if (random_between(random, 0, 2) > 0)
        bottom.wing = random_between(random, 0, FAMILY_PIECES - 1);
    char materials[4] = "";
    materials[0] = pick(random, "##~");
    materials[1] = pick(random, (char[]){materials[0], '.', '\0'});
    materials[2] = pick(random, "~~.");

    for (int y = 0; y < PIECE_HEIGHT; y++) {
        for (int x = 0; x < WING_WIDTH + CORE_WIDTH; x++) {
            const char below = translate(quarter_tile(family, bottom, x, y), "Ww:", materials);
            const char above = translate(quarter_tile(family, top, x, y), "Ww:", materials);
            put_with_twin(&sketch, (Point){1 + x, SKETCH_ROWS - 2 - y},
                          translate(below, "^v", "v^"));
            put_with_twin(&sketch, (Point){1 + x, 1 + y}, above);
        }
    }
    return sketch;
}

static bool start_is_safe(Level *level)
{
    level_compile(level);
    Rules rules = level->rules;
    rules.hurt_radius += START_CLEARANCE;
    rules.clock_waits = 0;
    World *world = world_new(level, &rules);
    for (int tick = 0; tick < START_TICKS; tick++)
        world_step(world, (Input){0}, NULL);
    const bool safe = world->player.hits == 0;
    free(world);
    return safe;
}

/* The player takes the place of a coin. Across the level is the exit; or, where there are doors,
 * their key, and then the exit is in the very middle. */
static bool place_ends(Level *level, bool rotated, Random *random)
{
    LIST(Point) starts = {0};
    for (Point at = {1, 1}; at.x < WING_WIDTH && starts.count < START_TRIES; at.x++)
        for (at.y = 1; at.y < SKETCH_ROWS - 1; at.y++)
            if (*level_tile(level, at) == 'o')
                LIST_PUSH(starts, at);
    const size_t first = (size_t)random_between(random, 0, 1);
    bool placed = false;
    for (size_t i = 0; !placed && i < starts.count; i++) {
        const Point at = starts.items[(first + i) % starts.count];
        *level_tile(level, at) = 'P';
        placed = start_is_safe(level);
        if (!placed) {
            *level_tile(level, at) = 'o';
            continue;
        }
        const bool locked = memchr(level->tiles.items, 'A', level->tiles.count);
        const Point across = {SKETCH_COLUMNS - 1 - at.x, rotated ? SKETCH_ROWS - 1 - at.y : at.y};
        *level_tile(level, across) = locked ? '1' : 'E';
        if (locked)
            LIST_PUSH(level->things,
                      (Thing){.kind = THING_EXIT, .x = level->width / 2, .y = level->height / 2});
    }
    free(starts.items);
    return placed;
}

bool sketch_level(int family, Random *random, Level *level)
{
    const Sketch sketch = lay_out(&FAMILIES[family], random);
    *level = level_new(MODE_DASH);
    level->width = SKETCH_COLUMNS * TILE_SIZE;
    level->height = SKETCH_ROWS * TILE_SIZE;
    bool has_pits = false;
    for (int row = 0; row < SKETCH_ROWS; row++) {
        for (int column = 0; column < SKETCH_COLUMNS; column++) {
            const char tile = translate(sketch.tiles[row][column], "*!|-=I<>^vxc", "o~..........");
            LIST_PUSH(level->tiles, tile);
            has_pits |= tile == '~';
        }
    }
    const int hazards = sketch_add_hazards(&sketch, MAX_KINDS - has_pits, random, level);
    bool good = hazards >= MIN_HAZARDS && hazards <= MAX_HAZARDS &&
                place_ends(level, sketch.rotated, random);
    level_compile(level);
    good &= level->compiled.coin_count >= MIN_COINS && level->compiled.coin_count <= MAX_COINS;
    if (!good)
        level_free(level);
    return good;
}
