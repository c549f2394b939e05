/* A conveyor carries a player who is on foot with their centre over it. */
#include "sim/devices/devices.h"

static const Fixture *conveyor_at(Step *step, Vec2 at)
{
    GRID_EACH(item, step_query(step, LAYER_CONVEYOR), box_around(at, 1, 1))
        if (box_holds(item->box, at))
            return device_of(step->world, item);
    return NULL;
}

Vec2 conveyor_carry(Step *step, const Player *player, Vec2 velocity)
{
    const World *world = step->world;
    const Vec2 centre = box_centre(player->box);
    const Fixture *conveyor = conveyor_at(step, centre);
    /* Where a belt ends at a pit, it must not leave the player standing on it by one toe. */
    const GridItem *underfoot =
        conveyor ? NULL : grid_any(step_query(step, LAYER_CONVEYOR), world_feet_box(world, player));
    if (underfoot && world_has_pit(world, box_around(centre, 0.5F, 0.5F)))
        conveyor = device_of(world, underfoot);
    const float speed = (float)world->rules.conveyor_speed;
    return conveyor ? vec2_add(velocity, vec2_scale(conveyor->way, speed)) : velocity;
}

void conveyor_meet(Step *step, const Player *player, Vec2 from)
{
    const Vec2 centre = box_centre(player->box);
    if (player->dash_ticks == 0 && conveyor_at(step, centre) && !conveyor_at(step, from))
        step_emit(step, (Event){EVENT_CARRY, centre, .player = player->number});
}

// clang-format off
const ThingType CONVEYOR_THING = {
    .name = "conveyor", .tiles = ">V<^",
    .traits = TRAIT_BLOCK | TRAIT_DEVICE | TRAIT_AIMED | TRAIT_PAINTED, .layers = LAYER_CONVEYOR,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_WIDTH, &FIELD_HEIGHT, &FIELD_DX, &FIELD_DY},
    .fresh = {.vx = 1}, .problem = device_aim_problem};
// clang-format on
