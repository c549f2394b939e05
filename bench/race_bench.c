/* What ghosts add to a frame, and how long a rewind takes to show. Frames are whole ones at
 * 1280 x 720, drawn in software with no display. */
#include "app/app.h"
#include "bench.h"
#include "platform/system.h"
#include "progress/level_files.h"
#include "screens/play/play.h"
#include "screens/play/watch.h"

enum { FRAME_NS = 16666667, GHOSTS = 9, REWINDS = 300, REPEATS = 3 };

static void back_to_title(App *app)
{
    stack_go_home(&app->stack);
    stack_remove_closed(&app->stack);
}

/* The level's own run, begun a little later by each ghost, so that they spread along the route. */
static void add_ghosts(Play *play, int count)
{
    const Run *proof = &play->source.file.run;
    Run runs[GHOSTS] = {0};
    Entrants entrants = {0};
    for (int i = 0; i < count; i++) {
        runs[i].rules = proof->rules;
        runs[i].rules.damage = 0;
        run_append(&runs[i], (Input){.fire = true}, 8 * i);
        for (size_t s = 0; s < proof->spans.count; s++)
            run_append(&runs[i], proof->spans.items[s].input, proof->spans.items[s].ticks);
        Entrant entrant = {.kind = ENTRANT_NAMED, .run = &runs[i], .ticks = runs[i].ticks};
        snprintf(entrant.name.text, sizeof entrant.name.text, "Runner %d", i + 1);
        LIST_PUSH(entrants, entrant);
    }
    lineup_set(&play->lineup, &play->source.file.level, entrants, RIVAL_BEST);
    for (int i = 0; i < count; i++)
        run_free(&runs[i]);
}

/* Over the level's own run, whose ticks are played here, two to a frame. */
static double mean_frame_ms(App *app, Play *play)
{
    const Run *run = &play->source.file.run;
    play->has_begun = true;
    const double start = bench_seconds();
    for (RunCursor cursor = {0}; play->attempt.world->tick < run->ticks - 1;) {
        attempt_step(&play->attempt, cursor_next_input(run, &cursor), NULL);
        if (play->attempt.world->tick % 2 == 0) {
            play->presenter.camera = (Camera){0}; /* no time passes for it to follow in */
            app_frame(app, 0);
        }
    }
    return 2e3 * (bench_seconds() - start) / run->ticks;
}

/* On a first attempt the ghosts are traced as they go. A retry has only to draw them. */
static void time_ghosts(App *app, LevelInPack level, const char *name)
{
    double alone_ms = 1e9, first_ms = 1e9, retry_ms = 1e9;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        play_open_in_pack(&app->stack, &app->progress, level);
        Play *play = (Play *)stack_top(&app->stack);
        double *const figures[] = {&alone_ms, &first_ms, &retry_ms};
        for (int pass = 0; pass < 3; pass++) {
            const Rules rules = play->source.file.run.rules;
            attempt_free(&play->attempt);
            snapshots_free(&play->history);
            play->attempt = attempt_start(&play->source.file.level, &rules);
            add_ghosts(play, pass > 0 ? GHOSTS : 0);
            const double ms = mean_frame_ms(app, play);
            *figures[pass] = SDL_min(*figures[pass], ms);
        }
        back_to_title(app);
    }
    printf("%s\n", name);
    bench_report("  a frame with no ghost", alone_ms, "ms");
    bench_report("  nine ghosts add, on the first attempt", first_ms - alone_ms, "ms");
    bench_report("  and on a retry", retry_ms - alone_ms, "ms");
}

/* Plays the stored game on the play screen, out of sight, and opens practice at its end. */
static Watch *practise_after(App *app, const DashFile *game)
{
    play_open(&app->stack, &app->progress,
              source_of_file((DashFile){.level = level_copy(&game->level)}));
    Play *play = (Play *)stack_top(&app->stack);
    attempt_free(&play->attempt);
    play->attempt = attempt_start(&play->source.file.level, &game->run.rules);
    for (RunCursor cursor = {0}; !cursor_is_over(&game->run, cursor, play->attempt.world);) {
        snapshots_note(&play->history, play->attempt.world);
        attempt_step(&play->attempt, cursor_next_input(&game->run, &cursor), NULL);
    }
    pause_open(play);
    play_practise(play);
    return (Watch *)stack_top(&app->stack);
}

static void time_rewinds(App *app, const DashFile *game)
{
    Watch *watch = practise_after(app, game);
    app_frame(app, FRAME_NS);
    const Snapshots *snapshots = &watch->playback.snapshots;
    const int32_t length = watch->length;
    Random random = {1};
    double total_ms = 0, worst_ms = 0;
    for (int i = 0; i < REWINDS; i++) {
        const int32_t tick = random_between(&random, 0, length - 1);
        watch_seek(watch, tick);
        const double start = bench_seconds();
        playback_seek(&watch->playback, tick, INT32_MAX); /* or a busy machine would split it up */
        app_frame(app, FRAME_NS);
        const double ms = 1e3 * (bench_seconds() - start);
        total_ms += ms;
        worst_ms = SDL_max(worst_ms, ms);
    }
    printf("a Swarm game of %s\n", time_text(length).text);
    bench_report("  the frame of a rewind to any tick: mean", total_ms / REWINDS, "ms");
    bench_report("  the slowest of 300", worst_ms, "ms");
    bench_report("  snapshots",
                 (double)(snapshots->worlds.count * watch->playback.world->size) / (1 << 20),
                 "MiB");
    back_to_title(app);
}

int main(void)
{
    setenv("XDG_DATA_HOME", BUILD_DIR "/bench", 1);
    setenv("SDL_VIDEODRIVER", "dummy", 0);
    setenv("SDL_AUDIODRIVER", "dummy", 0);
    Error error;
    DashFile swarm;
    App *app = dash_load(&DISK, SOURCE_DIR "/tests/cases/swarm/ten-minutes.dash", &swarm, &error)
                   ? app_open((AppOptions){.width = PAGE_WIDTH, .height = PAGE_HEIGHT}, &error)
                   : NULL;
    if (!app) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    app_frame(app, 0);
    Pack *worlds = app->progress.worlds.items;
    time_ghosts(app, (LevelInPack){worlds, 0}, "the first level");
    time_ghosts(app, (LevelInPack){&worlds[app->progress.worlds.count - 1], 6}, "the last finale");
    time_rewinds(app, &swarm);
    dash_free(&swarm);
    app_close(app);
    return 0;
}
