/* The art of the shadow, and of the warning that it gives before it hurts. */
#include "render/draw.h"
#include "render/figures.h"
#include "sim/hazards/hazards.h"

enum { AWAKE_FRAMES = 4, ASLEEP = AWAKE_FRAMES };

/* The way that it has still to go, which is the way that the player came. The dots stay still. */
static void track_shadow(const Painter *painter, Batch *batch, const Drone *shadow)
{
    const World *world = painter->world;
    const int32_t delay = drone_thing(world->level, shadow)->delay;
    const Colour colour = track_colour(painter, COLOUR_DANGER);
    batch_spend(batch, (size_t)(delay / TRAIL_TICKS));
    for (int32_t ago = TRAIL_TICKS + world->tick % TRAIL_TICKS; ago <= delay; ago += TRAIL_TICKS)
        draw_dot(painter->view, trail_point(world, ago), 3, colour);
}

static void draw_awake(const Painter *painter, const Drone *shadow)
{
    sprite_draw(painter->view, SPRITE_SHADOW, (int)(painter->effects->seconds * 10) % AWAKE_FRAMES,
                shadow->at);
}

/* A ring closes round it as the time runs out. */
static void draw_asleep(const Painter *painter, const Drone *shadow)
{
    const float wait =
        (float)shadow->timer / (float)drone_thing(painter->world->level, shadow)->delay;
    sprite_draw(painter->view, SPRITE_SHADOW, ASLEEP, shadow->at);
    sprite_draw_dial(painter->view, shadow->at, 60, 1 - wait, COLOUR_DANGER);
}

// clang-format off
const ThingArt SHADOW_ART = {
    .labels = {"Shadow"}, .keys = {"D"}, .order = 570, .sprite = SPRITE_SHADOW, .scale = 1.5F,
    .help = "Click to place a shadow. It follows the player's own path, a little behind."};
const DroneArt SHADOW_DRONE_ART = {
    .cause = "Caught by your shadow", .draw = draw_awake, .track = track_shadow};
const DroneArt FAINT_SHADOW_DRONE_ART = {.draw = draw_asleep, .track = track_shadow};
// clang-format on
