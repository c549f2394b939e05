/* Streaks, late wins, and days that an earlier release had another level for. */
#include "memory_storage.h"

#define FIELD "medals: 200 100 50\nmap:\n..P..o.E\n"
#define EARLIER_FIELD "medals: 200 100 50\nmap:\n..P.o..E\n"
#define GOLD_RUN "200 R"
#define SILVER_RUN "20 L\n200 R"

static Verdict win(Progress *progress, const char *level, int32_t day, int32_t began_on,
                   const char *inputs)
{
    PlaySource source = source_of_daily(test_dash(level), day);
    Verdict verdict;
    progress_today = began_on;
    assert_true(progress_play(progress, &source, inputs, &verdict));
    dash_free(&source.file);
    return verdict;
}

TEST(a_streak_lasts_until_a_whole_day_is_missed)
{
    Progress *progress = *state;
    for (int32_t day = 100; day <= 104; day += day == 100 ? 2 : 1)
        assert_false(win(progress, FIELD, day, day, GOLD_RUN).late);
    assert_int_equal(daily_streak(&progress->store.profile, 104), 3);
    assert_int_equal(daily_streak(&progress->store.profile, 105), 3);
    assert_int_equal(daily_streak(&progress->store.profile, 106), 0);
}

TEST(a_late_win_earns_its_medal_and_mends_no_streak)
{
    Progress *progress = *state;
    for (int32_t pace = 50; pace <= 100; pace += 50) {
        progress->store.profile.settings.pace = pace;
        win(progress, FIELD, 100, 100, GOLD_RUN);
        win(progress, FIELD, 102, 102, GOLD_RUN);
        assert_true(win(progress, FIELD, 101, 102, GOLD_RUN).late);
        progress_reopen(progress);
        const DayResult result = day_result(&progress->store.profile, 101);
        assert_true(result.medal == MEDAL_GOLD && !result.in_time);
        assert_int_equal(daily_streak(&progress->store.profile, 102), 1);
    }
}

TEST(a_late_win_betters_the_medal_of_a_day_that_stays_in_the_streak)
{
    Progress *progress = *state;
    win(progress, FIELD, 100, 100, SILVER_RUN);
    assert_int_equal(day_result(&progress->store.profile, 100).medal, MEDAL_SILVER);
    assert_true(win(progress, FIELD, 100, 101, GOLD_RUN).is_best);
    const DayResult result = day_result(&progress->store.profile, 100);
    assert_true(result.medal == MEDAL_GOLD && result.in_time);
    assert_int_equal(day_standing(&progress->store.profile, 100).ticks, 81);
}

/* One machine won day 101 late. The other won it in time, and day 99 late. */
TEST(profiles_merge_to_the_same_streak_in_either_order)
{
    Progress *progress = *state;
    Profile *profile = &progress->store.profile;
    const RecordKey level = {"level-0"};
    Profile machines[2] = {profile_new(profile->settings.bindings),
                           profile_new(profile->settings.bindings)};
    static const int32_t WINS[][3] = {{0, 100, 100}, {0, 101, 102}, {0, 102, 102},
                                      {0, 98, 98},   {1, 101, 101}, {1, 99, 101}};
    for (size_t i = 0; i < COUNT_OF(WINS); i++) {
        Profile *machine = &machines[WINS[i][0]];
        profile_add_win(machine, (Win){day_place(machine, WINS[i][1], WINS[i][2], level), level,
                                       1000, MEDAL_BRONZE});
    }
    assert_int_equal(daily_streak(&machines[0], 102), 1);
    for (size_t first = 0; first < 2; first++) {
        Profile merged = profile_new(profile->settings.bindings);
        profile_merge(&merged, &machines[first]);
        profile_merge(&merged, &machines[1 - first]);
        assert_int_equal(daily_streak(&merged, 102), 3);
        profile_free(&merged);
    }
    profile_free(&machines[0]);
    profile_free(&machines[1]);
}

TEST(a_day_keeps_the_ghost_of_the_level_that_an_earlier_release_had)
{
    Progress *progress = *state;
    DashFile earlier = test_dash(EARLIER_FIELD), own = test_dash(FIELD);
    const RecordKey earlier_key = record_key_of_level(&earlier.level),
                    key = record_key_of_level(&own.level);
    win(progress, EARLIER_FIELD, 100, 100, GOLD_RUN);
    assert_null(day_earlier_record(&progress->store.profile, 100, earlier_key));
    assert_false(win(progress, FIELD, 100, 100, SILVER_RUN).late);
    progress_reopen(progress);

    const Profile *profile = &progress->store.profile;
    const Record *record = day_earlier_record(profile, 100, key);
    assert_true(record && record_key_equal(record->key, earlier_key));
    assert_int_equal(ghost_ticks(progress, earlier_key, false), 81);
    assert_int_equal(day_standing(profile, 100).ticks, 121);
    assert_int_equal(day_result(profile, 100).medal, MEDAL_GOLD);
    assert_int_equal(daily_streak(profile, 100), 1);
    dash_free(&earlier);
    dash_free(&own);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(a_streak_lasts_until_a_whole_day_is_missed),
        progress_test(a_late_win_earns_its_medal_and_mends_no_streak),
        progress_test(a_late_win_betters_the_medal_of_a_day_that_stays_in_the_streak),
        progress_test(profiles_merge_to_the_same_streak_in_either_order),
        progress_test(a_day_keeps_the_ghost_of_the_level_that_an_earlier_release_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
