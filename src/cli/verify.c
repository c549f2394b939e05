/* `verify` and `check`: the two questions that can be asked of a file. */
#include "cli/cli.h"
#include "play/judgement.h"
#include "sim/check.h"
#include "sim/medal_check.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_outcome(const World *world)
{
    const Vec2 centre = box_centre(world->player.box);
    printf("result: %s\n", PHASE_NAMES[world->phase]);
    printf("ticks: %d\n", world->tick);
    printf("coins: %d/%d\n", world->coins, world_coin_total(world));
    printf("hearts: %d/%d\n", world->player.hearts, world->rules.hearts);
    printf("score: %" PRId64 "\n", world->player.score);
    printf("player: %.2f %.2f\n", (double)centre.x, (double)centre.y);
    printf("state: %016" PRIx64 "\n", world_hash(world));
}

Status command_verify(const Arguments *arguments)
{
    const char *path = arguments->files.items[0];
    DashFile file;
    Error error;
    if (!cli_load_any(path, &file))
        return STATUS_ERROR;
    Meter meter = {.label = "verifying"};
    World *world = run_verify(&file.level, &file.run, meter_show, &meter, &error);
    meter_clear(&meter);
    print_outcome(world);
    char *others = run_other_rules(&file.level, &file.run);
    if (others)
        printf("rules differ: %s\n", others);
    free(others);
    free(world);
    dash_free(&file);
    return error.message[0] ? cli_report(STATUS_NO, path, &error) : STATUS_OK;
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

static Status check_file(const char *path)
{
    DashFile file;
    Error error;
    if (!cli_load(path, &file))
        return STATUS_ERROR;
    const Faults faults = level_check(&file.level);
    for (size_t i = 0; i < faults.count; i++) {
        error = fault_error(&faults.items[i]);
        cli_report(STATUS_NO, path, &error);
    }
    Status status = faults.count > 0 ? STATUS_NO : STATUS_OK;
    if (!medals_are_possible(&file.level, &error))
        status = cli_report(STATUS_NO, path, &error);
    char *others = run_other_rules(&file.level, &file.run);
    if (!win_is_sound(&file, others, &error))
        status = cli_report(STATUS_NO, path, &error);
    free(others);
    free(faults.items);
    dash_free(&file);
    return status;
}

Status command_check(const Arguments *arguments)
{
    Status worst = STATUS_OK;
    for (size_t i = 0; i < arguments->files.count; i++) {
        const Status status = check_file(arguments->files.items[i]);
        worst = status > worst ? status : worst;
    }
    return worst;
}
