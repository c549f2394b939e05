/* What medals open: looks, news of them, and the ending. */
#include "progress/rewards.h"
#include "rig.h"

enum { WORLD_LEVELS = 9, ALL_LEVELS = 12 * WORLD_LEVELS, FINALE = 6 };

static LevelInPack nth_level(const Rig *rig, size_t number)
{
    return rig_level(rig, number / WORLD_LEVELS, number % WORLD_LEVELS);
}

/* Gives the campaign's first levels a medal each, with no run behind it. */
static void award(Rig *rig, size_t count, Medal medal)
{
    for (size_t i = 0; i < count; i++) {
        const LevelInPack level = nth_level(rig, i);
        const PackLevel *entry = &level.pack->levels.items[level.index];
        profile_add_win(&rig->app->progress.store.profile,
                        (Win){entry->place, entry->key, .ticks = 9000, .medal = medal});
    }
}

static void open_levels(Rig *rig)
{
    levels_open(&rig->app->stack, &rig->app->progress);
    rig_wait(rig, 0.2F);
}

static void win(Rig *rig, size_t number)
{
    stack_go_home(&rig->app->stack);
    play_open_in_pack(&rig->app->stack, &rig->app->progress, nth_level(rig, number));
    rig_frame(rig, 0);
    rig_win(rig);
}

static bool tells(const Rig *rig, const char *part)
{
    return rig->app->stack.notice_seconds > 0 && strstr(rig->app->stack.notice, part);
}

static int card_of(LookPart part, int choice)
{
    return (int)part * LOOK_CHOICES + choice;
}

RIG_TEST(only_an_open_look_can_be_worn_and_it_is_kept)
{
    award(rig, 7, MEDAL_SILVER);
    open_levels(rig);
    rig_choose_item(rig, (int)rig->app->progress.worlds.count + WORLD_LEVELS);
    assert_screen(rig, "looks");
    rig_wait(rig, 0.2F);
    assert_shows(rig, "Bubbles");
    assert_false(rig_shows(rig, "Cat"));
    for (LookPart part = 0; part < LOOK_PART_COUNT; part++)
        for (int choice = 1; choice <= 2; choice++)
            rig_choose_item(rig, card_of(part, choice));
    rig_prompt(rig, NAV_BACK, "Back");
    assert_screen(rig, "levels");
    rig_relaunch(rig);
    const Look expected = {{[LOOK_COLOUR] = 1, [LOOK_TRAIL] = 1}};
    assert_memory_equal(&app_settings(rig->app)->look, &expected, sizeof expected);
}

RIG_TEST(each_choice_changes_the_picture_and_never_the_run)
{
    enum { LOOKS = 1 + LOOK_PART_COUNT * (LOOK_CHOICES - 1) };
    uint64_t pictures[LOOKS], hashes[LOOKS];
    for (int i = 0; i < LOOKS; i++) {
        Look look = {0};
        if (i > 0)
            look.choices[(i - 1) % LOOK_PART_COUNT] = 1 + (i - 1) / LOOK_PART_COUNT;
        app_settings(rig->app)->look = look;
        rig_drop_level(rig, OPEN_FIELD);
        Run run = {0};
        run_append(&run, (Input){.move = {1, 0}, .dash = true}, 2);
        run_append(&run, (Input){.move = {1, 0}}, 30);
        rig_perform(rig, &run);
        run_free(&run);
        rig->app->stack.notice_seconds = 0;
        pictures[i] = rig_picture(rig);
        hashes[i] = world_hash(rig_world(rig));
        assert_int_equal(hashes[i], hashes[0]);
        for (int other = 0; other < i; other++)
            assert_int_not_equal(pictures[i], pictures[other]);
        stack_go_home(&rig->app->stack);
        rig_frame(rig, 0);
    }
}

RIG_TEST(level_select_shows_what_the_next_medals_open_and_keeps_up_with_them)
{
    open_levels(rig);
    assert_shows(rig, "0/5");
    assert_shows(rig, "0/3");
    award(rig, 6, MEDAL_SILVER);
    rig_nav(rig, NAV_RIGHT);
    assert_shows(rig, "6/16");
    assert_shows(rig, "6/7");
    award(rig, 6, MEDAL_GOLD);
    rig_nav(rig, NAV_LEFT);
    assert_shows(rig, "6/12");
    assert_false(rig_shows(rig, "The end"));
}

RIG_TEST(a_win_says_once_what_it_has_opened)
{
    open_levels(rig);
    win(rig, 0);
    assert_false(tells(rig, "opened") || tells(rig, "new"));
    win(rig, 1);
    assert_true(tells(rig, "An expert level has opened in Night Shift."));
    win(rig, 2);
    assert_true(tells(rig, "You have a new shape: Cat."));
    assert_false(tells(rig, "expert"));
    win(rig, 2);
    assert_false(tells(rig, "Cat"));
}

RIG_TEST(a_medal_that_was_first_won_with_assists_is_not_news_again)
{
    award(rig, 2, MEDAL_GOLD);
    open_levels(rig);
    for (int assisted = 1; assisted >= 0; assisted--) {
        app_settings(rig->app)->no_damage = assisted;
        win(rig, 2);
        assert_int_equal(tells(rig, "Cat"), assisted);
    }
}

RIG_TEST(the_ending_tours_the_players_own_runs_and_can_be_skipped_and_seen_again)
{
    open_levels(rig);
    win(rig, 1);
    win(rig, WORLD_LEVELS);
    award(rig, ALL_LEVELS - WORLD_LEVELS + FINALE + 1, MEDAL_BRONZE);
    stack_go_home(&rig->app->stack);
    rig_wait(rig, 0.2F);
    rig_choose(rig, "The end");
    assert_shows(rig, "Your best run of Hold Tight");
    rig_wait(rig, 4);
    assert_shows(rig, "Your best run of Mind the Gap");
    rig_wait(rig, 3);
    assert_false(rig_shows(rig, "Your best run") || rig_shows(rig, "You cracked the Vault"));
    rig_prompt(rig, NAV_ACCEPT, "Skip");
    rig_wait(rig, 0.1F);
    assert_shows(rig, "You cracked the Vault");
    assert_shows(rig, "106 / 108");
    rig_choose(rig, "Watch again");
    assert_shows(rig, "Your best run of Hold Tight");
    rig_prompt(rig, NAV_BACK, "Back");
    assert_screen(rig, "levels");
}

static uint64_t picture_of_celebration(Rig *rig, bool reduce_flashing)
{
    app_settings(rig->app)->reduce_flashing = reduce_flashing;
    ending_open(&rig->app->stack, &rig->app->progress);
    rig_frame(rig, 0);
    rig_nav(rig, NAV_ACCEPT);
    rig_wait(rig, 1);
    return rig_picture(rig);
}

RIG_TEST(all_golds_earn_the_crown_and_a_celebration_that_reduced_flashing_calms)
{
    award(rig, ALL_LEVELS, MEDAL_SILVER);
    award(rig, ALL_LEVELS - 1, MEDAL_GOLD);
    Totals totals = campaign_totals(&rig->app->progress);
    assert_int_equal(look_next_choice(&totals, LOOK_SHAPE), LOOK_CHOICES - 1);
    assert_int_equal(picture_of_celebration(rig, false), picture_of_celebration(rig, true));
    assert_false(rig_shows(rig, "Gold on every level!"));

    award(rig, ALL_LEVELS, MEDAL_GOLD);
    totals = campaign_totals(&rig->app->progress);
    for (LookPart part = 0; part < LOOK_PART_COUNT; part++)
        assert_int_equal(look_next_choice(&totals, part), LOOK_CHOICES);
    assert_int_not_equal(picture_of_celebration(rig, false), picture_of_celebration(rig, true));
    assert_shows(rig, "Gold on every level!");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by_each_hand(only_an_open_look_can_be_worn_and_it_is_kept),
        rig_test(each_choice_changes_the_picture_and_never_the_run),
        rig_test(level_select_shows_what_the_next_medals_open_and_keeps_up_with_them),
        rig_test(a_win_says_once_what_it_has_opened),
        rig_test(a_medal_that_was_first_won_with_assists_is_not_news_again),
        rig_test_by_each_hand(
            the_ending_tours_the_players_own_runs_and_can_be_skipped_and_seen_again),
        rig_test(all_golds_earn_the_crown_and_a_celebration_that_reduced_flashing_calms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
