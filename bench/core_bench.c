/* The rules and the file format: a Classic tick, levels of growing size, and seeking in a replay.
 */
#include "bench.h"
#include "format/dash.h"
#include "play/playback.h"
#include "sim/check.h"
#include "sim/scatter.h"

#include <malloc.h>
#include <stdlib.h>

enum { REPEATS = 9 }; /* the fastest counts: other programs can only slow a run down */

static DashFile parse(Buffer text)
{
    DashFile file;
    Error error;
    if (!dash_read(&file, text.items, text.count, &error)) {
        fprintf(stderr, "line %d: %s\n", error.line, error.message);
        exit(EXIT_FAILURE);
    }
    return file;
}

/* The Classic arena with a coin out of reach and no damage, so that it never ends. */
static DashFile endless_classic(int32_t ticks)
{
    char bytes[4096];
    FILE *stream = fopen(SOURCE_DIR "/assets/levels/classic.dash", "rb");
    DashFile file = parse((Buffer){bytes, stream ? fread(bytes, 1, sizeof bytes, stream) : 0, 0});
    if (stream)
        fclose(stream);
    LIST_PUSH(file.level.things, (Thing){.kind = THING_COIN, .y = -99});
    scatter_coins(&file.level, CLASSIC_COINS, 1);
    file.run.rules.damage = 0;
    Random random = {1};
    while (file.run.ticks < ticks) {
        const int32_t way = random_between(&random, 0, 8);
        run_append(&file.run, (Input){.move = {(int8_t)(way % 3 - 1), (int8_t)(way / 3 - 1)}}, 30);
    }
    return file;
}

static void time_classic_tick(const DashFile *file)
{
    double best = INFINITY;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        World *world = world_new(&file->level, &file->run.rules);
        const double start = bench_seconds();
        for (size_t i = 0; i < file->run.spans.count; i++)
            for (int32_t tick = 0; tick < file->run.spans.items[i].ticks; tick++)
                world_step(world, file->run.spans.items[i].input, NULL);
        best = fmin(best, (bench_seconds() - start) / world->tick);
        free(world);
    }
    bench_report("Classic tick", best * 1e9, "ns");
}

static void time_seeking(const DashFile *file)
{
    enum { SEEKS = 2000 };
    Playback playback = playback_start(&file->level, &file->run);
    double start = bench_seconds();
    playback_seek(&playback, file->run.ticks, INT32_MAX);
    bench_report("first seek to the end of an hour's replay", (bench_seconds() - start) * 1e3,
                 "ms");
    Random random = {2};
    start = bench_seconds();
    for (int i = 0; i < SEEKS; i++)
        playback_seek(&playback, random_between(&random, 0, file->run.ticks), INT32_MAX);
    bench_report("each later seek", (bench_seconds() - start) / SEEKS * 1e6, "us");
    playback_free(&playback);
}

/* One thing to each square of 50 px: 40% coins, 30% walls, 10% pits and 20% hazards. */
static Buffer large_level(int things)
{
    const int columns = (int)sqrt(things) + 1;
    Buffer text = {0};
    buffer_printf(&text, "coindash: 1\nsize: %d %d\nrule: damage 0\nplayer: 25 25\n", 50 * columns,
                  50 * columns);
    Random random = {3};
    for (int i = 1; i < things; i++) {
        const int x = i % columns * 50 + 25, y = i / columns * 50 + 25;
        const int32_t kind = random_between(&random, 0, 19);
        if (kind < 8)
            buffer_printf(&text, "coin: %d %d\n", x, y);
        else if (kind < 16)
            buffer_printf(&text, "%s: %d %d 16 16\n", kind < 14 ? "wall" : "pit", x - 8, y - 8);
        else if (kind < 18)
            buffer_printf(&text, "bouncer: %d %d 130 90\n", x, y);
        else if (kind < 19)
            buffer_printf(&text, "patrol: 100  %d %d  %d %d\n", x - 9, y, x + 9, y);
        else
            buffer_printf(&text, "charger: %d %d\n", x, y);
    }
    return text;
}

enum { READ, CHECK, STEP, MEMORY, COST_COUNT };

static size_t bytes_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* Lowers each cost to what one more try took. */
static void measure(Buffer text, double costs[COST_COUNT])
{
    enum { TICKS = 120 };
    const size_t before = bytes_in_use();
    double start = bench_seconds();
    DashFile file = parse(text);
    costs[READ] = fmin(costs[READ], (bench_seconds() - start) * 1e3);

    start = bench_seconds();
    free(level_check(&file.level).items);
    costs[CHECK] = fmin(costs[CHECK], (bench_seconds() - start) * 1e3);

    World *world = world_new(&file.level, &file.level.rules);
    start = bench_seconds();
    for (int tick = 0; tick < TICKS; tick++)
        world_step(world, (Input){.move = {1, 1}}, NULL);
    costs[STEP] = fmin(costs[STEP], (bench_seconds() - start) / TICKS * 1e6);
    costs[MEMORY] = fmin(costs[MEMORY], (double)(bytes_in_use() - before) / 1024);
    free(world);
    dash_free(&file);
}

static void time_large_levels(void)
{
    static const char *const NAMES[COST_COUNT][2] = {
        {"read", "ms"}, {"check", "ms"}, {"step", "us"}, {"level and world", "KiB"}};
    double last[COST_COUNT] = {0};
    for (int things = 1000; things <= 100000; things *= 10) {
        const Buffer text = large_level(things);
        double costs[COST_COUNT] = {INFINITY, INFINITY, INFINITY, INFINITY};
        for (int repeat = 0; repeat < REPEATS; repeat++)
            measure(text, costs);
        for (int i = 0; i < COST_COUNT; i++) {
            Buffer what = {0};
            buffer_printf(&what, "%s, %d things", NAMES[i][0], things);
            if (last[i] > 0)
                buffer_printf(&what, " (%.1f times the last; aim 13 at most)", costs[i] / last[i]);
            bench_report(what.items, costs[i], NAMES[i][1]);
            last[i] = costs[i];
            free(what.items);
        }
        free(text.items);
    }
}

int main(void)
{
    DashFile hour = endless_classic(60 * 60 * TICKS_PER_SECOND);
    time_classic_tick(&hour);
    time_seeking(&hour);
    dash_free(&hour);
    time_large_levels();
    return 0;
}
