/* `solve` and `generate`: the commands that put the bot to work. */
#include "base/day.h"
#include "cli/cli.h"
#include "daily/generate.h"
#include "model/proof.h"
#include "play/judgement.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLICE_STEPS = 20 * SOLVER_STEPS_PER_MS, MAX_MARGIN = 100, MAX_SLACK = 40 };

/* With `-o /dev/stdout`, the report must not run into the level. */
static FILE *report_of(const Arguments *arguments)
{
    return file_is_standard_output(arguments->options[OPTION_OUT]) ? stderr : stdout;
}

static void print_time(FILE *report, const char *name, int32_t ticks)
{
    fprintf(report, "%s: %.2f s\n", name, (double)ticks / TICKS_PER_SECOND);
}

static void print_proof(FILE *report, const DashFile *file)
{
    int dashes = 0;
    for (size_t i = 0; i < file->run.spans.count; i++)
        dashes += file->run.spans.items[i].input.dash;
    fprintf(report, "ticks: %d\n", file->run.ticks);
    print_time(report, "time", file->run.ticks);
    fprintf(report, "dashes: %d\n", dashes);
    print_time(report, "gold", file->level.medal_ticks[MEDAL_GOLD]);
    print_time(report, "silver", file->level.medal_ticks[MEDAL_SILVER]);
}

/* By halving: a level that is won with one margin is won with any smaller. */
static void print_slack(FILE *report, const Level *level)
{
    Meter meter = {.label = "measuring slack"};
    int32_t won = -1, lost = MAX_SLACK + 1;
    while (lost - won > 1) {
        const int32_t margin = (won + lost) / 2;
        Solver *solver = solver_new(
            level,
            (SolverOptions){.person_paced = true, .margin = margin, .budget = SOLVER_BUDGET / 5});
        SolverState state;
        while ((state = solver_advance(solver, SLICE_STEPS)) == SOLVER_WORKING)
            meter_show(&meter, 1 - (float)(lost - won) / (MAX_SLACK + 2));
        solver_free(solver);
        if (state == SOLVER_SOLVED)
            won = margin;
        else
            lost = margin;
    }
    meter_clear(&meter);
    if (won < 0)
        fprintf(report, "slack: none\n");
    else
        fprintf(report, "slack: %d px%s\n", won, won == MAX_SLACK ? " or more" : "");
}

static Status save_and_report(const DashFile *file, const Arguments *arguments)
{
    const Buffer text = dash_write(file);
    const Status status = cli_write(arguments, text);
    free(text.items);
    if (status == STATUS_OK)
        print_proof(report_of(arguments), file);
    return status;
}

static Proof prove(const Level *level, SolverOptions options)
{
    Meter meter = {.label = "solving"};
    Proof proof = proof_start(level, options);
    while (proof_advance(&proof, SLICE_STEPS) == SOLVER_WORKING)
        meter_show(&meter, proof_progress(&proof));
    meter_clear(&meter);
    return proof;
}

/* The fastest win without a hit that is known: the proof's, the file's old run, or, where options
 * held the bot back and it matters, that of the bot at its best. */
static int32_t best_known_ticks(const DashFile *file, const Proof *proof, SolverOptions options)
{
    int32_t best = proof->run.ticks;
    Judgement old = judgement_start(&file->level, &file->run);
    judgement_advance(&old, best);
    if (old.proves && old.own_world->player.hits == 0)
        best = old.own_world->tick;
    judgement_free(&old);

    if ((options.person_paced || options.margin > 0) &&
        file->level.medal_ticks[MEDAL_BOT] < best - 1) {
        Proof fastest = prove(&file->level, (SolverOptions){0});
        if (fastest.state == SOLVER_SOLVED && fastest.run.ticks < best)
            best = fastest.run.ticks;
        proof_free(&fastest);
    }
    return best;
}

/* Puts the file's own medal times in the place of the proof's, unless they are out of reach. */
static void keep_medals(const DashFile *file, Proof *proof, SolverOptions options, const char *path)
{
    const int32_t *typed = file->level.medal_ticks, best = best_known_ticks(file, proof, options);
    const int32_t hardest = typed[MEDAL_GOLD] > 0 ? typed[MEDAL_GOLD] : typed[MEDAL_SILVER];
    if (hardest >= best)
        memcpy(proof->medal_ticks, typed, sizeof proof->medal_ticks);
    /* The bot's medal is for beating the best run, so it is rightly one tick out of reach. */
    const bool bot_too_fast = typed[MEDAL_BOT] > 0 && typed[MEDAL_BOT] < best - 1;
    if (hardest >= best && bot_too_fast)
        proof->medal_ticks[MEDAL_BOT] = best - 1;
    if (hardest >= best && !bot_too_fast)
        return;
    Error note;
    error_set(&note, 0,
              "'medals: %d %d %d' is out of reach of the best run, which takes %d ticks, so it "
              "becomes 'medals: %d %d %d'",
              typed[MEDAL_SILVER], typed[MEDAL_GOLD], typed[MEDAL_BOT], best,
              proof->medal_ticks[MEDAL_SILVER], proof->medal_ticks[MEDAL_GOLD],
              proof->medal_ticks[MEDAL_BOT]);
    cli_report(STATUS_OK, path, &note);
}

static Status solve(DashFile *file, const Arguments *arguments, SolverOptions options)
{
    Proof proof = prove(&file->level, options);
    FILE *report = report_of(arguments);
    Status status;
    if (proof.state == SOLVER_SOLVED) {
        if (file->level.medal_ticks[MEDAL_SILVER] > 0 && !arguments->options[OPTION_MEDALS])
            keep_medals(file, &proof, options, arguments->files.items[0]);
        proof_apply(&proof, &file->level, &file->run);
        status = save_and_report(file, arguments);
    } else {
        status = cli_report(STATUS_NO, arguments->files.items[0], &proof.error);
    }
    if (status == STATUS_OK && proof.person_ticks > 0)
        print_time(report, "person", proof.person_ticks);
    else if (status == STATUS_OK)
        fprintf(report, "person: no run found\n");
    proof_free(&proof);
    return status;
}

Status command_solve(const Arguments *arguments)
{
    int64_t margin = 0;
    if (!cli_number(arguments, OPTION_MARGIN, 0, MAX_MARGIN, &margin))
        return STATUS_ERROR;
    const char *path = arguments->files.items[0];
    DashFile file;
    if (!cli_load(path, &file))
        return STATUS_ERROR;
    const SolverOptions options = {.person_paced = arguments->options[OPTION_PERSON],
                                   .margin = (int32_t)margin};
    const Status status = solve(&file, arguments, options);
    if (status == STATUS_OK && arguments->options[OPTION_SLACK])
        print_slack(report_of(arguments), &file.level);
    dash_free(&file);
    return status;
}

Status command_generate(const Arguments *arguments)
{
    const char *date = arguments->options[OPTION_DATE];
    if (date && arguments->options[OPTION_SEED])
        return cli_usage("generate takes --date or --seed, not both");
    int32_t day = time_today();
    if (date && !day_from_date(date, &day))
        return cli_usage("--date needs a real day as YYYY-MM-DD, not '%s'", date);
    int64_t seed = (int64_t)day_seed(day);
    if (!cli_number(arguments, OPTION_SEED, 0, INT64_MAX, &seed))
        return STATUS_ERROR;
    DashFile file;
    if (!generate_level((uint64_t)seed, &file))
        return cli_report(STATUS_NO, "coindash", &(Error){.message = "no level could be proved"});
    const Status status = save_and_report(&file, arguments);
    if (status == STATUS_OK)
        fprintf(report_of(arguments), "name: %s\n", file.level.name);
    dash_free(&file);
    return status;
}
