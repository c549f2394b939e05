/* Sharing runs, the replay viewer and the collision lab. */
#include "rig.h"

RIG_TEST(a_saved_replay_dropped_on_a_friends_game_is_raced)
{
    rig_choose(rig, "Play");
    rig_win(rig);
    const uint64_t ending = world_hash(rig_world(rig));
    app_settings(rig->app)->has_chosen_name = true;
    rig_choose(rig, "Share");
    rig_choose(rig, "Save replay");
    char *folder = store_subfolder(&rig->app->progress.store, "levels");
    Paths saved = dash_list(&DISK, folder);
    assert_int_equal(saved.count, 1);
    assert_shows(rig, file_name(saved.items[0]));

    rig_relaunch(rig);
    rig_drop(rig, saved.items[0]);
    const RivalId rival = rig_play(rig)->roster.rivals.table.items[0].id;
    rig_wait(rig, 1);
    const World *world = rig_world(rig);
    const Scene scene = lineup_scene(&rig_play(rig)->lineup, (Scene){.now = {world, world, 1}});
    assert_near(vec2_length(vec2_sub(scene.ghosts[0].at, rig_player(rig))), 0, 0); /* it waits */
    rig_win(rig);
    assert_int_equal(world_hash(rig_ghost(rig, rival)->world), ending);
    paths_free(&saved);
    free(folder);
}

RIG_TEST(dropping_a_bad_file_names_it_and_play_goes_on)
{
    rig_drop_level(rig, OPEN_FIELD);
    const Play *play = rig_play(rig);
    char *path = rig_write(rig, "100%s.dash", "coindash: 1\nsize: wide\n");
    rig_drop(rig, path);
    assert_shows(rig, "100%s.dash:2:");
    assert_ptr_equal(stack_top(&rig->app->stack), play);
    free(path);
}

/* The clock is the last thing in the top strip, drawn a character at a time. */
static double read_clock(Rig *rig)
{
    rig_frame(rig, 0);
    rig_frame(rig, 0);
    char digits[32] = "";
    for (size_t i = 0; i < rig->captions.count; i++) {
        const Caption *caption = &rig->captions.items[i];
        if (strlen(caption->text) == 1 && caption->centre.y < RIG_HEIGHT / 10.0F)
            SDL_strlcat(digits, caption->text, sizeof digits);
    }
    return strtod(digits, NULL);
}

/* A seek takes more frames on a slow machine. */
static double seconds_shown(Rig *rig)
{
    double before, now = read_clock(rig);
    do
        before = now;
    while ((now = read_clock(rig)) != before);
    return now;
}

static void watch_forty_seconds(Rig *rig)
{
    DashFile file = test_dash(OPEN_FIELD "inputs:\n2400 R\n2400 L\n");
    watch_open(&rig->app->stack, &file.level, &file.run);
    dash_free(&file);
    rig_frame(rig, 0);
}

RIG_TEST(the_viewer_pauses_steps_seeks_and_changes_speed)
{
    watch_forty_seconds(rig);
    rig_wait(rig, 1);
    rig_prompt(rig, NAV_RIGHT, "5 s on");
    assert_near(seconds_shown(rig), 6, 0.1);
    rig_prompt(rig, NAV_ACCEPT, "Pause");
    const double paused = seconds_shown(rig);
    rig_wait(rig, 1);
    assert_near(seconds_shown(rig), paused, 0);
    for (int step = 0; step < 15; step++)
        rig_prompt(rig, step < 3 ? NAV_LEFT : NAV_RIGHT, step < 3 ? "Step back" : "Step on");
    assert_near(seconds_shown(rig), paused + 9.0 / TICKS_PER_SECOND, 0.011);

    rig_prompt(rig, NAV_UP, "Faster");
    rig_prompt(rig, NAV_ACCEPT, "Play");
    const double resumed = seconds_shown(rig);
    rig_wait(rig, 1);
    assert_near(seconds_shown(rig), resumed + 2, 0.011);
    rig_prompt(rig, NAV_DOWN, "Slower");
    rig_prompt(rig, NAV_DOWN, "Slower");
    assert_shows(rig, "50% speed");
    rig_prompt(rig, NAV_LEFT, "5 s back");
    assert_near(seconds_shown(rig), resumed - 3, 0.2);
}

RIG_TEST(the_viewer_stops_at_both_ends_and_can_start_again)
{
    watch_forty_seconds(rig);
    rig_nav(rig, NAV_LEFT);
    assert_near(seconds_shown(rig), 0, 0.05);
    for (int i = 0; i < 10; i++)
        rig_nav(rig, NAV_RIGHT);
    assert_near(seconds_shown(rig), 40, 0);
    rig_prompt(rig, NAV_ACCEPT, "Again");
    assert_near(seconds_shown(rig), 0, 0.05);
}

RIG_TEST(the_labs_shape_stops_at_a_wall_and_notices_what_is_added)
{
    lab_open(&rig->app->stack);
    rig_frame(rig, 0);
    assert_shows(rig, "Box overlaps 0");
    rig_push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
    rig_wait(rig, 5);
    assert_shows(rig, "Blocked");
    rig_push_key(SDL_SCANCODE_RIGHT, false, KMOD_NONE);
    rig_key(rig, SDL_SCANCODE_R);
    rig_prompt(rig, NAV_ACCEPT, "Shape");
    const Vec2 bare_corner = {0.1F * RIG_WIDTH, 0.8F * RIG_HEIGHT};
    rig_click(rig, bare_corner, SDL_BUTTON_RIGHT);
    assert_shows(rig, "Circle overlaps 1");
    rig_click(rig, bare_corner, SDL_BUTTON_LEFT);
    assert_shows(rig, "Circle overlaps 2");
    rig_key(rig, SDL_SCANCODE_TAB);
    rig_frame(rig, 0);
    assert_shows(rig, "undo the move");
    rig_prompt(rig, NAV_BACK, "Back");
    assert_screen(rig, "title");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_saved_replay_dropped_on_a_friends_game_is_raced),
        rig_test(dropping_a_bad_file_names_it_and_play_goes_on),
        rig_test_by_each_hand(the_viewer_pauses_steps_seeks_and_changes_speed),
        rig_test(the_viewer_stops_at_both_ends_and_can_start_again),
        rig_test(the_labs_shape_stops_at_a_wall_and_notices_what_is_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
