#include "progress/source.h"

#include "progress/level_files.h"
#include "sim/scatter.h"

#include <assert.h>
#include <stdlib.h>

enum { LOSSES_BEFORE_HELP = 3 };

bool source_of_arena(PlaySource *source, const Progress *progress, Mode mode, int64_t seed,
                     Error *error)
{
    assert(mode == MODE_CLASSIC || mode == MODE_SWARM);
    *source = (PlaySource){.kind = mode == MODE_SWARM ? SOURCE_SWARM : SOURCE_CLASSIC,
                           .key = mode == MODE_SWARM ? record_key_of_swarm(SWARM_SCORING)
                                                     : record_key_of_classic(),
                           .number = seed};
    char *path = string_format("%slevels/%s.dash", progress->assets, MODE_NAMES[mode]);
    const bool loaded = dash_load(progress->store.storage, path, &source->file, error);
    if (!loaded)
        *error = error_at(path, error);
    free(path);
    return loaded;
}

bool source_of_pack(PlaySource *source, Progress *progress, LevelInPack level, Error *error)
{
    const DashFile *file = pack_level(level.pack, level.index, error);
    if (!file)
        return false;
    const PackLevel *entry = &level.pack->levels.items[level.index];
    *source = (PlaySource){.kind = entry->place.text[0] ? SOURCE_CAMPAIGN : SOURCE_PACK,
                           .file = {.level = level_copy(&file->level), .run = run_copy(&file->run)},
                           .key = entry->key,
                           .place = entry->place,
                           .in_pack = level};
    progress->just_played = level;
    return true;
}

LevelInPack source_next(const PlaySource *source, const Progress *progress)
{
    LevelInPack next = {source->in_pack.pack, source->in_pack.index + 1};
    if (source->kind == SOURCE_CAMPAIGN)
        return campaign_level_after(progress, source->in_pack);
    while (next.index < next.pack->levels.count && !pack_level(next.pack, next.index, &(Error){0}))
        next.index++; /* a broken level is passed over */
    return next.index < next.pack->levels.count ? next : (LevelInPack){0};
}

PlaySource source_of_daily(DashFile file, int32_t day)
{
    return (PlaySource){.kind = SOURCE_DAILY,
                        .file = file,
                        .key = record_key_of_level(&file.level),
                        .place = record_key_of_day(day),
                        .number = day};
}

PlaySource source_of_file(DashFile file)
{
    return (PlaySource){SOURCE_FILE, file, .key = record_key_of_level(&file.level)};
}

static LevelInPack find_in_campaign(const Progress *progress, RecordKey key)
{
    for (size_t w = 0; w < progress->worlds.count; w++) {
        Pack *world = &progress->worlds.items[w];
        for (size_t i = 0; i < world->levels.count; i++) {
            pack_read_facts(world, i);
            if (record_key_equal(world->levels.items[i].key, key))
                return (LevelInPack){world, i};
        }
    }
    return (LevelInPack){0};
}

PlaySource source_of_replay(Progress *progress, DashFile file)
{
    const LevelInPack level = find_in_campaign(progress, record_key_of_level(&file.level)),
                      played_before = progress->just_played;
    PlaySource source;
    if (!level.pack || !source_of_pack(&source, progress, level, &(Error){0}))
        return source_of_file(file);
    dash_free(&file);
    if (campaign_is_open(progress, level))
        return source;
    progress->just_played = played_before;
    return (PlaySource){.kind = SOURCE_PREVIEW, .file = source.file, .key = source.key};
}

Filing source_filing(const PlaySource *source)
{
    return (Filing){source->key, source->place, &source->file.level};
}

static bool scatter_afresh(Level *level, int64_t seed)
{
    while (level->things.count > 0 &&
           level->things.items[level->things.count - 1].kind == THING_COIN)
        level->things.count--;
    return scatter_coins(level, CLASSIC_COINS, (uint64_t)seed);
}

Rules source_rules(const PlaySource *source, const Settings *settings)
{
    const Level *level = &source->file.level;
    Rules rules = level->rules;
    if (source->kind == SOURCE_TRIAL) /* a maker's win must be one that anyone could have */
        return rules;
    if (level->mode == MODE_DASH)
        rules = rules_at_difficulty(rules, (Difficulty)settings->difficulty);
    rules.pace = settings->pace < rules.pace ? settings->pace : rules.pace;
    rules.damage *= !settings->no_damage;
    return rules;
}

bool source_begin_attempt(PlaySource *source, const Settings *settings, Rules *rules, Error *error)
{
    Level *level = &source->file.level;
    const int64_t seed = source->number;
    if (source->kind == SOURCE_CLASSIC || source->kind == SOURCE_SWARM)
        source->number = seed < INT64_MAX ? seed + 1 : 0;
    if (source->kind == SOURCE_SWARM)
        level->rules.seed = (int32_t)(seed & INT32_MAX);
    *rules = source_rules(source, settings);
    return source->kind != SOURCE_CLASSIC || scatter_afresh(level, seed) ||
           error_set(error, 0, "classic.dash: there is no room for the coins");
}

bool source_run_is_bots(const PlaySource *source)
{
    return source->kind == SOURCE_CAMPAIGN || source->kind == SOURCE_PREVIEW ||
           source->kind == SOURCE_DAILY;
}

bool source_offers_rival(const PlaySource *source, const Profile *profile, int losses)
{
    return source->file.run.ticks > 0 &&
           (source->kind == SOURCE_FILE || losses >= LOSSES_BEFORE_HELP ||
            standing_best(profile, source_filing(source)).won);
}
