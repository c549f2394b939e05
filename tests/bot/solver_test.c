#include "bot/solver.h"
#include "judge.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALL_BUDGET = 500000 };

static DashFile parse(const char *text)
{
    DashFile file;
    Error error = {0};
    if (!dash_read(&file, text, strlen(text), &error))
        fail_msg("line %d: %s", error.line, error.message);
    return file;
}

static DashFile load(const char *name)
{
    char *path = string_format("%s/tests/bot/levels/%s.dash", SOURCE_DIR, name), text[4096] = "";
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    assert_in_range(fread(text, 1, sizeof text - 1, stream), 1, sizeof text - 2);
    fclose(stream);
    free(path);
    return parse(text);
}

/* Replaces the file's run with the bot's. */
static void solve(DashFile *file, SolverOptions options, int64_t slice)
{
    Solver *solver = solver_new(&file->level, options);
    float progress = 0;
    while (solver_advance(solver, slice) == SOLVER_WORKING) {
        assert_true(solver_progress(solver) >= progress && solver_progress(solver) <= 1);
        progress = solver_progress(solver);
    }
    assert_string_equal(solver_error(solver)->message, "");
    run_free(&file->run);
    file->run = solver_take_run(solver);
    solver_free(solver);
    assert_clean_win(&file->level, &file->run);
}

static void assert_won_within(DashFile file, int32_t seconds)
{
    solve(&file, (SolverOptions){0}, SOLVER_BUDGET);
    assert_in_range(file.run.ticks, 1, seconds * TICKS_PER_SECOND);
    dash_free(&file);
}

static void assert_refused(const char *text, const char *message, int line)
{
    DashFile file = parse(text);
    Solver *solver = solver_new(&file.level, (SolverOptions){.budget = SMALL_BUDGET});
    assert_int_equal(solver_advance(solver, SOLVER_BUDGET), SOLVER_FAILED);
    assert_string_equal(solver_error(solver)->message, message);
    assert_int_equal(solver_error(solver)->line, line);
    solver_free(solver);
    dash_free(&file);
}

TEST(many_coins_are_taken_among_hazards)
{
    assert_won_within(load("lanes"), 11);
}

TEST(coins_in_the_air_are_used_in_an_order_that_works)
{
    assert_won_within(load("islands"), 7);
}

TEST(keys_come_before_their_doors)
{
    assert_won_within(load("keys"), 8);
}

TEST(a_charger_is_lured_out_of_the_only_corridor)
{
    assert_won_within(load("lure"), 4);
}

TEST(a_way_that_never_opens_is_given_up_for_a_longer_one)
{
    assert_won_within(load("detour"), 8);
}

TEST(the_gap_of_a_gate_is_found)
{
    assert_won_within(load("gates"), 6);
}

TEST(narrow_gaps_off_the_grid_are_found_under_classic_rules)
{
    assert_won_within(load("slits"), 8);
}

TEST(a_gap_exactly_as_wide_as_the_player_is_passed_with_no_nudge)
{
    assert_won_within(load("gap32-classic"), 5);
}

TEST(tight_gaps_are_passed_at_any_offset_and_speed)
{
    Random random = {1};
    for (int round = 0; round < 30; round++) {
        const int32_t speed = random_between(&random, 60, round % 4 ? 400 : 2000);
        const int32_t gap = PLAYER_SIZE + round % 3 / 2 * random_between(&random, 1, 4);
        const int32_t at = random_between(&random, 100, 120), top = random_between(&random, 1, 160);
        const int32_t thick = random_between(&random, 1, round % 2 ? 12 : 60);
        const int32_t nudge = round % 5 ? 0 : random_between(&random, 1, 10);
        const bool upright = random_between(&random, 0, 1);
        Buffer text = {0};
        buffer_printf(&text, "coindash: 1\nrules: classic\nrule: speed %d\nrule: nudge %d\n", speed,
                      nudge);
        buffer_printf(&text, "size: 260 260\nplayer: 31 31\ncoin: 240 240\n");
        if (upright)
            buffer_printf(&text, "wall: %d 0 %d %d\nwall: %d %d %d 260\n", at, thick, top, at,
                          top + gap, thick);
        else
            buffer_printf(&text, "wall: 0 %d %d %d\nwall: %d %d 260 %d\n", at, top, thick,
                          top + gap, at, thick);
        assert_won_within(parse(text.items), 20);
        free(text.items);
    }
}

TEST(it_waits_for_a_slow_patrol_to_clear_the_way)
{
    DashFile file = parse("coindash: 1\npatrol: 2  180 60  180 140\nmap:\n"
                          "#########\n#P.....o#\n####.####\n####.####\n");
    solve(&file, (SolverOptions){0}, SOLVER_BUDGET);
    assert_in_range(file.run.ticks, 10 * TICKS_PER_SECOND, 13 * TICKS_PER_SECOND);
    dash_free(&file);
}

TEST(a_key_that_is_not_needed_is_left)
{
    assert_won_within(parse("coindash: 1\nmap:\n1........................P.oE\n"
                            "###########################A#\n"),
                      1);
}

TEST(the_nearer_of_two_exits_is_taken)
{
    assert_won_within(parse("coindash: 1\nmap:\nE........................P.o.E\n"), 1);
}

TEST(more_coins_than_one_route_holds_are_all_taken)
{
    Buffer text = {0};
    buffer_printf(&text, "coindash: 1\nsize: 700 500\nplayer: 20 20\nexit: 680 480\n");
    for (int i = 0; i < 280; i++)
        buffer_printf(&text, "coin: %d %d\n", 80 + i % 14 * 40, 80 + i / 14 * 20);
    assert_won_within(parse(text.items), 9);
    free(text.items);
}

/* Rows of air coins wind down the level. A launcher with no coin in its throw ends each row. */
TEST(more_air_coins_than_one_route_holds_are_taken_along_one_way_links)
{
    Buffer text = {0};
    buffer_printf(&text, "coindash: 2\nmap:\n");
    for (int row = 0; row <= 30; row++) {
        const bool leftwards = row / 6 % 2;
        char tiles[47] = "";
        memset(tiles, row % 6 ? '~' : '@', sizeof tiles - 1);
        if (row % 6 == 0) {
            tiles[leftwards ? 45 : 0] = row == 0 ? 'P' : '.';
            tiles[leftwards ? 0 : 45] = row == 30 ? 'E' : 'D';
        }
        buffer_printf(&text, "%s\n", tiles);
    }
    assert_won_within(parse(text.items), 18);
    free(text.items);
}

TEST(the_run_does_not_depend_on_how_the_work_is_cut_up)
{
    DashFile file = load("keys");
    solve(&file, (SolverOptions){0}, INT64_MAX);
    const uint64_t whole = file.run.claim.state;
    solve(&file, (SolverOptions){0}, 37);
    assert_int_equal(file.run.claim.state, whole);
    dash_free(&file);
}

TEST(a_person_holds_each_direction_for_18_ticks)
{
    DashFile file = load("keys");
    solve(&file, (SolverOptions){.person_paced = true}, SOLVER_BUDGET);
    const InputSpan *holds = file.run.spans.items;
    int32_t held = holds[0].ticks, changes = 0;
    for (size_t i = 1; i < file.run.spans.count; held += holds[i++].ticks) {
        if (input_equal(holds[i].input, (Input){.move = holds[i - 1].input.move}))
            continue; /* only the dash key was let go */
        assert_in_range(held, 18, INT32_MAX);
        held = 0;
        changes++;
    }
    assert_in_range(changes, 10, file.run.ticks * 6 / TICKS_PER_SECOND);
    dash_free(&file);
}

TEST(a_margin_keeps_the_run_clear_of_hazards)
{
    DashFile file = load("keys");
    solve(&file, (SolverOptions){.margin = 25}, SOLVER_BUDGET);
    assert_clear_by(&file.level, &file.run, 25);
    dash_free(&file);
}

TEST(a_faulty_level_is_refused_with_its_fault)
{
    assert_refused("coindash: 1\nmap:\nP.#o\n",
                   "no run found: the coin at 140 20 cannot be reached", 3);
}

TEST(faults_that_leave_a_way_to_win_do_not_stop_the_bot)
{
    assert_won_within(parse("coindash: 1\nmap:\nP..o#1\n"), 1);
    assert_won_within(parse("coindash: 1\nmap:\nE#P..o.E\n"), 1);
    assert_won_within(parse("coindash: 1\nturret: 100 20 0 200 60\nmap:\n#####\nP...o\n"), 1);
    assert_won_within(parse("coindash: 1\ncoin: 160 20\nmap:\nP...#\n"), 1);
}

TEST(a_refusal_names_the_fault_that_bars_the_win)
{
    assert_refused("coindash: 1\nmap:\n1#Po#E\n",
                   "no run found: the exit at 220 20 cannot be reached", 3);
}

TEST(a_hit_that_cannot_be_dodged_ends_the_search_long_before_the_budget)
{
    DashFile file = parse("coindash: 1\nbouncer: 20 20 0 0\nmap:\nP.....o\n");
    Solver *solver = solver_new(&file.level, (SolverOptions){0});
    assert_int_equal(solver_advance(solver, SOLVER_BUDGET / 100), SOLVER_FAILED);
    solver_free(solver);
    dash_free(&file);
}

TEST(swarm_is_refused)
{
    assert_refused("coindash: 1\nrules: swarm\nmap:\nP.........o\n",
                   "no run found: the solver does not play Swarm's waves, blaster or endless coins",
                   0);
}

TEST(a_corridor_that_is_always_blocked_ends_the_search)
{
    assert_refused("coindash: 1\nbouncer: 140 20 0 0\nmap:\nP.....o\n",
                   "no run found: the bot gave up, though there may be one", 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_coins_are_taken_among_hazards),
        cmocka_unit_test(coins_in_the_air_are_used_in_an_order_that_works),
        cmocka_unit_test(keys_come_before_their_doors),
        cmocka_unit_test(a_charger_is_lured_out_of_the_only_corridor),
        cmocka_unit_test(a_way_that_never_opens_is_given_up_for_a_longer_one),
        cmocka_unit_test(the_gap_of_a_gate_is_found),
        cmocka_unit_test(narrow_gaps_off_the_grid_are_found_under_classic_rules),
        cmocka_unit_test(a_gap_exactly_as_wide_as_the_player_is_passed_with_no_nudge),
        cmocka_unit_test(tight_gaps_are_passed_at_any_offset_and_speed),
        cmocka_unit_test(it_waits_for_a_slow_patrol_to_clear_the_way),
        cmocka_unit_test(a_key_that_is_not_needed_is_left),
        cmocka_unit_test(the_nearer_of_two_exits_is_taken),
        cmocka_unit_test(more_coins_than_one_route_holds_are_all_taken),
        cmocka_unit_test(more_air_coins_than_one_route_holds_are_taken_along_one_way_links),
        cmocka_unit_test(the_run_does_not_depend_on_how_the_work_is_cut_up),
        cmocka_unit_test(a_person_holds_each_direction_for_18_ticks),
        cmocka_unit_test(a_margin_keeps_the_run_clear_of_hazards),
        cmocka_unit_test(a_faulty_level_is_refused_with_its_fault),
        cmocka_unit_test(faults_that_leave_a_way_to_win_do_not_stop_the_bot),
        cmocka_unit_test(a_refusal_names_the_fault_that_bars_the_win),
        cmocka_unit_test(a_hit_that_cannot_be_dodged_ends_the_search_long_before_the_budget),
        cmocka_unit_test(swarm_is_refused),
        cmocka_unit_test(a_corridor_that_is_always_blocked_ends_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
