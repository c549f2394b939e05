#include "sim/check.h"

#include "collision/slide.h"
#include "sim/links.h"
#include "sim/reach.h"

enum { LAYER_SHUT = LAYER_GLASS | LAYER_FLIP_WALL }; /* the devices that block at the start */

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
    [FAULT_IN_GLASS] = {"The %s is inside glass", "the %s at %.0f %.0f is inside glass"},
    [FAULT_UNDERMINED] = {"The %s has a pit in its place",
                          "the %s at %.0f %.0f has a pit in its place"},
    [FAULT_ON_ANOTHER] = {"The %s lies on top of another",
                          "the %s at %.0f %.0f lies on top of another"},
    [FAULT_FACES_WALL] = {"The %s points straight into a wall",
                          "the %s at %.0f %.0f points straight into a wall"},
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
    if (block->layers & (LAYER_WALL | LAYER_FLIP_WALL))
        return FAULT_IN_WALL;
    if (block->layers & LAYER_GLASS)
        return FAULT_IN_GLASS;
    return block->layers & LAYER_DOORS ? FAULT_IN_DOOR : FAULT_OVER_PIT;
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
    const uint32_t solid = thing_has(thing->kind, TRAIT_MOUNTED) ? 0 : LAYER_SOLID | LAYER_SHUT;
    FaultKind problem = thing->point_count ? FAULT_NONE : misplacement(level, part.box, solid);
    /* A gate's ends belong against walls, and a path may run through a door. */
    for (uint32_t i = 0;
         !problem && !thing_has(thing->kind, TRAIT_STRAIGHT) && i < thing->point_count; i++) {
        part.box = box_around(point_to_vec2(level->points.items[thing->first_point + i]), 2, 2);
        problem = misplacement(level, part.box, LAYER_WALL);
    }
    report(faults, part, problem, false);
}

/* A launcher or portal works as long as its middle is clear. */
static FaultKind pad_problem(const Level *level, size_t device)
{
    const Link link = link_of(level, device);
    const Vec2 middle = box_centre(link.entry);
    const FaultKind problem =
        misplacement(level, box_around(middle, PICKUP_SIZE, PICKUP_SIZE), LAYER_WALL);
    if (problem)
        return problem;
    GridQuery alike = {&level->compiled.terrain, link.throws ? LAYER_LAUNCHER : LAYER_PORTAL, 0};
    GRID_EACH(other, &alike, box_around(middle, 1, 1))
        if (other->id != device)
            return FAULT_ON_ANOTHER;
    GridQuery walls = {&level->compiled.barriers, LAYER_WALL, 0};
    const Box body = box_around(middle, PLAYER_SIZE, PLAYER_SIZE);
    const Vec2 step = vec2_scale(vec2_unit(link.flight), TILE_SIZE);
    const bool held =
        link.throws && box_holds(link.entry, box_centre(slide(&walls, body, step).box));
    return held ? FAULT_FACES_WALL : FAULT_NONE;
}

/* Like a wall, a block may overlap its neighbours; it is at fault only if none of it can act. */
static FaultKind block_problem(const Level *level, const Fixture *block)
{
    if (!box_overlaps(level_bounds(level), block->box))
        return FAULT_OUTSIDE;
    const bool is_floor = !(THING_TYPES[block->kind]->layers & LAYER_OPENABLE);
    GridQuery over = {&level->compiled.terrain, LAYER_WALL | (is_floor ? LAYER_PIT : 0), 0};
    GRID_EACH(item, &over, box_around(box_centre(block->box), 1, 1))
        if (box_covers(item->box, block->box))
            return item->layers & LAYER_WALL ? FAULT_IN_WALL : FAULT_UNDERMINED;
    return FAULT_NONE;
}

Faults level_check(const Level *level)
{
    const CompiledLevel *compiled = &level->compiled;
    Faults faults = {0};
    if (compiled->coin_count == 0 && compiled->exit_count == 0)
        LIST_PUSH(faults, (Fault){.kind = FAULT_NOTHING_TO_WIN, .fatal = true});
    /* A first dash gets the player out of any device. */
    FaultKind bad_start = misplacement(level, compiled->start.box, LAYER_SOLID | LAYER_PIT);
    const bool trapped = bad_start != FAULT_NONE;
    if (!trapped)
        bad_start = misplacement(level, compiled->start.box, LAYER_SHUT | LAYER_FLIP_PIT);
    report(&faults, compiled->start, bad_start, trapped);
    check_pickups(&faults, level, bad_start != FAULT_NONE);
    for (size_t i = 0; i < level->things.count; i++)
        if (thing_has(level->things.items[i].kind, TRAIT_HAZARD))
            check_hazard(&faults, level, &level->things.items[i]);
    for (size_t i = 0; i < compiled->devices.count; i++) {
        const Fixture *device = &compiled->devices.items[i];
        const bool is_pad = thing_has(device->kind, TRAIT_PAD);
        report(&faults, *device, is_pad ? pad_problem(level, i) : block_problem(level, device),
               false);
    }
    return faults;
}

typedef struct {
    char text[32];
} Name;

/* The key of a thing's line, as words. */
static Name name_of(ThingKind kind)
{
    Name name = {""};
    const char *key = THING_TYPES[kind]->name;
    for (size_t i = 0; key[i] && i + 1 < sizeof name.text; i++)
        name.text[i] = (char)(key[i] == '_' ? ' ' : key[i]);
    return name;
}

Error fault_error(const Fault *fault)
{
    Error error;
    const Vec2 at = box_centre(fault->box);
    error_set(&error, fault->box.w > 0 ? fault->line : 1, SENTENCES[fault->kind].placed,
              name_of(fault->thing).text, (double)at.x, (double)at.y);
    return error;
}

char *fault_sentence(const Fault *fault)
{
    return string_format(SENTENCES[fault->kind].plain, name_of(fault->thing).text);
}
