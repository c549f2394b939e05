#include "screens/play/roster.h"

const RivalId RIVAL_LATEST = {"latest"};

Rivals roster_rivals_of(const Store *store, const PlaySource *source)
{
    const bool has_table = source->kind != SOURCE_CLASSIC && source->kind != SOURCE_SWARM &&
                           source->kind != SOURCE_TRIAL;
    return has_table ? rivals_open(store, &source->file.level) : (Rivals){0};
}

Roster roster_start(const PlaySource *source, Rivals rivals)
{
    Roster roster = {.source = source, .rivals = rivals};
    const Run *run = &source->file.run;
    if (source->kind == SOURCE_FILE && run->ticks > 0 && !rivals_find_run(&rivals, run))
        roster.warning = run_warning_start(&source->file.level, run);
    return roster;
}

void roster_begin_attempt(Roster *roster, Store *store, const Rules *rules)
{
    dash_free(&roster->best);
    roster->latest = (Entrant){0};
    roster->latest_is_best = false;
    roster->best_is_assisted = records_to_beat(&store->profile, roster->source, rules).assisted;
    if (roster->source->kind != SOURCE_TRIAL && rules->lit_coins == 0)
        records_load_ghost(store, roster->source, rules, &roster->best);
}

void roster_offer_level_run(Roster *roster, const Profile *profile, int losses)
{
    const PlaySource *source = roster->source;
    const bool is_in_table = source->kind == SOURCE_FILE && !roster->warning.judgement.run;
    roster->offers_level_run = source_offers_rival(source, profile, losses) && !is_in_table;
}

void roster_free(Roster *roster)
{
    rivals_free(&roster->rivals);
    run_warning_free(&roster->warning);
    dash_free(&roster->best);
}

bool entrant_ranks_above(const Entrant *entrant, const Entrant *other)
{
    if (entrant->ticks == 0 || other->ticks == 0)
        return entrant->ticks > 0;
    return entrant->assisted != other->assisted ? other->assisted : entrant->ticks < other->ticks;
}

static void add_in_rank(Entrants *entrants, Entrant entrant)
{
    LIST_PUSH(*entrants, entrant);
    for (Entrant *at = &entrants->items[entrants->count - 1];
         at > entrants->items && entrant_ranks_above(&entrant, at - 1); at--) {
        at[0] = at[-1];
        at[-1] = entrant;
    }
}

Entrant entrant_of_attempt(const Run *run)
{
    return (Entrant){
        .id = RIVAL_LATEST, .kind = ENTRANT_OWN, .name = {"Your last run"}, .run = run};
}

Entrant entrant_of_replay(RivalId id, const Run *run)
{
    return (Entrant){.id = id,
                     .kind = run->runner.text[0] ? ENTRANT_NAMED : ENTRANT_REPLAY,
                     .name = run->runner.text[0] ? run->runner : (Runner){"Replay"},
                     .run = run};
}

static Entrant entrant_of_rival(const Rival *rival)
{
    Entrant entrant = entrant_of_replay(rival->id, &rival->run);
    entrant.ticks = (int32_t)rival->run.claim.ticks;
    entrant.assisted = rival->assisted;
    if (rival->own) {
        entrant.kind = ENTRANT_OWN;
        entrant.name = (Runner){"Your saved run"};
    }
    return entrant;
}

/* A run that came with a file has no time until it has been verified. */
static Entrant entrant_of_level(const Roster *roster)
{
    const Judgement *judgement = &roster->warning.judgement;
    Entrant entrant = entrant_of_replay(RIVAL_LEVEL, &roster->source->file.run);
    if (source_run_is_bots(roster->source)) {
        entrant.kind = ENTRANT_BOT;
        entrant.name = (Runner){"Bot"};
        entrant.ticks = entrant.run->ticks;
    } else if (judgement->done && judgement_grade(judgement) <= RUN_ASSISTED) {
        entrant.ticks = judgement->world->tick;
        entrant.assisted = judgement_grade(judgement) == RUN_ASSISTED;
    }
    return entrant;
}

Entrants roster_all(const Roster *roster)
{
    Entrants entrants = {0};
    const Run *best = &roster->best.run;
    if (best->ticks > 0)
        add_in_rank(&entrants, (Entrant){.id = RIVAL_BEST,
                                         .name = roster->latest_is_best ? (Runner){"Former best"}
                                                                        : (Runner){"Your best"},
                                         .run = best,
                                         .ticks = best->ticks,
                                         .assisted = roster->best_is_assisted});
    if (roster->offers_level_run)
        add_in_rank(&entrants, entrant_of_level(roster));
    for (size_t i = 0; i < roster->rivals.table.count; i++)
        add_in_rank(&entrants, entrant_of_rival(&roster->rivals.table.items[i]));
    if (roster->latest.run)
        add_in_rank(&entrants, roster->latest);
    return entrants;
}

Entrants roster_racing(const Roster *roster, bool with_best)
{
    Entrants entrants = roster_all(roster);
    size_t kept = 0;
    for (size_t i = 0; i < entrants.count; i++) {
        const RivalId id = entrants.items[i].id;
        if (rivals_is_racing(&roster->rivals, id) || (with_best && rival_id_equal(id, RIVAL_BEST)))
            entrants.items[kept++] = entrants.items[i];
    }
    entrants.count = kept;
    return entrants;
}

RivalId roster_target(const Roster *roster, bool with_best)
{
    const Entrants racing = roster_racing(roster, with_best);
    RivalId target = {0};
    for (size_t i = 0; i < racing.count; i++)
        if (i == 0 || rival_id_equal(racing.items[i].id, roster->rivals.target))
            target = racing.items[i].id;
    free(racing.items);
    return target;
}

RivalId roster_next_id(const Roster *roster, RivalId id)
{
    if (roster->latest_is_best && rival_id_equal(id, RIVAL_LATEST))
        return RIVAL_BEST;
    return roster->latest_is_best && rival_id_equal(id, RIVAL_BEST) ? RIVAL_LATEST : id;
}

RivalId roster_next_target(const Roster *roster, bool with_best)
{
    Roster next = *roster; /* it only borrows */
    if (roster->latest_is_best)
        next.best.run = *roster->latest.run;
    return roster_target(&next, with_best);
}

Entrants roster_around(const Roster *roster, RivalId id)
{
    const Entrants all = roster_all(roster);
    Entrants around = {0};
    for (size_t i = 0; i < all.count; i++)
        if (rival_id_equal(all.items[i].id, id))
            LIST_PUSH(around, all.items[i]);
    for (size_t i = 0; i < all.count; i++) {
        const RivalId other = all.items[i].id;
        const bool is_own =
            rival_id_equal(other, RIVAL_BEST) || rival_id_equal(other, RIVAL_LATEST);
        const bool stands_in =
            roster->rivals.racing_count == 0 && rival_id_equal(other, RIVAL_LEVEL);
        if (!rival_id_equal(other, id) &&
            (is_own || stands_in || rivals_is_racing(&roster->rivals, other)))
            LIST_PUSH(around, all.items[i]);
    }
    free(all.items);
    return around;
}
