#include "progress/records.h"

#include "progress/level_files.h"

#include <stdlib.h>

/* NULL where the player has no folder. */
static char *ghost_path(const Store *store, RecordKey key, bool assisted)
{
    char *folder = store_subfolder(store, "ghosts");
    char *path =
        folder ? string_format("%s%s%s.dash", folder, key.text, assisted ? "-assisted" : "") : NULL;
    free(folder);
    return path;
}

bool records_load_best(const Store *store, RecordKey key, bool assisted, DashFile *best)
{
    *best = (DashFile){0};
    char *path = ghost_path(store, key, assisted);
    const bool loaded = path && dash_load(store->storage, path, best, &(Error){0});
    free(path);
    return loaded;
}

DashFile replay_of(const PlaySource *source, const Run *run)
{
    DashFile replay = source->file;
    replay.run = *run;
    return replay;
}

static bool save_ghost(const Store *store, const PlaySource *source, const Run *run, bool assisted,
                       Error *error)
{
    char *path = ghost_path(store, source->key, assisted);
    const DashFile replay = replay_of(source, run);
    Error why;
    const bool saved = dash_save(store->storage, path, &replay, &why);
    free(path);
    return saved || error_set(error, 0, "Your best run was not saved: %s.", why.message);
}

bool records_save(Store *store, Error *error)
{
    Error why;
    return store_save(store, &why) ||
           error_set(error, 0, "Your profile was not saved: %s.", why.message);
}

/* Whether a run is the best is asked after saving, which brings in any other game's records. */
bool records_enter(Store *store, const PlaySource *source, const World *world, const Run *run,
                   int32_t today, Verdict *verdict, Error *error)
{
    Profile *profile = &store->profile;
    const bool assisted = rules_are_assisted(&world->rules, &world->level->rules);
    *verdict = (Verdict){.assisted = assisted, .place = TOP_SCORES};
    bool saved = true, best = false;
    if (source->kind == SOURCE_SWARM && world->player.score > 0) {
        const Score score = {world->player.score, world->tick, today};
        scores_add(&profile->scores[assisted], score);
        saved = records_save(store, error);
        verdict->place = scores_add(&profile->scores[assisted], score);
        best = verdict->place == 0;
    } else if (source->kind != SOURCE_TRIAL && world->phase == PHASE_WON) {
        const Record *before = profile_record(profile, source->key.text, assisted);
        verdict->before = before ? *before : (Record){0};
        verdict->medal = level_medal(world->level, world->tick, world->player.hits);
        Record record = {.assisted = assisted, .ticks = world->tick, .medal = verdict->medal};
        memcpy(record.key, source->key.text, sizeof record.key);
        profile_add_record(profile, record);
        saved = records_save(store, error);
        best = profile_record(profile, record.key, assisted)->ticks == world->tick;
    }
    return saved && (!best || save_ghost(store, source, run, assisted, error));
}

int daily_streak(const Profile *profile, int32_t today)
{
    int streak = 0;
    for (int32_t day = today - !best_record(profile, record_key_of_day(today));
         best_record(profile, record_key_of_day(day)); day--)
        streak++;
    return streak;
}
