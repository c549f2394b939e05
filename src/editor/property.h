/* The numbers and words of a thing or a level that are edited by name. */
#pragma once

#include "sim/level.h"

typedef struct {
    Field field;                /* in the Thing or the Level; for text, a `char *` */
    int32_t step;               /* 0 for text */
    int32_t unit;               /* it is shown divided by this */
    const char *const *choices; /* a name for each value, or NULL */
    const char *help;
} Property;

enum { MAX_PROPERTIES = RULE_COUNT + 9 };

typedef struct {
    size_t count;
    Property items[MAX_PROPERTIES];
} Properties;

extern const Property NAME_PROPERTY;

/* In all of these, `thing` is NULL for the level's own. */
Properties properties_of(const Level *level, const Thing *thing);
int32_t property_get(const Property *property, const Level *level, const Thing *thing);
/* Choices go round; any other value is brought into range. */
void property_set(const Property *property, Level *level, Thing *thing, int64_t value);
/* Passes over a zero that the thing cannot have, such as an arm's period. */
void property_step(const Property *property, Level *level, Thing *thing, int steps);
char **property_text(const Property *property, Level *level);
