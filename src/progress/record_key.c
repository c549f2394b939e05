#include "progress/record_key.h"

#include "base/day.h"
#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>

/* A rule enters the hash only where the level changes it, so a new rule moves no key. */
RecordKey record_key_of_level(const Level *level)
{
    const Rules defaults = rules_for_level(1, level->mode);
    uint64_t hash = level_hash(level);
    for (const Field *rule = RULE_FIELDS; rule < RULE_FIELDS + RULE_COUNT; rule++)
        if (field_get(rule, &level->rules) != field_get(rule, &defaults))
            hash = hash_int(hash_bytes(hash, rule->name, strlen(rule->name)),
                            field_get(rule, &level->rules));
    RecordKey key;
    snprintf(key.text, sizeof key.text, "level-%016" PRIx64, hash);
    return key;
}

RecordKey record_key_of_classic(void)
{
    return (RecordKey){"classic"};
}

RecordKey record_key_of_swarm(int scoring)
{
    RecordKey key = {"swarm"};
    if (scoring > 1)
        snprintf(key.text, sizeof key.text, "swarm-%d", scoring);
    return key;
}

RecordKey record_key_of_day(int32_t day)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "daily-%s", day_to_date(day).text);
    return key;
}

RecordKey record_key_of_late_day(int32_t day)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "late-%s", day_to_date(day).text);
    return key;
}

RecordKey record_key_of_marathon(uint64_t hash_of_levels)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "marathon-%016" PRIx64, hash_of_levels);
    return key;
}

RecordKey record_key_of_segment(RecordKey level)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "segment-%.32s", level.text);
    return key;
}

RecordKey record_key_assisted(RecordKey key, bool assisted)
{
    static const char SUFFIX[] = "-assisted";
    char *suffix = strstr(key.text, SUFFIX);
    if (suffix && !assisted) {
        *suffix = '\0';
    } else if (!suffix && assisted) {
        const size_t size = strlen(key.text);
        snprintf(key.text + size, sizeof key.text - size, "%s", SUFFIX);
    }
    return key;
}

bool record_key_equal(RecordKey a, RecordKey b)
{
    return strcmp(a.text, b.text) == 0;
}
