/* Which levels are open, and where a win leads. */
#include "memory_storage.h"

static void win(Progress *progress, int level)
{
    PlaySource source;
    Verdict verdict;
    assert_true(source_of_campaign(&source, progress, level, &(Error){0}));
    assert_true(progress_play(progress, &source, "200 R", &verdict));
    assert_int_equal(verdict.medal, MEDAL_GOLD);
    dash_free(&source.file);
}

TEST(three_wins_open_the_next_world_even_with_assists)
{
    Progress *progress = *state;
    const Profile *profile = &progress->store.profile;
    progress->store.profile.settings.no_damage = true;
    for (int level = WORLD_LEVELS - WINS_TO_OPEN; level < WORLD_LEVELS; level++) {
        assert_false(campaign_is_open(profile, WORLD_LEVELS));
        win(progress, level);
    }
    progress_reopen(progress);
    assert_true(campaign_is_open(profile, 2 * WORLD_LEVELS - 1));
    assert_false(campaign_is_open(profile, 2 * WORLD_LEVELS));
    assert_int_equal(campaign_next_unwon(profile), 0);
}

TEST(a_win_leads_on_or_back_to_what_is_open_and_at_last_to_the_ending)
{
    Progress *progress = *state;
    const Profile *profile = &progress->store.profile;
    win(progress, 0);
    win(progress, WORLD_LEVELS - 1);
    assert_int_equal(campaign_level_after(profile, 2, true), 3);
    assert_int_equal(campaign_level_after(profile, WORLD_LEVELS - 1, true), 1);
    for (int level = 0; level < CAMPAIGN_LEVELS; level++)
        win(progress, level);
    assert_int_equal(campaign_level_after(profile, 7, true), CAMPAIGN_LEVELS);
    assert_int_equal(campaign_level_after(profile, 7, false), 8);
    assert_int_equal(campaign_level_after(profile, CAMPAIGN_LEVELS - 1, false), CAMPAIGN_LEVELS);
    assert_int_equal(campaign_next_unwon(profile), CAMPAIGN_LEVELS);
}

TEST(the_totals_count_only_levels_that_are_won)
{
    Progress *progress = *state;
    win(progress, 1);
    win(progress, 3);
    CampaignTotals totals;
    assert_true(campaign_totals(progress, &totals, &(Error){0}));
    assert_true(totals.wins == 2 && totals.coins == 2 && totals.bot_ticks == 2 * 90);
    assert_int_equal(totals.best_ticks, 2 * 81); /* 174 px at 260 px a second */
}

TEST(a_missing_level_is_an_error_that_names_it)
{
    Error error;
    PlaySource source;
    assert_true(MEMORY.remove("assets/levels/campaign/2-3.dash", &error));
    assert_false(source_of_campaign(&source, *state, 7, &error));
    assert_contains(error.message, "campaign/2-3.dash: ");
}

static void update_first_level(Progress *progress, const char *text)
{
    memory_put("assets/levels/campaign/1-1.dash", text);
    progress_reopen(progress);
}

TEST(a_changed_level_starts_a_fresh_time_and_keeps_its_win_and_medal)
{
    Progress *progress = *state;
    for (int level = 0; level < WINS_TO_OPEN; level++)
        win(progress, level);
    update_first_level(progress, "coindash: 1\nmedals: 200 100 50\nmap:\nP....o.E\n");
    Standing standing = campaign_standing(progress, 0);
    assert_true(standing.won && standing.ticks == 0 && standing.medal == MEDAL_GOLD);
    assert_true(campaign_is_open(&progress->store.profile, WORLD_LEVELS));

    PlaySource source;
    Verdict verdict;
    assert_true(source_of_campaign(&source, progress, 0, &(Error){0}));
    assert_int_equal(ghost_ticks(progress, source.key, false), 0);
    assert_true(progress_play(progress, &source, "200 R", &verdict));
    assert_true(verdict.is_best && !verdict.first_win);
    progress_reopen(progress);
    standing = campaign_standing(progress, 0);
    assert_true(standing.run_medal == MEDAL_SILVER && standing.medal == MEDAL_GOLD);
    assert_true(standing.ticks == 118 && ghost_ticks(progress, source.key, false) == 118);
    dash_free(&source.file);
}

TEST(new_medal_times_can_raise_a_medal_but_never_lower_it)
{
    Progress *progress = *state;
    win(progress, 0);
    update_first_level(progress,
                       "coindash: 1\nrule: coin_score 0\nmedals: 70 60 50\nmap:\n..P..o.E\n");
    const Standing standing = campaign_standing(progress, 0);
    assert_true(standing.ticks == 81 && standing.medal == MEDAL_GOLD);
    update_first_level(progress,
                       "coindash: 1\nrule: coin_score 0\nmedals: 99 95 90\nmap:\n..P..o.E\n");
    assert_int_equal(campaign_standing(progress, 0).medal, MEDAL_BOT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(three_wins_open_the_next_world_even_with_assists),
        progress_test(a_win_leads_on_or_back_to_what_is_open_and_at_last_to_the_ending),
        progress_test(the_totals_count_only_levels_that_are_won),
        progress_test(a_missing_level_is_an_error_that_names_it),
        progress_test(a_changed_level_starts_a_fresh_time_and_keeps_its_win_and_medal),
        progress_test(new_medal_times_can_raise_a_medal_but_never_lower_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
