#include "sim/rules.h"

#include <assert.h>

#define AS_FIELD(name, min, max, ...) {#name, offsetof(Rules, name), min, max},
const Field RULE_FIELDS[RULE_COUNT] = {RULE_TABLE(AS_FIELD)};

const char *const MODE_NAMES[MODE_COUNT] = {"classic", "dash", "swarm"};

static int32_t value_in_row(const int32_t *values, size_t size, int32_t version, Mode mode)
{
    const int32_t versions = (int32_t)(size / sizeof *values / MODE_COUNT);
    return values[((version < versions ? version : versions) - 1) * MODE_COUNT + (int32_t)mode];
}

Rules rules_of_version(int32_t version, Mode mode)
{
    assert(version >= 1 && version <= DASH_VERSION);
#define AS_VALUE(name, min, max, ...) \
    .name = value_in_row((int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}), version, mode),
    return (Rules){RULE_TABLE(AS_VALUE)};
}

Rules rules_of_mode(Mode mode)
{
    return rules_of_version(DASH_VERSION, mode);
}

bool rules_are_assisted(const Rules *rules, const Rules *own)
{
    return rules->pace < own->pace || rules->damage < own->damage;
}
