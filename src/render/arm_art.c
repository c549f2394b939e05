/* The art of the arm: a string of beads on a hub. */
#include "render/draw.h"
#include "render/figures.h"
#include "sim/hazards/hazards.h"

enum { BEAD_SPACING = 8, TRACK_SPACING = 12, POINTER_LEAD = 24, MAX_FLAT_BEADS = 8 };

static Vec2 pivot_of(const Thing *arm)
{
    return (Vec2){(float)arm->x, (float)arm->y};
}

static Vec2 turned(Vec2 v, float radians)
{
    const float c = cosf(radians), s = sinf(radians);
    return (Vec2){v.x * c - v.y * s, v.x * s + v.y * c};
}

static void track_circle(const Painter *painter, Batch *batch, Circle circle)
{
    if (!circle_overlaps_box(circle, painter->area))
        return;
    const int count =
        (int)(2 * PI * circle.radius / max_of(TRACK_SPACING, 4 / painter->view->scale));
    const Colour colour = track_colour(painter, COLOUR_DANGER);
    batch_spend(batch, (size_t)count);
    for (int i = 0; i < count; i++) {
        const Vec2 at = vec2_add(
            circle.centre, turned((Vec2){circle.radius, 0}, 2 * PI * (float)i / (float)count));
        if (box_holds(painter->area, at))
            draw_dot(painter->view, at, 2, colour);
    }
}

/* The ring that it sweeps, and an arrowhead ahead of its tip that shows which way. */
static void track_arm(const Painter *painter, Batch *batch, const Drone *drone)
{
    const Thing *arm = drone_thing(painter->world->level, drone);
    const Vec2 pivot = pivot_of(arm);
    track_circle(painter, batch, (Circle){pivot, (float)arm->length});
    track_circle(painter, batch, (Circle){pivot, (float)arm->gap});
    const float sense = arm->period > 0 ? 1 : -1;
    const Vec2 ahead =
        turned(vec2_sub(drone->at, pivot), sense * POINTER_LEAD / (float)arm->length);
    const Vec2 at = vec2_add(pivot, ahead);
    if (batch_admit(batch, box_around(at, 16, 16), 0))
        sprite_draw_turned(painter->view, SPRITE_AIM, at, 16, turned(ahead, sense * PI / 2),
                           colour_faded(COLOUR_DANGER, 0.7F));
}

static void draw_arm(const Painter *painter, Batch *batch, const Drone *drone)
{
    const View *view = painter->view;
    const Thing *arm = drone_thing(painter->world->level, drone);
    const Path bar = arm_bar(painter->world->level, drone);
    const float count = ceilf(vec2_length(bar.move) / max_of(BEAD_SPACING, 2 / view->scale));
    const StepRange seen = steps_in_window(view, drone->at, bar.from, count, 2 * BEAD_SPACING);
    /* Past the budget an arm is a few dots, or a heap of long ones would cost their whole length.
     */
    const int stride = batch->budget > 0 ? 1 : 1 + (seen.end - seen.first) / MAX_FLAT_BEADS;
    for (int i = seen.first; seen.first < seen.end && i <= seen.end; i += stride) {
        const Vec2 at = path_point(bar, 1 - (float)i / count);
        batch_spend(batch, 1);
        if (batch_admit(batch, box_around(at, ARM_THICKNESS, ARM_THICKNESS), COLOUR_DANGER))
            sprite_draw(view, SPRITE_BEAD, 0, at);
    }
    /* Across a gap the hub does not hurt, so it is not red. */
    const Box hub = box_around(pivot_of(arm), 14, 14);
    if (!batch_admit(batch, hub, 0))
        return;
    if (arm->gap == 0) {
        sprite_draw_sized(view, SPRITE_HUB, 0, box_centre(hub), 36, COLOUR_WHITE);
    } else {
        batch_dots(batch, box_centre(hub), bar.from, 6, 1.5F, COLOUR_STONE);
        draw_rounded(view, hub, 7, COLOUR_NIGHT);
        draw_border(view, hub, 7, 2, COLOUR_STONE);
    }
}

static void outline_arm(Batch *batch, const World *world, const Drone *drone)
{
    const Path bar = arm_bar(world->level, drone);
    const Vec2 ends[] = {bar.from, drone->at};
    for (int i = 0; i < 2; i++) {
        const Vec2 side =
            turned(vec2_scale(vec2_unit(bar.move), ARM_THICKNESS / 2.0F), i ? PI / 2 : -PI / 2);
        const Box cap = box_around(ends[i], ARM_THICKNESS, ARM_THICKNESS);
        batch_dots(batch, vec2_add(ends[0], side), vec2_add(ends[1], side), 1, 1.5F, COLOUR_WHITE);
        if (batch_admit(batch, cap, 0))
            draw_border(batch->view, cap, ARM_THICKNESS / 2.0F, 1, COLOUR_WHITE);
    }
}

static void icon_arm(const View *view, ThingIcon icon)
{
    const float side = icon.box.w;
    const Vec2 hub = vec2_add(box_centre(icon.box), (Vec2){-0.26F * side, 0.26F * side});
    for (int i = 5; i > 0; i--)
        sprite_draw_sized(view, SPRITE_BEAD, 0,
                          vec2_add(hub, vec2_scale((Vec2){1, -1}, 0.135F * side * (float)i)),
                          0.55F * side, icon.tint);
    sprite_draw_sized(view, SPRITE_HUB, 0, hub, 0.85F * side, icon.tint);
}

// clang-format off
const ThingArt ARM_ART = {
    .labels = {"Arm"}, .keys = {"D"}, .order = 560, .under_icon = icon_arm,
    .help = "A bar that turns round a point. Drag from its hub to its tip."};
const DroneArt ARM_DRONE_ART = {
    .cause = "Swept by an arm", .track = track_arm, .draw_shape = draw_arm, .outline = outline_arm};
// clang-format on
