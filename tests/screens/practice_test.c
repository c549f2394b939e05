/* Watching one's own runs, and practice. */
#include "rig.h"
#include "screens/play/watch.h"

static Watch *watch_of(const Rig *rig)
{
    assert_true(rig_is_on(rig, "watch") || rig_is_on(rig, "practice"));
    return (Watch *)stack_top(&rig->app->stack);
}

/* A seek takes more frames on a slow machine. */
static const World *shown(Rig *rig)
{
    while (watch_of(rig)->sought != NOT_SEEKING)
        rig_frame(rig, 0);
    return watch_of(rig)->playback.world;
}

static void hold(Rig *rig, SDL_Scancode key, float seconds)
{
    rig_push_key(key, true, KMOD_NONE);
    rig_wait(rig, seconds);
    rig_push_key(key, false, KMOD_NONE);
    rig_frame(rig, 0);
}

RIG_TEST(the_run_just_played_is_watched_beside_the_bots_in_small_steps)
{
    rig_choose(rig, "Play");
    rig_win(rig);
    const uint64_t ending = world_hash(rig_world(rig));
    rig_choose(rig, "Watch");
    assert_true(rig_shows(rig, "Your last run") && rig_shows(rig, "Bot") && rig_shows(rig, "Dash"));
    const int32_t before = shown(rig)->tick;
    rig_prompt(rig, NAV_RIGHT, "0.5 s on");
    assert_in_range(shown(rig)->tick - before, 60, 70);
    rig_wait(rig, 8);
    assert_int_equal(world_hash(shown(rig)), ending);
    rig_key(rig, SDL_SCANCODE_TAB);
    assert_int_equal(watch_of(rig)->cast.hidden->entrant.kind, ENTRANT_BOT);
    rig_prompt(rig, NAV_BACK, "Back");
    assert_screen(rig, "results");
}

RIG_TEST(the_best_and_saved_runs_are_watched_from_level_select)
{
    rig_choose(rig, "Play");
    rig_win(rig);
    app_settings(rig->app)->has_chosen_name = true;
    rig_choose(rig, "Share");
    rig_choose(rig, "Save replay");
    rig_relaunch(rig);
    levels_open(&rig->app->stack, &rig->app->progress);
    rig_frame(rig, 0);
    stack_top(&rig->app->stack)->menu.focus = (int)rig->app->progress.worlds.count; /* level 1 */
    rig_frame(rig, 0);
    if (rig->hand == BY_KEYS)
        rig_key(rig, SDL_SCANCODE_R);
    else if (rig->hand == BY_PAD)
        rig_button(rig, SDL_CONTROLLER_BUTTON_Y);
    else
        rig_prompt(rig, NAV_NONE, "Rivals and replays");
    assert_shows(rig, "Your best");
    assert_shows(rig, "Your saved run");
    rig_choose(rig, "Watch");
    assert_int_equal(watch_of(rig)->cast.count, 2);
    rig_prompt(rig, NAV_BACK, "Back");
    rig_choose(rig, "Play");
    assert_int_equal(rig_play(rig)->source.kind, SOURCE_CAMPAIGN);
}

RIG_TEST(practice_goes_on_from_the_pause_and_rewinds_to_any_moment)
{
    rig_drop_level(rig, OPEN_FIELD);
    hold(rig, SDL_SCANCODE_RIGHT, 3);
    rig_pause(rig);
    const uint64_t paused = world_hash(rig_world(rig));
    const int32_t mark = rig_world(rig)->tick;
    rig_choose(rig, "Practice");
    rig_wait(rig, 1);
    assert_int_equal(world_hash(shown(rig)), paused); /* it waits for an input */
    assert_int_equal(rig_world(rig)->tick, 0);        /* and the true attempt is over */

    hold(rig, SDL_SCANCODE_DOWN, 1);
    assert_int_equal(shown(rig)->tick, mark + TICKS_PER_SECOND);
    rig_key(rig, SDL_SCANCODE_R);
    assert_int_equal(world_hash(shown(rig)), paused);
    rig_key(rig, SDL_SCANCODE_BACKSPACE);
    assert_int_equal(shown(rig)->tick, mark - TICKS_PER_SECOND / 4);
    hold(rig, SDL_SCANCODE_BACKSPACE, 3);
    assert_int_equal(shown(rig)->tick, 0);

    rig_key(rig, SDL_SCANCODE_ESCAPE);
    rig_key(rig, SDL_SCANCODE_DOWN);
    assert_shows(rig, "50% speed");
    rig_key(rig, SDL_SCANCODE_T);
    hold(rig, SDL_SCANCODE_UP, 1);
    assert_in_range(shown(rig)->tick, TICKS_PER_SECOND / 2 - 1, TICKS_PER_SECOND / 2);
}

RIG_TEST(a_pad_takes_over_rewinds_and_leaves)
{
    rig_plug(rig);
    DashFile file = test_dash(OPEN_FIELD "inputs:\n600 R\n");
    watch_open(&rig->app->stack, &file.level, &file.run);
    dash_free(&file);
    rig_wait(rig, 1);
    rig_button(rig, SDL_CONTROLLER_BUTTON_X);
    assert_screen(rig, "practice");
    const int32_t tick = shown(rig)->tick;
    rig_button(rig, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_int_equal(shown(rig)->tick, tick - TICKS_PER_SECOND / 4);
    rig_button(rig, SDL_CONTROLLER_BUTTON_START);
    rig_button(rig, SDL_CONTROLLER_BUTTON_B);
    assert_screen(rig, "title");
}

RIG_TEST(fingers_take_over_steer_and_rewind)
{
    DashFile file = test_dash(OPEN_FIELD "inputs:\n600 R\n");
    watch_open(&rig->app->stack, &file.level, &file.run);
    dash_free(&file);
    rig_wait(rig, 1);
    rig_prompt(rig, NAV_NONE, "Take over");
    rig_assert_text_fits(rig);
    const float before = shown(rig)->player.box.y;
    rig_finger(rig, SDL_FINGERDOWN, 1, (Vec2){120, 120});
    rig_finger(rig, SDL_FINGERMOTION, 1, (Vec2){120, 170});
    rig_wait(rig, 0.5F);
    rig_finger(rig, SDL_FINGERUP, 1, (Vec2){120, 170});
    assert_true(shown(rig)->player.box.y > before + 100);
    rig_prompt(rig, NAV_NONE, "Retry");
    assert_near(shown(rig)->player.box.y, before, 0);
    const int32_t mark = shown(rig)->tick;
    rig_prompt(rig, NAV_NONE, "Rewind");
    assert_int_equal(shown(rig)->tick, mark - TICKS_PER_SECOND / 4);
    rig_prompt(rig, NAV_NONE, "Pause");
    assert_screen(rig, "watch");
    rig_assert_text_fits(rig);
    rig_prompt(rig, NAV_BACK, "Back");
    assert_screen(rig, "title");
}

RIG_TEST(a_win_taken_over_from_a_replay_leaves_no_trace)
{
    char *recording = string_format("%srecorded.dash", rig->home);
    rig_drop_level(rig, QUICK_WIN);
    rig->app->stack.record.path = recording;
    rig_pause(rig);
    rig_choose(rig, "Watch the replay");
    rig_wait(rig, 0.3F);
    rig_key(rig, SDL_SCANCODE_T);
    hold(rig, SDL_SCANCODE_RIGHT, 2);
    assert_int_equal(shown(rig)->phase, PHASE_WON);
    assert_shows(rig, "Practice sets no record");
    assert_false(rig_shows(rig, "Share"));
    rig_key(rig, SDL_SCANCODE_ESCAPE);
    rig_key(rig, SDL_SCANCODE_ESCAPE);
    assert_screen(rig, "pause");
    assert_int_equal(rig_world(rig)->tick, 0);
    rig_relaunch(rig);
    assert_int_equal(rig->app->progress.store.profile.records.count, 0);
    DashFile recorded = test_dash_file(recording);
    assert_int_equal(recorded.run.ticks, 0);
    dash_free(&recorded);
    free(recording);
}

RIG_TEST(practice_after_a_loss_begins_a_second_before_it)
{
    rig_drop_level(rig, QUICK_LOSS);
    for (int loss = 0; loss < 3; loss++) {
        rig_key(rig, SDL_SCANCODE_R);
        rig_wait_for(rig, "results");
    }
    rig_wait(rig, 0.4F);
    rig_choose(rig, "Practice");
    assert_int_equal(shown(rig)->tick, rig_world(rig)->tick - RUN_UP_TICKS);
    assert_int_equal(shown(rig)->phase, PHASE_PLAYING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(the_run_just_played_is_watched_beside_the_bots_in_small_steps),
        rig_test_by_each_hand(the_best_and_saved_runs_are_watched_from_level_select),
        rig_test(practice_goes_on_from_the_pause_and_rewinds_to_any_moment),
        rig_test(a_pad_takes_over_rewinds_and_leaves),
        rig_test_by(fingers_take_over_steer_and_rewind, BY_TOUCH),
        rig_test(a_win_taken_over_from_a_replay_leaves_no_trace),
        rig_test_by_each_hand(practice_after_a_loss_begins_a_second_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
