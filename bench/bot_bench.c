/* Times the solver and the generator. `bench.bot DAYS` generates that many dailies, not 70. */
#include "base/day.h"
#include "bench.h"
#include "daily/generate.h"
#include "model/proof.h"
#include "play/playback.h"

#include <stdlib.h>

static void give_up(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

/* Each cell opens upwards or to the left, which makes a maze with no loops. */
static Level maze(int columns, int rows, int coin_one_in)
{
    Level level = level_new(MODE_DASH);
    level.width = columns * TILE_SIZE;
    level.height = rows * TILE_SIZE;
    Random random = {1};
    for (int i = 0; i < columns * rows; i++) {
        LIST_PUSH(level.tiles, '#');
        const int x = i % columns, y = i / columns;
        if (x % 2 == 0 || y % 2 == 0)
            continue;
        level.tiles.items[i] = random_between(&random, 1, coin_one_in) == 1 ? 'o' : '.';
        const bool up = y > 1 && (x == 1 || random_between(&random, 0, 1));
        if (up || x > 1)
            level.tiles.items[i - (up ? columns : 1)] = '.';
    }
    level.tiles.items[columns + 1] = 'P';
    level_compile(&level);
    return level;
}

static void time_proof(const char *what, const Level *level, SolverState expected)
{
    const double start = bench_seconds();
    Proof proof = proof_start(level, (SolverOptions){0});
    while (proof_advance(&proof, SOLVER_BUDGET) == SOLVER_WORKING)
        continue;
    if (proof.state != expected)
        give_up(what, "the search did not end as expected");
    bench_report(what, (bench_seconds() - start) * 1000, "ms");
    proof_free(&proof);
}

static void time_solving(void)
{
    DashFile daily;
    if (!generate_level(1, &daily))
        give_up("seed 1", "no level");
    time_proof("solve, with medals: a generated level", &daily.level, SOLVER_SOLVED);
    dash_free(&daily);

    Level small = maze(31, 17, 4), large = maze(101, 101, 25), huge = maze(409, 409, 4);
    time_proof("solve, with medals: a maze of 31 x 17 tiles", &small, SOLVER_SOLVED);
    time_proof("solve, with medals: a maze of 101 x 101 tiles", &large, SOLVER_SOLVED);
    time_proof("give up: a maze of 409 x 409 tiles", &huge, SOLVER_FAILED);
    level_free(&small);
    level_free(&large);
    level_free(&huge);
}

/* In slices, as a window would. Gives the seconds taken. */
static double time_daily(int32_t day, double *longest_slice)
{
    const double start = bench_seconds();
    Generator *generator = generator_new(day_seed(day));
    for (SolverState state = SOLVER_WORKING; state == SOLVER_WORKING;) {
        const double before = bench_seconds();
        state = generator_advance(generator, SOLVER_STEPS_PER_MS);
        *longest_slice = fmax(*longest_slice, bench_seconds() - before);
        if (state == SOLVER_FAILED)
            give_up(day_to_date(day).text, "no level");
    }
    const double seconds = bench_seconds() - start;
    DashFile file = generator_take(generator);
    Error error;
    World *world = run_verify(&file.level, &file.run, NULL, NULL, &error);
    if (error.message[0] || world->phase != PHASE_WON || world->player.hits > 0)
        give_up(day_to_date(day).text, "its run is no clean win");
    free(world);
    dash_free(&file);
    generator_free(generator);
    return seconds;
}

int main(int count, char **words)
{
    const long days = count > 1 ? strtol(words[1], NULL, 10) : 70;
    int32_t first = 0;
    if (days < 1 || days > 100000 || !day_from_date("2027-01-01", &first))
        give_up("usage", "bench.bot [DAYS]");
    if (count == 1)
        time_solving();
    double total = 0, longest = 0, longest_slice = 0;
    for (int32_t day = first; day < first + days; day++) {
        const double seconds = time_daily(day, &longest_slice);
        total += seconds;
        longest = fmax(longest, seconds);
    }
    bench_report("generate: consecutive dailies, each verified", (double)days, "days");
    bench_report("generate: mean", total / (double)days * 1000, "ms");
    bench_report("generate: slowest", longest * 1000, "ms");
    bench_report("generate: longest slice meant to take 1 ms", longest_slice * 1000, "ms");
    return EXIT_SUCCESS;
}
