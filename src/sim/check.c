#include "sim/check.h"

#include "sim/reach.h"

/* Each takes the thing's name, and the second its x and y as well. */
static const struct {
    const char *plain, *placed;
} SENTENCES[FAULT_KIND_COUNT] = {
    [FAULT_NOTHING_TO_WIN] = {"The level has no coin and no exit",
                              "the level has no coin and no exit"},
    [FAULT_OUT_OF_REACH] = {"The %s cannot be reached", "the %s at %.0f %.0f cannot be reached"},
    [FAULT_OUTSIDE] = {"The %s is outside the level", "the %s at %.0f %.0f is outside the level"},
    [FAULT_IN_WALL] = {"The %s is inside a wall", "the %s at %.0f %.0f is inside a wall"},
    [FAULT_IN_DOOR] = {"The %s is inside a door", "the %s at %.0f %.0f is inside a door"},
    [FAULT_OVER_PIT] = {"The %s starts over a pit", "the %s at %.0f %.0f starts over a pit"},
};

/* How a box sticks out of the arena or into one of the layers, if it does. */
static FaultKind misplacement(const Level *level, Box box, uint32_t layers)
{
    if (!box_covers(level_bounds(level), box))
        return FAULT_OUTSIDE;
    const GridItem *block =
        grid_any(&(GridQuery){compiled_grid(&level->compiled, layers), layers, 0}, box);
    if (!block)
        return FAULT_NONE;
    if (block->layers & LAYER_WALL)
        return FAULT_IN_WALL;
    return block->layers & LAYER_PIT ? FAULT_OVER_PIT : FAULT_IN_DOOR;
}

static void report(Faults *faults, Fixture thing, FaultKind problem, bool fatal)
{
    if (problem)
        LIST_PUSH(*faults, (Fault){.kind = problem,
                                   .thing = thing.kind,
                                   .line = thing.line,
                                   .box = thing.box,
                                   .fatal = fatal});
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
        const FaultKind problem = misplacement(level, pickup.box, LAYER_WALL);
        report(faults, pickup, !problem && beyond ? FAULT_OUT_OF_REACH : problem, beyond && needed);
    }
    reach_free(reach);
}

static void check_hazard(Faults *faults, const Level *level, const Thing *thing)
{
    Fixture part = {thing_bounds(level, thing), thing->kind, .line = thing->line};
    FaultKind problem =
        thing->point_count ? FAULT_NONE : misplacement(level, part.box, LAYER_SOLID);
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
        LIST_PUSH(faults, (Fault){.kind = FAULT_NOTHING_TO_WIN, .fatal = true});
    const FaultKind bad_start = misplacement(level, compiled->start.box, LAYER_SOLID | LAYER_PIT);
    report(&faults, compiled->start, bad_start, true);
    check_pickups(&faults, level, bad_start != FAULT_NONE);
    for (size_t i = 0; i < level->things.count; i++)
        if (thing_has(level->things.items[i].kind, TRAIT_HAZARD))
            check_hazard(&faults, level, &level->things.items[i]);
    return faults;
}

Error fault_error(const Fault *fault)
{
    Error error;
    const Vec2 at = box_centre(fault->box);
    error_set(&error, fault->box.w > 0 ? fault->line : 1, SENTENCES[fault->kind].placed,
              THING_TYPES[fault->thing]->name, (double)at.x, (double)at.y);
    return error;
}

char *fault_sentence(const Fault *fault)
{
    return string_format(SENTENCES[fault->kind].plain, THING_TYPES[fault->thing]->name);
}
