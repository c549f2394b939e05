/* Times the solver. */
#include "bench.h"
#include "daily/daily.h"
#include "model/proof.h"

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

int main(void)
{
    DashFile daily = daily_level_of_seed(1);
    time_proof("solve, with medals: a generated level", &daily.level, SOLVER_SOLVED);
    dash_free(&daily);

    Level small = maze(31, 17, 4), large = maze(101, 101, 25), huge = maze(409, 409, 4);
    time_proof("solve, with medals: a maze of 31 x 17 tiles", &small, SOLVER_SOLVED);
    time_proof("solve, with medals: a maze of 101 x 101 tiles", &large, SOLVER_SOLVED);
    time_proof("give up: a maze of 409 x 409 tiles", &huge, SOLVER_FAILED);
    level_free(&small);
    level_free(&large);
    level_free(&huge);
    return EXIT_SUCCESS;
}
