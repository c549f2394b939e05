/* Racing friends' replays, and the results of a race. */
#include "rig.h"

#define LINE \
    "name: Line\nsize: 800 400\nplayer: 50 200\ncoin: 150 200\ncoin: 250 200\ncoin: 350 200\n"
#define MEDALS "medals: 900 600 100\n"

/* Along LINE, with a wait between its first two coins. */
static Run run_with_wait(const Level *level, int32_t wait)
{
    Run run = {.rules = level->rules};
    run_append(&run, (Input){.move = {1, 0}}, 50);
    run_append(&run, (Input){0}, wait);
    run_append(&run, (Input){.move = {1, 0}}, 200);
    return run;
}

static DashFile replay(const char *lines, const char *runner, int32_t wait, int32_t pace)
{
    DashFile file = test_dash(lines);
    Run typed = run_with_wait(&file.level, wait);
    typed.rules.pace = pace;
    file.run = run_record(&file.level, &typed);
    file.run.runner = runner_named(runner, strlen(runner));
    file.run.day = 20000;
    run_free(&typed);
    return file;
}

static void drop(Rig *rig, DashFile file)
{
    const Buffer text = dash_write(&file);
    char *path = rig_write(rig, "sent.dash", text.items);
    rig_drop(rig, path);
    rig_wait_for(rig, "play");
    free(path);
    free(text.items);
    dash_free(&file);
}

static void wait_to_see(Rig *rig, const char *words)
{
    for (int frame = 0; frame < 1000 && !rig_shows(rig, words); frame++)
        rig_frame(rig, 0);
    assert_shows(rig, words);
}

static void win_with_wait(Rig *rig, int32_t wait)
{
    Run run = run_with_wait(rig_world(rig)->level, wait);
    rig_perform(rig, &run);
    rig_wait_for(rig, "results");
    rig_wait(rig, 0.4F);
    run_free(&run);
}

static DashFile campaign_replay(const Rig *rig, size_t world, size_t index)
{
    const DashFile *own = &rig_level(rig, world, index).pack->levels.items[index].file;
    DashFile file = {.level = level_copy(&own->level), .run = run_record(&own->level, &own->run)};
    level_set_text(&file.level.name, "Renamed", strlen("Renamed"));
    file.level.medal_ticks[MEDAL_BOT] = file.level.medal_ticks[MEDAL_GOLD];
    file.run.runner = (Runner){"Ann"};
    return file;
}

RIG_TEST(each_coin_tells_the_gap_and_the_results_say_who_won_and_where)
{
    drop(rig, replay(LINE, "Ann", 30, 100));
    assert_shows(rig, "Ann");
    Run start = {0};
    run_append(&start, (Input){.move = {1, 0}}, 100);
    rig_perform(rig, &start);
    wait_to_see(rig, "-0.25");
    run_free(&start);

    rig_key(rig, SDL_SCANCODE_R);
    assert_false(rig_shows(rig, "-0.25"));
    win_with_wait(rig, 90);
    wait_to_see(rig, "Time lost");
    assert_shows(rig, "Ann wins by 0.50");
    assert_shows(rig, "+0.50");
    assert_false(rig_shows(rig, "You win"));
    rig_choose(rig, "Retry");
    win_with_wait(rig, 0);
    assert_shows(rig, "You beat Ann by 0.25");
    rig_choose(rig, "Retry");
    win_with_wait(rig, 30);
    assert_shows(rig, "A dead heat");
}

RIG_TEST(an_assisted_run_is_marked_and_ranks_below_a_slower_one)
{
    drop(rig, replay(LINE, "Helped", 0, 50));
    win_with_wait(rig, 60);
    assert_shows(rig, "You win, as");
    assert_shows(rig, "*");
    rig_choose(rig, "Rivals");
    assert_shows(rig, "Assisted");
}

RIG_TEST(a_false_run_is_refused_and_is_not_raced)
{
    DashFile file = replay(LINE, "Mallory", 60, 100);
    file.run.claim.ticks -= 50;
    drop(rig, file);
    assert_shows(rig, "Mallory is refused as a rival: from second 2");
    assert_true(rig_play(rig)->roster.rivals.table.count == 0 && rig_play(rig)->lineup.count == 0);
    file = replay(LINE, "Mallory", 60, 100);
    file.run.rules.speed = 900;
    const Run fast = run_record(&file.level, &file.run);
    run_free(&file.run);
    file.run = fast;
    drop(rig, file);
    assert_shows(rig, "it was played by other rules");
    assert_true(rig_play(rig)->roster.rivals.table.count == 0 && rig_play(rig)->lineup.count == 0);
}

RIG_TEST(a_long_replay_is_checked_behind_a_panel_that_can_be_left)
{
    race_open(&rig->app->stack, &rig->app->progress, &(Replay){.file = rig_endless_replay()}, 1);
    rig_frame(rig, 0);
    assert_shows(rig, "Checking the replay");
    rig_prompt(rig, NAV_BACK, "Back");
    assert_screen(rig, "title");
}

RIG_TEST(a_replay_of_a_campaign_level_is_raced_there_and_stays_with_it)
{
    for (int twice = 0; twice < 2; twice++)
        drop(rig, campaign_replay(rig, 0, 0));
    assert_int_equal(rig_play(rig)->source.kind, SOURCE_CAMPAIGN);
    assert_false(rig_shows(rig, "Renamed"));
    rig_win(rig);
    assert_int_equal(campaign_wins(&rig->app->progress), 1);

    rig_relaunch(rig);
    play_open_in_pack(&rig->app->stack, &rig->app->progress, rig_level(rig, 0, 0));
    rig_frame(rig, 0);
    assert_int_equal(rig_play(rig)->roster.rivals.table.count, 1);
    assert_string_equal(rig_play(rig)->lineup.target->entrant.name.text, "Ann");
}

RIG_TEST(a_level_that_is_not_open_yet_can_be_raced_and_opens_nothing)
{
    drop(rig, campaign_replay(rig, 5, 0));
    assert_shows(rig, "not reached this level");
    rig_win(rig);
    assert_shows(rig, "A dead heat");
    assert_false(rig_shows(rig, "Next"));
    const Progress *progress = &rig->app->progress;
    assert_int_equal(campaign_wins(progress), 0);
    assert_false(campaign_is_open(progress, rig_level(rig, 5, 0)));
    assert_false(campaign_is_open(progress, rig_level(rig, 1, 0)));
}

static void race_ten(Rig *rig, int32_t least_wait)
{
    static const char *const NAMES[] = {"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "", "", "%s%n"};
    Replay replays[10];
    for (int i = 0; i < (int)COUNT_OF(replays); i++)
        replays[i] = (Replay){
            .file = replay(MEDALS LINE, NAMES[i % 4], least_wait + 10 * i, i == 9 ? 50 : 100)};
    race_open(&rig->app->stack, &rig->app->progress, replays, COUNT_OF(replays));
    rig_frame(rig, 0);
    rig_wait_for(rig, "play");
}

/* The topmost button with these words is that of the first row. */
RIG_TEST(every_button_of_the_table_works)
{
    race_ten(rig, 1);
    const Play *play = rig_play(rig);
    assert_int_equal(play->lineup.count, MAX_RACING);
    rig_pause(rig);
    rig_choose(rig, "Rivals");
    rig_choose(rig, "Next page");
    rig_choose(rig, "Race");
    assert_shows(rig, "8 at once");
    rig_choose(rig, "Previous page");
    rig_choose(rig, "Racing");
    assert_int_equal(play->lineup.count, MAX_RACING - 1);
    rig_choose(rig, "Chase");
    assert_int_equal(play->lineup.count, MAX_RACING);
    rig_choose(rig, "Watch");
    assert_screen(rig, "watch");
    rig_prompt(rig, NAV_BACK, "Back");
    rig_choose(rig, "Remove");
    rig_choose(rig, "Remove");
    assert_int_equal(play->roster.rivals.table.count, 9);
    rig_choose(rig, "Play");
    assert_screen(rig, "play");
    assert_int_equal(play->lineup.count, MAX_RACING - 1);
}

RIG_TEST(with_touch_the_report_comes_first_on_a_panel_of_its_own)
{
    race_ten(rig, 1);
    Run run = run_with_wait(rig_world(rig)->level, 35);
    rig_perform(rig, &run);
    run_free(&run);
    rig->app->devices.by_touch = true;
    rig->hand = BY_TOUCH;
    rig_wait_for(rig, "report");
    wait_to_see(rig, "Time lost");
    assert_shows(rig, "wins by");
    rig_assert_text_fits(rig);
    rig_wait(rig, 1);
    rig_choose(rig, "Back to the results");
    rig_assert_text_fits(rig);
    rig_choose(rig, "Routes");
    assert_screen(rig, "report");
    rig_assert_suits_touch(rig);
}

RIG_TEST(a_new_best_can_be_raced_and_chased_straight_from_its_results)
{
    drop(rig, replay(LINE, "Ann", 10, 100));
    for (int32_t wait = 60; wait >= 30; wait -= 30) { /* a first win, and then a better one */
        win_with_wait(rig, wait);
        const int32_t ticks = rig_world(rig)->tick;
        rig_choose(rig, "Rivals");
        assert_false(rig_shows(rig, "Your last run"));
        assert_int_equal(rig_shows(rig, "Former best"), wait == 30);
        if (wait == 30)
            rig_choose(rig, "Chase"); /* Ann */
        rig_choose(rig, "Chase");
        assert_near(rig_words(rig, "Chasing").y, rig_words(rig, "Your best").y, 1);
        rig_choose(rig, "Play");
        const Entrant *target = &rig_play(rig)->lineup.target->entrant;
        assert_true(rival_id_equal(target->id, RIVAL_BEST));
        assert_int_equal(target->ticks, ticks);
    }
}

RIG_TEST(on_a_phone_the_report_of_a_crowded_race_fits)
{
    rig_use_display(rig, 844, 390, 1);
    race_ten(rig, 1);
    Run run = run_with_wait(rig_world(rig)->level, 35);
    rig_perform(rig, &run);
    run_free(&run);
    rig_wait_for(rig, "report");
    wait_to_see(rig, "Time lost");
    rig_wait(rig, 0.3F);
    assert_int_equal(rig_count_text_faults(rig), 0);
}

RIG_TEST(a_newcomers_first_results_show_none_of_it)
{
    rig_choose(rig, "Play");
    assert_int_equal(rig_play(rig)->lineup.count, 0);
    rig_win(rig);
    assert_int_equal(stack_top(&rig->app->stack)->menu.count, 6);
    assert_false(rig_shows(rig, "Rivals") || rig_shows(rig, "Practice") || rig_shows(rig, "Time "));
    rig_assert_text_fits(rig);
    rig_choose(rig, "Retry");
    rig_win(rig);
    wait_to_see(rig, "Time lost");
    assert_true(rig_shows(rig, "Rivals") && rig_shows(rig, "Practice"));
    rig_assert_text_fits(rig);
}

RIG_TEST(the_words_of_a_crowded_race_fit)
{
    for (int32_t least_wait = 1; least_wait < 10000; least_wait += 9000) { /* then over a minute */
        race_ten(rig, least_wait);
        rig_assert_text_fits(rig);
        win_with_wait(rig, 35);
        wait_to_see(rig, "Time lost");
        rig_assert_text_fits(rig);
        rig_choose(rig, "Watch");
        rig_assert_text_fits(rig);
        rig_key(rig, SDL_SCANCODE_T);
        rig_assert_text_fits(rig);
        rig_key(rig, SDL_SCANCODE_ESCAPE);
        rig_assert_text_fits(rig);
        rig_key(rig, SDL_SCANCODE_ESCAPE);
        rig_choose(rig, "Rivals");
        rig_assert_text_fits(rig);
        stack_go_home(&rig->app->stack);
    }
}

RIG_TEST(the_words_of_a_loss_fit)
{
    rig_drop_level(rig, QUICK_LOSS "inputs:\n600 -\n");
    for (int loss = 0; loss < 3; loss++) {
        rig_key(rig, SDL_SCANCODE_R);
        rig_wait_for(rig, "results");
        rig_assert_text_fits(rig);
    }
    for (int game = 1; game <= TOP_SCORES; game++)
        profile_add_score(&rig->app->progress.store.profile, record_key_of_swarm(SWARM_SCORING),
                          (Score){1000000 * game, 72000, 20000});
    play_open_arena(&rig->app->stack, &rig->app->progress, MODE_SWARM, 1);
    rig_key(rig, SDL_SCANCODE_LEFT);
    rig_play(rig)->attempt.world->player.longest_chain = 12;
    rig_wait_for(rig, "results");
    assert_shows(rig, "Practice");
    rig_assert_text_fits(rig);
}

static bool stand_still(Screen *screen, Ui *ui)
{
    (void)screen, (void)ui;
    return false;
}

static void draw_badly(const Screen *screen, const View *view)
{
    (void)screen;
    text_draw(view, (Vec2){100, 100}, STYLE(BODY, TEXT, LEFT), "One line");
    text_draw(view, (Vec2){180, 112}, STYLE(BODY, TEXT, LEFT), "over another");
    text_draw(view, (Vec2){100, 140}, STYLE(BODY, TEXT, LEFT), "This is clear");
    text_draw(view, (Vec2){PAGE_WIDTH - 40, 300}, STYLE(BODY, TEXT, LEFT), "Too far right");
}

RIG_TEST(words_that_overlap_or_leave_the_window_are_found)
{
    static const ScreenType BAD = {"bad", stand_still, .draw = draw_badly};
    stack_push(&rig->app->stack, NULL, &BAD, sizeof(Screen));
    assert_int_equal(rig_count_text_faults(rig), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(each_coin_tells_the_gap_and_the_results_say_who_won_and_where),
        rig_test(an_assisted_run_is_marked_and_ranks_below_a_slower_one),
        rig_test(a_false_run_is_refused_and_is_not_raced),
        rig_test_by_each_hand(a_long_replay_is_checked_behind_a_panel_that_can_be_left),
        rig_test(a_replay_of_a_campaign_level_is_raced_there_and_stays_with_it),
        rig_test(a_level_that_is_not_open_yet_can_be_raced_and_opens_nothing),
        rig_test_by_each_hand(every_button_of_the_table_works),
        rig_test(with_touch_the_report_comes_first_on_a_panel_of_its_own),
        rig_test(a_new_best_can_be_raced_and_chased_straight_from_its_results),
        rig_test_by(on_a_phone_the_report_of_a_crowded_race_fits, BY_TOUCH),
        rig_test(a_newcomers_first_results_show_none_of_it),
        rig_test(the_words_of_a_crowded_race_fit),
        rig_test(the_words_of_a_loss_fit),
        rig_test(words_that_overlap_or_leave_the_window_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
