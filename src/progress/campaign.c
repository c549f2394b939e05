#include "progress/campaign.h"

#include "progress/level_files.h"

#include <assert.h>
#include <stdlib.h>

const char *const WORLD_NAMES[WORLDS] = {"Night Shift", "The Deep", "Lockworks",
                                         "Crossfire",   "Bull Run", "The Vault"};

const DashFile *campaign_level(Progress *progress, int level, Error *error)
{
    assert(level >= 0 && level < CAMPAIGN_LEVELS);
    DashFile *file = &progress->campaign[level];
    if (file->level.name)
        return file;
    char *path = string_format("%slevels/campaign/%d-%d.dash", progress->assets,
                               level / WORLD_LEVELS + 1, level % WORLD_LEVELS + 1);
    const bool loaded = dash_load(progress->store.storage, path, file, error);
    if (!loaded)
        *error = error_at(path, error);
    free(path);
    return loaded ? file : NULL;
}

Standing campaign_standing(Progress *progress, int level)
{
    const Profile *profile = &progress->store.profile;
    const RecordKey place = record_key_of_campaign(level);
    const DashFile *file =
        place_is_won(profile, place) ? campaign_level(progress, level, &(Error){0}) : NULL;
    if (!file)
        return standing_at_place(profile, place);
    return standing_best(profile, (Filing){record_key_of_level(&file->level), place, &file->level});
}

int campaign_wins(const Profile *profile, int first_level, int count)
{
    int wins = 0;
    for (int level = first_level; level < first_level + count; level++)
        wins += place_is_won(profile, record_key_of_campaign(level));
    return wins;
}

bool campaign_is_open(const Profile *profile, int level)
{
    const int world = level / WORLD_LEVELS;
    return world == 0 ||
           campaign_wins(profile, (world - 1) * WORLD_LEVELS, WORLD_LEVELS) >= WINS_TO_OPEN;
}

int campaign_next_unwon(const Profile *profile)
{
    int level = 0;
    while (level < CAMPAIGN_LEVELS &&
           (!campaign_is_open(profile, level) || campaign_wins(profile, level, 1) > 0))
        level++;
    return level;
}

int campaign_level_after(const Profile *profile, int level, bool first_win)
{
    const int next = level + 1;
    const bool completed =
        first_win && campaign_wins(profile, 0, CAMPAIGN_LEVELS) == CAMPAIGN_LEVELS;
    if (next == CAMPAIGN_LEVELS || completed)
        return CAMPAIGN_LEVELS;
    return campaign_is_open(profile, next) ? next : campaign_next_unwon(profile);
}

bool campaign_totals(Progress *progress, CampaignTotals *totals, Error *error)
{
    *totals = (CampaignTotals){0};
    for (int level = 0; level < CAMPAIGN_LEVELS; level++) {
        const Standing standing = campaign_standing(progress, level);
        if (!standing.won)
            continue;
        const DashFile *file = campaign_level(progress, level, error);
        if (!file)
            return false;
        totals->wins++;
        totals->coins += file->level.compiled.coin_count;
        totals->bot_ticks += standing.ticks > 0 ? file->run.ticks : 0;
        totals->best_ticks += standing.ticks < RUN_MAX_TICKS ? standing.ticks : RUN_MAX_TICKS;
    }
    return true;
}
