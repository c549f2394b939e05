/* A player or bolt that comes into either end of a portal comes out in the middle of the other,
 * moving as it was. It must leave that end before it can go back. */
#include "sim/devices/devices.h"

/* Beside a wall, the box is set down a little off the middle. With no room at all, gives false. */
static bool set_down(Step *step, Box *box, Vec2 middle)
{
    static const float SHIFTS[] = {0, -4, 4, -8, 8, -16, 16};
    for (size_t x = 0; x < COUNT_OF(SHIFTS); x++) {
        for (size_t y = 0; y < COUNT_OF(SHIFTS); y++) {
            const Box place =
                box_around(vec2_add(middle, (Vec2){SHIFTS[x], SHIFTS[y]}), box->w, box->h);
            if (box_covers(level_bounds(step->world->level), place) &&
                !grid_any(step_query(step, step->world->solid), place)) {
                *box = place;
                return true;
            }
        }
    }
    return false;
}

bool portal_pass(Step *step, Box *box, Vec2 from, uint8_t player)
{
    const Fixture *portal = device_entered(step, LAYER_PORTAL, from, box_centre(*box));
    if (!portal)
        return false;
    const Vec2 in = box_centre(portal->box), out = vec2_add(in, portal->way);
    if (!set_down(step, box, out))
        return false;
    step_emit(step, (Event){EVENT_PORTAL, in, player, .to = out});
    return true;
}

static const char *problem(const Level *level, const Thing *thing)
{
    const Box span = thing_bounds(level, thing);
    return max_of(span.w, span.h) < TILE_SIZE ? "a portal's ends must be at least 40 px apart"
                                              : NULL;
}

// clang-format off
const ThingType PORTAL_THING = {
    .name = "portal", .traits = TRAIT_PAD | TRAIT_DEVICE | TRAIT_TWO_ENDS, .layers = LAYER_PORTAL,
    .problem = problem};
// clang-format on
