/* The tables of rules, and the rows of the kinds that have no behaviour of their own. */
#include "sim/level.h"

#define DECLARE_THING(name, id) extern const ThingType name##_THING;
#define DECLARE_DRONE(name, id) extern const DroneType name##_DRONE;
THING_KINDS(DECLARE_THING)
DRONE_KINDS(DECLARE_DRONE)

#define THING_ROW(name, id) [id] = &name##_THING,
#define DRONE_ROW(name, id) [id] = &name##_DRONE,
const ThingType *const THING_TYPES[THING_KIND_COUNT] = {THING_KINDS(THING_ROW)};
const DroneType *const DRONE_TYPES[DRONE_KIND_COUNT] = {DRONE_KINDS(DRONE_ROW)};

const Field FIELD_X = THING_FIELD(x, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
const Field FIELD_Y = THING_FIELD(y, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
const Field FIELD_LOCK = THING_FIELD(lock, 1, LOCK_COUNT);
const Field FIELD_SPEED = THING_FIELD(speed, 0, THING_MAX_SPEED);
const Field FIELD_PHASE = THING_FIELD(phase, 0, 1000000);
const Field FIELD_WIDTH = {"width", offsetof(Thing, w), 1, LEVEL_MAX_SIDE};
const Field FIELD_HEIGHT = {"height", offsetof(Thing, h), 1, LEVEL_MAX_SIDE};
const Field FIELD_FLOOR_WIDTH = {"width", offsetof(Thing, w), 16, LEVEL_MAX_SIDE};
const Field FIELD_FLOOR_HEIGHT = {"height", offsetof(Thing, h), 16, LEVEL_MAX_SIDE};
const Field FIELD_DX = {"dx", offsetof(Thing, vx), -THING_MAX_SPEED, THING_MAX_SPEED};
const Field FIELD_DY = {"dy", offsetof(Thing, vy), -THING_MAX_SPEED, THING_MAX_SPEED};

/* In the order of an aimed kind's tiles. */
static const Point TILE_AIMS[THING_MAX_TILES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// clang-format off
const ThingType PLAYER_THING = {
    .name = "player", .tiles = "P", .size = PLAYER_SIZE, .fields = {&FIELD_X, &FIELD_Y}};
const ThingType WALL_THING = {
    .name = "wall", .tiles = "#", .traits = TRAIT_BLOCK | TRAIT_PAINTED, .layers = LAYER_WALL,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_WIDTH, &FIELD_HEIGHT}};
const ThingType PIT_THING = {
    .name = "pit", .tiles = "~", .traits = TRAIT_BLOCK | TRAIT_PAINTED, .layers = LAYER_PIT,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_FLOOR_WIDTH, &FIELD_FLOOR_HEIGHT}};
const ThingType DOOR_THING = {
    .name = "door", .tiles = "ABC", .traits = TRAIT_BLOCK | TRAIT_PAINTED | TRAIT_LOCKED,
    .layers = LAYER_DOORS, .fields = {&FIELD_X, &FIELD_Y, &FIELD_WIDTH, &FIELD_HEIGHT, &FIELD_LOCK}};
const DroneType NONE_DRONE = {.harmless = true};
// clang-format on

bool thing_of_tile(char tile, int column, int row, Thing *thing)
{
    for (ThingKind kind = 0; tile != '.' && kind < THING_KIND_COUNT; kind++) {
        for (int32_t i = 0; THING_TYPES[kind]->tiles[i]; i++) {
            if (THING_TYPES[kind]->tiles[i] != tile)
                continue;
            const int32_t side = thing_has(kind, TRAIT_BLOCK) ? TILE_SIZE : 0;
            *thing = (Thing){.kind = kind, .w = side, .h = side};
            thing->lock = thing_has(kind, TRAIT_LOCKED) ? i + 1 : 0;
            if (thing_has(kind, TRAIT_AIMED)) {
                thing->vx = TILE_AIMS[i].x;
                thing->vy = TILE_AIMS[i].y;
            }
            thing->x = column * TILE_SIZE + (TILE_SIZE - side) / 2;
            thing->y = row * TILE_SIZE + (TILE_SIZE - side) / 2;
            return true;
        }
    }
    return false;
}

char tile_of_kind(ThingKind kind, int32_t lock)
{
    assert(lock <= LOCK_COUNT);
    return THING_TYPES[kind]->tiles[lock > 0 ? lock - 1 : 0];
}

char tile_of_thing(const Thing *thing)
{
    if (!thing_has(thing->kind, TRAIT_AIMED))
        return tile_of_kind(thing->kind, thing->lock);
    const Point aim = {(thing->vx > 0) - (thing->vx < 0), (thing->vy > 0) - (thing->vy < 0)};
    for (int i = 0; i < THING_MAX_TILES; i++)
        if (aim.x == TILE_AIMS[i].x && aim.y == TILE_AIMS[i].y)
            return THING_TYPES[thing->kind]->tiles[i];
    return 0;
}
