/* The calendar of daily levels. These tests follow the real clock, so none names a date. */
#include "base/day.h"
#include "daily/daily.h"
#include "rig.h"

#include <stdio.h>

enum { A_YEAR_BACK, A_MONTH_BACK, A_MONTH_ON, A_YEAR_ON, FIRST_DAY_ITEM };

static void open_calendar(Rig *rig)
{
    rig_choose(rig, "Modes");
    rig_choose(rig, "Calendar");
    assert_screen(rig, "calendar");
}

/* The tenth of last month, which is in the past whatever today is. */
static int32_t past_day(void)
{
    return month_of_day(month_of_day(time_today()).first_day - 1).first_day + 9;
}

static void choose_past_day(Rig *rig)
{
    rig_choose_item(rig, A_MONTH_BACK);
    rig_choose(rig, "10");
}

RIG_TEST(a_past_day_is_played_and_left_for_the_calendar)
{
    open_calendar(rig);
    choose_past_day(rig);
    rig_wait_for(rig, "play");
    DashFile expected = daily_level(past_day());
    assert_int_equal(rig_play(rig)->source.number, past_day());
    assert_int_equal(level_hash(rig_world(rig)->level), level_hash(&expected.level));
    rig_pause(rig);
    rig_choose(rig, "Menu");
    assert_screen(rig, "calendar");
    assert_shows(rig, expected.level.name);
    dash_free(&expected);
}

RIG_TEST(it_opens_on_today_and_offers_no_later_day)
{
    open_calendar(rig);
    const Menu *menu = &rig_screen(rig, "calendar")->menu;
    const int32_t today = time_today();
    const int items = FIRST_DAY_ITEM + today - month_of_day(today).first_day + 1;
    assert_int_equal(menu->focus, items - 1);
    assert_shows(rig, day_to_date(today).text);
    rig_key(rig, SDL_SCANCODE_PAGEDOWN);
    rig_choose_item(rig, A_MONTH_ON);
    rig_choose_item(rig, A_MONTH_BACK);
    rig_choose_item(rig, A_YEAR_ON);
    assert_int_equal(menu->count, items);
    assert_shows(rig, day_to_date(today).text);
}

RIG_TEST(a_late_win_shows_in_the_calendar_and_not_in_the_streak)
{
    Profile *profile = &rig->app->progress.store.profile;
    for (int32_t day = past_day() - 3650; day < time_today(); day++)
        if (day != past_day())
            profile_add_win(profile, (Win){record_key_of_day(day), {"level-0"}, 1000, MEDAL_GOLD});
    char streak[32];
    snprintf(streak, sizeof streak, "Streak: %d", time_today() - 1 - past_day());
    open_calendar(rig);
    assert_shows(rig, streak);
    choose_past_day(rig);
    rig_wait_for(rig, "play");
    rig_win(rig);
    assert_false(rig_shows(rig, "Daily streak"));
    rig_choose(rig, "Menu");
    assert_shows(rig, "after its day");
    assert_shows(rig, "Your best");
    assert_shows(rig, streak);
}

RIG_TEST(a_ghost_of_an_earlier_release_is_raced_and_watched_on_its_own_level)
{
    DashFile ghost =
        test_dash_file(SOURCE_DIR "/tests/samples/data-1/ghosts/daily-2027-01-04.dash");
    const uint64_t hash = level_hash(&ghost.level);
    const PlaySource source = source_of_daily(ghost, past_day());
    World *end = run_verify(&ghost.level, &ghost.run, NULL, NULL, &(Error){0});
    assert_true(records_enter(&rig->app->progress.store, &source, end, &ghost.run, past_day(),
                              &(Verdict){0}, &(Error){0}));
    free(end);
    dash_free(&ghost);
    rig_relaunch(rig);
    open_calendar(rig);
    choose_past_day(rig);
    rig_choose(rig, "Race your ghost on the old one");
    assert_int_equal(level_hash(rig_world(rig)->level), hash);
    assert_int_equal(rig_play(rig)->lineup.count, 1);
    rig_pause(rig);
    rig_choose(rig, "Menu");
    rig_choose(rig, "10");
    rig_choose(rig, "Watch your ghost");
    assert_screen(rig, "watch");
}

RIG_TEST(a_friends_run_of_a_daily_is_raced_as_that_day)
{
    open_calendar(rig);
    choose_past_day(rig);
    rig_wait_for(rig, "play");
    const Buffer text = dash_write(&rig_play(rig)->source.file);
    char *replay = string_format("%.*srunner: Ada\n", (int)text.count, text.items);
    char *path = rig_write(rig, "friend.dash", replay);
    rig_relaunch(rig);
    rig_drop(rig, path);
    rig_wait_for(rig, "play");
    assert_int_equal(rig_play(rig)->source.kind, SOURCE_DAILY);
    assert_int_equal(rig_play(rig)->source.number, past_day());
    free(path);
    free(replay);
    free(text.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by_each_hand(a_past_day_is_played_and_left_for_the_calendar),
        rig_test(it_opens_on_today_and_offers_no_later_day),
        rig_test(a_late_win_shows_in_the_calendar_and_not_in_the_streak),
        rig_test(a_ghost_of_an_earlier_release_is_raced_and_watched_on_its_own_level),
        rig_test(a_friends_run_of_a_daily_is_raced_as_that_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
