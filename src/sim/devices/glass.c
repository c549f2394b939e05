/* Glass is a wall until a dash or a launch breaks it. Each tile or line is one pane. */
#include "sim/devices/devices.h"

void glass_break(Step *step, const Player *player)
{
    World *world = step->world;
    if (!(world->solid & LAYER_GLASS))
        return;
    const Box from = player->box;
    const Box to =
        slide(step_query(step, world->solid & ~(uint32_t)LAYER_GLASS), from, player->push).box;
    const Box corners = box_spanning((Vec2){from.x, from.y}, (Vec2){to.x, to.y});
    const Box way = {corners.x, corners.y, corners.w + from.w, corners.h + from.h};
    GRID_EACH(pane, step_query(step, LAYER_GLASS), way) {
        world_set_bit(world, world->open_offset, pane->id, true);
        step_emit(step, (Event){EVENT_SHATTER, box_centre(pane->box), .player = player->number});
    }
}

// clang-format off
const ThingType GLASS_THING = {
    .name = "glass", .tiles = "=", .traits = TRAIT_BLOCK | TRAIT_DEVICE | TRAIT_PAINTED,
    .layers = LAYER_GLASS, .fields = {&FIELD_X, &FIELD_Y, &FIELD_WIDTH, &FIELD_HEIGHT}};
// clang-format on
