#include "play/attempt.h"
#include "play/playback.h"
#include "support.h"

enum { TICKS = 3000 };

/* A level that never ends, with a recording of random play and the state after each tick. */
static DashFile recording(uint64_t states[TICKS + 1])
{
    DashFile file = test_dash("rule: damage 0\nbouncer: 60 60 170 90\nturret: 220 20 -200 0 50\n"
                              "charger: 220 100\nmap:\nP.o...#o\n.~..o.##\n1.A...##");
    Attempt attempt = attempt_start(&file.level, &file.level.rules);
    Random random = {1};
    Input input = {0};
    for (int step = 1; attempt.world->tick < TICKS; step++) {
        if (step % 15 == 0)
            input = test_random_input(&random);
        attempt_step(&attempt, input, NULL);
        states[attempt.world->tick] = world_hash(attempt.world);
    }
    file.run = run_copy(attempt_run(&attempt));
    attempt_free(&attempt);
    return file;
}

static void assert_verdict(const DashFile *file, const char *message)
{
    Error error;
    free(run_verify(&file->level, &file->run, NULL, NULL, &error));
    assert_contains(error.message, message);
    assert_int_equal(error.message[0], message[0]);
}

TEST(a_recording_verifies_and_plays_back_as_it_was_played)
{
    uint64_t states[TICKS + 1];
    DashFile file = recording(states);
    assert_int_equal(file.run.ticks, TICKS);
    assert_int_equal(file.run.checks.count, TICKS / TICKS_PER_SECOND);
    assert_verdict(&file, "");
    Playback playback = playback_start(&file.level, &file.run);
    for (int tick = 1; tick <= TICKS; tick++) {
        assert_false(playback_is_over(&playback));
        playback_step(&playback, NULL);
        assert_int_equal(world_hash(playback.previous), states[tick - 1]);
        assert_int_equal(world_hash(playback.world), states[tick]);
    }
    playback_step(&playback, NULL);
    assert_true(playback_is_over(&playback));
    assert_int_equal(world_hash(playback.world), states[TICKS]);
    playback_free(&playback);
    dash_free(&file);
}

TEST(seeking_to_a_tick_equals_playing_to_it)
{
    uint64_t states[TICKS + 1];
    DashFile file = recording(states);
    Playback playback = playback_start(&file.level, &file.run);
    Random random = {2};
    for (int i = 0; i < 500; i++) {
        const int32_t tick = random_between(&random, -400, TICKS + 400);
        for (int calls = 0; !playback_seek(&playback, tick, 100); calls++)
            assert_true(calls < TICKS / 100);
        assert_int_equal(world_hash(playback.world), states[(int)clamp((float)tick, 0, TICKS)]);
        playback_step(&playback, NULL);
        assert_int_equal(world_hash(playback.world), states[playback.world->tick]);
    }
    playback_free(&playback);
    dash_free(&file);
}

TEST(a_second_seek_starts_from_a_snapshot_nearby)
{
    uint64_t states[TICKS + 1];
    DashFile file = recording(states);
    Playback playback = playback_start(&file.level, &file.run);
    assert_false(playback_seek(&playback, TICKS, 300));
    assert_true(playback_seek(&playback, TICKS, TICKS));
    assert_true(playback_seek(&playback, 1000, 300));
    assert_true(playback_seek(&playback, TICKS - 1, 300));
    playback_free(&playback);
    dash_free(&file);
}

TEST(a_false_check_names_the_first_second_that_differs)
{
    uint64_t states[TICKS + 1];
    DashFile file = recording(states);
    LIST_PUSH(file.run.checks, 0);
    assert_verdict(&file, "false claim: second 26 has a check, but the run ends first");
    file.run.checks.items[19]++;
    file.run.checks.items[6]++;
    assert_verdict(&file, "false claim: the run first differs in second 7");
    file.run.rules.speed++;
    assert_verdict(&file, "false claim: the run first differs in second 1");
    dash_free(&file);
}

TEST(every_part_of_an_outcome_is_tested)
{
    uint64_t states[TICKS + 1];
    DashFile file = recording(states);
    Outcome lies[6];
    for (size_t i = 0; i < COUNT_OF(lies); i++)
        lies[i] = file.run.claim;
    lies[0].phase = PHASE_WON;
    lies[1].ticks--;
    lies[2].coins++;
    lies[3].hearts++;
    lies[4].score++;
    lies[5].state++;
    for (size_t i = 0; i < COUNT_OF(lies); i++) {
        file.run.claim = lies[i];
        assert_verdict(&file, "false claim: the run ends in second 25, but not as");
    }
    dash_free(&file);
}

TEST(a_recording_leaves_out_the_wait_before_and_the_inputs_after)
{
    DashFile file = test_dash("map:\nP.o\ninputs:\n500 -\n60 R\n60 L");
    Run run = run_record(&file.level, &file.run);
    assert_int_equal(run.spans.count, 1);
    assert_int_equal(run.ticks, 24);
    assert_int_equal(run.claim.phase, PHASE_WON);
    run_free(&run);
    dash_free(&file);
}

TEST(an_attempt_longer_than_six_hours_keeps_a_true_recording_of_the_first_six)
{
    DashFile file = test_dash("map:\nP#o");
    Attempt attempt = attempt_start(&file.level, &file.level.rules);
    attempt.world->tick = RUN_MAX_TICKS - 2;
    uint64_t state_at_limit = 0;
    for (int step = 1; step < 300; step++) {
        attempt_step(&attempt, (Input){.move = {1, 0}}, NULL);
        state_at_limit = step == 2 ? world_hash(attempt.world) : state_at_limit;
    }
    const Run *run = attempt_run(&attempt);
    assert_int_equal(run->ticks, 2);
    assert_int_equal(run->claim.ticks, RUN_MAX_TICKS);
    assert_int_equal(run->claim.state, state_at_limit);
    attempt_free(&attempt);
    dash_free(&file);
}

static void still_verifies(const char *path)
{
    DashFile file = test_dash_file(path);
    assert_true(file.run.has_claim);
    assert_verdict(&file, "");
    dash_free(&file);
}

TEST(the_replay_of_every_version_still_verifies)
{
    assert_int_equal(test_each_file("tests/samples/replay-?.dash", still_verifies), DASH_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_verifies_and_plays_back_as_it_was_played),
        cmocka_unit_test(seeking_to_a_tick_equals_playing_to_it),
        cmocka_unit_test(a_second_seek_starts_from_a_snapshot_nearby),
        cmocka_unit_test(a_false_check_names_the_first_second_that_differs),
        cmocka_unit_test(every_part_of_an_outcome_is_tested),
        cmocka_unit_test(a_recording_leaves_out_the_wait_before_and_the_inputs_after),
        cmocka_unit_test(an_attempt_longer_than_six_hours_keeps_a_true_recording_of_the_first_six),
        cmocka_unit_test(the_replay_of_every_version_still_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
