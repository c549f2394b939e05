#include "judge.h"
#include "model/medals.h"
#include "model/proof.h"
#include "support.h"

static void assert_medals(int32_t gold_pace, int32_t silver_pace, int32_t gold, int32_t silver)
{
    int32_t ticks[MEDAL_COUNT] = {0};
    medals_from_times(ticks, 600, gold_pace, silver_pace);
    assert_int_equal(ticks[MEDAL_BOT], 599);
    assert_int_equal(ticks[MEDAL_GOLD], gold);
    assert_int_equal(ticks[MEDAL_SILVER], silver);
}

TEST(a_medal_allows_for_its_pace_within_the_limits_of_a_step)
{
    assert_medals(721, 900, 732, 900);
    assert_medals(500, 500, 660, 732);
    assert_medals(2000, 3000, 840, 1176);
    assert_medals(0, 0, 840, 1176);
}

TEST(no_step_is_over_one_point_four_and_no_time_longer_than_a_run_can_be)
{
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        const int32_t best = random_between(&random, 1, i % 2 ? 200 : RUN_MAX_TICKS);
        const int32_t gold_pace = random_between(&random, 0, 2 * best);
        int32_t ticks[MEDAL_COUNT];
        medals_from_times(ticks, best, gold_pace, random_between(&random, 0, 3 * best));
        assert_in_range(ticks[MEDAL_GOLD], best, best * 14 / 10);
        assert_in_range(ticks[MEDAL_SILVER], ticks[MEDAL_GOLD], ticks[MEDAL_GOLD] * 14 / 10);
        assert_true(ticks[MEDAL_SILVER] <= RUN_MAX_TICKS);
    }
}

static void prove(DashFile *file)
{
    Proof proof = proof_start(&file->level, (SolverOptions){0});
    float progress = 0;
    while (proof_advance(&proof, SOLVER_STEPS_PER_MS) == SOLVER_WORKING) {
        assert_true(proof_progress(&proof) >= progress);
        progress = proof_progress(&proof);
        assert_true(progress < 1);
    }
    assert_int_equal(proof.state, SOLVER_SOLVED);
    assert_true(proof.person_ticks >= proof.run.ticks);
    proof_apply(&proof, &file->level, &file->run);
    proof_free(&proof);
    assert_clean_win(&file->level, &file->run);
    assert_int_equal(level_medal(&file->level, file->run.ticks - 1, 0), MEDAL_BOT);
    assert_int_equal(level_medal(&file->level, file->run.ticks, 0), MEDAL_GOLD);
}

TEST(a_proof_leaves_more_room_for_gold_where_the_model_is_further_behind_the_bot)
{
    DashFile plain = test_dash("rules: dash\nsize: 1200 200\nplayer: 20 100\ncoin: 1180 100\n");
    DashFile twisty =
        test_dash_file(SOURCE_DIR "/assets/levels/campaign/01-night-shift/5-small-hours.dash");
    prove(&plain);
    prove(&twisty);
    assert_true(plain.level.medal_ticks[MEDAL_GOLD] < plain.run.ticks * 12 / 10);
    assert_true(twisty.level.medal_ticks[MEDAL_GOLD] > twisty.run.ticks * 13 / 10);
    dash_free(&plain);
    dash_free(&twisty);
}

TEST(a_proof_fails_with_the_solvers_reason)
{
    DashFile file = test_dash("map:\nP.#.o\n");
    Proof proof = proof_start(&file.level, (SolverOptions){0});
    assert_int_equal(proof_advance(&proof, SOLVER_BUDGET), SOLVER_FAILED);
    assert_contains(proof.error.message, "cannot be reached");
    proof_free(&proof);
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_medal_allows_for_its_pace_within_the_limits_of_a_step),
        cmocka_unit_test(no_step_is_over_one_point_four_and_no_time_longer_than_a_run_can_be),
        cmocka_unit_test(
            a_proof_leaves_more_room_for_gold_where_the_model_is_further_behind_the_bot),
        cmocka_unit_test(a_proof_fails_with_the_solvers_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
