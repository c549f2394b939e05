/* What is kept of an attempt. */
#include "memory_storage.h"

#define FIELD "medals: 200 100 50\nmap:\n..P..o.E\n"

/* Straight on is quick and meets the drone; DETOUR is slow and clean. */
#define GUARDED                                                                                 \
    "medals: 900 600 100\nsize: 800 400\nplayer: 50 200\ncoin: 350 200\npatrol: 0 200 200 200 " \
    "200\n"
#define DETOUR "40 U\n300 -\n138 R\n60 D"

static Standing standing_on(const Progress *progress, const PlaySource *source)
{
    return standing_best(&progress->store.profile, source_filing(source));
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
    assert_int_equal(standing_on(progress, &source).ticks, 81);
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

TEST(swarm_keeps_scores_and_each_attempt_takes_the_next_seed)
{
    Progress *progress = *state;
    PlaySource source;
    Verdict verdict;
    assert_true(source_of_arena(&source, progress, MODE_SWARM, 5, &(Error){0}));
    assert_true(progress_play(progress, &source, "60 R", &verdict));
    assert_true(verdict.place == 0 && source.file.level.rules.seed == 5 && source.number == 6);
    assert_int_equal(swarm_scores(&progress->store.profile, SWARM_SCORING, false)->best[0].points,
                     10);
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
    assert_true(source_of_pack(&source, progress, level_at(progress, 0, 0), &(Error){0}));
    assert_true(!source_offers_rival(&source, profile, 2) &&
                source_offers_rival(&source, profile, 3));
    memory_is_full = true;
    assert_false(progress_play(progress, &source, "200 R", &(Verdict){0}));
    assert_true(source_offers_rival(&source, profile, 0));
    dash_free(&source.file);
}

TEST(a_clean_run_ranks_above_a_faster_one_with_a_hit)
{
    Progress *progress = *state;
    PlaySource source = source_of_file(test_dash(GUARDED));
    Verdict verdict;
    assert_true(progress_play(progress, &source, "400 R", &verdict) && verdict.first_win);
    assert_true(progress_play(progress, &source, DETOUR, &verdict));
    assert_true(verdict.is_best && verdict.before.hit && verdict.before.ticks == 161);
    assert_true(progress_play(progress, &source, "400 R", &verdict));
    assert_true(!verdict.is_best && !verdict.first_win && verdict.medal == MEDAL_BRONZE);
    progress_reopen(progress);
    const Standing standing = standing_on(progress, &source);
    assert_true(standing.ticks == 505 && !standing.hit && standing.run_medal == MEDAL_GOLD);
    assert_int_equal(ghost_ticks(progress, source.key, false), 505);
    assert_int_equal(memory_count("home/ghosts/"), 1);
    dash_free(&source.file);
}

TEST(a_copy_with_lax_medal_times_shares_its_time_but_not_its_medal)
{
    Progress *progress = *state;
    PlaySource lax = source_of_file(test_dash("medals: 9000 9000 9000\nmap:\n..P..o.E\n")),
               real = source_of_file(test_dash("medals: 70 60 50\nmap:\n..P..o.E\n"));
    assert_true(progress_play(progress, &lax, "200 R", &(Verdict){0}));
    progress_reopen(progress);
    assert_int_equal(standing_on(progress, &lax).medal, MEDAL_BOT);
    assert_int_equal(standing_on(progress, &real).medal, MEDAL_BRONZE);
    assert_int_equal(standing_on(progress, &real).ticks, 81);
    dash_free(&lax.file);
    dash_free(&real.file);
}

TEST(a_win_on_easy_is_ordinary_only_if_normal_allows_it)
{
    Progress *progress = *state;
    const Profile *profile = &progress->store.profile;
    progress->store.profile.settings.difficulty = DIFFICULTY_EASY;
    PlaySource three = source_of_file(test_dash(GUARDED)),
               one = source_of_file(test_dash("rule: hearts 1\n" GUARDED));
    Verdict verdict;
    assert_true(progress_play(progress, &three, "400 R", &verdict) && !verdict.assisted);
    assert_int_equal(ghost_ticks(progress, three.key, false), 161);
    assert_true(progress_play(progress, &one, "400 R", &verdict));
    assert_true(verdict.assisted && verdict.needed_easy);
    assert_null(profile_record(profile, one.key));

    const Rules *normal = &one.file.level.rules;
    const Rules easy = rules_at_difficulty(*normal, DIFFICULTY_EASY);
    assert_int_equal(records_to_beat(profile, &one, normal).ticks, 0);
    assert_int_equal(records_to_beat(profile, &one, &easy).ticks, 161);
    assert_true(progress_play(progress, &one, DETOUR, &verdict) && !verdict.assisted);
    assert_int_equal(records_to_beat(profile, &one, &easy).ticks, 505);
    dash_free(&three.file);
    dash_free(&one.file);
}

TEST(easy_never_gives_less_than_the_level_does)
{
    const Rules easy =
        rules_at_difficulty((Rules){.hearts = 20, .safe_ticks = 900}, DIFFICULTY_EASY);
    assert_true(easy.hearts == 20 && easy.safe_ticks == 900);
}

TEST(difficulty_sets_how_long_a_drone_takes_to_end_the_attempt)
{
    DashFile file = test_dash("size: 2000 2000\nplayer: 1000 1000\ncoin: 50 50\n"
                              "rule: knock_length 0\nbouncer: 1000 1000 0 0");
    const int32_t last_ticks[] = {
        [DIFFICULTY_EASY] = 1 + 4 * 240, [DIFFICULTY_NORMAL] = 1 + 2 * 120, [DIFFICULTY_HARD] = 1};
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        const Rules rules = rules_at_difficulty(file.level.rules, difficulty);
        World *world = world_new(&file.level, &rules);
        for (int tick = 0; tick < 2000; tick++)
            world_step(world, (Input){.fire = true}, NULL);
        assert_int_equal(world->phase, PHASE_LOST);
        assert_int_equal(world->tick, last_ticks[difficulty]);
        free(world);
    }
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(only_a_better_run_replaces_the_record_and_the_ghost),
        progress_test(an_assisted_run_is_kept_apart_and_a_trial_not_at_all),
        progress_test(a_level_is_known_by_its_content_and_rules),
        progress_test(swarm_keeps_scores_and_each_attempt_takes_the_next_seed),
        progress_test(each_classic_attempt_has_eight_fresh_coins),
        progress_test(the_bots_run_is_offered_after_three_losses_or_a_win),
        progress_test(a_clean_run_ranks_above_a_faster_one_with_a_hit),
        progress_test(a_copy_with_lax_medal_times_shares_its_time_but_not_its_medal),
        progress_test(a_win_on_easy_is_ordinary_only_if_normal_allows_it),
        progress_test(easy_never_gives_less_than_the_level_does),
        progress_test(difficulty_sets_how_long_a_drone_takes_to_end_the_attempt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
