#include "bot/solver.h"
#include "tries.h"

enum { TRIES = 30 };

/* A hall with the player at one end and a coin at the other. */
#define HALL "rules: dash\nsize: 720 200\nplayer: 20 100\ncoin: 700 100\n"

static Rating rate_hall(const Buffer *things, Grade grade)
{
    char *lines = string_format(HALL "%s", things->items);
    const Rating rating = rate_lines(lines, grade, TRIES);
    free(lines);
    free(things->items);
    return rating;
}

static Rating rate_patrols(int count, int speed, Grade grade)
{
    Buffer things = {0};
    for (int i = 0, x = 160; i < count; i++, x += 440 / count)
        buffer_printf(&things, "patrol: %d  %d 20  %d 180  phase %d\n", speed, x, x, 37 * i);
    return rate_hall(&things, grade);
}

static Rating rate_gates(int gap)
{
    Buffer things = {0};
    for (int x = 240; x <= 480; x += 240)
        buffer_printf(&things, "gate: 70 %d  %d 0  %d 200  phase %d\n", gap, x, x, x);
    return rate_hall(&things, GRADE_PRACTISED);
}

static Rating rate_pits(int width)
{
    Buffer things = {0};
    buffer_printf(&things, "pit: 160 0 %d 200\npit: 440 0 %d 200\n", width, width);
    return rate_hall(&things, GRADE_PRACTISED);
}

static void assert_easier(Rating easier, Rating harder)
{
    assert_true(easier.won >= harder.won);
    assert_true(easier.clean >= harder.clean + TRIES / 6);
    assert_true(easier.median_ticks < harder.median_ticks);
    assert_true(rating_challenge(&easier) <= rating_challenge(&harder));
}

TEST(a_wider_gap_in_a_gate_is_easier)
{
    assert_easier(rate_gates(100), rate_gates(34));
}

TEST(a_narrower_pit_is_easier)
{
    assert_easier(rate_pits(60), rate_pits(120));
}

TEST(slower_hazards_are_easier)
{
    assert_easier(rate_patrols(6, 80, GRADE_PRACTISED), rate_patrols(6, 700, GRADE_PRACTISED));
}

TEST(fewer_hazards_are_easier)
{
    assert_easier(rate_patrols(2, 300, GRADE_PRACTISED), rate_patrols(12, 300, GRADE_PRACTISED));
}

TEST(a_better_grade_does_better)
{
    const Rating practised = rate_patrols(9, 400, GRADE_PRACTISED);
    assert_easier(practised, rate_patrols(9, 400, GRADE_NEW));
    assert_easier(rate_patrols(9, 400, GRADE_EXPERT), practised);
}

TEST(the_practised_model_crosses_four_air_coins_with_a_turn_seven_times_in_ten)
{
    const Rating rating = rate_lines("rules: dash\nmap:\n"
                                     "...~~~~~~~~\n"
                                     ".P.~~@~~@~~\n"
                                     "...~~~~~~~~\n"
                                     "~~~~~~~~~~~\n"
                                     "~~~~~~~~@~~\n"
                                     "~~~~~~~~~~~\n"
                                     "~~~~~~~~~~~\n"
                                     "~~~~~~~~@~~\n"
                                     "~~~~~~~~~~~\n"
                                     "~~~~~~~~~~~\n"
                                     "~~~~~~~...~\n"
                                     "~~~~~~~.E.~\n"
                                     "~~~~~~~...~\n",
                                     GRADE_PRACTISED, RATING_TRIES);
    assert_in_range(rating.clean, 70, 100);
}

static void assert_mostly_won(const char *path)
{
    DashFile file = test_dash_file(path);
    Solver *solver = solver_new(&file.level, (SolverOptions){0});
    assert_int_equal(solver_advance(solver, SOLVER_BUDGET), SOLVER_SOLVED);
    Run guide = solver_take_run(solver);
    const Rating rating = rate_level(&file.level, &guide, GRADE_EXPERT, 3);
    if (rating.won < 2)
        fail_msg("%s: won %d of 3", path, rating.won);
    run_free(&guide);
    solver_free(solver);
    dash_free(&file);
}

TEST(the_expert_wins_a_level_that_needs_each_kind_of_thing)
{
    assert_true(test_each_file("tests/bot/levels/things/?*-1.dash", assert_mostly_won) >= 10);
}

TEST(an_empty_hall_is_easy_and_a_hopeless_one_brutal)
{
    const Rating empty = rate_lines(HALL, GRADE_NEW, 5);
    assert_int_equal(rating_percent(&empty, empty.clean), 100);
    assert_int_equal(empty.spot_count, 0);
    assert_int_equal(rating_challenge(&empty), CHALLENGE_EASY);

    const Rating walled = rate_lines(HALL "wall: 300 0 40 200\n", GRADE_PRACTISED, 2);
    assert_int_equal(walled.gave_up, 2);
    assert_int_equal(walled.median_ticks, 0);
    assert_int_equal(rating_challenge(&walled), CHALLENGE_BRUTAL);
}

TEST(trouble_spots_give_the_place_and_the_cause_with_the_worst_first)
{
    const Rating rating = rate_lines("rules: dash\nrule: hearts 30\nsize: 1200 40\nplayer: 20 20\n"
                                     "coin: 1180 20\npit: 100 0 40 40\npit: 260 0 126 40\n"
                                     "turret: 1100 20 0 -100 10000\n",
                                     GRADE_PRACTISED, 10);
    int32_t hits = 0, falls = 0;
    for (const TroubleSpot *spot = rating.spots; spot < rating.spots + rating.spot_count; spot++) {
        assert_true(spot == rating.spots || spot->count <= spot[-1].count);
        const bool fall = spot->cause == DRONE_NONE;
        assert_true(fall || spot->cause == DRONE_TURRET);
        assert_near(spot->at.x, fall ? 320 : 1100, fall ? 60 : 30);
        *(fall ? &falls : &hits) += spot->count;
    }
    assert_true(hits >= 10 && falls >= 2);
}

static Rating rate_in_slices(const Level *level, int64_t budget, int64_t slice)
{
    Route *route = route_new(level, NULL);
    Rater *rater = rater_new(route, (RaterOptions){.grade = GRADE_PRACTISED, .budget = budget});
    float progress = 0;
    while (!rater_advance(rater, slice)) {
        assert_true(rater_progress(rater) >= progress);
        progress = rater_progress(rater);
    }
    assert_near(rater_progress(rater), 1, 0);
    const Rating rating = rater_rating(rater);
    rater_free(rater);
    route_free(route);
    return rating;
}

TEST(the_budget_ends_the_tries_at_the_same_place_however_the_work_is_cut)
{
    DashFile file = test_dash(HALL "pit: 160 0 116 200\nbouncer: 500 50 170 190\n");
    const Rating whole = rate_in_slices(&file.level, 400000, INT64_MAX);
    const Rating sliced = rate_in_slices(&file.level, 400000, 777);
    assert_in_range(whole.tries, 2, RATING_TRIES - 1);
    assert_memory_equal(&whole, &sliced, sizeof whole);
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wider_gap_in_a_gate_is_easier),
        cmocka_unit_test(a_narrower_pit_is_easier),
        cmocka_unit_test(slower_hazards_are_easier),
        cmocka_unit_test(fewer_hazards_are_easier),
        cmocka_unit_test(a_better_grade_does_better),
        cmocka_unit_test(the_practised_model_crosses_four_air_coins_with_a_turn_seven_times_in_ten),
        cmocka_unit_test(the_expert_wins_a_level_that_needs_each_kind_of_thing),
        cmocka_unit_test(an_empty_hall_is_easy_and_a_hopeless_one_brutal),
        cmocka_unit_test(trouble_spots_give_the_place_and_the_cause_with_the_worst_first),
        cmocka_unit_test(the_budget_ends_the_tries_at_the_same_place_however_the_work_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
