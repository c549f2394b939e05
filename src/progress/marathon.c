#include "progress/marathon.h"

#include "base/random.h"
#include "play/splits.h"
#include "progress/records.h"

#include <assert.h>

static bool add_legs(Marathon *marathon, Pack *pack, Error *error)
{
    for (LevelInPack level = {pack, 0}; level.index < pack->levels.count; level.index++) {
        if (pack_is_world(pack) && campaign_role(level) > ROLE_FINALE)
            continue;
        const bool known = pack->levels.items[level.index].key.text[0];
        if (!known && !pack_level(pack, level.index, error))
            return false;
        LIST_PUSH(marathon->legs, (Leg){level, .key = pack->levels.items[level.index].key});
    }
    return true;
}

static bool marathon_of_packs(Marathon *marathon, Progress *progress, const char *name, Pack *packs,
                              size_t count, Error *error)
{
    *marathon = (Marathon){.store = &progress->store, .name = string_format("%s", name)};
    for (size_t i = 0; i < count; i++)
        if (!add_legs(marathon, &packs[i], error)) {
            marathon_free(marathon);
            return false;
        }
    uint64_t hash = 0;
    for (size_t i = 0; i < marathon->legs.count; i++) {
        const char *key = marathon->legs.items[i].key.text;
        hash = hash_bytes(hash, key, strlen(key));
    }
    marathon->key = record_key_of_marathon(hash);
    marathon_restart(marathon);
    return true;
}

bool marathon_of_pack(Marathon *marathon, Progress *progress, Pack *pack, Error *error)
{
    return marathon_of_packs(marathon, progress, pack->name, pack, 1, error);
}

bool marathon_of_campaign(Marathon *marathon, Progress *progress, Error *error)
{
    return marathon_of_packs(marathon, progress, "The whole campaign", progress->worlds.items,
                             progress->worlds.count, error);
}

void marathon_free(Marathon *marathon)
{
    free(marathon->name);
    free(marathon->legs.items);
    free(marathon->text.items);
    free(marathon->best_text.items);
    pack_free(&marathon->best);
    *marathon = (Marathon){0};
}

bool world_offers_marathon(const Progress *progress, Pack *world)
{
    return place_is_won(&progress->store.profile,
                        world->levels.items[campaign_finale(world).index].place);
}

bool campaign_offers_marathon(const Progress *progress)
{
    bool all = true;
    for (size_t i = 0; i < progress->worlds.count; i++)
        all &= world_offers_marathon(progress, &progress->worlds.items[i]);
    return all;
}

static int32_t record_ticks(const Marathon *marathon, RecordKey key)
{
    const Record *record =
        profile_record(&marathon->store->profile, record_key_assisted(key, marathon->assisted));
    return record ? record->ticks : 0;
}

/* A marathon with assists is up against the others with assists. */
static void find_times_to_beat(Marathon *marathon)
{
    const Store *store = marathon->store;
    for (size_t i = 0; i < marathon->legs.count; i++) {
        Leg *leg = &marathon->legs.items[i];
        leg->best_segment = record_ticks(marathon, record_key_of_segment(leg->key));
    }
    marathon->best_ticks = record_ticks(marathon, marathon->key);
    pack_free(&marathon->best);
    const RecordKey key = record_key_assisted(marathon->key, marathon->assisted);
    free(marathon->best_text.items);
    marathon->best_text = (Buffer){0};
    if (ghosts_read(&store->ghosts, ghost_name_in(&store->profile, key), &marathon->best_text))
        marathon->best = pack_of_text(store->storage, "", marathon->best_text);
}

void marathon_restart(Marathon *marathon)
{
    marathon->ticks = 0;
    marathon->latest = (Split){0};
    marathon->text.count = 0;
    const Settings *settings = &marathon->store->profile.settings;
    marathon->assisted = settings->pace < 100 || settings->no_damage;
    for (size_t i = 0; i < marathon->legs.count; i++)
        marathon->legs.items[i].split = 0;
    find_times_to_beat(marathon);
}

static void add_to_file(Marathon *marathon, const Level *level, const Run *run)
{
    marathon->latest =
        split_after(marathon->latest, (int32_t)marathon->legs.count, marathon->ticks, level, run);
    DashFile part = {.level = *level, .run = *run, .pack = marathon->name};
    part.run.split = marathon->latest;
    part.run.runner = marathon->store->profile.settings.runner;
    const Buffer text = dash_write(&part);
    parts_append(&marathon->text, span_of(text));
    free(text.items);
}

static void enter_marathon(Marathon *marathon)
{
    Store *store = marathon->store;
    Record record = {record_key_assisted(marathon->key, marathon->assisted),
                     .ticks = marathon->ticks};
    const Record *old = profile_record(&store->profile, record.key);
    if (old && !record_beats(&record, old))
        return;
    record.ghost = ghost_name_of_record(&record);
    profile_add_record(&store->profile, record);
    ghosts_add_text(&store->ghosts, record.key, record.ghost, span_of(marathon->text));
}

bool marathon_add_attempt(Marathon *marathon, const Level *level, const Run *run, bool assisted,
                          Error *error)
{
    assert(!marathon_is_over(marathon) && run->has_claim);
    marathon->ticks +=
        run->ticks < INT32_MAX - marathon->ticks ? run->ticks : INT32_MAX - marathon->ticks;
    if (run->claim.phase != PHASE_WON)
        return true;
    if (assisted && !marathon->assisted) {
        marathon->assisted = true;
        find_times_to_beat(marathon);
    }
    const size_t index = (size_t)marathon->latest.level;
    Leg *leg = &marathon->legs.items[index];
    leg->split = marathon->ticks;
    add_to_file(marathon, level, run);

    const Record segment = {
        record_key_assisted(record_key_of_segment(leg->key), marathon->assisted),
        .ticks = marathon_segment(marathon, index)};
    const bool is_best_segment = leg->best_segment == 0 || segment.ticks < leg->best_segment;
    if (is_best_segment && segment.ticks > 0)
        profile_add_record(&marathon->store->profile, segment);
    if (marathon_is_over(marathon))
        enter_marathon(marathon);
    return !(is_best_segment || marathon_is_over(marathon)) || records_save(marathon->store, error);
}

int32_t marathon_segment(const Marathon *marathon, size_t index)
{
    const Leg *legs = marathon->legs.items;
    return legs[index].split == 0 ? 0 : legs[index].split - (index > 0 ? legs[index - 1].split : 0);
}

const Run *marathon_best_run(Marathon *marathon, size_t index)
{
    const DashFile *file = index < marathon->best.levels.count
                               ? pack_level(&marathon->best, index, &(Error){0})
                               : NULL;
    return file ? &file->run : NULL;
}

int32_t marathon_sum_of_best(const Marathon *marathon)
{
    int64_t sum = 0;
    for (size_t i = 0; i < marathon->legs.count; i++) {
        const int32_t best =
            record_ticks(marathon, record_key_of_segment(marathon->legs.items[i].key));
        if (best == 0)
            return 0;
        sum += best;
    }
    return sum < INT32_MAX ? (int32_t)sum : INT32_MAX;
}
