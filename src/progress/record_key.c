#include "progress/record_key.h"

#include "base/day.h"
#include "base/random.h"
#include "progress/progress.h"

#include <inttypes.h>
#include <stdio.h>

RecordKey record_key_of_campaign(int level)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "campaign-%d-%d", level / WORLD_LEVELS + 1,
             level % WORLD_LEVELS + 1);
    return key;
}

RecordKey record_key_of_mode(Mode mode)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "%s", MODE_NAMES[mode]);
    return key;
}

RecordKey record_key_of_day(int32_t day)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "daily-%s", day_to_date(day).text);
    return key;
}

RecordKey record_key_of_level(const Level *level)
{
    const Rules defaults = rules_of_version(1, level->mode);
    uint64_t hash = level_hash(level);
    for (const Field *rule = RULE_FIELDS; rule < RULE_FIELDS + RULE_COUNT; rule++)
        if (field_get(rule, &level->rules) != field_get(rule, &defaults))
            hash = hash_int(hash_bytes(hash, rule->name, strlen(rule->name)),
                            field_get(rule, &level->rules));
    RecordKey key;
    snprintf(key.text, sizeof key.text, "level-%016" PRIx64, hash);
    return key;
}

const Record *best_record(const Profile *profile, RecordKey key)
{
    const Record *own = profile_record(profile, key.text, false);
    return own ? own : profile_record(profile, key.text, true);
}
