#include "progress/records.h"

DashFile replay_of(const PlaySource *source, const Run *run)
{
    DashFile replay = source->file;
    replay.run = *run;
    return replay;
}

const Scores *swarm_scores(const Profile *profile, int scoring, bool assisted)
{
    return profile_scores(profile, record_key_assisted(record_key_of_swarm(scoring), assisted));
}

/* Whoever has won only by Easy's extra hearts is still up against that run on Easy. */
Standing records_to_beat(const Profile *profile, const PlaySource *source, const Rules *rules)
{
    const Rules *own = &source->file.level.rules;
    const Filing filing = source_filing(source);
    const Standing standing = standing_of(profile, filing, rules_are_assisted(rules, own));
    if (standing.ticks > 0 || !rules_are_easier(rules, own))
        return standing;
    const Standing assisted = standing_of(profile, filing, true);
    return assisted.ticks > 0 ? assisted : standing;
}

bool records_load_best(Store *store, RecordKey key, bool assisted, DashFile *best)
{
    key = record_key_assisted(key, assisted);
    const GhostName name = ghost_name_in(&store->profile, key);
    if (ghosts_load(&store->ghosts, name, best))
        return true;
    if (name.text[0]) /* another game may have replaced it with a better one */
        store_refresh(store);
    return ghosts_load(&store->ghosts, ghost_name_in(&store->profile, key), best);
}

bool records_load_ghost(Store *store, const PlaySource *source, const Rules *rules, DashFile *best)
{
    const bool assisted = records_to_beat(&store->profile, source, rules).assisted;
    if (!records_load_best(store, source->key, assisted, best))
        return false;
    /* Classic has one record for all its layouts. */
    if (level_hash(&best->level) == level_hash(&source->file.level))
        return true;
    dash_free(best);
    return false;
}

bool records_save(Store *store, Error *error)
{
    Error why;
    return store_save(store, &why) ||
           error_set(error, 0, "Your progress was not saved: %s.", why.message);
}

bool records_save_at_quit(Store *store, Error *error)
{
    return !store->unsaved || records_save(store, error);
}

static void keep_if_best(Store *store, RecordKey key, GhostName name, DashFile replay)
{
    if (strcmp(name.text, ghost_name_in(&store->profile, key).text) == 0)
        ghosts_add(&store->ghosts, key, name, &replay);
}

/* The place is asked again after saving, which brings in any other game's scores. */
static bool enter_score(Store *store, const PlaySource *source, Score score, const Run *run,
                        Verdict *verdict, Error *error)
{
    const RecordKey key = record_key_assisted(source->key, verdict->assisted);
    if (profile_add_score(&store->profile, key, score) == 0)
        keep_if_best(store, key, ghost_name_of_score(key, score), replay_of(source, run));
    const bool saved = records_save(store, error);
    verdict->place = profile_add_score(&store->profile, key, score);
    verdict->is_best = verdict->place == 0;
    return saved;
}

static bool enter_win(Store *store, const PlaySource *source, const World *world, const Run *run,
                      int32_t began_on, Verdict *verdict, Error *error)
{
    Profile *profile = &store->profile;
    Filing filing = source_filing(source);
    if (source->kind == SOURCE_DAILY) {
        filing.place = day_place(profile, (int32_t)source->number, began_on, source->key);
        verdict->late = began_on > source->number;
    }
    const bool has_place = source->place.text[0];
    verdict->needed_easy = !verdict->assisted && win_needed_easy(world, run);
    verdict->assisted |= verdict->needed_easy;
    verdict->medal = level_medal(world->level, world->tick, world->player.hits);
    verdict->before = standing_of(profile, filing, verdict->assisted);
    verdict->first_win =
        has_place ? !place_is_won(profile, filing.place) : !standing_best(profile, filing).won;

    Record record = {.key = record_key_assisted(source->key, verdict->assisted),
                     .ticks = world->tick,
                     .hit = world->player.hits > 0};
    record.ghost = ghost_name_of_record(&record);
    const Record *old = profile_record(profile, record.key);
    verdict->is_best = !old || record_beats(&record, old);
    profile_add_record(profile, record);
    keep_if_best(store, record.key, record.ghost, replay_of(source, run));
    if (has_place)
        profile_add_win(profile,
                        (Win){.place = record_key_assisted(filing.place, verdict->assisted),
                              .level = record.key,
                              .ticks = record.ticks,
                              .medal = standing_of(profile, filing, verdict->assisted).medal});
    return records_save(store, error);
}

bool records_enter(Store *store, const PlaySource *source, const World *world, const Run *run,
                   int32_t began_on, Verdict *verdict, Error *error)
{
    *verdict = (Verdict){.assisted = rules_are_assisted(&world->rules, &world->level->rules),
                         .place = TOP_SCORES};
    if (source->kind == SOURCE_SWARM && world->player.score > 0)
        return enter_score(store, source, (Score){world->player.score, world->tick, began_on}, run,
                           verdict, error);
    if (source->kind != SOURCE_TRIAL && world->phase == PHASE_WON)
        return enter_win(store, source, world, run, began_on, verdict, error);
    return true;
}
