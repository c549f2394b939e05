/* Which levels are open, and where a win leads. */
#include "memory_storage.h"

#define FIRST_LEVEL "assets/levels/campaign/01-night-shift/1-clocking-in.dash"
enum { FINALE = 6, FIRST_EXPERT, SECOND_EXPERT };

static void win_with(Progress *progress, LevelInPack level, Medal medal)
{
    static const char *const INPUTS[] = {
        [MEDAL_BRONZE] = "1 L\n200 -\n200 R", "20 L\n200 R", "200 R"};
    PlaySource source;
    Verdict verdict;
    assert_true(source_of_pack(&source, progress, level, &(Error){0}));
    assert_true(progress_play(progress, &source, INPUTS[medal], &verdict));
    assert_int_equal(verdict.medal, medal);
    dash_free(&source.file);
}

static void win(Progress *progress, size_t world, size_t index)
{
    win_with(progress, level_at(progress, world, index), MEDAL_GOLD);
}

static bool is_open(const Progress *progress, size_t world, size_t index)
{
    return campaign_is_open(progress, level_at(progress, world, index));
}

static Standing first_standing(Progress *progress)
{
    return pack_standing(&progress->worlds.items[0], 0, &progress->store.profile);
}

static void assert_level(const Progress *progress, LevelInPack level, size_t world, size_t index)
{
    assert_ptr_equal(level.pack, &progress->worlds.items[world]);
    assert_int_equal(level.index, index);
}

TEST(four_wins_open_the_finale_and_the_next_world_even_with_assists)
{
    Progress *progress = *state;
    progress->store.profile.settings.no_damage = true;
    for (size_t index = 2; index < FINALE; index++) {
        assert_true(is_open(progress, 0, index) && !is_open(progress, 0, FINALE) &&
                    !is_open(progress, 1, 0));
        win_with(progress, level_at(progress, 0, index), MEDAL_BRONZE);
    }
    progress_reopen(progress);
    assert_true(is_open(progress, 0, FINALE) && is_open(progress, 1, FINALE - 1));
    assert_false(is_open(progress, 0, FIRST_EXPERT) || is_open(progress, 1, FINALE) ||
                 is_open(progress, 2, 0));
    assert_level(progress, campaign_next_unwon(progress, progress->worlds.items), 0, 0);
}

TEST(four_silvers_open_one_expert_level_and_two_golds_the_other)
{
    Progress *progress = *state;
    for (Medal medal = MEDAL_SILVER; medal <= MEDAL_GOLD; medal++) {
        const LevelInPack expert =
            level_at(progress, 0, medal == MEDAL_SILVER ? FIRST_EXPERT : SECOND_EXPERT);
        for (size_t index = 0; index < (medal == MEDAL_SILVER ? 4U : 2U); index++) {
            const Requirement goal = campaign_requirement(progress, expert);
            assert_true(goal.medal == medal && goal.earned == (int32_t)index &&
                        !requirement_is_met(goal));
            win_with(progress, level_at(progress, 0, index), medal);
        }
        assert_true(campaign_is_open(progress, expert));
    }
}

TEST(a_win_leads_on_or_back_to_what_is_open_and_a_finale_to_the_summary)
{
    Progress *progress = *state;
    win(progress, 0, 0);
    win(progress, 0, FINALE - 1);
    assert_level(progress, campaign_level_after(progress, level_at(progress, 0, 2)), 0, 3);
    assert_level(progress, campaign_level_after(progress, level_at(progress, 0, FINALE - 1)), 0, 1);
    for (size_t world = 0; world < WORLDS; world++)
        for (size_t index = 0; index <= FINALE; index++)
            win(progress, world, index);
    assert_null(campaign_level_after(progress, level_at(progress, 1, FINALE)).pack);
    assert_null(campaign_level_after(progress, level_at(progress, 1, SECOND_EXPERT)).pack);
    assert_null(campaign_world_after(progress, campaign_latest_world(progress)));
    assert_level(progress, campaign_next_unwon(progress, &progress->worlds.items[2]), 2,
                 FIRST_EXPERT);
    assert_int_equal(campaign_wins(progress), WORLDS * (FINALE + 1));
}

/* Lockworks was the third world, and three wins in the second opened it. */
TEST(a_world_that_was_open_in_1_0_stays_open_with_those_before_it)
{
    Progress *progress = *state;
    static const char WINS[] =
        "record: campaign-2-1 500 bronze\nrecord: assisted campaign-2-5 500 bronze\n";
    for (int third = 0; third < 2; third++) {
        char *text = string_format("coindash-profile: 1\n%s%send:", WINS,
                                   third ? "record: campaign-2-3 500 bronze\n" : "");
        memory_put("home/profile.txt", text);
        progress_reopen(progress);
        progress_reopen(progress);
        assert_true(is_open(progress, 1, 0));
        assert_int_equal(is_open(progress, 2, 0), third);
        assert_int_equal(is_open(progress, 3, FINALE - 1), third);
        free(text);
    }
}

TEST(a_world_that_was_open_in_1_0_stays_open_whichever_level_now_starts_it)
{
    Progress *progress = *state;
    memory_put("assets/levels/campaign/04-lockworks/0-lobby.dash", "coindash: 2\nmap:\nP.o.E\n");
    memory_put("home/profile.txt", "coindash-profile: 1\nrecord: campaign-2-1 500 bronze\n"
                                   "record: campaign-2-2 500 bronze\n"
                                   "record: campaign-2-3 500 bronze\nend:");
    progress_reopen(progress);
    assert_string_equal(progress->worlds.items[3].levels.items[0].place.text, "campaign-lobby");
    assert_true(is_open(progress, 3, 0));
}

TEST(the_totals_count_only_levels_that_are_won)
{
    Progress *progress = *state;
    win(progress, 0, 1);
    win(progress, 0, 3);
    const Totals totals = campaign_totals(progress);
    assert_true(totals.wins == 2 && totals.coins == 2 && totals.bot_ticks == 2 * 90);
    assert_int_equal(totals.best_ticks, 2 * 81); /* 174 px at 260 px a second */
    assert_true(
        totals.levels == campaign_level_count(progress) &&
        totals.medals[MEDAL_SILVER] + totals.medals[MEDAL_GOLD] + totals.medals[MEDAL_BOT] == 2);
}

TEST(a_missing_level_is_an_error_that_names_it)
{
    Error error;
    PlaySource source;
    assert_true(MEMORY.remove(FIRST_LEVEL, &error));
    assert_false(source_of_pack(&source, *state, level_at(*state, 0, 0), &error));
    assert_contains(error.message, FIRST_LEVEL ": ");
}

static void update_first_level(Progress *progress, const char *text)
{
    memory_put(FIRST_LEVEL, text);
    progress_reopen(progress);
}

TEST(a_changed_level_starts_a_fresh_time_and_keeps_its_win_and_medal)
{
    Progress *progress = *state;
    for (size_t index = 0; index < 4; index++)
        win(progress, 0, index);
    update_first_level(progress, "coindash: 1\nmedals: 200 100 50\nmap:\nP....o.E\n");
    Standing standing = first_standing(progress);
    assert_true(standing.won && standing.ticks == 0 && standing.medal == MEDAL_GOLD);
    assert_true(is_open(progress, 1, 0));

    PlaySource source;
    Verdict verdict;
    assert_true(source_of_pack(&source, progress, level_at(progress, 0, 0), &(Error){0}));
    assert_int_equal(ghost_ticks(progress, source.key, false), 0);
    assert_true(progress_play(progress, &source, "200 R", &verdict));
    assert_true(verdict.is_best && !verdict.first_win);
    progress_reopen(progress);
    standing = first_standing(progress);
    assert_true(standing.run_medal == MEDAL_SILVER && standing.medal == MEDAL_GOLD);
    assert_true(standing.ticks == 118 && ghost_ticks(progress, source.key, false) == 118);
    dash_free(&source.file);
}

TEST(new_medal_times_can_raise_a_medal_but_never_lower_it)
{
    Progress *progress = *state;
    win(progress, 0, 0);
    update_first_level(progress,
                       "coindash: 1\nrule: coin_score 0\nmedals: 70 60 50\nmap:\n..P..o.E\n");
    const Standing standing = first_standing(progress);
    assert_true(standing.ticks == 81 && standing.medal == MEDAL_GOLD);
    update_first_level(progress,
                       "coindash: 1\nrule: coin_score 0\nmedals: 99 95 90\nmap:\n..P..o.E\n");
    assert_int_equal(first_standing(progress).medal, MEDAL_BOT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(four_wins_open_the_finale_and_the_next_world_even_with_assists),
        progress_test(four_silvers_open_one_expert_level_and_two_golds_the_other),
        progress_test(a_world_that_was_open_in_1_0_stays_open_with_those_before_it),
        progress_test(a_world_that_was_open_in_1_0_stays_open_whichever_level_now_starts_it),
        progress_test(a_win_leads_on_or_back_to_what_is_open_and_a_finale_to_the_summary),
        progress_test(the_totals_count_only_levels_that_are_won),
        progress_test(a_missing_level_is_an_error_that_names_it),
        progress_test(a_changed_level_starts_a_fresh_time_and_keeps_its_win_and_medal),
        progress_test(new_medal_times_can_raise_a_medal_but_never_lower_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
