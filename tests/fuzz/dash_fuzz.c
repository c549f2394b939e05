/* Any bytes are either refused with a message, or a level that can be checked, played and saved. */
#include "format/dash.h"
#include "fuzz.h"
#include "play/attempt.h"
#include "play/playback.h"
#include "sim/check.h"
#include "sim/devices/devices.h"

#include <string.h>

enum { MAX_TICKS = 400, MAX_DRONE_STEPS = 100000 };

static bool is_in_the_open(const World *world)
{
    const Grid terrain = world_grid(world, &world->level->compiled.terrain);
    return box_covers((Box){0, 0, terrain.size.x, terrain.size.y}, world->player.box) &&
           !grid_any(&(GridQuery){&terrain, world->solid, 0}, world->player.box);
}

/* Records the start of the file's run, with each hold cut short so that more of them are used. */
static Run play(const DashFile *file)
{
    Attempt attempt = attempt_start(&file->level, &file->run.rules);
    const bool started_in_the_open = is_in_the_open(attempt.world);
    int left = (int)min_of(MAX_TICKS, MAX_DRONE_STEPS / ((float)attempt.world->drone_count + 1));
    for (size_t i = 0; i < file->run.spans.count; i++) {
        const InputSpan span = file->run.spans.items[i];
        for (int tick = 0; tick < span.ticks && tick < MAX_TICKS / 3 && left > 0; tick++, left--) {
            Events events;
            events.count = 0;
            attempt_step(&attempt, span.input, &events);
            REQUIRE(!started_in_the_open || is_in_the_open(attempt.world));
            REQUIRE(attempt.world->player.hearts >= 0);
        }
    }
    const Run run = run_copy(attempt_run(&attempt));
    attempt_free(&attempt);
    return run;
}

static void require_true_when_saved(const DashFile *file)
{
    const Buffer text = dash_write(file);
    DashFile again;
    Error error;
    REQUIRE(dash_read(&again, text.items, text.count, &error));
    REQUIRE(level_hash(&again.level) == level_hash(&file->level));
    REQUIRE(strcmp(again.level.name, file->level.name) == 0);
    REQUIRE(again.run.has_claim && again.run.ticks == file->run.ticks);
    free(run_verify(&again.level, &again.run, NULL, NULL, &error));
    REQUIRE(error.message[0] == '\0');
    dash_free(&again);
    free(text.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    DashFile file;
    Error error = {0};
    if (!dash_read(&file, (const char *)bytes, size, &error)) {
        REQUIRE(error.line > 0 && error.message[0] != '\0');
        return 0;
    }
    free(level_check(&file.level).items);
    const Run recorded = play(&file);
    run_free(&file.run);
    file.run = recorded;
    require_true_when_saved(&file);
    dash_free(&file);
    return 0;
}
