#include "progress/survey.h"

#include "base/random.h"

/* Results are only ever added or bettered, so their keys need not be hashed. */
static uint64_t hash_results(const Profile *profile)
{
    uint64_t hash = hash_int(0, (int64_t)profile->wins.count);
    for (size_t i = 0; i < profile->wins.count; i++)
        hash = hash_int(hash_int(hash, profile->wins.items[i].ticks), profile->wins.items[i].medal);
    for (size_t i = 0; i < profile->records.count; i++)
        hash = hash_int(hash_int(hash, profile->records.items[i].ticks),
                        profile->records.items[i].hit);
    return hash;
}

void survey_update(Survey *survey, const Progress *progress)
{
    const Profile *profile = &progress->store.profile;
    const uint64_t results = hash_results(profile);
    if (survey->worlds.count > 0 && survey->results == results)
        return;
    Survey fresh = {.results = results, .totals = campaign_totals(progress)};
    for (Pack *world = progress->worlds.items; world;
         world = campaign_world_after(progress, world)) {
        WorldSurvey row = {.open = requirement_is_met(campaign_world_requirement(progress, world))};
        for (size_t i = 0; i < world->levels.count; i++)
            LIST_PUSH(row.medals, pack_standing(world, i, profile).medal);
        LIST_PUSH(fresh.worlds, row);
    }
    survey_free(survey);
    *survey = fresh;
}

void survey_free(Survey *survey)
{
    for (size_t i = 0; i < survey->worlds.count; i++)
        free(survey->worlds.items[i].medals.items);
    free(survey->worlds.items);
    *survey = (Survey){0};
}
