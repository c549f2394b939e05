/* `verify` and `check`: the two questions that can be asked of a file. */
#include "cli/cli.h"
#include "play/playback.h"
#include "sim/check.h"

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
    if (!cli_load(path, &file))
        return STATUS_ERROR;
    Meter meter = {.label = "verifying"};
    World *world = run_verify(&file.level, &file.run, meter_show, &meter, &error);
    meter_clear(&meter);
    print_outcome(world);
    free(world);
    dash_free(&file);
    return error.message[0] ? cli_report(STATUS_NO, path, &error) : STATUS_OK;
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
    free(faults.items);
    dash_free(&file);
    return faults.count > 0 ? STATUS_NO : STATUS_OK;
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
