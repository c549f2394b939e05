/* Faint marks on the board that play does not have: where things start, and how they are aimed. */
#include "editor/air.h"
#include "render/art.h"
#include "screens/editor/editor.h"
#include "sim/devices/devices.h"

static void draw_faint(Batch *batch, const Level *level, Fixture fixture)
{
    const Box box = box_around(box_centre(fixture.box), FAINT_SIDE, FAINT_SIDE);
    if (batch_admit(batch, box, 0))
        art_draw_icon(batch->view, level, air_grounded(fixture.kind), fixture.lock, box, FAINT);
}

static void draw_outline(Batch *batch, Box box, float radius, Colour colour)
{
    if (batch_admit(batch, box, 0))
        draw_border(batch->view, box, radius, 2, colour & FAINT);
}

static bool leaves_its_place(const Thing *thing)
{
    return thing_has(thing->kind, TRAIT_HAZARD) && thing->point_count == 0 &&
           thing->kind != THING_ARM && !DRONE_TYPES[THING_TYPES[thing->kind]->drone]->stays;
}

/* What time has moved or taken is still edited where it starts, and so are Swarm's unlit coins. */
static void draw_starts(Batch *batch, const World *world)
{
    const Level *level = world->level;
    for (size_t i = 0; i < level->compiled.pickups.count; i++)
        if (world_is_taken(world, i))
            draw_faint(batch, level, level->compiled.pickups.items[i]);
    if (world->tick == 0)
        return;
    draw_faint(batch, level, level->compiled.start);
    GridQuery opened = {&level->compiled.terrain, LAYER_DOORS & ~world->solid, 0};
    GRID_EACH_ONCE(door, &opened, batch->area)
        draw_outline(batch, door->box, 6, colour_of_lock(__builtin_ctz(door->layers)));
    GridQuery glass = {&level->compiled.terrain, LAYER_GLASS, 0};
    GRID_EACH_ONCE(pane, &glass, batch->area)
        if (!device_is_there(world, device_of(world, pane)))
            draw_outline(batch, box_inflate(pane->box, -2), 3, COLOUR_TEXT);
    for (const Thing *thing = level->things.items;
         thing < level->things.items + level->things.count; thing++)
        if (leaves_its_place(thing))
            draw_faint(batch, level, (Fixture){thing_bounds(level, thing), .kind = thing->kind});
}

/* Shows which way a hazard is aimed, unless it has a level or upright track that does. */
static void draw_headings(Batch *batch, const Level *level)
{
    for (size_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (!thing_has(thing->kind, TRAIT_HAZARD) || !thing_has(thing->kind, TRAIT_AIMED))
            continue;
        const Vec2 at = {(float)thing->x, (float)thing->y};
        const Vec2 way = vec2_unit((Vec2){(float)thing->vx, (float)thing->vy});
        if (!DRONE_ART[THING_TYPES[thing->kind]->drone]->track || way.x * way.y != 0)
            batch_dots(batch, vec2_add(at, vec2_scale(way, 24)), vec2_add(at, vec2_scale(way, 72)),
                       8, 3, COLOUR_DANGER);
    }
}

void hints_draw(const View *view, const World *world, Box visible)
{
    Batch batch = batch_begin(view, visible);
    draw_starts(&batch, world);
    draw_headings(&batch, world->level);
    batch_end(&batch);
}
