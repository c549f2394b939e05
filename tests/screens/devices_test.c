/* Keys, pads and the clock, from SDL's events through to the player's movement. */
#include "rig.h"

static Vec2 moved_in(Rig *rig, float seconds)
{
    const Vec2 before = rig_player(rig);
    rig_wait(rig, seconds);
    return vec2_sub(rig_player(rig), before);
}

RIG_TEST(a_tap_between_two_ticks_still_moves_the_player)
{
    rig_drop_level(rig, OPEN_FIELD);
    rig_push_key(SDL_SCANCODE_D, true, KMOD_NONE);
    rig_push_key(SDL_SCANCODE_D, false, KMOD_NONE);
    rig_frame(rig, 1000);
    assert_near(moved_in(rig, 0.1F).x, 260.0 / TICKS_PER_SECOND, 0.01);
}

RIG_TEST(a_press_moves_the_player_in_the_very_next_frame_even_after_a_menu)
{
    rig_drop_level(rig, OPEN_FIELD);
    rig_pause(rig);
    rig_push_key(SDL_SCANCODE_RETURN, true, KMOD_NONE);
    rig_frame(rig, RIG_FRAME_NS);
    rig_push_key(SDL_SCANCODE_UP, true, KMOD_NONE);
    rig_frame(rig, RIG_FRAME_NS);
    assert_true(rig_player(rig).y < 2000);
}

RIG_TEST(speed_is_the_same_and_even_at_any_frame_rate)
{
    static const int RATES[] = {30, 60, 144, 1000};
    rig_resize(rig, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        rig_drop_level(rig, OPEN_FIELD);
        rig_push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
        const Play *play = rig_play(rig);
        float before = 0;
        for (int frame = 0; frame < RATES[i] / 2; frame++) {
            rig_frame(rig, NANOSECONDS_PER_SECOND / RATES[i] + 1);
            const float from = play->attempt.previous->player.box.x,
                        to = play->attempt.world->player.box.x,
                        drawn = from + (to - from) * clock_blend(&play->presenter.clock);
            if (play->attempt.world->tick > 4)
                assert_near(drawn - before, 260.0 / RATES[i], 0.01);
            before = drawn;
        }
        assert_int_equal(play->attempt.world->tick, TICKS_PER_SECOND / 2);
        rig_push_key(SDL_SCANCODE_RIGHT, false, KMOD_NONE);
    }
}

RIG_TEST(a_stall_costs_time_and_never_throws_the_player)
{
    rig_drop_level(rig, OPEN_FIELD "wall: 2030 0 1 4000\n");
    rig_push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
    rig_frame(rig, 3600 * NANOSECONDS_PER_SECOND);
    assert_int_equal(rig_world(rig)->tick, TICKS_PER_SECOND / 10);
    assert_near(rig_player(rig).x, 2030 - PLAYER_SIZE / 2.0, 0);
}

RIG_TEST(losing_the_focus_pauses_and_releases_every_key)
{
    static const SDL_WindowEventID WAYS[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED};
    rig_drop_level(rig, OPEN_FIELD);
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        rig_push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
        assert_true(moved_in(rig, 0.1F).x > 0);
        rig_push_window_event(WAYS[i]);
        assert_near(moved_in(rig, 0.5F).x, 0, 0);
        rig_choose(rig, "Resume");
        assert_near(moved_in(rig, 0.5F).x, 0, 0);
    }
}

RIG_TEST(a_stick_steers_at_any_angle_outside_a_round_dead_zone)
{
    rig_drop_level(rig, OPEN_FIELD);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const float angle = (float)(degrees * M_PI / 180);
        const Vec2 way = {cosf(angle), sinf(angle)};
        rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, vec2_scale(way, 0.35F));
        const Vec2 moved = moved_in(rig, 0.1F);
        assert_near(vec2_length(moved), 26, 0.1);
        assert_true(vec2_dot(vec2_unit(moved), way) > 0.999F); /* within 3 degrees */
        rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, vec2_scale(way, 0.25F));
        rig_wait(rig, 0.1F);
        assert_near(vec2_length(moved_in(rig, 0.1F)), 0, 0);
    }
}

RIG_TEST(a_stick_moves_the_focus_once_for_each_push)
{
    rig_choose(rig, "Settings");
    static const float LEANS[] = {0.4F, 0.7F, 0.55F, 1, 0, 0.9F, 0};
    for (size_t i = 0; i < COUNT_OF(LEANS); i++)
        rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, (Vec2){0, LEANS[i]});
    assert_int_equal(stack_top(&rig->app->stack)->menu.focus, 2);
}

RIG_TEST(unplugging_a_pad_pauses_and_it_works_again_when_plugged_back)
{
    rig_drop_level(rig, OPEN_FIELD);
    for (int round = 0; round < 3; round++) {
        rig_plug(rig);
        if (round > 0)
            rig_button(rig, SDL_CONTROLLER_BUTTON_A);
        assert_near(moved_in(rig, 0.2F).x, 0, 0);
        rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, (Vec2){1, 0});
        assert_true(moved_in(rig, 0.1F).x > 0);
        rig_unplug(rig);
        assert_screen(rig, "pause");
        assert_int_equal(rig->app->devices.pads.count, 0);
    }
}

RIG_TEST(a_second_pad_does_not_leave_the_first_ones_stick_held)
{
    rig_drop_level(rig, OPEN_FIELD);
    SDL_Joystick *first = rig->pad;
    rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, (Vec2){1, 0});
    rig_plug(rig);
    rig_button(rig, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, 0);
    rig_wait(rig, 0.1F);
    assert_near(moved_in(rig, 0.1F).x, 0, 0);
    SDL_JoystickClose(first);
}

/* A stick or trigger that is held still sends nothing, so the game has to remember it. */
RIG_TEST(a_tap_on_a_second_pad_leaves_the_first_ones_stick_and_trigger_as_they_are)
{
    rig_drop_level(rig, OPEN_FIELD);
    SDL_Joystick *first = rig->pad;
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, (Vec2){1, 0});
    rig_plug(rig);
    rig_button(rig, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_near(moved_in(rig, 0.1F).x, 26, 0.1);
    assert_int_equal(rig->app->devices.latch.held, 1U << ACTION_FIRE);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    rig_frame(rig, RIG_FRAME_NS);
    assert_int_equal(rig->app->devices.latch.held, 0);
    SDL_JoystickClose(first);
}

RIG_TEST(unplugging_an_idle_pad_does_not_pause)
{
    rig_drop_level(rig, OPEN_FIELD);
    SDL_Joystick *first = rig->pad;
    rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, (Vec2){1, 0});
    rig_plug(rig);
    rig_unplug(rig);
    rig->pad = first;
    assert_screen(rig, "play");
    assert_near(moved_in(rig, 0.1F).x, 26, 0.1);

    rig_stick(rig, SDL_CONTROLLER_AXIS_LEFTX, (Vec2){0, 0});
    rig_key(rig, SDL_SCANCODE_DOWN);
    rig_unplug(rig);
    assert_screen(rig, "play");
}

RIG_TEST(prompts_name_the_buttons_of_the_pad_that_was_used_last)
{
    SDL_Joystick *first = rig->pad;
    rig->pad_model = (PadModel){.vendor = 0x054c, .product = 0x09cc}; /* a DualShock 4 */
    rig_plug(rig);
    rig_choose(rig, "Settings");
    assert_shows(rig, "Circle");
    rig_choose(rig, "Controls");
    assert_shows(rig, "Triangle");
    assert_shows(rig, "L2");
    SDL_JoystickClose(rig->pad);
    rig->pad = first;
    rig_nav(rig, NAV_DOWN);
    assert_shows(rig, "LT");
    assert_false(rig_shows(rig, "Circle"));
}

RIG_TEST(a_trigger_dashes_with_a_rumble_that_can_be_switched_off)
{
    for (int shake = 1; shake >= 0; shake--) {
        app_settings(rig->app)->shake = shake;
        rig_drop_level(rig, OPEN_FIELD);
        rig->rumbles = 0;
        SDL_JoystickSetVirtualAxis(rig->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX);
        assert_near(vec2_length(moved_in(rig, 0.5F)), 120, 0.1);
        assert_int_equal(rig->rumbles, shake);
        SDL_JoystickSetVirtualAxis(rig->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
        rig_frame(rig, RIG_FRAME_NS);
    }
}

RIG_TEST(the_right_stick_and_the_mouse_aim_and_fire)
{
    play_open_arena(&rig->app->stack, &rig->app->progress, MODE_SWARM, 1);
    rig_frame(rig, 0);
    const Swarm *swarm = world_swarm(rig_world(rig));
    rig_stick(rig, SDL_CONTROLLER_AXIS_RIGHTX, (Vec2){0, -1});
    assert_true(swarm->shots[0].live && rig_world(rig)->player.aim.y < -0.99F);
    rig_stick(rig, SDL_CONTROLLER_AXIS_RIGHTX, (Vec2){0, 0});
    const Vec2 player = view_to_pixels(&rig_play(rig)->presenter.camera.view, rig_player(rig));
    rig_push_motion(rig, vec2_add(player, (Vec2){-80, 60}));
    rig_push_click(rig, SDL_BUTTON_LEFT, true);
    rig_frame(rig, RIG_FRAME_NS);
    assert_near(rig_world(rig)->player.aim.x, -0.8, 0.02);
    assert_near(rig_world(rig)->player.aim.y, 0.6, 0.02);
}

RIG_TEST(prompts_follow_the_device_in_use)
{
    rig_nav(rig, NAV_DOWN);
    assert_false(rig_shows(rig, "Enter"));
    rig_key(rig, SDL_SCANCODE_DOWN);
    assert_shows(rig, "Enter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_tap_between_two_ticks_still_moves_the_player),
        rig_test(a_press_moves_the_player_in_the_very_next_frame_even_after_a_menu),
        rig_test(speed_is_the_same_and_even_at_any_frame_rate),
        rig_test(a_stall_costs_time_and_never_throws_the_player),
        rig_test(losing_the_focus_pauses_and_releases_every_key),
        rig_test_by(a_stick_steers_at_any_angle_outside_a_round_dead_zone, BY_PAD),
        rig_test_by(a_stick_moves_the_focus_once_for_each_push, BY_PAD),
        rig_test(unplugging_a_pad_pauses_and_it_works_again_when_plugged_back),
        rig_test_by(a_second_pad_does_not_leave_the_first_ones_stick_held, BY_PAD),
        rig_test_by(a_tap_on_a_second_pad_leaves_the_first_ones_stick_and_trigger_as_they_are,
                    BY_PAD),
        rig_test_by(unplugging_an_idle_pad_does_not_pause, BY_PAD),
        rig_test_by(prompts_name_the_buttons_of_the_pad_that_was_used_last, BY_PAD),
        rig_test_by(a_trigger_dashes_with_a_rumble_that_can_be_switched_off, BY_PAD),
        rig_test_by(the_right_stick_and_the_mouse_aim_and_fire, BY_PAD),
        rig_test_by(prompts_follow_the_device_in_use, BY_PAD),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
