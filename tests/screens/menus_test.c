/* Getting about: every screen and every setting, by each device alone. */
#include "rig.h"

static void go_back(Rig *rig, const char *screen)
{
    rig_prompt(rig, NAV_BACK, "Back");
    assert_screen(rig, screen);
}

RIG_TEST(the_title_leads_to_every_menu_and_back)
{
    rig_choose(rig, "Modes");
    rig_choose(rig, "High scores");
    assert_screen(rig, "scores");
    go_back(rig, "modes");
    rig_choose(rig, "Campaign");
    assert_screen(rig, "levels");
    go_back(rig, "modes");
    go_back(rig, "title");
    rig_choose(rig, "Settings");
    rig_choose(rig, "Controls");
    assert_screen(rig, "controls");
    go_back(rig, "settings");
    go_back(rig, "title");
    rig_choose(rig, "My levels");
    assert_screen(rig, "library");
    go_back(rig, "title");
    rig_choose(rig, "Quit");
    assert_true(rig->app->stack.quitting);
}

RIG_TEST(every_mode_can_be_started_paused_and_left)
{
    static const char *const MODES[] = {"Classic", "Swarm", "Daily"};
    rig_choose(rig, "Modes");
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        rig_choose(rig, MODES[i]);
        rig_wait_for(rig, "play");
        rig_pause(rig);
        rig_choose(rig, "Resume");
        assert_screen(rig, "play");
        rig_pause(rig);
        rig_choose(rig, "Settings");
        go_back(rig, "pause");
        rig_choose(rig, "Menu");
        assert_screen(rig, "modes");
    }
}

RIG_TEST(every_world_and_level_takes_the_focus_and_only_open_ones_start)
{
    rig_choose(rig, "Modes");
    rig_choose(rig, "Campaign");
    const Progress *progress = &rig->app->progress;
    const int worlds = (int)progress->worlds.count;
    for (int world = worlds - 1; world >= 0; world--) {
        while (!rig_points(rig) && stack_top(&rig->app->stack)->menu.focus >= worlds)
            rig_nav(rig, NAV_LEFT);
        rig_choose(rig, progress->worlds.items[world].name);
        const Pack *pack = &progress->worlds.items[world];
        assert_shows(rig, pack->levels.items[0].file.level.name);
        for (size_t index = 0; world == worlds - 1 && index < pack->levels.count; index++) {
            rig_choose_item(rig, worlds + (int)index);
            assert_screen(rig, "levels");
        }
    }
    rig_choose_item(rig, worlds + 3);
    assert_int_equal(rig_play(rig)->source.in_pack.index, 3);
    rig_pause(rig);
    rig_choose(rig, "Quit game");
    assert_true(rig->app->stack.quitting);
}

RIG_TEST(every_button_of_the_results_works)
{
    rig_drop_level(rig, QUICK_LOSS "inputs:\n600 -\n");
    rig_wait_for(rig, "results");
    rig_wait(rig, 0.4F);
    assert_shows(rig, "Hit by a bouncing drone");
    rig_choose(rig, "Watch the replay");
    go_back(rig, "results");
    rig_choose(rig, "Share");
    assert_screen(rig, "share");
    rig_choose(rig, "Back");
    rig_choose(rig, "Hide the replay");
    assert_null(rig_ghost(rig, RIVAL_LEVEL));
    rig_wait_for(rig, "results");
    rig_wait(rig, 0.4F);
    rig_choose(rig, "Retry");
    assert_screen(rig, "play");
    rig_wait_for(rig, "results");
    rig_wait(rig, 0.4F);
    rig_choose(rig, "Menu");
    assert_screen(rig, "title");
}

RIG_TEST(the_ending_can_be_left)
{
    ending_open(&rig->app->stack, &rig->app->progress);
    rig_frame(rig, 0);
    go_back(rig, "title");
}

/* A slider is clicked near its left end, and anything else in its middle. */
static void change_setting(Rig *rig, const Setting *setting)
{
    const int item = rig_item(rig, setting->label);
    rig_focus(rig, item);
    const Box row = rig_item_pixels(rig, item);
    if (rig_points(rig))
        rig_press(rig, (Vec2){row.x + 0.75F * row.w, box_centre(row).y});
    else
        rig_nav(rig, NAV_LEFT);
    if (!setting->choices) /* a slider is saved when it has come to rest */
        rig_wait(rig, 0.6F);
}

RIG_TEST(every_setting_can_be_changed_and_is_saved_at_once)
{
    rig_choose(rig, "Settings");
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        Settings expected = *app_settings(rig->app);
        change_setting(rig, setting);
        const int32_t value = field_get(&setting->field, app_settings(rig->app));
        assert_int_not_equal(value, setting->defaults);
        field_set(&setting->field, &expected, value);
        Store disk;
        assert_true(store_open(&disk, &DISK, folder_of_user_data(), DEFAULT_BINDINGS, &(Error){0}));
        assert_memory_equal(&disk.profile.settings, &expected, sizeof expected);
        store_close(&disk);
    }
    assert_true(SDL_GetWindowFlags(rig->app->window.handle) & SDL_WINDOW_FULLSCREEN);
}

RIG_TEST(a_new_player_is_moving_within_two_presses)
{
    rig_key(rig, SDL_SCANCODE_SPACE);
    const Vec2 start = rig_player(rig);
    assert_int_equal(rig_world(rig)->tick, 0); /* the same press did not dash */
    rig_key(rig, SDL_SCANCODE_DOWN);
    assert_true(rig_player(rig).y > start.y);
}

RIG_TEST(a_retry_is_one_press_within_half_a_second_of_a_loss)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_R, SDL_SCANCODE_RETURN};
    rig_drop_level(rig, QUICK_LOSS);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        while (rig_world(rig)->phase == PHASE_PLAYING)
            rig_frame(rig, RIG_FRAME_NS);
        const int64_t lost_ns = rig->now_ns;
        while (KEYS[i] == SDL_SCANCODE_RETURN && !rig_is_on(rig, "results"))
            rig_frame(rig, RIG_FRAME_NS);
        rig_key(rig, KEYS[i]);
        assert_screen(rig, "play");
        assert_int_equal(rig_world(rig)->phase, PHASE_PLAYING);
        assert_true(rig->now_ns - lost_ns < NANOSECONDS_PER_SECOND / 2);
    }
}

RIG_TEST(a_resting_mouse_keeps_its_hands_off_the_focus)
{
    rig_choose(rig, "Settings");
    const Vec2 over_last = box_centre(rig_item_pixels(rig, rig_item(rig, "Controls")));
    rig_push_motion(rig, over_last);
    rig_nav(rig, NAV_BACK);
    rig_choose(rig, "Settings");
    rig_push_motion(rig, over_last); /* of no length, as when a window opens under it */
    rig_wait(rig, 0.5F);
    const Menu *menu = &stack_top(&rig->app->stack)->menu;
    assert_int_equal(menu->focus, 0);
    rig_push_motion(rig, vec2_add(over_last, (Vec2){1, 0}));
    rig_frame(rig, RIG_FRAME_NS);
    assert_int_equal(menu->focus, rig_item(rig, "Controls"));
}

RIG_TEST(presses_within_one_frame_are_all_seen_in_order)
{
    rig_choose(rig, "Settings");
    for (int i = 0; i < 6; i++)
        rig_push_key(i < 2 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_LEFT, i % 2 == 0, KMOD_NONE);
    rig_wait(rig, 0.5F);
    assert_int_equal(app_settings(rig->app)->music, 40);
}

RIG_TEST(a_held_key_repeats_in_a_menu_until_it_is_let_go)
{
    rig_choose(rig, "Settings");
    rig_push_key(SDL_SCANCODE_LEFT, true, KMOD_NONE);
    rig_wait(rig, 0.8F);
    rig_push_key(SDL_SCANCODE_LEFT, false, KMOD_NONE);
    rig_frame(rig, 0);
    const int32_t volume = app_settings(rig->app)->effects;
    assert_in_range(volume, 10, 60);
    rig_wait(rig, 1);
    assert_int_equal(app_settings(rig->app)->effects, volume);
}

RIG_TEST(mute_and_fullscreen_have_keys_on_every_screen)
{
    rig_key(rig, SDL_SCANCODE_M);
    assert_shows(rig, "Sound off");
    rig_shortcut(rig, KMOD_LALT, SDL_SCANCODE_RETURN);
    assert_screen(rig, "title");
    rig_relaunch(rig);
    assert_true(app_settings(rig->app)->muted && rig->app->fullscreen);
    rig_drop_level(rig, OPEN_FIELD);
    rig_key(rig, SDL_SCANCODE_F11);
    assert_false(SDL_GetWindowFlags(rig->app->window.handle) & SDL_WINDOW_FULLSCREEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by_each_hand(the_title_leads_to_every_menu_and_back),
        rig_test_by_each_hand(every_mode_can_be_started_paused_and_left),
        rig_test_by_each_hand(every_world_and_level_takes_the_focus_and_only_open_ones_start),
        rig_test_by_each_hand(every_button_of_the_results_works),
        rig_test_by_each_hand(the_ending_can_be_left),
        rig_test_by_each_hand(every_setting_can_be_changed_and_is_saved_at_once),
        rig_test(a_new_player_is_moving_within_two_presses),
        rig_test(a_retry_is_one_press_within_half_a_second_of_a_loss),
        rig_test(a_resting_mouse_keeps_its_hands_off_the_focus),
        rig_test(presses_within_one_frame_are_all_seen_in_order),
        rig_test(a_held_key_repeats_in_a_menu_until_it_is_let_go),
        rig_test(mute_and_fullscreen_have_keys_on_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
