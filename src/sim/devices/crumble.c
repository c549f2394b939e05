/* Crumbling floor cracks when it is stood on, is a pit soon after, and then grows back. */
#include "sim/devices/devices.h"

void crumble_tread(Step *step, const Player *player)
{
    World *world = step->world;
    GRID_EACH(item, step_query(step, LAYER_CRUMBLE), world_feet_box(world, player)) {
        const Fixture *slab = device_of(world, item);
        if (world_timer(world, slab) > 0)
            continue;
        timer_start(world, slab, world->rules.crumble_ticks + world->rules.regrow_ticks);
        step_emit(step, (Event){EVENT_CRACK, box_centre(slab->box), .player = player->number});
    }
}

static void count(Step *step, const Fixture *slab, int32_t ticks_left)
{
    if (ticks_left == step->world->rules.regrow_ticks)
        step_emit(step, (Event){EVENT_CRUMBLE, box_centre(slab->box), .player = NO_PLAYER});
    else if (ticks_left == 0)
        step_emit(step, (Event){EVENT_REGROW, box_centre(slab->box), .player = NO_PLAYER});
}

// clang-format off
const ThingType CRUMBLE_THING = {
    .name = "crumble", .tiles = "%",
    .traits = TRAIT_BLOCK | TRAIT_DEVICE | TRAIT_TIMED | TRAIT_PAINTED, .layers = LAYER_CRUMBLE,
    .fields = {&FIELD_X, &FIELD_Y, &FIELD_FLOOR_WIDTH, &FIELD_FLOOR_HEIGHT}, .count = count};
// clang-format on
