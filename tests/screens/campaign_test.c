/* Progress: records, medals, ghosts, worlds and the ending. */
#include "rig.h"
#include "sim/check.h"

static const PackLevel *first_world_level(const Rig *rig, size_t index)
{
    return &rig_level(rig, 0, index).pack->levels.items[index];
}

static const Win *win_of(const Rig *rig, size_t index, bool assisted)
{
    return profile_win(&rig->app->progress.store.profile,
                       record_key_assisted(first_world_level(rig, index)->place, assisted));
}

static int card_of(const Rig *rig, int index)
{
    return (int)rig->app->progress.worlds.count + index;
}

static void assert_sound(const PackLevel *level)
{
    const DashFile *file = &level->file;
    Error error;
    World *world = run_verify(&file->level, &file->run, NULL, NULL, &error);
    const Faults faults = level_check(&file->level);
    const int32_t *times = file->level.medal_ticks;
    char *other_rules = run_other_rules(&file->level, &file->run);
    const char *fault =
        error.message[0]                                      ? error.message
        : faults.count > 0                                    ? "check finds a fault"
        : world->phase != PHASE_WON || world->player.hits > 0 ? "its run is not a clean win"
        : other_rules                                         ? "its run has other rules"
        : abs(times[MEDAL_BOT] - world->tick) > 1 || times[MEDAL_GOLD] <= times[MEDAL_BOT] ||
                times[MEDAL_SILVER] <= times[MEDAL_GOLD]
            ? "its medals are missing or out of order"
            : NULL;
    if (fault)
        fail_msg("%s: %s", level->path, fault);
    free(other_rules);
    free(faults.items);
    free(world);
}

RIG_TEST(every_level_is_sound_and_has_a_place_medals_and_a_run_without_a_hit)
{
    const Progress *progress = &rig->app->progress;
    LIST(const PackLevel *) seen = {0};
    for (size_t world = 0; world < progress->worlds.count; world++) {
        for (size_t index = 0; index < progress->worlds.items[world].levels.count; index++) {
            const PackLevel *level = &rig_level(rig, world, index).pack->levels.items[index];
            assert_sound(level);
            for (size_t i = 0; i < seen.count; i++)
                assert_string_not_equal(seen.items[i]->place.text, level->place.text);
            LIST_PUSH(seen, level);
        }
    }
    free(seen.items);
}

RIG_TEST(a_first_win_earns_a_medal_and_a_ghost_that_is_there_after_a_restart)
{
    rig_choose(rig, "Play");
    assert_null(rig_ghost(rig, RIVAL_BEST));
    rig_win(rig);
    assert_shows(rig, "First win");
    assert_int_equal(stack_top(&rig->app->stack)->menu.focus, rig_item(rig, "Next"));
    const int32_t ticks = rig_world(rig)->tick;

    rig_relaunch(rig);
    assert_int_equal(win_of(rig, 0, false)->medal, MEDAL_GOLD);
    rig_choose(rig, "Continue");
    assert_int_equal(rig_play(rig)->source.in_pack.index, 1);
    rig_pause(rig);
    rig_choose(rig, "Menu");
    assert_shows(rig, time_text(ticks).text);
    rig_choose_item(rig, card_of(rig, 0));
    assert_non_null(rig_ghost(rig, RIVAL_BEST));
    rig_win(rig);
    assert_int_equal(world_hash(rig_ghost(rig, RIVAL_BEST)->world), world_hash(rig_world(rig)));
    assert_shows(rig, "The same as your best");
}

/* From a frantic rhythm to one slower than the recharge. */
RIG_TEST(tapping_dash_through_the_finish_does_not_skip_the_results)
{
    rig_choose(rig, "Play");
    for (int tenths = 1; tenths <= 8; tenths++) {
        rig_key(rig, SDL_SCANCODE_R);
        rig_perform(rig, &rig_play(rig)->source.file.run);
        rig_key(rig, SDL_SCANCODE_SPACE);
        while (rig_play(rig)->seconds_since_end < 1.6F) {
            for (int wait = 0; wait < tenths; wait++)
                rig_frame(rig, CLOCK_LONGEST_FRAME_NS);
            rig_key(rig, SDL_SCANCODE_SPACE);
            assert_int_equal(rig_play(rig)->source.in_pack.index, 0);
        }
        assert_screen(rig, "results");
    }
    rig_wait(rig, 0.9F);
    rig_key(rig, SDL_SCANCODE_SPACE);
    assert_int_equal(rig_play(rig)->source.in_pack.index, 1);
}

RIG_TEST(a_stray_click_does_not_start_the_clock)
{
    rig_choose(rig, "Play");
    rig_click(rig, (Vec2){RIG_WIDTH / 2.0F, RIG_HEIGHT / 2.0F}, SDL_BUTTON_LEFT);
    rig_wait(rig, 0.2F);
    assert_int_equal(rig_world(rig)->tick, 0);
}

static void win_after(Rig *rig, int32_t wasted_ticks)
{
    Run run = {0};
    run_append(&run, (Input){.move = {-1, 0}}, wasted_ticks);
    run_append(&run, (Input){.move = {1, 0}}, 200);
    rig_key(rig, SDL_SCANCODE_R);
    rig_perform(rig, &run);
    rig_wait_for(rig, "results");
    run_free(&run);
}

RIG_TEST(only_a_better_run_replaces_the_ghost_which_can_be_switched_off)
{
    rig_drop_level(rig, QUICK_WIN);
    win_after(rig, 40);
    win_after(rig, 20);
    assert_shows(rig, "New best");
    const int32_t best = rig_world(rig)->tick;
    win_after(rig, 30);
    assert_shows(rig, "behind your best");
    rig_choose(rig, "Retry");
    assert_int_equal(rig_ghost(rig, RIVAL_BEST)->run.ticks, best);
    app_settings(rig->app)->ghost = false;
    rig_key(rig, SDL_SCANCODE_R);
    assert_null(rig_ghost(rig, RIVAL_BEST));
}

RIG_TEST(four_wins_open_a_world_and_assisted_ones_count_but_are_kept_apart)
{
    rig_choose(rig, "Play");
    for (size_t index = 0; index < 4; index++) {
        const bool assisted = index == 1 || index == 2;
        app_settings(rig->app)->pace = index == 1 ? 50 : 100;
        app_settings(rig->app)->no_damage = index == 2;
        rig_button(rig, SDL_CONTROLLER_BUTTON_Y);
        assert_false(campaign_is_open(&rig->app->progress, rig_level(rig, 1, 0)));
        rig_win(rig);
        assert_non_null(win_of(rig, index, assisted));
        assert_null(win_of(rig, index, !assisted));
        rig_choose(rig, "Next");
    }
    rig_pause(rig);
    rig_choose(rig, "Menu");
    for (int world = 2; world > 0; world--) {
        while (rig_screen(rig, "levels")->menu.focus >= card_of(rig, 0))
            rig_nav(rig, NAV_LEFT);
        rig_choose_item(rig, world);
        assert_int_equal(rig_shows(rig, "Wins in The Deep to open this world: 0 of 4"), world == 2);
        rig_nav(rig, NAV_ACCEPT);
        assert_screen(rig, world == 2 ? "levels" : "play");
    }
}

RIG_TEST(level_select_shows_medal_times_and_stays_on_the_level_just_left)
{
    levels_open(&rig->app->stack, &rig->app->progress);
    rig_wait(rig, 0.1F);
    rig_focus(rig, card_of(rig, 2));
    rig_wait(rig, 0.1F);
    for (Medal medal = MEDAL_SILVER; medal < MEDAL_COUNT; medal++)
        assert_shows(rig, time_text(first_world_level(rig, 2)->file.level.medal_ticks[medal]).text);
    rig_choose_item(rig, card_of(rig, 2));
    rig_win(rig);
    rig_choose(rig, "Next");
    rig_pause(rig);
    rig_choose(rig, "Menu");
    assert_int_equal(rig_screen(rig, "levels")->menu.focus, card_of(rig, 3));
}

RIG_TEST(difficulty_changes_the_hearts_but_not_in_classic)
{
    static const int HEARTS[] = {[DIFFICULTY_EASY] = 5, 3, 1};
    for (int difficulty = 0; difficulty < (int)COUNT_OF(HEARTS); difficulty++) {
        app_settings(rig->app)->difficulty = difficulty;
        play_open_in_pack(&rig->app->stack, &rig->app->progress, rig_level(rig, 0, 0));
        assert_int_equal(rig_world(rig)->player.hearts, HEARTS[difficulty]);
        play_open_arena(&rig->app->stack, &rig->app->progress, MODE_CLASSIC, 1);
        assert_int_equal(rig_world(rig)->player.hearts, 3);
    }
}

RIG_TEST(the_bot_is_offered_only_after_a_win_or_several_losses)
{
    DashFile file = test_dash(QUICK_LOSS "inputs:\n60 R\n");
    play_open(&rig->app->stack, &rig->app->progress,
              (PlaySource){SOURCE_CAMPAIGN, file, .key = record_key_of_level(&file.level)});
    for (int losses = 1; losses <= 3; losses++) {
        rig_key(rig, SDL_SCANCODE_R);
        rig_wait_for(rig, "results");
        assert_int_equal(rig_shows(rig, "Race the bot"), losses == 3);
    }
    rig_choose(rig, "Race the bot");
    assert_non_null(rig_ghost(rig, RIVAL_LEVEL));
}

RIG_TEST(the_whole_campaign_can_be_won_on_keys_and_has_an_ending)
{
    rig_resize(rig, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    rig_frame(rig, 0);
    rig_choose(rig, "Play");
    Progress *progress = &rig->app->progress;
    size_t summaries = 0;
    while (!rig_is_on(rig, "ending") && summaries <= progress->worlds.count) {
        if (rig_is_on(rig, "play"))
            rig_win(rig);
        else
            assert_shows(rig, progress->worlds.items[summaries++].name);
        rig_nav(rig, NAV_ACCEPT);
    }
    assert_int_equal(summaries, progress->worlds.count);
    assert_screen(rig, "ending");
    assert_shows(rig, "Your best run of Across Town");
    rig_nav(rig, NAV_BACK);
    for (LevelInPack expert;
         (expert = campaign_next_unwon(progress, progress->worlds.items)).pack;) {
        assert_true(campaign_role(expert) > ROLE_FINALE);
        play_open_in_pack(&rig->app->stack, progress, expert);
        rig_frame(rig, 0);
        rig_win(rig);
        stack_go_home(&rig->app->stack);
        rig_frame(rig, 0);
    }
    assert_int_equal(campaign_wins(progress), campaign_level_count(progress));
    ending_open(&rig->app->stack, progress);
    rig_frame(rig, 0);
    rig_nav(rig, NAV_ACCEPT); /* skips the tour */
    rig_nav(rig, NAV_ACCEPT); /* skips the filling of the vault */
    assert_shows(rig, "Every coin is yours");
    rig_nav(rig, NAV_ACCEPT);
    assert_screen(rig, "levels");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(every_level_is_sound_and_has_a_place_medals_and_a_run_without_a_hit),
        rig_test(tapping_dash_through_the_finish_does_not_skip_the_results),
        rig_test(a_stray_click_does_not_start_the_clock),
        rig_test(a_first_win_earns_a_medal_and_a_ghost_that_is_there_after_a_restart),
        rig_test(only_a_better_run_replaces_the_ghost_which_can_be_switched_off),
        rig_test_by(four_wins_open_a_world_and_assisted_ones_count_but_are_kept_apart, BY_PAD),
        rig_test(level_select_shows_medal_times_and_stays_on_the_level_just_left),
        rig_test(difficulty_changes_the_hearts_but_not_in_classic),
        rig_test(the_bot_is_offered_only_after_a_win_or_several_losses),
        rig_test(the_whole_campaign_can_be_won_on_keys_and_has_an_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
