/* `rank`: a table of verified times for each level, for people or as JSON. */
#include "base/day.h"
#include "cli/job.h"
#include "daily/daily.h"
#include "progress/ranking.h"
#include "render/text.h"

#include <SDL.h>
#include <stdio.h>

enum { NAME_COLUMNS = 20, MAX_THREADS = 16 };

static const char *const GRADE_NAMES[] = {[RUN_FAIR] = "fair",
                                          [RUN_ASSISTED] = "assisted",
                                          [RUN_UNFINISHED] = "unfinished",
                                          [RUN_OTHER_RULES] = "other rules",
                                          [RUN_FALSE] = "false"};

/* Prints words that came from outside, padded to a number of characters. */
static void print_safely(const char *words, int columns)
{
    char *safe = string_format("%s", words);
    string_make_printable(safe);
    for (const char *c = safe; *c; c++)
        columns -= (*c & 0xc0) != 0x80;
    printf("%s%*s", safe, columns > 0 ? columns : 0, "");
    free(safe);
}

static void print_row(const RankedRun *ranked)
{
    if (ranked->place > 0)
        printf("%13zu", ranked->place);
    else
        printf("%13s", GRADE_NAMES[ranked->grade]);
    printf(" %9s  ", ranked->ticks > 0 ? time_text(ranked->ticks).text : "-");
    print_safely(ranked->run.runner.text[0] ? ranked->run.runner.text : "-", NAME_COLUMNS);
    fputs("  ", stdout);
    print_safely(ranked->file, 0);
    if (ranked->number > 0)
        printf(", level %zu", ranked->number);
    if (ranked->hits > 0)
        printf(ranked->hits == 1 ? "  (%d hit)" : "  (%d hits)", ranked->hits);
    if (ranked->reason)
        printf("  (%s)", ranked->reason);
    if (ranked->is_bots || ranked->is_twin)
        fputs(ranked->is_bots ? "  (the bot's inputs)" : "  (inputs that another run has too)",
              stdout);
    putchar('\n');
}

/* What a file cannot forge comes first in each line. */
static void print_table(const RankTable *table, bool is_first)
{
    printf("%s%s%s", is_first ? "" : "\n", table->title, table->level.name[0] ? ": " : "");
    print_safely(table->level.name, 0);
    putchar('\n');
    for (size_t i = 0; i < table->runs.count; i++) {
        const RankedRun *ranked = &table->runs.items[i];
        if (ranked->place == 0 && (i == 0 || ranked[-1].place > 0))
            puts("  Set apart:");
        print_row(ranked);
    }
}

/* An empty text is null. */
static void print_json_text(const char *before, const char *key, const char *text)
{
    char *safe = string_format("%s", text ? text : "");
    string_make_printable(safe);
    printf("%s\"%s\": %s", before, key, safe[0] ? "\"" : "null");
    for (const char *c = safe; *c; c++) {
        if (*c == '"' || *c == '\\')
            putchar('\\');
        putchar(*c);
    }
    fputs(safe[0] ? "\"" : "", stdout);
    free(safe);
}

static void print_json_run(const RankedRun *ranked)
{
    print_json_text("{", "grade", GRADE_NAMES[ranked->grade]);
    if (ranked->place > 0)
        printf(", \"place\": %zu", ranked->place);
    if (ranked->ticks > 0)
        printf(", \"time\": \"%s\", \"ticks\": %d, \"hits\": %d, \"bot\": %s, \"twin\": %s",
               time_text(ranked->ticks).text, ranked->ticks, ranked->hits,
               ranked->is_bots ? "true" : "false", ranked->is_twin ? "true" : "false");
    if (ranked->reason)
        print_json_text(", ", "reason", ranked->reason);
    print_json_text(", ", "runner", ranked->run.runner.text);
    print_json_text(", ", "recorded",
                    ranked->run.day != 0 ? day_to_date(ranked->run.day).text : NULL);
    print_json_text(", ", "file", ranked->file);
    printf(", \"level_in_file\": %zu}", ranked->number > 0 ? ranked->number : 1);
}

static void print_json_runs(const RankTable *table, const char *key, bool placed)
{
    printf(",\n   \"%s\": [", key);
    const char *separator = "";
    for (size_t i = 0; i < table->runs.count; i++) {
        if ((table->runs.items[i].place > 0) != placed)
            continue;
        printf("%s\n    ", separator);
        print_json_run(&table->runs.items[i]);
        separator = ",";
    }
    putchar(']');
}

static void print_json_table(const RankTable *table, bool is_first)
{
    print_json_text(is_first ? "\n  {" : ",\n  {", "key", table->key.text);
    print_json_text(", ", "title", table->title);
    print_json_text(", ", "name", table->level.name);
    print_json_runs(table, "runs", true);
    print_json_runs(table, "set_apart", false);
    putchar('}');
}

static Status enter_level(Job *job, void *ranking)
{
    ranking_add(ranking, &job->file, cli_is_code(job->path) ? "(a code)" : job->path, job->number);
    return STATUS_OK;
}

/* Without its assets the game still ranks, but calls no level one of the campaign's. */
static void enter_campaign(Ranking *ranking)
{
    char *assets = folder_of_assets();
    Progress progress = {.store = {.storage = &DISK}, .assets = assets};
    campaign_open(&progress, &(Error){0});
    ranking_add_campaign(ranking, &progress);
    progress_free(&progress);
    free(assets);
}

static void title_dailies(Ranking *ranking)
{
    for (size_t i = 0; i < ranking->tables.count; i++) {
        RankTable *table = ranking->tables.items[i];
        int32_t day;
        if (daily_day_of(&table->level, &day))
            snprintf(table->title, sizeof table->title, "daily %s", day_to_date(day).text);
    }
}

typedef struct {
    Ranking *ranking;
    size_t share, shares;
    SDL_Thread *thread;
} Judge;

static int judge_share(void *context)
{
    const Judge *judge = context;
    ranking_judge(judge->ranking, judge->share, judge->shares);
    return 0;
}

/* Nearly all of the time goes on playing the runs, and no run depends on another. */
static void judge_on_every_core(Ranking *ranking)
{
    Judge judges[MAX_THREADS];
    const size_t count = (size_t)SDL_clamp(SDL_GetCPUCount(), 1, MAX_THREADS);
    for (size_t i = 0; i < count; i++) {
        judges[i] = (Judge){ranking, .share = i, .shares = count};
        judges[i].thread = SDL_CreateThread(judge_share, "judge", &judges[i]);
    }
    for (size_t i = 0; i < count; i++) {
        if (!judges[i].thread)
            judge_share(&judges[i]);
        SDL_WaitThread(judges[i].thread, NULL);
    }
}

/* True if some run is not what it says, or is not played by its level's rules. */
static bool print_ranking(const Ranking *ranking, bool as_json)
{
    bool any_printed = false, any_cheat = false;
    fputs(as_json ? "{\"levels\": [" : "", stdout);
    for (size_t i = 0; i < ranking->tables.count; i++) {
        const RankTable *table = ranking->tables.items[i];
        if (table->runs.count == 0)
            continue;
        (as_json ? print_json_table : print_table)(table, !any_printed);
        any_printed = true;
        any_cheat |= table->runs.items[table->runs.count - 1].grade >= RUN_OTHER_RULES;
    }
    fputs(as_json ? "\n]}\n" : any_printed ? "" : "There are no runs.\n", stdout);
    return any_cheat;
}

Status command_rank(const Arguments *arguments)
{
    Ranking ranking = {0};
    enter_campaign(&ranking);
    bool all_read = true;
    for (size_t i = 0; i < arguments->files.count; i++)
        all_read &= jobs_run(arguments, arguments->files.items[i],
                             (Work){.run = enter_level, .context = &ranking}) == STATUS_OK;
    title_dailies(&ranking);
    judge_on_every_core(&ranking);
    ranking_finish(&ranking);
    const bool any_cheat = print_ranking(&ranking, arguments->options[OPTION_JSON] != NULL);
    ranking_free(&ranking);
    return !all_read ? STATUS_ERROR : any_cheat ? STATUS_NO : STATUS_OK;
}
