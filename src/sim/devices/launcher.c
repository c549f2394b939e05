/* A launcher throws the player from its middle along its arrow. The throw is a dash in every way,
 * except that it cannot be steered, spends no charge and flips nothing. */
#include "sim/devices/devices.h"

void launcher_meet(Step *step, Player *player, Vec2 from)
{
    const Rules *rules = &step->world->rules;
    const Vec2 centre = box_centre(player->box);
    const Fixture *launcher = device_entered(step, LAYER_LAUNCHER, from, centre);
    if (!launcher)
        return;
    const Vec2 middle = box_centre(launcher->box);
    player->box = step_slide(step, player->box, vec2_sub(middle, centre)).box;
    player->facing = launcher->way;
    player->push =
        vec2_scale(launcher->way, (float)rules->launch_length / (float)rules->launch_ticks);
    player->dash_ticks = rules->launch_ticks + 1; /* this tick is counted too */
    player->knock_ticks = player->hang_ticks = 0;
    player->launched = true;
    player->from_air = false;
    chain_extend(step, player, true);
    step_emit(step, (Event){EVENT_LAUNCH, middle, player->number, .chain = player->chain});
}

// clang-format off
const ThingType LAUNCHER_THING = {
    .name = "launcher", .tiles = "RDLU", .traits = TRAIT_PAD | TRAIT_DEVICE | TRAIT_AIMED,
    .layers = LAYER_LAUNCHER, .size = TILE_SIZE,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_DX, &FIELD_DY}, .fresh = {.vx = 1},
    .problem = device_aim_problem};
// clang-format on
