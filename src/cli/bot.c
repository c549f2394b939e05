/* `solve` and `generate`: the commands that put the bot to work. */
#include "cli/job.h"
#include "daily/daily.h"
#include "model/proof.h"
#include "play/judgement.h"
#include "render/text.h"

#include <stdlib.h>
#include <string.h>

enum { SLICE_STEPS = 20 * SOLVER_STEPS_PER_MS, MAX_MARGIN = 100, MAX_SLACK = 40 };

static void print_time(Job *job, const char *name, int32_t ticks)
{
    const int hundredths = time_in_hundredths(ticks);
    job_print(job, "%s: %d.%02d s", name, hundredths / 100, hundredths % 100);
}

static void print_proof(Job *job)
{
    const DashFile *file = &job->file;
    int dashes = 0;
    for (size_t i = 0; i < file->run.spans.count; i++)
        dashes += file->run.spans.items[i].input.dash;
    job_print(job, "ticks: %d", file->run.ticks);
    print_time(job, "time", file->run.ticks);
    job_print(job, "dashes: %d", dashes);
    print_time(job, "gold", file->level.medal_ticks[MEDAL_GOLD]);
    print_time(job, "silver", file->level.medal_ticks[MEDAL_SILVER]);
}

/* By halving: a level that is won with one margin is won with any smaller. */
static void print_slack(Job *job, const Level *level)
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
        job_print(job, "slack: none");
    else
        job_print(job, "slack: %d px%s", won, won == MAX_SLACK ? " or more" : "");
}

static Status save_and_report(Job *job)
{
    const Status status = job_save(job);
    if (status == STATUS_OK)
        print_proof(job);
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
static void keep_medals(const Job *job, Proof *proof, SolverOptions options)
{
    const DashFile *file = &job->file;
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
    job_report(job, STATUS_OK, &note);
}

static Status solve(Job *job, void *context)
{
    const SolverOptions *options = context;
    const char *const *given = job->arguments->options;
    DashFile *file = &job->file;
    Proof proof = prove(&file->level, *options);
    Status status;
    if (proof.state == SOLVER_SOLVED) {
        if (file->level.medal_ticks[MEDAL_SILVER] > 0 && !given[OPTION_MEDALS])
            keep_medals(job, &proof, *options);
        proof_apply(&proof, &file->level, &file->run);
        status = save_and_report(job);
    } else {
        status = job_report(job, STATUS_NO, &proof.error);
    }
    if (status == STATUS_OK && proof.person_ticks > 0)
        print_time(job, "person", proof.person_ticks);
    else if (status == STATUS_OK)
        job_print(job, "person: no run found");
    proof_free(&proof);
    if (status == STATUS_OK && given[OPTION_SLACK])
        print_slack(job, &file->level);
    return status;
}

Status command_solve(const Arguments *arguments)
{
    int64_t margin = 0;
    if (!cli_number(arguments, OPTION_MARGIN, 0, MAX_MARGIN, &margin))
        return STATUS_ERROR;
    SolverOptions options = {.person_paced = arguments->options[OPTION_PERSON],
                             .margin = (int32_t)margin};
    return jobs_run(arguments, arguments->files.items[0],
                    (Work){.run = solve, .context = &options});
}

/* The level is written even if the bot fails, since it owes nothing to the bot. */
Status command_generate(const Arguments *arguments)
{
    const bool by_seed = arguments->options[OPTION_SEED];
    if (by_seed && arguments->options[OPTION_DATE])
        return cli_usage("generate takes --date or --seed, not both");
    int32_t day = time_today();
    int64_t seed = 0;
    if (!cli_day(arguments, &day) || !cli_number(arguments, OPTION_SEED, 0, INT64_MAX, &seed))
        return STATUS_ERROR;
    Job job = {.arguments = arguments,
               .file = by_seed ? daily_level_of_seed((uint64_t)seed) : daily_level(day)};
    Solver *solver = solver_new(&job.file.level, (SolverOptions){.budget = DAILY_BOT_BUDGET});
    const bool solved = solver_advance(solver, INT64_MAX) == SOLVER_SOLVED;
    if (solved)
        job.file.run = solver_take_run(solver);
    Status status = solved ? save_and_report(&job) : job_save(&job);
    if (status == STATUS_OK)
        job_print(&job, "name: %s", job.file.level.name);
    if (status == STATUS_OK && !solved)
        status = cli_report(STATUS_NO, "coindash", solver_error(solver));
    solver_free(solver);
    dash_free(&job.file);
    return status;
}
