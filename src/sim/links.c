#include "sim/links.h"

static bool has_layers(const Level *level, uint32_t layers)
{
    return level->compiled.terrain.layers & layers;
}

Link link_of(const Level *level, size_t device)
{
    const Fixture *pad = &level->compiled.devices.items[device];
    assert(THING_TYPES[pad->kind]->layers & LAYER_LINKS);
    const Vec2 middle = box_centre(pad->box);
    if (pad->kind == THING_PORTAL)
        return (Link){.entry = pad->box, .exit = vec2_add(middle, pad->way)};
    return (Link){.entry = pad->box,
                  .exit = middle,
                  .flight = vec2_scale(pad->way, (float)level->rules.launch_length),
                  .throws = true};
}

uint32_t lasting_walls(const Level *level)
{
    if (level->rules.dash_length > 0)
        return LAYER_WALL;
    return LAYER_WALL | LAYER_FLIP_WALL | (has_layers(level, LAYER_LAUNCHER) ? 0 : LAYER_GLASS);
}

uint32_t lasting_pits(const Level *level)
{
    return LAYER_PIT | (level->rules.dash_length > 0 ? 0 : LAYER_FLIP_PIT);
}

bool pickup_recharges(const Level *level, const Fixture *pickup)
{
    return thing_has(pickup->kind, TRAIT_RECHARGES) && level->rules.coin_recharge;
}

bool pickup_is_in_air(const Level *level, const Fixture *pickup)
{
    enum { MAX_HEAP = 1000 }; /* to sift a heap for each of its coins would take quadratic time */
    const Vec2 at = box_centre(pickup->box);
    GridQuery pits = {&level->compiled.terrain, LAYER_ANY_PIT, 0};
    return pickup_recharges(level, pickup) && has_layers(level, LAYER_ANY_PIT) &&
           (grid_count_near(pits.grid, at) > MAX_HEAP || grid_any(&pits, box_around(at, 1, 1)));
}

bool level_is_plain(const Level *level)
{
    const CompiledLevel *compiled = &level->compiled;
    bool plain = compiled->devices.count == 0 && compiled->timed.count == 0;
    for (size_t i = 0; plain && i < compiled->pickups.count; i++)
        plain = !pickup_is_in_air(level, &compiled->pickups.items[i]);
    return plain;
}

int32_t jump_length(const Rules *rules)
{
    return rules->dash_length + 2 * rules->footing;
}

/* To the dashes it adds a toe at each end, which reaches further on a diagonal, a nudge, and the
 * one tick on foot that comes before a fall. */
static float limit_of(const Level *level, int dashes, int ledges)
{
    const Rules *rules = &level->rules;
    if (rules->dash_length > 0 && rules->recharge_ticks <= rules->dash_ticks)
        return INFINITY; /* one dash can follow another without landing */
    const int32_t speed =
        rules->speed + (has_layers(level, LAYER_CONVEYOR) ? rules->conveyor_speed : 0);
    return (float)(dashes * rules->dash_length + ledges * rules->ledge_reach + 3 * rules->footing +
                   rules->nudge) +
           (float)speed / TICKS_PER_SECOND;
}

float jump_limit_from_ground(const Level *level)
{
    /* A dash that recharges while a ledge is still drawing the player in starts from the air. */
    const Rules *rules = &level->rules;
    return limit_of(level, 1,
                    rules->recharge_ticks <= rules->dash_ticks + rules->hang_ticks ? 2 : 0);
}

/* The rest of the dash that takes it, and the next. A dash from the air also makes up the way to
 * the coin that it leaves, so where there is a hang a third is allowed for. */
float jump_limit_from_pickup(const Level *level, const Fixture *pickup)
{
    const bool hangs = level->rules.hang_ticks > 0 && pickup_is_in_air(level, pickup);
    return limit_of(level, hangs ? 3 : 2, 1);
}

/* A dash can follow a throw, and any flight at all can be under way in a portal. */
float jump_limit_from_link(const Level *level, const Link *link)
{
    if (link->throws)
        return limit_of(level, 1, 1);
    return limit_of(level, 3, 1) +
           (float)(has_layers(level, LAYER_LAUNCHER) ? level->rules.launch_length : 0);
}
