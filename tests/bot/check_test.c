/* `check` must never say that there is no way to win a level in which there is one. */
#include "bot/solver.h"
#include "sim/check.h"
#include "sim/reach.h"
#include "support.h"

enum { COLUMNS = 18, ROWS = 5, ROUNDS = 200, BUDGET = 120000 };

static int32_t below(Random *random, size_t count)
{
    return random_between(random, 0, (int32_t)count - 1);
}

/* Half of the levels keep the usual rules. */
static void add_rules(Buffer *text, Random *random)
{
    static const char *const RULES[] = {
        "dash_length 0",     "dash_length 70",     "coin_recharge 0",   "recharge_ticks 20",
        "hang_ticks 0",      "ledge_reach 60",     "launch_length 400", "launch_length 90",
        "settle_speed 9000", "conveyor_speed 900", "footing 16",        "fall_rewinds 0",
    };
    const int32_t rule = below(random, 2 * COUNT_OF(RULES));
    if (rule < (int32_t)COUNT_OF(RULES))
        buffer_printf(text, "rule: %s\n", RULES[rule]);
    buffer_printf(text, "rule: damage 0\n");
}

static void add_lines(Buffer *text, Random *random)
{
    int32_t x[4], y[4];
    for (size_t i = 0; i < COUNT_OF(x); i++) {
        x[i] = random_between(random, 20, COLUMNS * TILE_SIZE - 20);
        y[i] = random_between(random, 20, ROWS * TILE_SIZE - 20);
    }
    if (below(random, 2) == 0) {
        x[0] = 60;
        y[0] = 40;
    }
    if (below(random, 3) == 0 && abs(x[0] - x[1]) >= TILE_SIZE)
        buffer_printf(text, "portal: %d %d %d %d\n", x[0], y[0], x[1], y[1]);
    if (below(random, 4) == 0)
        buffer_printf(text, "launcher: %d %d 2 %d\n", x[2], y[2], random_between(random, -3, 3));
    if (below(random, 6) == 0)
        buffer_printf(text, "arm: %d %d 60 240\n", x[3], y[3]);
    if (below(random, 6) == 0)
        buffer_printf(text, "shadow: 20 20 180\n");
}

/* Mostly pit or mostly wall, so that many levels are only just possible, or only just not. */
static DashFile random_level(Random *random)
{
    static const char THINGS[] = "....#~@@++*o=()[]%><V^RDLU1A";
    static const char *const FILLS[] = {"~", "~", "~~~~#", "##.", "#~."};
    const char *fill = FILLS[below(random, COUNT_OF(FILLS))];
    const int32_t things_in_100 = random_between(random, 2, 25);
    char tiles[ROWS * COLUMNS];
    for (size_t i = 0; i < sizeof tiles; i++) {
        const char *choices = below(random, 100) < things_in_100 ? THINGS : fill;
        tiles[i] = choices[below(random, strlen(choices))];
    }
    tiles[4 + below(random, sizeof tiles - 4)] = 'E';
    tiles[0] = 'P';
    /* One thing is always near enough to be used. */
    tiles[1 + below(random, 3)] = "@+RR*."[below(random, 6)];
    Buffer text = {0};
    buffer_printf(&text, "coindash: 2\n");
    add_rules(&text, random);
    add_lines(&text, random);
    /* Keys that open nothing show how far the player gets, even on the way to a fall. */
    for (int i = 0; i < ROWS * COLUMNS; i++)
        buffer_printf(&text, "key: %d %d 3\n", i % COLUMNS * TILE_SIZE + 20,
                      i / COLUMNS * TILE_SIZE + 20);
    buffer_printf(&text, "map:\n");
    for (size_t row = 0; row < ROWS; row++)
        buffer_printf(&text, "%.*s\n", COLUMNS, &tiles[row * COLUMNS]);
    DashFile file;
    Error error = {0};
    if (!dash_read(&file, text.items, text.count, &error))
        fail_msg("%s%s", text.items, error.message);
    free(text.items);
    return file;
}

static bool is_refused(const Level *level)
{
    const Faults faults = level_check(level);
    bool fatal = false;
    for (size_t i = 0; i < faults.count; i++)
        fatal |= faults.items[i].fatal;
    free(faults.items);
    return fatal;
}

static bool solver_wins(const Level *level)
{
    Solver *solver = solver_new(level, (SolverOptions){.budget = BUDGET, .skips_check = true});
    const bool won = solver_advance(solver, INT64_MAX) == SOLVER_SOLVED;
    solver_free(solver);
    return won;
}

/* On the way, whatever it takes must be within reach, even if a fall gives it back. */
static bool random_play_wins(const Level *level, Random *random)
{
    Reach *reach = reach_new(level);
    World *world = world_new(level, &level->rules);
    for (int span = 0; span < 400 && world->phase == PHASE_PLAYING; span++) {
        Input input = test_random_input(random);
        /* Chance alone would seldom make the long chains that test the limit of a jump. */
        const bool chains = below(random, 3) == 0;
        input.move = chains ? (Heading){1, 0} : input.move;
        for (int32_t ticks = random_between(random, 1, chains ? 60 : 18); ticks > 0; ticks--) {
            input.dash = chains ? player_can_dash(&world->player) : input.dash;
            world_step(world, input, NULL);
        }
        for (size_t i = 0; i < level->compiled.pickups.count; i++)
            assert_true(reach_has_pickup(reach, i) || !world_is_taken(world, i));
    }
    const bool won = world->phase == PHASE_WON;
    free(world);
    reach_free(reach);
    return won;
}

TEST(no_level_that_is_won_is_refused)
{
    Random random = {1};
    int refused = 0, solved = 0, stumbled = 0;
    for (int round = 0; round < ROUNDS; round++) {
        DashFile file = random_level(&random);
        const bool by_solver = solver_wins(&file.level);
        const bool by_chance = random_play_wins(&file.level, &random);
        const bool fatal = is_refused(&file.level);
        if (fatal && (by_solver || by_chance))
            fail_msg("round %d is won, yet refused", round);
        refused += fatal;
        solved += by_solver;
        stumbled += by_chance;
        dash_free(&file);
    }
    assert_in_range(refused, ROUNDS / 5, ROUNDS);
    assert_in_range(solved, ROUNDS / 10, ROUNDS);
    assert_in_range(stumbled, ROUNDS / 50, ROUNDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_level_that_is_won_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
