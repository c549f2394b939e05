/* What a step of Swarm costs under load, and how three model players fare.
 *
 *     bench.swarm                    the figures
 *     bench.swarm SEED TICKS OUT     records the sharp model, as in tests/cases/swarm */
#include "bench.h"
#include "model/survivor.h"
#include "platform/system.h"
#include "play/attempt.h"
#include "progress/level_files.h"
#include "sim/swarm/swarm.h"

#include <stdlib.h>

enum { GAMES = 21, LONGEST_GAME_TICKS = 20 * 60 * TICKS_PER_SECOND };

static int32_t count_drones(const World *world)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < world->drone_count; i++)
        count += drone_is_harmful(&world->drones[i]);
    return count;
}

static Vec2 random_point(Random *random, const Level *level)
{
    const float x = random_unit(random), y = random_unit(random);
    return (Vec2){60 + x * (float)(level->width - 120), 60 + y * (float)(level->height - 120)};
}

/* Replaces every drone and shot that has gone, so that each step has the full load. */
static void top_up(World *world, Random *random, uint32_t shots)
{
    static const DroneKind MIX[] = {DRONE_FALLER,  DRONE_FOLLOWER, DRONE_ARMOURED, DRONE_FLOCKER,
                                    DRONE_FLOCKER, DRONE_FLOCKER,  DRONE_FLOCKER,  DRONE_FLOCKER};
    for (uint32_t i = 0; i < world->drone_count; i++) {
        const DroneKind kind = MIX[i / 16 % COUNT_OF(MIX)];
        if (world->drones[i].kind == DRONE_NONE)
            world->drones[i] =
                (Drone){random_point(random, world->level),
                        breed_velocity(world, kind, (Vec2){0, 1}), .kind = (uint8_t)kind};
    }
    for (uint32_t i = 0; i < shots; i++)
        if (!swarm_of(world)->shots[i].live)
            swarm_of(world)->shots[i] = (Shot){random_point(random, world->level),
                                               {900 * cosf((float)i), 900 * sinf((float)i)},
                                               .live = true};
}

static void time_full_load(void)
{
    enum { POOL = 10000, SHOTS = 1000, SIDE = 4000, PILLARS = 100, TICKS = 600 };
    Level level = level_new(MODE_SWARM);
    level.width = level.height = SIDE;
    LIST_PUSH(level.things, (Thing){.kind = THING_PLAYER, .x = SIDE / 2, .y = SIDE / 2});
    for (int i = 0; i < PILLARS; i++)
        LIST_PUSH(level.things,
                  (Thing){THING_WALL, 180 + i % 10 * 400, 180 + i / 10 * 400, .w = 40, .h = 40});
    level_compile(&level);
    level.rules.drone_pool = POOL;
    level.rules.shot_cap = 100;
    level.rules.damage = 0;

    World *world = world_new(&level, &level.rules);
    Random random = {1};
    double seconds = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        top_up(world, &random, SHOTS);
        const double start = bench_seconds();
        world_step(world, (Input){.fire = true}, NULL);
        seconds += bench_seconds() - start;
    }
    bench_report("a step with 10,000 drones and 1,000 shots", seconds * 1e6 / TICKS, "us");
    free(world);
    level_free(&level);
}

enum { MOMENTS = 6 };
static const int32_t MOMENT_SECONDS[MOMENTS] = {15, 30, 45, 60, 120, 180};

/* A figure that a game never reached is NAN. */
enum {
    SCORE,
    SECONDS,
    FIRST_HIT,
    CUT_SHARE,
    CHAIN,
    BRUTES,
    DRONES,
    CHANGES,
    MULTIPLIERS,
    FIGURES = MULTIPLIERS + MOMENTS
};
static const char *const FIGURE_NAMES[MULTIPLIERS] = {
    "score",         "seconds",       "first hit, s", "kills by dash, %",
    "longest chain", "brutes killed", "most drones",  "key changes a second"};

typedef struct {
    double figures[FIGURES];
} Game;

static Game play(Attempt *attempt, const SurvivorSkill *skill, int32_t max_ticks)
{
    const World *world = attempt->world;
    Survivor *survivor = survivor_new(world, skill);
    int32_t counts[EVENT_KIND_COUNT] = {0};
    Game game = {{[FIRST_HIT] = NAN}};
    double *figures = game.figures;
    for (int i = 0; i < MOMENTS; i++)
        figures[MULTIPLIERS + i] = NAN;
    while (world->phase == PHASE_PLAYING && world->tick < max_ticks) {
        Events events;
        events.count = 0;
        attempt_step(attempt, survivor_input(survivor, world), &events);
        for (uint32_t i = 0; i < events.count; i++)
            counts[events.items[i].kind]++;
        if (world->player.hits > 0 && isnan(figures[FIRST_HIT]))
            figures[FIRST_HIT] = (double)world->tick / TICKS_PER_SECOND;
        for (int i = 0; i < MOMENTS; i++)
            if (world->tick == MOMENT_SECONDS[i] * TICKS_PER_SECOND)
                figures[MULTIPLIERS + i] = world->player.multiplier;
        if (world->tick % TICKS_PER_SECOND == 0)
            figures[DRONES] = fmax(figures[DRONES], count_drones(world));
    }
    figures[SCORE] = (double)world->player.score;
    figures[SECONDS] = (double)world->tick / TICKS_PER_SECOND;
    figures[CUT_SHARE] = 100.0 * counts[EVENT_CUT] / fmax(world_swarm(world)->kills, 1);
    figures[CHAIN] = world->player.longest_chain;
    figures[BRUTES] = counts[EVENT_BRUTE_DOWN];
    figures[CHANGES] = survivor_key_changes(survivor) / figures[SECONDS];
    survivor_free(survivor);
    return game;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_figure(const Game *games, int figure)
{
    double values[GAMES];
    size_t count = 0;
    for (const Game *game = games; game < games + GAMES; game++)
        if (!isnan(game->figures[figure]))
            values[count++] = game->figures[figure];
    if (count == 0)
        return;
    qsort(values, count, sizeof *values, by_value);
    if (figure < MULTIPLIERS)
        printf("%-22s", FIGURE_NAMES[figure]);
    else
        printf("multiplier at %3d s   ", MOMENT_SECONDS[figure - MULTIPLIERS]);
    printf(" %9.1f %9.1f %9.1f %6zu\n", values[0], values[count / 2], values[count - 1], count);
}

static void try_skill(const Level *level, const char *name, const SurvivorSkill *skill)
{
    Game games[GAMES];
    Rules rules = level->rules;
    for (rules.seed = 0; rules.seed < GAMES; rules.seed++) {
        Attempt attempt = attempt_start(level, &rules);
        games[rules.seed] = play(&attempt, skill, LONGEST_GAME_TICKS);
        attempt_free(&attempt);
    }
    printf("\n%-22s %9s %9s %9s %6s\n", name, "min", "median", "max", "games");
    for (int figure = 0; figure < FIGURES; figure++)
        print_figure(games, figure);
}

static bool record(const Level *level, char **arguments, Error *error)
{
    Rules rules = level->rules;
    rules.seed = (int32_t)strtol(arguments[0], NULL, 10);
    Attempt attempt = attempt_start(level, &rules);
    play(&attempt, &SURVIVOR_SHARP, (int32_t)strtol(arguments[1], NULL, 10));
    const DashFile file = {.level = *level, .run = *attempt_run(&attempt)};
    const bool saved = dash_save(&DISK, arguments[2], &file, error);
    attempt_free(&attempt);
    return saved;
}

int main(int count, char **arguments)
{
    DashFile file;
    Error error = {0};
    if (count != 1 && count != 4) {
        error_set(&error, 0, "usage: bench.swarm [SEED TICKS OUT]");
    } else if (dash_load(&DISK, SOURCE_DIR "/assets/levels/swarm.dash", &file, &error)) {
        if (count == 4) {
            record(&file.level, arguments + 1, &error);
        } else {
            time_full_load();
            try_skill(&file.level, "The clumsy model", &SURVIVOR_CLUMSY);
            try_skill(&file.level, "The sharp model", &SURVIVOR_SHARP);
            try_skill(&file.level, "Sharp, with no dash", &SURVIVOR_WALKER);
        }
        dash_free(&file);
    }
    if (error.message[0])
        fprintf(stderr, "%s\n", error.message);
    return error.message[0] ? EXIT_FAILURE : EXIT_SUCCESS;
}
