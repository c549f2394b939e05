/* Rebinding. */
#include "rig.h"

static void open_controls(Rig *rig)
{
    rig_choose(rig, "Settings");
    rig_choose(rig, "Controls");
}

static int cell_of(Device device, Action action, int slot)
{
    return ((int)action * DEVICE_COUNT + (int)device) * BINDING_SLOTS + slot;
}

static void bind(Rig *rig, Device device, Action action, int slot, int code)
{
    rig_choose_item(rig, cell_of(device, action, slot));
    assert_shows(rig, "Press");
    if (device == DEVICE_PAD)
        rig_button(rig, code);
    else
        rig_key(rig, (SDL_Scancode)code);
}

static int32_t bound(const Rig *rig, Device device, Action action, int slot)
{
    return app_settings(rig->app)->bindings[device].codes[action][slot];
}

static void assert_usual(const Rig *rig)
{
    assert_memory_equal(app_settings(rig->app)->bindings, DEFAULT_BINDINGS,
                        sizeof DEFAULT_BINDINGS);
}

RIG_TEST(every_binding_can_be_reached_and_all_can_be_reset)
{
    open_controls(rig);
    for (int cell = 0; cell < cell_of(0, ACTION_COUNT, 0); cell++)
        rig_focus(rig, cell);
    const Device device = rig->hand == BY_PAD ? DEVICE_PAD : DEVICE_KEYS;
    const int code = device == DEVICE_PAD ? (int)SDL_CONTROLLER_BUTTON_BACK : (int)SDL_SCANCODE_Q;
    bind(rig, device, ACTION_MUTE, 1, code);
    assert_int_equal(bound(rig, device, ACTION_MUTE, 1), code);
    rig_choose(rig, "Reset all");
    rig_relaunch(rig);
    assert_usual(rig);
}

RIG_TEST(a_new_key_lasts_shows_in_prompts_and_replaces_the_old)
{
    open_controls(rig);
    bind(rig, DEVICE_KEYS, ACTION_DASH, 0, SDL_SCANCODE_LSHIFT);
    rig_relaunch(rig);
    rig_drop_level(rig, OPEN_FIELD);
    assert_shows(rig, "Left Shift");
    rig_key(rig, SDL_SCANCODE_SPACE);
    assert_int_equal(rig_world(rig)->tick, 0);
    rig_key(rig, SDL_SCANCODE_LSHIFT);
    assert_true(rig_world(rig)->player.dash_ticks > 0);
}

RIG_TEST(a_mouse_button_can_dash_and_then_does_not_fire)
{
    open_controls(rig);
    rig_choose_item(rig, cell_of(DEVICE_KEYS, ACTION_PAUSE, 0));
    rig_click(rig, (Vec2){5, 5}, SDL_BUTTON_RIGHT);
    assert_usual(rig);
    static const int BUTTONS[] = {SDL_BUTTON_LEFT, SDL_BUTTON_X1};
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        rig_choose_item(rig, cell_of(DEVICE_KEYS, ACTION_DASH, slot));
        rig_click(rig, (Vec2){5, 5}, BUTTONS[slot]);
    }
    rig_relaunch(rig);
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        rig_drop_level(rig, "rules: swarm\n" OPEN_FIELD);
        assert_shows(rig, "Left click");
        rig_click(rig, (Vec2){100, 100}, BUTTONS[slot]);
        assert_true(rig_world(rig)->player.dash_ticks > 0);
        assert_false(world_swarm(rig_world(rig))->shots[0].live);
    }
    rig_relaunch(rig);
    open_controls(rig);
    bind(rig, DEVICE_KEYS, ACTION_DASH, 0, SDL_SCANCODE_A);
    assert_int_equal(bound(rig, DEVICE_KEYS, ACTION_LEFT, 1), UNBOUND);
}

RIG_TEST(a_key_that_is_in_use_swaps)
{
    open_controls(rig);
    bind(rig, DEVICE_KEYS, ACTION_RESTART, 0, SDL_SCANCODE_M);
    assert_shows(rig, "swapped");
    assert_int_equal(bound(rig, DEVICE_KEYS, ACTION_RESTART, 0), SDL_SCANCODE_M);
    assert_int_equal(bound(rig, DEVICE_KEYS, ACTION_MUTE, 0), SDL_SCANCODE_R);
    assert_false(app_settings(rig->app)->muted);
}

RIG_TEST(an_action_cannot_lose_its_only_key)
{
    open_controls(rig);
    bind(rig, DEVICE_KEYS, ACTION_MUTE, 1, SDL_SCANCODE_R);
    assert_shows(rig, "all that Retry has");
    assert_usual(rig);
}

RIG_TEST(escape_the_other_device_or_waiting_changes_nothing)
{
    open_controls(rig);
    bind(rig, DEVICE_KEYS, ACTION_DASH, 0, SDL_SCANCODE_ESCAPE);
    rig_choose_item(rig, cell_of(DEVICE_KEYS, ACTION_DASH, 0));
    rig_nav(rig, NAV_BACK);
    rig_choose_item(rig, cell_of(DEVICE_PAD, ACTION_DASH, 0));
    rig_wait(rig, 6);
    assert_false(rig_shows(rig, "Press"));
    assert_screen(rig, "controls");
    assert_usual(rig);
}

RIG_TEST(no_binding_takes_a_button_from_the_menus)
{
    static const int BUTTONS[] = {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B,
                                  SDL_CONTROLLER_BUTTON_DPAD_DOWN};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
            rig_drop_level(rig, OPEN_FIELD);
            rig_pause(rig);
            Bindings *bindings = &app_settings(rig->app)->bindings[DEVICE_PAD];
            assert_true(bindings_set(bindings, action, 0, BUTTONS[i]) || action > ACTION_FIRE);
            rig_choose(rig, "Settings");
            rig_nav(rig, NAV_BACK);
            assert_screen(rig, "pause");
            assert_false(app_settings(rig->app)->muted);
            *bindings = DEFAULT_BINDINGS[DEVICE_PAD];
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by_each_hand(every_binding_can_be_reached_and_all_can_be_reset),
        rig_test(a_new_key_lasts_shows_in_prompts_and_replaces_the_old),
        rig_test(a_mouse_button_can_dash_and_then_does_not_fire),
        rig_test(a_key_that_is_in_use_swaps),
        rig_test(an_action_cannot_lose_its_only_key),
        rig_test_by(escape_the_other_device_or_waiting_changes_nothing, BY_PAD),
        rig_test_by(no_binding_takes_a_button_from_the_menus, BY_PAD),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
