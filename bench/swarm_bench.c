/* What a step of Swarm costs under load, and how long bots of two skills last.
 *
 *     bench.swarm                    the figures
 *     bench.swarm SEED TICKS OUT     records a game that no hit can end, as in tests/cases/swarm */
#include "bench.h"
#include "platform/system.h"
#include "play/attempt.h"
#include "progress/level_files.h"
#include "sim/swarm/swarm.h"
#include "survivor.h"

enum { GAMES = 15, LONGEST_GAME_TICKS = 20 * 60 * TICKS_PER_SECOND };

static const Skill NOVICE = {"novice", 30, 2, 0.45F, 24, false, false};
static const Skill EXPERT = {"expert", 10, SURVIVOR_MAX_WATCHED, 0.12F, 5, true, true};
static const Skill SLOW = {"slow", 48, 8, 0.2F, 5, true, true}; /* few choices make a short file */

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
    enum { DRONES = 10000, SHOTS = 1000, SIDE = 4000, PILLARS = 100, TICKS = 600 };
    Level level = level_new(MODE_SWARM);
    level.width = level.height = SIDE;
    LIST_PUSH(level.things, (Thing){.kind = THING_PLAYER, .x = SIDE / 2, .y = SIDE / 2});
    for (int i = 0; i < PILLARS; i++)
        LIST_PUSH(level.things,
                  (Thing){THING_WALL, 180 + i % 10 * 400, 180 + i / 10 * 400, .w = 40, .h = 40});
    level_compile(&level);
    level.rules.drone_pool = DRONES;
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

typedef struct {
    double busy_seconds; /* in the busy ticks, which have over a thousand drones */
    int32_t busy_ticks, ticks, coins, max_drones;
} Game;

static Game play(Attempt *attempt, const Skill *skill, int32_t max_ticks)
{
    const World *world = attempt->world;
    Survivor survivor = survivor_new(world, skill);
    Game game = {0};
    while (world->phase == PHASE_PLAYING && world->tick < max_ticks) {
        const Input input = survivor_input(&survivor, world);
        const int32_t drones = count_drones(world);
        const double start = drones > 1000 ? bench_seconds() : 0;
        attempt_step(attempt, input, NULL);
        if (drones > 1000) {
            game.busy_seconds += bench_seconds() - start;
            game.busy_ticks++;
        }
        game.max_drones = drones > game.max_drones ? drones : game.max_drones;
    }
    game.ticks = world->tick;
    game.coins = world->coins;
    survivor_free(&survivor);
    return game;
}

static int by_length(const void *a, const void *b)
{
    return ((const Game *)a)->ticks - ((const Game *)b)->ticks;
}

static void try_skill(const Level *level, const Skill *skill)
{
    Game games[GAMES];
    Rules rules = level->rules;
    for (rules.seed = 0; rules.seed < GAMES; rules.seed++) {
        Attempt attempt = attempt_start(level, &rules);
        games[rules.seed] = play(&attempt, skill, LONGEST_GAME_TICKS);
        attempt_free(&attempt);
    }
    qsort(games, GAMES, sizeof *games, by_length);
    printf("\n%d games by the %s bot\n%8s %6s %12s %24s\n", GAMES, skill->name, "seconds", "coins",
           "most drones", "us a tick above 1,000");
    for (const Game *game = games; game < games + GAMES; game++)
        printf("%8d %6d %12d %24.0f\n", game->ticks / TICKS_PER_SECOND, game->coins,
               game->max_drones, game->busy_seconds * 1e6 / fmax(game->busy_ticks, 1));
}

static bool record(const Level *level, char **arguments, Error *error)
{
    Rules rules = level->rules;
    rules.seed = (int32_t)strtol(arguments[0], NULL, 10);
    rules.damage = 0;
    Attempt attempt = attempt_start(level, &rules);
    play(&attempt, &SLOW, (int32_t)strtol(arguments[1], NULL, 10));
    bench_report("drones on the last tick", count_drones(attempt.world), "");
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
            try_skill(&file.level, &NOVICE);
            try_skill(&file.level, &EXPERT);
        }
        dash_free(&file);
    }
    if (error.message[0])
        fprintf(stderr, "%s\n", error.message);
    return error.message[0] ? EXIT_FAILURE : EXIT_SUCCESS;
}
