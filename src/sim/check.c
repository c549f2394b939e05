#include "sim/check.h"

#include "sim/reach.h"

/* Reports a box that sticks out of the arena or into one of the layers. */
static bool misplaced(Faults *faults, const Level *level, Fixture thing, uint32_t layers)
{
    const bool inside = box_covers(level_bounds(level), thing.box);
    const GridItem *block =
        grid_any(&(Probe){stage_grid(&level->stage, layers), layers, 0}, thing.box);
    const char *problem = !inside                      ? "is outside the level"
                          : !block                     ? NULL
                          : block->layers & LAYER_WALL ? "is inside a wall"
                          : block->layers & LAYER_PIT  ? "starts over a pit"
                                                       : "is inside a door";
    if (problem)
        LIST_PUSH(*faults, (Fault){thing.line, thing.box, THING_NAMES[thing.kind], problem});
    return problem;
}

static void check_hazard(Faults *faults, const Level *level, const Thing *thing)
{
    Fixture part = {thing_bounds(level, thing), thing->kind, 0, thing->line};
    if (thing->point_count == 0)
        misplaced(faults, level, part, LAYER_SOLID);
    /* A gate's ends belong against walls, and a path may run through a door. */
    for (uint32_t i = 0; thing->kind != THING_GATE && i < thing->point_count; i++) {
        part.box = box_around(point_to_vec2(level->points.items[thing->first_point + i]), 2, 2);
        if (misplaced(faults, level, part, LAYER_WALL))
            return;
    }
}

Faults level_check(const Level *level)
{
    const Stage *stage = &level->stage;
    Faults faults = {0};
    if (stage->coin_count == 0 && stage->exit_count == 0)
        LIST_PUSH(faults, (Fault){.subject = "level", .problem = "has no coin and no exit"});

    /* From a bad start nothing can be reached, and saying so of every coin would not help. */
    const bool bad_start = misplaced(&faults, level, stage->start, LAYER_SOLID | LAYER_PIT);
    Reach *reach = reach_new(level);
    for (size_t i = 0; i < stage->pickups.count; i++) {
        const Fixture pickup = stage->pickups.items[i];
        if (!misplaced(&faults, level, pickup, LAYER_WALL) && !bad_start &&
            !reach_has_pickup(reach, i))
            LIST_PUSH(faults, (Fault){pickup.line, pickup.box, THING_NAMES[pickup.kind],
                                      "cannot be reached"});
    }
    reach_free(reach);

    for (size_t i = 0; i < level->things.count; i++)
        if (thing_is_hazard(level->things.items[i].kind))
            check_hazard(&faults, level, &level->things.items[i]);
    return faults;
}

Error fault_error(const Fault *fault)
{
    Error error;
    const Vec2 at = box_centre(fault->box);
    if (fault->box.w > 0)
        error_set(&error, fault->line, "the %s at %.0f %.0f %s", fault->subject, (double)at.x,
                  (double)at.y, fault->problem);
    else
        error_set(&error, 1, "the %s %s", fault->subject, fault->problem);
    return error;
}
