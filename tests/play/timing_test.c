/* From frames and key presses to ticks: the clock and the latch, driving an attempt. */
#include "play/attempt.h"
#include "play/clock.h"
#include "play/latch.h"
#include "support.h"

static const Player STANDING;

#define KEY(action) (1U << ACTION_##action)
#define FIELD "size: 4000 600\nplayer: 100 300\ncoin: 20 20\n"

static const int RATES[] = {30, 60, 144, 1000};

static int64_t frame_ns(int frame, int rate)
{
    return NANOSECONDS_PER_SECOND * (frame + 1) / rate - NANOSECONDS_PER_SECOND * frame / rate;
}

/* The keys change every sixth of a second by the game's own clock. */
static uint64_t state_after_ten_seconds(const Level *level, int rate)
{
    Attempt attempt = attempt_start(level, &level->rules);
    Clock clock = {0};
    Latch latch = {0};
    for (int frame = 0; frame < 10 * rate; frame++) {
        for (int32_t ticks = clock_advance(&clock, frame_ns(frame, rate), 100); ticks > 0;
             ticks--) {
            latch.held = (uint32_t)hash_int(1, attempt.world->tick / 20) % KEY(FIRE);
            attempt_step(&attempt, latch_take(&latch, &STANDING), NULL);
        }
    }
    assert_int_equal(attempt.world->tick, 1200);
    const uint64_t state = attempt_run(&attempt)->claim.state;
    attempt_free(&attempt);
    return state;
}

TEST(every_frame_rate_gives_the_same_world)
{
    DashFile file = test_dash(FIELD "rule: damage 0, clock_waits 0\nbouncer: 200 200 310 170");
    for (size_t i = 1; i < COUNT_OF(RATES); i++)
        assert_int_equal(state_after_ten_seconds(&file.level, RATES[i]),
                         state_after_ten_seconds(&file.level, RATES[0]));
    dash_free(&file);
}

TEST(drawn_motion_is_even_at_every_frame_rate)
{
    DashFile file = test_dash(FIELD);
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        Attempt attempt = attempt_start(&file.level, &file.level.rules);
        Clock clock = {0};
        float last = 0;
        for (int frame = 0; frame < 2 * RATES[i]; frame++) {
            for (int32_t n = clock_advance(&clock, frame_ns(frame, RATES[i]), 100); n > 0; n--)
                attempt_step(&attempt, latch_take(&(Latch){.held = KEY(RIGHT)}, &STANDING), NULL);
            const float before = attempt.previous->player.box.x;
            const float drawn =
                before + (attempt.world->player.box.x - before) * clock_blend(&clock);
            if (frame > RATES[i] / 30)
                assert_near(drawn - last, 260.0 / RATES[i], 0.001);
            last = drawn;
        }
        attempt_free(&attempt);
    }
    dash_free(&file);
}

TEST(a_stall_is_worth_a_tenth_of_a_second_at_most)
{
    Clock clock = {0};
    assert_int_equal(clock_advance(&clock, INT64_MAX, 100), 12);
    assert_int_equal(clock_advance(&clock, 0, 100), 0);
}

TEST(a_slower_pace_gives_fewer_ticks_and_loses_none)
{
    Clock clock = {0};
    int32_t ticks = 0;
    for (int frame = 0; frame < 1440; frame++)
        ticks += clock_advance(&clock, frame_ns(frame, 144), 70);
    assert_int_equal(ticks, 840);
}

TEST(the_shortest_tap_moves_the_player_for_one_tick)
{
    Latch latch = {.pressed = KEY(LEFT) | KEY(DOWN) | KEY(DASH)};
    assert_true(input_equal(latch_take(&latch, &STANDING), (Input){.move = {-1, 1}, .dash = true}));
    assert_true(input_is_idle(latch_take(&latch, &STANDING)));
}

TEST(a_second_press_of_dash_is_seen_even_with_no_tick_between)
{
    Latch latch = {.held = KEY(DASH), .pressed = KEY(DASH)};
    assert_true(latch_take(&latch, &STANDING).dash);
    latch = (Latch){.pressed = KEY(DASH), .dashed = latch.dashed};
    assert_false(latch_take(&latch, &STANDING).dash);
    assert_true(latch_take(&latch, &STANDING).dash);
    assert_false(latch_take(&latch, &STANDING).dash);
}

TEST(a_stick_is_rounded_to_what_a_replay_stores_and_keys_come_first)
{
    assert_true(input_equal(latch_take(&(Latch){.stick = {0.26F, -0.5F}}, &STANDING),
                            (Input){.move = {8, -16}}));
    assert_true(input_equal(latch_take(&(Latch){.held = KEY(UP), .stick = {1, 0}}, &STANDING),
                            (Input){.move = {0, -1}}));
    assert_true(input_is_idle(latch_take(&(Latch){.held = KEY(LEFT) | KEY(RIGHT)}, &STANDING)));
}

TEST(aiming_fires_by_itself_except_with_the_mouse)
{
    assert_true(input_equal(latch_take(&(Latch){.held = KEY(AIM_UP)}, &STANDING),
                            (Input){.aim = {0, -1}, .fire = true}));
    assert_true(input_equal(latch_take(&(Latch){.aim_stick = {-1, 0}}, &STANDING),
                            (Input){.aim = {-16, 0}, .fire = true}));
    assert_true(input_equal(latch_take(&(Latch){.pointer = {300, 30}}, &STANDING), (Input){0}));
    assert_true(
        input_equal(latch_take(&(Latch){.held = KEY(FIRE), .pointer = {300, 30}}, &STANDING),
                    (Input){.aim = {100, 10}, .fire = true}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_rate_gives_the_same_world),
        cmocka_unit_test(drawn_motion_is_even_at_every_frame_rate),
        cmocka_unit_test(a_stall_is_worth_a_tenth_of_a_second_at_most),
        cmocka_unit_test(a_slower_pace_gives_fewer_ticks_and_loses_none),
        cmocka_unit_test(the_shortest_tap_moves_the_player_for_one_tick),
        cmocka_unit_test(a_second_press_of_dash_is_seen_even_with_no_tick_between),
        cmocka_unit_test(a_stick_is_rounded_to_what_a_replay_stores_and_keys_come_first),
        cmocka_unit_test(aiming_fires_by_itself_except_with_the_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
