/* Traces, their comparison, and rewinding. */
#include "play/judgement.h"
#include "play/trace.h"
#include "support.h"

/* Two coins to the left of the player and two to the right, and a fifth far below the last. */
#define FORK                                                                                   \
    "size: 1200 800\nplayer: 600 100\ncoin: 400 100\ncoin: 500 100\ncoin: 700 100\ncoin: 800 " \
    "100\ncoin: 800 400\ncoin: 800 700\ninputs:\n"
#define LEFT_FIRST "90 L\n180 R\n"

static Trace whole_trace(const DashFile *file)
{
    Trace trace = trace_start(&file->level, &file->run);
    trace_extend(&trace, INT32_MAX);
    return trace;
}

static Run random_run(Random *random, Rules rules, int32_t ticks)
{
    Run run = {.rules = rules};
    run_append(&run, (Input){0}, random_between(random, 0, 50)); /* while the clock waits */
    while (run.ticks < ticks)
        run_append(&run, test_random_input(random), random_between(random, 1, 30));
    return run;
}

TEST(a_trace_in_any_slices_is_where_the_run_is_at_every_tick)
{
    DashFile file = test_dash(FORK "1 R\n");
    Random random = {7};
    for (int round = 0; round < 20; round++) {
        Run run = random_run(&random, file.level.rules, 600);
        Trace trace = trace_start(&file.level, &run);
        Vec2 at;
        assert_false(trace_position(&trace, 5, 1, &at));
        while (!trace_is_whole(&trace))
            trace_extend(&trace, random_between(&random, 1, 40));
        Playback playback = playback_start(&file.level, &run);
        for (; !playback_is_over(&playback); playback_step(&playback, NULL)) {
            assert_true(trace_position(&trace, playback.world->tick, 1, &at));
            assert_near(vec2_length(vec2_sub(at, box_centre(playback.world->player.box))), 0, 1e-3);
        }
        assert_int_equal(world_hash(trace.world), world_hash(playback.world));
        assert_int_equal(trace.coin_times.count, playback.world->coins);
        playback_free(&playback);
        trace_free(&trace);
        run_free(&run);
    }
    dash_free(&file);
}

TEST(a_coin_that_a_fall_gives_back_has_no_time)
{
    DashFile file = test_dash_file(SOURCE_DIR "/tests/cases/things/air-coin-is-given-back.dash");
    Trace trace = trace_start(&file.level, &file.run);
    int32_t tick;
    while (!trace_is_whole(&trace) && !trace_tick_of_coins(&trace, 1, &tick))
        trace_extend(&trace, 1);
    assert_int_equal(trace.world->coins, 1);
    trace_extend(&trace, INT32_MAX);
    assert_false(trace_tick_of_coins(&trace, 1, &tick));
    trace_free(&trace);
    dash_free(&file);
}

/* Checks that the stretches cover the run and add up to the gap. */
static Stretches compare(const char *own_lines, const char *other_lines)
{
    DashFile own_file = test_dash(own_lines), other_file = test_dash(other_lines);
    Trace own = whole_trace(&own_file), other = whole_trace(&other_file);
    assert_true(own.world->phase == PHASE_WON && other.world->phase == PHASE_WON);
    const Stretches stretches = trace_compare(&own, &other);
    int32_t end = 0, lost = 0;
    for (size_t i = 0; i < stretches.count; i++) {
        assert_int_equal(stretches.items[i].start, end);
        end = stretches.items[i].end;
        lost += stretches.items[i].lost;
    }
    assert_int_equal(end, own.world->tick);
    assert_int_equal(lost, own.world->tick - other.world->tick);
    trace_free(&own);
    trace_free(&other);
    dash_free(&own_file);
    dash_free(&other_file);
    return stretches;
}

TEST(time_is_lost_and_won_in_the_stretch_where_someone_stood_still)
{
    const Stretches found =
        compare(FORK "90 L\n30 R\n70 -\n150 R\n400 D\n", FORK LEFT_FIRST "200 D\n25 -\n200 D\n");
    for (size_t i = 0; i < found.count; i++) {
        const Stretch part = found.items[i];
        assert_int_equal(part.lost, part.start < 150 && part.end > 150 ? 70
                                    : i + 1 == found.count             ? -25
                                                                       : 0);
    }
    assert_true(found.count >= 4);
    free(found.items);
}

TEST(coins_that_are_taken_in_another_order_are_one_stretch)
{
    const Stretches found = compare(FORK "45 R\n135 L\n180 R\n400 D\n", FORK LEFT_FIRST "400 D\n");
    assert_true(found.items[0].end > 45 + 120); /* the third coin, and all three are the same */
    assert_int_equal(found.items[found.count - 1].lost, 0);
    free(found.items);
}

TEST(a_branch_from_any_tick_plays_as_its_own_inputs_do)
{
    DashFile file = test_dash("size: 900 900\nplayer: 450 450\ncoin: 20 20\ncoin: 880 880\n"
                              "rule: hearts 99\nbouncer: 200 200 90 70\n");
    Random random = {3};
    Run run = random_run(&random, file.level.rules, 2000), branch = {0};
    Playback playback = playback_start(&file.level, &run);
    for (int round = 0; round < 60; round++) {
        assert_true(playback_seek(&playback, random_between(&random, 0, 2000), INT32_MAX));
        playback_branch(&playback, &branch);
        for (int32_t left = random_between(&random, 0, 300); left > 0; left--)
            playback_extend(&playback, &branch, test_random_input(&random), NULL);
        World *afresh = run_verify(&file.level, &branch, NULL, NULL, &(Error){0});
        assert_int_equal(world_hash(playback.world), world_hash(afresh));
        assert_false(branch.has_claim);
        free(afresh);
    }
    playback_free(&playback);
    run_free(&branch);
    run_free(&run);
    dash_free(&file);
}

TEST(snapshots_stay_within_their_limits_and_evenly_spread)
{
    static const char *const LEVELS[] = {
        "size: 400 400\nplayer: 50 50\ncoin: 300 300\n",
        "rules: swarm\nsize: 400 400\nplayer: 50 50\ncoin: 99 99\n"};
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        DashFile file = test_dash(LEVELS[i]);
        World *world = world_new(&file.level, &file.level.rules);
        Snapshots snapshots = {0};
        for (; world->tick < 100000; world->tick++) {
            snapshots_note(&snapshots, world);
            assert_true(snapshots.worlds.count <= SNAPSHOTS_MAX &&
                        snapshots.worlds.count * world->size <= SNAPSHOTS_MAX_BYTES);
        }
        const int32_t spacing = snapshots.worlds.count > 1 ? snapshots.worlds.items[1]->tick : 0;
        assert_true(spacing > 0);
        for (int32_t tick = 0; tick < world->tick; tick += 97)
            assert_in_range(tick - snapshots_before(&snapshots, tick)->tick, 0, spacing - 1);
        assert_in_range(spacing, 1, 2 * TICKS_PER_SECOND);
        snapshots_free(&snapshots);
        free(world);
        dash_free(&file);
    }
}

TEST(the_keys_shown_are_the_latest_and_a_dash_lingers)
{
    DashFile file = test_dash(FORK "10 -\n5 L\n1 LX\n20 D\n");
    Playback playback = playback_start(&file.level, &file.run);
    for (int32_t tick = 0; tick <= 26; tick++) {
        playback_seek(&playback, tick, INT32_MAX);
        const Input shown = playback_shown_input(&playback, 4);
        assert_int_equal(shown.move.x, tick >= 1 && tick <= 6 ? -1 : 0);
        assert_int_equal(shown.move.y, tick > 6);
        assert_int_equal(shown.dash, tick >= 6 && tick < 10);
    }
    playback_free(&playback);
    dash_free(&file);
}

#define LINE "size: 800 400\nplayer: 50 200\ncoin: 400 200\n"
#define GUARD "rule: hearts 1\nbouncer: 200 200 0 0\n"

TEST(a_run_is_graded_by_how_it_was_won)
{
    static const struct {
        const char *lines;
        RunGrade grade;
    } CASES[] = {
        {LINE "inputs:\n200 R\n", RUN_FAIR},
        {LINE "played: hearts 5, safe_ticks 240\ninputs:\n200 R\n", RUN_FAIR},
        {LINE "played: hearts 1\ninputs:\n200 R\n", RUN_FAIR},
        {LINE "played: pace 50\ninputs:\n200 R\n", RUN_ASSISTED},
        {LINE "played: damage 0\ninputs:\n200 R\n", RUN_ASSISTED},
        {LINE GUARD "played: hearts 5\ninputs:\n400 R\n", RUN_ASSISTED},
        {LINE "rule: hearts 99\nrule: safe_ticks 60\nbouncer: 150 200 0 0\nbouncer: 300 200 0 0\n"
              "played: hearts 99, safe_ticks 9999\ninputs:\n900 R\n",
         RUN_ASSISTED},
        {LINE "inputs:\n20 R\n", RUN_UNFINISHED},
        {LINE "played: speed 900\ninputs:\n200 R\n", RUN_OTHER_RULES},
        {LINE "checks: 12345678\ninputs:\n200 R\n", RUN_FALSE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        DashFile file = test_dash(CASES[i].lines);
        Judgement judgement = judgement_start(&file.level, &file.run);
        assert_true(judgement_advance(&judgement, INT32_MAX));
        if (judgement_grade(&judgement) != CASES[i].grade)
            fail_msg("case %zu is graded %d", i, judgement_grade(&judgement));
        judgement_free(&judgement);
        dash_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trace_in_any_slices_is_where_the_run_is_at_every_tick),
        cmocka_unit_test(a_coin_that_a_fall_gives_back_has_no_time),
        cmocka_unit_test(time_is_lost_and_won_in_the_stretch_where_someone_stood_still),
        cmocka_unit_test(coins_that_are_taken_in_another_order_are_one_stretch),
        cmocka_unit_test(a_branch_from_any_tick_plays_as_its_own_inputs_do),
        cmocka_unit_test(snapshots_stay_within_their_limits_and_evenly_spread),
        cmocka_unit_test(the_keys_shown_are_the_latest_and_a_dash_lingers),
        cmocka_unit_test(a_run_is_graded_by_how_it_was_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
