/* Any bytes are either refused with a message, or a level that can be checked, played and saved.
 * As a pack, they can be cut into levels and joined again with no level changed. */
#include "format/parts.h"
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

static void try_level(Part part)
{
    DashFile file;
    Error error = {0};
    if (!part_read(&file, part, &error)) {
        REQUIRE(error.line > part.lines_above && error.message[0] != '\0');
        return;
    }
    free(level_check(&file.level).items);
    const Run recorded = play(&file);
    run_free(&file.run);
    file.run = recorded;
    require_true_when_saved(&file);
    dash_free(&file);
}

/* The level's hash, or 0 if it cannot be read. */
static uint64_t hash_of(Part part)
{
    DashFile file;
    const uint64_t hash = part_read(&file, part, &(Error){0}) ? level_hash(&file.level) | 1 : 0;
    dash_free(&file);
    return hash;
}

/* Backwards, so that each level gets new neighbours. */
static void require_same_when_joined(const Parts *parts)
{
    Buffer pack = {0};
    LIST(uint64_t) hashes = {0};
    for (size_t i = parts->count; i-- > 0;) {
        const uint64_t hash = hash_of(parts->items[i]);
        if (hash == 0)
            continue;
        const Buffer renamed =
            level_text_with(parts->items[i].text, "pack", span_of_string("Fuzz"));
        parts_append(&pack, span_of(renamed));
        LIST_PUSH(hashes, hash);
        free(renamed.items);
    }
    Parts again;
    REQUIRE(parts_split(pack, &again, &(Error){0}));
    REQUIRE(hashes.count == 0 || again.count == hashes.count);
    for (size_t i = 0; i < hashes.count; i++)
        REQUIRE(hash_of(again.items[i]) == hashes.items[i]);
    free(again.items);
    free(hashes.items);
    free(pack.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Buffer text = {.items = memory_copy(bytes, size), .count = size};
    Parts parts;
    REQUIRE(parts_split(text, &parts, &(Error){0}));
    REQUIRE(parts.count == 1 || hash_of((Part){.text = span_of(text)}) == 0);
    size_t covered = 0;
    for (size_t i = 0; i < parts.count; i++) {
        REQUIRE(size == 0 || parts.items[i].text.at == text.items + covered);
        covered += parts.items[i].text.size;
        try_level(parts.items[i]);
    }
    REQUIRE(covered == size);
    require_same_when_joined(&parts);
    free(parts.items);
    free(text.items);
    return 0;
}
