/* Classic, Daily and Swarm, and what the player is told when saving fails. */
#include "rig.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#endif

RIG_TEST(classic_starts_with_the_same_coins_and_a_retry_moves_them)
{
    uint64_t layouts[2];
    for (size_t launch = 0; launch < COUNT_OF(layouts); launch++) {
        rig_choose(rig, "Modes");
        rig_choose(rig, "Classic");
        layouts[launch] = level_hash(rig_world(rig)->level);
        rig_key(rig, SDL_SCANCODE_R);
        assert_int_not_equal(level_hash(rig_world(rig)->level), layouts[launch]);
        assert_shows(rig, "0/8");
        rig_relaunch(rig);
    }
    assert_int_equal(layouts[0], layouts[1]);
}

static void add_daily_win(Profile *profile, int32_t day)
{
    profile_add_win(profile, (Win){record_key_of_day(day), {"level-0"}, 1000, MEDAL_BRONZE});
}

RIG_TEST(winning_the_daily_lengthens_the_streak_and_a_missed_day_ends_it)
{
    Profile *profile = &rig->app->progress.store.profile;
    rig_choose(rig, "Modes");
    rig_choose(rig, "Daily");
    rig_wait_for(rig, "play");
    const int32_t day = (int32_t)rig_play(rig)->source.number;
    assert_in_range(time_today() - day, 0, 1); /* midnight may pass */
    add_daily_win(profile, day - 1);
    add_daily_win(profile, day - 2);
    add_daily_win(profile, day - 4);
    assert_int_equal(daily_streak(profile, day), 2);
    rig_win(rig);
    assert_int_equal(daily_streak(profile, day + 1), 3);
    assert_int_equal(daily_streak(profile, day + 2), 0);
    rig_relaunch(rig);
    rig_choose(rig, "Modes");
    assert_shows(rig, "streak of 3");
}

/* Circles and fires for a while, then stands until the end. Gives the score. */
static int64_t lose_at_swarm(Rig *rig, int seed, int seconds)
{
    static const Heading WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Run run = {0};
    for (int i = 0; i < seconds; i++)
        run_append(&run, (Input){.move = WAYS[i % 4], .fire = true}, TICKS_PER_SECOND);
    stack_go_home(&rig->app->stack);
    play_open_arena(&rig->app->stack, &rig->app->progress, MODE_SWARM, seed);
    rig_frame(rig, 0);
    rig_perform(rig, &run);
    rig_wait_for(rig, "results");
    run_free(&run);
    assert_true(rig_world(rig)->player.score > 0);
    return rig_world(rig)->player.score;
}

RIG_TEST(swarm_keeps_its_ten_best_scores_and_the_replay_of_the_first)
{
    rig_resize(rig, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    for (int i = 0; i < TOP_SCORES; i++)
        profile_add_score(&rig->app->progress.store.profile, record_key_of_swarm(SWARM_SCORING),
                          (Score){1, i, 0});
    const int64_t first = lose_at_swarm(rig, 2, 20), second = lose_at_swarm(rig, 1, 8);
    assert_true(first > second);
    app_settings(rig->app)->pace = 50;
    const int64_t assisted = lose_at_swarm(rig, 1, 20);

    rig_relaunch(rig);
    const Profile *profile = &rig->app->progress.store.profile;
    const Scores scores[] = {*swarm_scores(profile, SWARM_SCORING, false),
                             *swarm_scores(profile, SWARM_SCORING, true)};
    assert_true(scores[0].count == TOP_SCORES && scores[1].count == 1);
    assert_true(scores[0].best[0].points == first && scores[0].best[1].points == second);
    assert_int_equal(scores[1].best[0].points, assisted);
    DashFile best;
    Error error;
    assert_true(records_load_best(&rig->app->progress.store, record_key_of_swarm(SWARM_SCORING),
                                  false, &best));
    World *end = run_verify(&best.level, &best.run, NULL, NULL, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(end->player.score, first);
    free(end);
    dash_free(&best);
    rig_choose(rig, "Modes");
    rig_choose(rig, "High scores");
    rig_choose(rig, "Watch the best");
    assert_screen(rig, "watch");
}

RIG_TEST(earlier_scores_are_offered_only_to_those_who_have_any)
{
    rig_choose(rig, "Modes");
    rig_choose(rig, "High scores");
    assert_false(rig_shows(rig, "Earlier"));
    profile_add_score(&rig->app->progress.store.profile, record_key_of_swarm(1),
                      (Score){48210, 1, 0});
    rig_wait(rig, 0.1F);
    assert_false(rig_shows(rig, "48210"));
    rig_choose(rig, "Earlier scores");
    assert_shows(rig, "48210");
    rig_choose(rig, "Current scores");
    assert_false(rig_shows(rig, "48210"));
}

static void win_on_a_full_disk(Rig *rig)
{
#ifdef _WIN32 /* which cannot limit a file's size, so there a rival's lock fails the save */
    char *path = string_format("%scoindash/profile.lock", rig->home);
    const int lock = DISK.try_lock(path);
    rig_perform(rig, &rig_play(rig)->source.file.run);
    DISK.unlock(lock);
    free(path);
#else
    struct rlimit defaults;
    getrlimit(RLIMIT_FSIZE, &defaults);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, defaults.rlim_max});
    rig_perform(rig, &rig_play(rig)->source.file.run);
    setrlimit(RLIMIT_FSIZE, &defaults);
#endif
    assert_shows(rig, "not saved");
}

RIG_TEST(a_win_on_a_full_disk_says_so_and_is_saved_at_quit_or_once_there_is_room)
{
    rig_drop_level(rig, QUICK_WIN);
    win_on_a_full_disk(rig);
    rig_relaunch(rig);
    rig_drop_level(rig, QUICK_WIN);
    assert_shows(rig, "Best");
    assert_non_null(rig_ghost(rig, RIVAL_BEST));

    rig_drop_level(rig, "rule: speed 300\n" QUICK_WIN);
    win_on_a_full_disk(rig);
    for (int second = 0; second < 60 && !rig_shows(rig, "saved now"); second++)
        rig_wait(rig, 1);
    assert_shows(rig, "saved now");
    Store disk;
    assert_true(store_open(&disk, &DISK, folder_of_user_data(), DEFAULT_BINDINGS, &(Error){0}));
    assert_non_null(profile_record(&disk.profile, rig_play(rig)->source.key));
    store_close(&disk);
}

RIG_TEST(a_damaged_or_later_profile_is_mentioned_at_launch)
{
    rig_key(rig, SDL_SCANCODE_M);
    free(rig_write(rig, "coindash/profile.txt", "coindash-prof"));
    rig_relaunch(rig);
    assert_shows(rig, "damaged");
    assert_true(app_settings(rig->app)->muted);
    free(rig_write(rig, "coindash/profile.txt", "coindash-profile: 3\n"));
    rig_relaunch(rig);
    assert_shows(rig, "later Coin Dash");
}

RIG_TEST(a_damaged_ghost_does_not_stop_play)
{
    rig_drop_level(rig, QUICK_WIN);
    rig_win(rig);
    char *name = string_format(
        "coindash/ghosts/%s.dash",
        ghost_name_in(&rig->app->progress.store.profile, rig_play(rig)->source.key).text);
    free(rig_write(rig, name, "coindash: 1\nsize: 8"));
    free(name);
    rig_choose(rig, "Retry");
    assert_null(rig_ghost(rig, RIVAL_BEST));
    rig_win(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(classic_starts_with_the_same_coins_and_a_retry_moves_them),
        rig_test(winning_the_daily_lengthens_the_streak_and_a_missed_day_ends_it),
        rig_test(swarm_keeps_its_ten_best_scores_and_the_replay_of_the_first),
        rig_test(earlier_scores_are_offered_only_to_those_who_have_any),
        rig_test(a_win_on_a_full_disk_says_so_and_is_saved_at_quit_or_once_there_is_room),
        rig_test(a_damaged_or_later_profile_is_mentioned_at_launch),
        rig_test(a_damaged_ghost_does_not_stop_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
