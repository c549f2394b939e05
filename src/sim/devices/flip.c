/* Flip floors and flip walls each come in two sets, which swap as a dash begins. The four kinds are
 * named for what they are at the start. */
#include "sim/devices/devices.h"
#include "sim/hazards/hazards.h"

static void hold_open(World *world, Box body)
{
    GridQuery walls = {.grid = &world->level->compiled.barriers,
                       .layers = world->solid & LAYER_FLIP_WALLS};
    GRID_EACH(wall, &walls, body) {
        world_set_bit(world, world->open_offset, wall->id, true);
        world->walls_held = true;
    }
}

static void crush_bolts(World *world)
{
    const Grid grid = world_grid(world, &world->level->compiled.barriers);
    GridQuery walls = {.grid = &grid, .layers = world->solid & LAYER_FLIP_WALLS};
    for (Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++)
        if (drone->kind == DRONE_BOLT && grid_any(&walls, circle_bounds(drone_body(world, drone))))
            drone->kind = DRONE_NONE;
}

void flip_hold_walls(World *world)
{
    const CompiledLevel *compiled = &world->level->compiled;
    for (size_t i = 0; world->walls_held && i < compiled->devices.count; i++)
        if (world_bit(world, world->open_offset, i) &&
            compiled->devices.items[i].kind != THING_GLASS)
            world_set_bit(world, world->open_offset, i, false);
    world->walls_held = false;
    hold_open(world, world->player.box);
    for (const Drone *drone = world->drones; drone < world->drones + world->drone_count; drone++)
        if (DRONE_TYPES[drone->kind]->solid || DRONE_TYPES[drone->kind]->hits > 0)
            hold_open(world, box_around(drone->at, DRONE_SIZE, DRONE_SIZE));
    crush_bolts(world);
}

void flip(Step *step, const Player *player)
{
    World *world = step->world;
    world->flipped = !world->flipped;
    world->solid ^= world->level->compiled.terrain.layers & LAYER_FLIP_WALLS;
    if (world_has_layers(world, LAYER_FLIP_WALLS))
        flip_hold_walls(world);
    step_emit(step, (Event){EVENT_FLIP, box_centre(player->box), .player = player->number});
}

enum { FLIP_TRAITS = TRAIT_BLOCK | TRAIT_DEVICE | TRAIT_PAINTED };
// clang-format off
const ThingType FLIP_FLOOR_THING = {
    .name = "flip_floor", .tiles = "(", .traits = FLIP_TRAITS, .layers = LAYER_FLIP_FLOOR,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_FLOOR_WIDTH, &FIELD_FLOOR_HEIGHT}};
const ThingType FLIP_PIT_THING = {
    .name = "flip_pit", .tiles = ")", .traits = FLIP_TRAITS, .layers = LAYER_FLIP_PIT,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_FLOOR_WIDTH, &FIELD_FLOOR_HEIGHT}};
const ThingType FLIP_WALL_THING = {
    .name = "flip_wall", .tiles = "[", .traits = FLIP_TRAITS, .layers = LAYER_FLIP_WALL,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_WIDTH, &FIELD_HEIGHT}};
const ThingType FLIP_GAP_THING = {
    .name = "flip_gap", .tiles = "]", .traits = FLIP_TRAITS, .layers = LAYER_FLIP_GAP,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_WIDTH, &FIELD_HEIGHT}};
// clang-format on
