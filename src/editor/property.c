#include "editor/property.h"

#include "editor/aim.h"
#include "editor/edit.h"
#include "sim/run.h"

#include <string.h>

enum { HALF_TILE = TILE_SIZE / 2, QUARTER_SECOND = TICKS_PER_SECOND / 4, MIN_TILES = 3 };

typedef struct {
    const char *name;
    int32_t step;
    const char *help;
} FieldHelp;

/* An arm gives these names another meaning than THING_FIELDS does. */
static const FieldHelp ARM_FIELDS[] = {
    {"period", QUARTER_SECOND,
     "Ticks for one turn; below zero turns anticlockwise. There are 120 in a second."},
    {"gap", HALF_TILE, "How much of the bar is left out next to the hub, in pixels."},
};

static const FieldHelp THING_FIELDS[] = {
    {"dx", 1, "With dy, its direction: 1 is right and -1 is left."},
    {"dy", 1, "With dx, its direction: 1 is down and -1 is up."},
    {"length", HALF_TILE, "From the hub to the tip, in pixels. A tile is 40."},
    {"delay", QUARTER_SECOND, "How many ticks it is behind the player. There are 120 in a second."},
    {"lock", 1, "A key opens every door of its number."},
    {"vx", HALF_TILE, "Pixels a second to the right; below zero goes left."},
    {"vy", HALF_TILE, "Pixels a second downwards; below zero goes up."},
    {"speed", HALF_TILE, "Pixels a second. A tile is 40, and the player walks at 260."},
    {"period", QUARTER_SECOND, "Ticks between shots. There are 120 in a second."},
    {"phase", QUARTER_SECOND, "Its head start, in ticks. There are 120 in a second."},
    {"gap", HALF_TILE, "The width of the safe gap, in pixels. The player is 32."},
    {"sweep", TILE_SIZE, "How far the whole gate travels sideways. At 0 only its gap moves."},
};

#define OF_LEVEL(name, member, min, max)        \
    {                                           \
        name, offsetof(Level, member), min, max \
    }
#define MEDAL(name, medal, help)                                                           \
    {                                                                                      \
        OF_LEVEL(name, medal_ticks[medal], 0, RUN_MAX_TICKS), 2 * QUARTER_SECOND, 1, NULL, \
            help " There are 120 ticks in a second."                                       \
    }

_Static_assert(sizeof(Mode) == sizeof(int32_t), "a Field reaches the mode");

const Property NAME_PROPERTY = {OF_LEVEL("name", name, 0, 0), .help = "Click to name the level."};

static const Property LEVEL_PROPERTIES[] = {
    {OF_LEVEL("hint", hint, 0, 0), .help = "One line that players see as the level starts."},
    {OF_LEVEL("rules", mode, 0, MODE_COUNT - 1), 1, 1, MODE_NAMES,
     "Classic has no dash. Swarm is endless, and its coins are spots where one may appear."},
    {OF_LEVEL("colours", palette, 1, PALETTE_COUNT), 1, 1, NULL, "The look of floor and walls."},
    {OF_LEVEL("width", width, MIN_TILES *TILE_SIZE, LEVEL_MAX_SIDE), TILE_SIZE, 1, NULL,
     "One screen is 32 tiles, or 1280 pixels, wide."},
    {OF_LEVEL("height", height, MIN_TILES *TILE_SIZE, LEVEL_MAX_SIDE), TILE_SIZE, 1, NULL,
     "One screen is 17 tiles, or 680 pixels, high."},
    {OF_LEVEL("author", author, 0, 0), .help = "Who made the level."},
    MEDAL("silver ticks", MEDAL_SILVER, "The slowest time for silver; proving sets it."),
    MEDAL("gold ticks", MEDAL_GOLD, "The slowest time for gold, no slower than silver."),
    MEDAL("bot ticks", MEDAL_BOT, "The slowest time that beats the bot, no slower than gold."),
};
_Static_assert(COUNT_OF(LEVEL_PROPERTIES) + RULE_COUNT <= MAX_PROPERTIES, "they must all fit");

static bool is_side(const Property *property)
{
    return property->field.offset == offsetof(Level, width) ||
           property->field.offset == offsetof(Level, height);
}

static void explain(Property *property, const FieldHelp *rows, size_t count)
{
    for (const FieldHelp *row = rows; row < rows + count; row++) {
        if (strcmp(row->name, property->field.name) == 0) {
            property->step = row->step;
            property->help = row->help;
        }
    }
}

static void add_thing_fields(Properties *list, ThingKind kind, const Field *const *fields,
                             size_t count)
{
    for (size_t i = 0; i < count && fields[i]; i++) {
        Property property = {*fields[i], HALF_TILE, 1, NULL, "In pixels. A tile is 40."};
        explain(&property, THING_FIELDS, COUNT_OF(THING_FIELDS));
        if (kind == THING_ARM)
            explain(&property, ARM_FIELDS, COUNT_OF(ARM_FIELDS));
        list->items[list->count++] = property;
    }
}

Properties properties_of(const Level *level, const Thing *thing)
{
    Properties list = {0};
    if (thing) {
        add_thing_fields(&list, thing->kind, THING_TYPES[thing->kind]->fields, THING_MAX_FIELDS);
        add_thing_fields(&list, thing->kind, THING_TYPES[thing->kind]->options, THING_MAX_OPTIONS);
        return list;
    }
    for (size_t i = 0; i < COUNT_OF(LEVEL_PROPERTIES); i++) {
        Property property = LEVEL_PROPERTIES[i];
        property.unit = level->tiles.count > 0 && is_side(&property) ? TILE_SIZE : 1;
        list.items[list.count++] = property;
    }
    for (size_t i = 0; i < RULE_COUNT; i++) {
        Field rule = RULE_FIELDS[i];
        rule.offset += offsetof(Level, rules);
        list.items[list.count++] = (Property){
            rule, 1, 1, NULL,
            "A rule for this level alone, in pixels or ticks; docs/format.md explains each."};
    }
    return list;
}

int32_t property_get(const Property *property, const Level *level, const Thing *thing)
{
    return field_get(&property->field, thing ? (const void *)thing : level);
}

void property_set(const Property *property, Level *level, Thing *thing, int64_t value)
{
    const Field *field = &property->field;
    if (value < field->min)
        value = property->choices ? field->max : field->min;
    else if (value > field->max)
        value = property->choices ? field->min : field->max / property->unit * property->unit;

    if (thing && thing->kind == THING_ARM && field->offset == offsetof(Thing, period))
        arm_set_period(thing, (int32_t)value);
    else if (thing)
        field_set(field, thing, (int32_t)value);
    else if (field->offset == offsetof(Level, width))
        edit_resize(level, (int32_t)value, level->height);
    else if (field->offset == offsetof(Level, height))
        edit_resize(level, level->width, (int32_t)value);
    else
        field_set(field, level, (int32_t)value);
    if (!thing && field->offset == offsetof(Level, mode))
        level->rules = rules_of_mode(level->mode);
}

static bool is_usable(const Property *property, Level *level, Thing thing, int64_t value)
{
    property_set(property, level, &thing, value);
    return !THING_TYPES[thing.kind]->problem || !THING_TYPES[thing.kind]->problem(level, &thing);
}

void property_step(const Property *property, Level *level, Thing *thing, int steps)
{
    int64_t value = property_get(property, level, thing) + (int64_t)steps * property->step;
    if (thing && value == 0 && !is_usable(property, level, *thing, value))
        value += steps < 0 ? -property->step : property->step;
    property_set(property, level, thing, value);
}

char **property_text(const Property *property, Level *level)
{
    return (char **)((char *)level + property->field.offset);
}
