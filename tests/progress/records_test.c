/* What is kept of an attempt. */
#include "memory_storage.h"

#define FIELD "medals: 200 100 50\nmap:\n..P..o.E\n"

static int32_t ghost_ticks(const Progress *progress, RecordKey key, bool assisted)
{
    DashFile ghost;
    records_load_best(&progress->store, key, assisted, &ghost);
    const int32_t ticks = ghost.run.ticks;
    dash_free(&ghost);
    return ticks;
}

TEST(only_a_better_run_replaces_the_record_and_the_ghost)
{
    Progress *progress = *state;
    PlaySource source = source_of_file(test_dash(FIELD));
    Verdict verdict;
    assert_true(progress_play(progress, &source, "20 L\n200 R", &verdict));
    assert_true(verdict.medal == MEDAL_SILVER && verdict.before.ticks == 0);
    assert_true(progress_play(progress, &source, "200 R", &verdict));
    assert_true(verdict.medal == MEDAL_GOLD && verdict.before.ticks == 121);
    assert_true(progress_play(progress, &source, "10 L\n200 R", &verdict));
    progress_reopen(progress);
    assert_int_equal(best_record(&progress->store.profile, source.key)->ticks, 81);
    assert_int_equal(ghost_ticks(progress, source.key, false), 81);
    dash_free(&source.file);
}

TEST(an_assisted_run_is_kept_apart_and_a_trial_not_at_all)
{
    Progress *progress = *state;
    PlaySource source = source_of_file(test_dash(FIELD));
    Verdict verdict;
    progress->store.profile.settings.pace = 50;
    source.kind = SOURCE_TRIAL;
    assert_true(progress_play(progress, &source, "200 R", &verdict));
    assert_true(!verdict.assisted && progress->store.profile.records.count == 0);
    source.kind = SOURCE_FILE;
    assert_true(progress_play(progress, &source, "200 R", &verdict) && verdict.assisted);
    assert_int_equal(ghost_ticks(progress, source.key, true), 81);
    assert_int_equal(ghost_ticks(progress, source.key, false), 0);
    dash_free(&source.file);
}

TEST(a_level_is_known_by_its_content_and_rules)
{
    DashFile plain = test_dash(FIELD), named = test_dash("name: Other\npalette: 2\n" FIELD),
             faster = test_dash("rule: speed 300\n" FIELD);
    assert_string_equal(record_key_of_level(&plain.level).text,
                        record_key_of_level(&named.level).text);
    assert_string_not_equal(record_key_of_level(&plain.level).text,
                            record_key_of_level(&faster.level).text);
    dash_free(&plain);
    dash_free(&named);
    dash_free(&faster);
}

TEST(a_streak_lasts_until_a_whole_day_is_missed)
{
    Progress *progress = *state;
    for (int32_t day = 100; day <= 104; day += day == 100 ? 2 : 1) {
        PlaySource source = source_of_daily(test_dash(FIELD), day);
        assert_true(progress_play(progress, &source, "200 R", &(Verdict){0}));
        dash_free(&source.file);
    }
    assert_int_equal(daily_streak(&progress->store.profile, 104), 3);
    assert_int_equal(daily_streak(&progress->store.profile, 105), 3);
    assert_int_equal(daily_streak(&progress->store.profile, 106), 0);
}

TEST(swarm_keeps_scores_and_each_attempt_takes_the_next_seed)
{
    Progress *progress = *state;
    PlaySource source;
    Verdict verdict;
    assert_true(source_of_arena(&source, progress, MODE_SWARM, 5, &(Error){0}));
    assert_true(progress_play(progress, &source, "60 R", &verdict));
    assert_true(verdict.place == 0 && source.file.level.rules.seed == 5 && source.number == 6);
    assert_int_equal(progress->store.profile.scores[0].best[0].points, 10);
    assert_int_equal(ghost_ticks(progress, source.key, false), 60);
    dash_free(&source.file);
}

TEST(each_classic_attempt_has_eight_fresh_coins)
{
    Progress *progress = *state;
    PlaySource source;
    assert_true(source_of_arena(&source, progress, MODE_CLASSIC, 1, &(Error){0}));
    progress_play(progress, &source, "1 R", &(Verdict){0});
    const uint64_t first = level_hash(&source.file.level);
    progress_play(progress, &source, "1 R", &(Verdict){0});
    assert_int_not_equal(level_hash(&source.file.level), first);
    assert_int_equal(source.file.level.compiled.coin_count, 8);
    dash_free(&source.file);
}

TEST(the_bots_run_is_offered_after_three_losses_or_a_win)
{
    Progress *progress = *state;
    const Profile *profile = &progress->store.profile;
    PlaySource source;
    assert_true(source_of_campaign(&source, progress, 0, &(Error){0}));
    assert_true(!source_offers_rival(&source, profile, 2) &&
                source_offers_rival(&source, profile, 3));
    memory_is_full = true;
    assert_false(progress_play(progress, &source, "200 R", &(Verdict){0}));
    assert_true(source_offers_rival(&source, profile, 0));
    dash_free(&source.file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(only_a_better_run_replaces_the_record_and_the_ghost),
        progress_test(an_assisted_run_is_kept_apart_and_a_trial_not_at_all),
        progress_test(a_level_is_known_by_its_content_and_rules),
        progress_test(a_streak_lasts_until_a_whole_day_is_missed),
        progress_test(swarm_keeps_scores_and_each_attempt_takes_the_next_seed),
        progress_test(each_classic_attempt_has_eight_fresh_coins),
        progress_test(the_bots_run_is_offered_after_three_losses_or_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
