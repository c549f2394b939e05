#include "screens/app.h"

const char *const WORLD_NAMES[WORLDS] = {"Night Shift", "The Deep", "Lockworks",
                                         "Crossfire",   "Bull Run", "The Vault"};

const DashFile *campaign_level(App *app, int level)
{
    DashFile *file = &app->campaign.files[level];
    if (file->level.name)
        return file;
    char *path = string_format("%slevels/campaign/%d-%d.dash", app->assets,
                               level / WORLD_LEVELS + 1, level % WORLD_LEVELS + 1);
    Error error;
    const bool loaded = dash_load(file, path, &error) || app_fail(app, path, &error);
    free(path);
    return loaded ? file : NULL;
}

void campaign_free(Campaign *campaign)
{
    for (int level = 0; level < CAMPAIGN_LEVELS; level++)
        dash_free(&campaign->files[level]);
}

RecordKey campaign_key(int level)
{
    RecordKey key;
    snprintf(key.text, sizeof key.text, "campaign-%d-%d", level / WORLD_LEVELS + 1,
             level % WORLD_LEVELS + 1);
    return key;
}

const Record *best_record(const Profile *profile, RecordKey key)
{
    const Record *own = profile_record(profile, key.text, false);
    return own ? own : profile_record(profile, key.text, true);
}

int campaign_wins(const Profile *profile, int first_level, int count)
{
    int wins = 0;
    for (int level = first_level; level < first_level + count; level++)
        wins += best_record(profile, campaign_key(level)) != NULL;
    return wins;
}

bool campaign_is_open(const Profile *profile, int level)
{
    const int world = level / WORLD_LEVELS;
    return world == 0 ||
           campaign_wins(profile, (world - 1) * WORLD_LEVELS, WORLD_LEVELS) >= WINS_TO_OPEN;
}

int campaign_next_unwon(const Profile *profile, int from)
{
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const int level = (from + i) % CAMPAIGN_LEVELS;
        if (campaign_is_open(profile, level) && !best_record(profile, campaign_key(level)))
            return level;
    }
    return CAMPAIGN_LEVELS;
}
