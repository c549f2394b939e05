#include "sim/check.h"

#include "sim/reach.h"

/* How a box sticks out of the arena or into one of the layers; NULL if it does not. */
static const char *misplacement(const Level *level, Box box, uint32_t layers)
{
    if (!box_covers(level_bounds(level), box))
        return "is outside the level";
    const GridItem *block =
        grid_any(&(GridQuery){compiled_grid(&level->compiled, layers), layers, 0}, box);
    if (!block)
        return NULL;
    if (block->layers & LAYER_WALL)
        return "is inside a wall";
    return block->layers & LAYER_PIT ? "starts over a pit" : "is inside a door";
}

static void report(Faults *faults, Fixture thing, const char *problem, bool fatal)
{
    if (problem)
        LIST_PUSH(*faults,
                  (Fault){thing.line, thing.box, THING_TYPES[thing.kind]->name, problem, fatal});
}

/* A win needs every coin, but only one exit, and no key for its own sake. */
static void check_pickups(Faults *faults, const Level *level, bool bad_start)
{
    const CompiledLevel *compiled = &level->compiled;
    Reach *reach = reach_new(level);
    bool way_out = false;
    for (size_t i = 0; i < compiled->pickups.count; i++)
        way_out |= compiled->pickups.items[i].kind == THING_EXIT && reach_has_pickup(reach, i);
    for (size_t i = 0; i < compiled->pickups.count; i++) {
        const Fixture pickup = compiled->pickups.items[i];
        /* From a bad start nothing can be reached, and saying so of every coin would not help. */
        const bool beyond = !bad_start && !reach_has_pickup(reach, i);
        const bool needed =
            thing_has(pickup.kind, TRAIT_COIN) || (pickup.kind == THING_EXIT && !way_out);
        const char *problem = misplacement(level, pickup.box, LAYER_WALL);
        report(faults, pickup, !problem && beyond ? "cannot be reached" : problem,
               beyond && needed);
    }
    reach_free(reach);
}

static void check_hazard(Faults *faults, const Level *level, const Thing *thing)
{
    Fixture part = {thing_bounds(level, thing), thing->kind, 0, thing->line};
    const char *problem = thing->point_count ? NULL : misplacement(level, part.box, LAYER_SOLID);
    /* A gate's ends belong against walls, and a path may run through a door. */
    for (uint32_t i = 0;
         !problem && !thing_has(thing->kind, TRAIT_STRAIGHT) && i < thing->point_count; i++) {
        part.box = box_around(point_to_vec2(level->points.items[thing->first_point + i]), 2, 2);
        problem = misplacement(level, part.box, LAYER_WALL);
    }
    report(faults, part, problem, false);
}

Faults level_check(const Level *level)
{
    const CompiledLevel *compiled = &level->compiled;
    Faults faults = {0};
    if (compiled->coin_count == 0 && compiled->exit_count == 0)
        LIST_PUSH(faults,
                  (Fault){.subject = "level", .problem = "has no coin and no exit", .fatal = true});
    const char *bad_start = misplacement(level, compiled->start.box, LAYER_SOLID | LAYER_PIT);
    report(&faults, compiled->start, bad_start, true);
    check_pickups(&faults, level, bad_start != NULL);
    for (size_t i = 0; i < level->things.count; i++)
        if (thing_has(level->things.items[i].kind, TRAIT_HAZARD))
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
