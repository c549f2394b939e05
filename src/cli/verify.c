/* `verify` and `check`: the two questions that can be asked of a file. */
#include "cli/job.h"
#include "play/judgement.h"
#include "play/splits.h"
#include "sim/check.h"
#include "sim/medal_check.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_outcome(Job *job, const World *world)
{
    const Vec2 centre = box_centre(world->player.box);
    job_print(job, "result: %s", PHASE_NAMES[world->phase]);
    job_print(job, "ticks: %d", world->tick);
    job_print(job, "coins: %d/%d", world->coins, world_coin_total(world));
    job_print(job, "hearts: %d/%d", world->player.hearts, world->rules.hearts);
    job_print(job, "score: %" PRId64, world->player.score);
    job_print(job, "player: %.2f %.2f", (double)centre.x, (double)centre.y);
    job_print(job, "state: %016" PRIx64, world_hash(world));
}

/* Over the levels of a pack. */
typedef struct {
    size_t levels, won, lost;
    int64_t ticks;
    Split latest; /* of a marathon */
    bool splits_fail, rules_differ;
} Tally;

/* A pack is a marathon if any level has a split. Only the first fault of its splits is told. */
static Status follow_splits(const Job *job, Tally *tally)
{
    const Run *run = &job->file.run;
    if (job->number == 0 || job->arguments->options[OPTION_LEVEL] || tally->splits_fail ||
        (run->split.level == 0 && tally->latest.level == 0))
        return STATUS_OK;
    Error error;
    tally->splits_fail = !split_follows(tally->latest, &job->file.level, run, &error);
    if (!tally->splits_fail && (size_t)run->split.level != job->number)
        tally->splits_fail = !error_set(&error, 0, "it starts a marathon in the middle of a pack");
    tally->latest = run->split;
    return tally->splits_fail ? job_report(job, STATUS_NO, &error) : STATUS_OK;
}

static Status print_marathon(const Tally *tally, const char *path)
{
    Error error;
    if (tally->latest.level < tally->latest.levels) {
        error_set(&error, 0, "the marathon stops after level %d of %d", tally->latest.level,
                  tally->latest.levels);
        return cli_report(STATUS_NO, path, &error);
    }
    printf("marathon ticks: %d\n", tally->latest.ticks);
    if (tally->rules_differ)
        printf("marathon: played by other rules than its levels' own\n");
    return STATUS_OK;
}

static Status verify_level(Job *job, void *context)
{
    const DashFile *file = &job->file;
    Error error;
    Meter meter = {.label = "verifying"};
    World *world = run_verify(&file->level, &file->run, meter_show, &meter, &error);
    meter_clear(&meter);
    print_outcome(job, world);
    char *others = run_other_rules(&file->level, &file->run);
    if (others)
        job_print(job, "rules differ: %s", others);

    Tally *tally = context;
    tally->levels += job->number > 0;
    tally->won += world->phase == PHASE_WON;
    tally->lost += world->phase == PHASE_LOST;
    tally->ticks += world->tick;
    tally->rules_differ |= others != NULL;
    free(others);
    free(world);
    const Status splits = follow_splits(job, tally);
    return error.message[0] ? job_report(job, STATUS_NO, &error) : splits;
}

/* Scripts take a whole line of `result: won` for a proof of the file. So a pack has only one line
 * that can read so, and has none if any of its levels could not be read. */
Status command_verify(const Arguments *arguments)
{
    Tally tally = {0};
    const Status status =
        jobs_run(arguments, arguments->files.items[0],
                 (Work){.run = verify_level, .context = &tally, .takes_any_weight = true});
    if (tally.levels > 0 && status != STATUS_ERROR) {
        const Phase phase = tally.won == tally.levels ? PHASE_WON
                            : tally.lost > 0          ? PHASE_LOST
                                                      : PHASE_PLAYING;
        printf("result: %s\nticks: %" PRId64 "\nlevels won: %zu/%zu\n", PHASE_NAMES[phase],
               tally.ticks, tally.won, tally.levels);
    }
    return status == STATUS_OK && tally.latest.level > 0
               ? print_marathon(&tally, arguments->files.items[0])
               : status;
}

/* A run that wins, or says that it does, is taken for a proof by whoever reads `verify`. */
static bool win_is_sound(const DashFile *file, const char *other_rules, Error *error)
{
    const bool claimed = file->run.has_claim && file->run.claim.phase == PHASE_WON;
    if (!claimed && (!other_rules || file->run.rules.lit_coins > 0))
        return true; /* it cannot win, or else any win is under the level's own rules */
    Meter meter = {.label = "checking the run"};
    Judgement judgement = judgement_start(&file->level, &file->run);
    while (!judgement_advance(&judgement, TICKS_PER_SECOND) &&
           !(claimed && judgement.astray.second > 0))
        meter_show(&meter, judgement_progress(&judgement));
    meter_clear(&meter);

    bool sound = true;
    if (claimed && judgement.astray.second > 0)
        sound = error_set(error, 0, "%s", judgement.astray.error.message);
    else if (other_rules && judgement.world->phase == PHASE_WON && !judgement.proves)
        sound = error_set(
            error, 0, "the run was played with %s, and does not win under the level's own rules",
            other_rules);
    judgement_free(&judgement);
    return sound;
}

static Status check_level(Job *job, void *context)
{
    (void)context;
    const DashFile *file = &job->file;
    Error error;
    const Faults faults = level_check(&file->level);
    for (size_t i = 0; i < faults.count; i++) {
        error = fault_error(&faults.items[i]);
        job_report(job, STATUS_NO, &error);
    }
    Status status = faults.count > 0 ? STATUS_NO : STATUS_OK;
    if (!medals_are_possible(&file->level, &error))
        status = job_report(job, STATUS_NO, &error);
    char *others = run_other_rules(&file->level, &file->run);
    if (!win_is_sound(file, others, &error))
        status = job_report(job, STATUS_NO, &error);
    free(others);
    free(faults.items);
    return status;
}

Status command_check(const Arguments *arguments)
{
    Status worst = STATUS_OK;
    for (size_t i = 0; i < arguments->files.count; i++) {
        const Status status =
            jobs_run(arguments, arguments->files.items[i], (Work){.run = check_level});
        worst = status > worst ? status : worst;
    }
    return worst;
}
