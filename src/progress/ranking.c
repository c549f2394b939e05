#include "progress/ranking.h"

#include "base/random.h"

#include <stdio.h>

enum { BUCKETS = 1 << 16 };

static RankTable *table_of(Ranking *ranking, const Level *level)
{
    if (!ranking->buckets)
        ranking->buckets = memory_new(BUCKETS, sizeof(RankTable *));
    const RecordKey key = record_key_of_level(level);
    RankTable **link = &ranking->buckets[hash_bytes(0, key.text, strlen(key.text)) % BUCKETS];
    while (*link && !record_key_equal((*link)->key, key))
        link = &(*link)->next_in_bucket;
    if (!*link) {
        RankTable *table = *link = memory_new(1, sizeof *table);
        *table = (RankTable){.key = key, .level = level_copy(level)};
        snprintf(table->title, sizeof table->title, "%s", key.text);
        ranking->tables.items = memory_grow(ranking->tables.items, &ranking->tables.capacity,
                                            ranking->tables.count + 1, sizeof(RankTable *));
        ranking->tables.items[ranking->tables.count++] = table;
    }
    return *link;
}

/* Idling before the start and inputs after the end change nothing, and must not hide a copy. */
static uint64_t hash_inputs(const Run *run, int32_t ticks)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < run->spans.count && ticks > 0; i++) {
        const Input input = run->spans.items[i].input;
        const int32_t held = run->spans.items[i].ticks < ticks ? run->spans.items[i].ticks : ticks;
        if (i == 0 && input_equal(input, (Input){0}))
            continue;
        const int32_t values[] = {held, input.move.x, input.move.y, input.dash};
        for (size_t v = 0; v < COUNT_OF(values); v++)
            hash = hash_int(hash, values[v]);
        ticks -= held;
    }
    return hash | 1;
}

void ranking_add_campaign(Ranking *ranking, Progress *progress)
{
    for (size_t w = 0; w < progress->worlds.count; w++) {
        Pack *world = &progress->worlds.items[w];
        for (size_t i = 0; i < world->levels.count; i++) {
            const DashFile *file = pack_level(world, i, &(Error){0});
            if (!file)
                continue;
            RankTable *table = table_of(ranking, &file->level);
            snprintf(table->title, sizeof table->title, "campaign %d-%d", (int)w + 1, (int)i + 1);
            table->bots_inputs_hash = hash_inputs(&file->run, run_shown_ticks(&file->run));
            pack_unload(world, i);
        }
    }
}

/* A run from 1.0 has that version's rules, by which coins stay taken after a fall. It is comparable
 * only if its inputs win in the same time by the level's rules of today. */
static bool holds_today(const Level *level, const Run *run, const World *end)
{
    if (memcmp(&end->rules, &level->rules, sizeof level->rules) == 0)
        return true;
    Run today = *run; /* it borrows the inputs */
    today.rules = level->rules;
    World *world = run_verify(level, &today, NULL, NULL, &(Error){0});
    const bool holds = world->phase == PHASE_WON && world->tick == end->tick;
    free(world);
    return holds;
}

static void judge(const RankTable *table, RankedRun *ranked)
{
    const Level *level = &table->level;
    const Run *run = &ranked->run;
    Judgement judgement = judgement_start(level, run);
    while (!judgement_advance(&judgement, TICKS_PER_SECOND) && judgement.astray.second == 0)
        continue;
    ranked->grade = judgement_grade(&judgement);
    if (ranked->grade == RUN_FAIR && !holds_today(level, run, judgement.own_world)) {
        ranked->grade = RUN_OTHER_RULES;
        ranked->reason = string_format("the rules of 1.0, without which it does not hold");
    } else if (ranked->grade == RUN_FALSE) {
        ranked->reason =
            string_format("it is not as claimed in second %d", judgement.astray.second);
    } else if (ranked->grade == RUN_UNFINISHED) {
        ranked->reason = string_format("it ends with no win");
    } else if (ranked->grade != RUN_FAIR) {
        ranked->reason = run_other_rules(level, run);
    }
    if (ranked->grade <= RUN_ASSISTED) {
        ranked->ticks = judgement.world->tick;
        ranked->hits =
            (ranked->grade == RUN_FAIR ? judgement.own_world : judgement.world)->player.hits;
        ranked->inputs_hash = hash_inputs(run, ranked->ticks);
        ranked->is_bots = ranked->inputs_hash == table->bots_inputs_hash;
    }
    judgement_free(&judgement);
}

void ranking_add(Ranking *ranking, const DashFile *file, const char *path, size_t number)
{
    RankTable *table = table_of(ranking, &file->level);
    if (file->run.ticks > 0 || file->run.has_claim)
        LIST_PUSH(table->runs,
                  (RankedRun){run_copy(&file->run), path, number, .arrival = ranking->run_count++});
}

void ranking_judge(Ranking *ranking, size_t share, size_t shares)
{
    size_t turn = 0;
    for (size_t i = 0; i < ranking->tables.count; i++) {
        RankTable *table = ranking->tables.items[i];
        for (size_t k = 0; k < table->runs.count; k++)
            if (turn++ % shares == share)
                judge(table, &table->runs.items[k]);
    }
}

static int compare_runs(const void *left, const void *right)
{
    const RankedRun *a = left, *b = right;
    const uint64_t keys[][2] = {{a->grade, b->grade},
                                {(uint64_t)a->ticks, (uint64_t)b->ticks},
                                {(uint64_t)a->hits, (uint64_t)b->hits},
                                {a->arrival, b->arrival}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static int compare_inputs(const void *left, const void *right)
{
    const RankedRun *a = left, *b = right;
    return (a->inputs_hash > b->inputs_hash) - (a->inputs_hash < b->inputs_hash);
}

static void finish_table(RankTable *table)
{
    RankedRun *runs = table->runs.items;
    const size_t count = table->runs.count;
    qsort(runs, count, sizeof *runs, compare_inputs);
    for (size_t i = 1; i < count; i++)
        if (runs[i].ticks > 0 && runs[i].inputs_hash == runs[i - 1].inputs_hash)
            runs[i].is_twin = runs[i - 1].is_twin = true;
    qsort(runs, count, sizeof *runs, compare_runs);
    for (size_t i = 0; i < count && runs[i].grade == RUN_FAIR; i++)
        runs[i].place = i > 0 && runs[i].ticks == runs[i - 1].ticks ? runs[i - 1].place : i + 1;
}

void ranking_finish(Ranking *ranking)
{
    for (size_t i = 0; i < ranking->tables.count; i++)
        if (ranking->tables.items[i]->runs.count > 0)
            finish_table(ranking->tables.items[i]);
}

void ranking_free(Ranking *ranking)
{
    for (size_t i = 0; i < ranking->tables.count; i++) {
        RankTable *table = ranking->tables.items[i];
        for (size_t k = 0; k < table->runs.count; k++) {
            run_free(&table->runs.items[k].run);
            free(table->runs.items[k].reason);
        }
        free(table->runs.items);
        level_free(&table->level);
        free(table);
    }
    free(ranking->tables.items);
    free(ranking->buckets);
    *ranking = (Ranking){0};
}
