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

/* The first of the rules that version 1 did not have. */
static const Field *const NEWER_RULES =
    &RULE_FIELDS[offsetof(Rules, coin_recharge) / sizeof(int32_t)];

Rules rules_for_level(int32_t version, Mode mode)
{
    Rules rules = rules_of_version(version, mode);
    const Rules newer = rules_of_version(version > 2 ? version : 2, mode);
    for (const Field *rule = NEWER_RULES; rule < RULE_FIELDS + RULE_COUNT; rule++)
        field_set(rule, &rules, field_get(rule, &newer));
    return rules;
}

Rules rules_expected_of_run(const Rules *own, Mode mode, const Rules *run)
{
    const Rules frozen = rules_of_version(1, mode), unchanged = rules_for_level(1, mode);
    Rules expected = *own;
    for (const Field *rule = NEWER_RULES; rule < RULE_FIELDS + RULE_COUNT; rule++) {
        if (field_get(rule, run) != field_get(rule, &frozen))
            return *own;
        if (field_get(rule, own) == field_get(rule, &unchanged))
            field_set(rule, &expected, field_get(rule, &frozen));
    }
    return expected;
}

Rules rules_of_mode(Mode mode)
{
    return rules_of_version(DASH_VERSION, mode);
}

bool rules_are_assisted(const Rules *rules, const Rules *own)
{
    return rules->pace < own->pace || rules->damage < own->damage;
}
