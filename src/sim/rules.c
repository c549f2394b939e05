#include "sim/rules.h"

#define AS_FIELD(name, min, max, ...) {#name, offsetof(Rules, name), min, max},
const Field RULE_FIELDS[RULE_COUNT] = {RULE_TABLE(AS_FIELD)};

const char *const MODE_NAMES[MODE_COUNT] = {"classic", "dash", "swarm"};

Rules rules_of_mode(Mode mode)
{
#define AS_VALUE(name, min, max, ...) .name = (const int32_t[MODE_COUNT]){__VA_ARGS__}[mode],
    return (Rules){RULE_TABLE(AS_VALUE)};
}

Rules rules_at_difficulty(Rules rules, Difficulty difficulty)
{
    if (difficulty == DIFFICULTY_EASY) {
        rules.hearts = 5;
        rules.safe_ticks = 2 * TICKS_PER_SECOND;
    }
    if (difficulty == DIFFICULTY_HARD)
        rules.hearts = 1;
    return rules;
}

bool rules_are_assisted(const Rules *rules, const Rules *own)
{
    return rules->pace < own->pace || rules->damage < own->damage;
}
