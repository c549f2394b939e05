/* Several levels on one clock: what it counts, and what is kept. */
#include "memory_storage.h"
#include "play/playback.h"
#include "play/splits.h"
#include "progress/marathon.h"

enum { LEGS = 7 };
static const char WIN[] = "200 R", LATE_WIN[] = "1 L\n100 -\n200 R", GIVE_UP[] = "50 L";

/* Plays the level that is due, and gives the attempt's ticks. */
static int32_t attempt(Progress *progress, Marathon *marathon, const char *inputs)
{
    PlaySource source;
    Error error;
    assert_true(source_of_pack(&source, progress,
                               marathon->legs.items[marathon->latest.level].level, &error));
    char *lines = string_format("size: 99 99\nplayer: 50 50\ninputs:\n%s\n", inputs);
    DashFile script = test_dash(lines);
    const Level *level = &source.file.level;
    assert_true(source_begin_attempt(&source, &progress->store.profile.settings, &script.run.rules,
                                     &error));
    Run run = run_record(level, &script.run);
    const bool assisted = rules_are_assisted(&run.rules, &level->rules);
    assert_int_equal(marathon_add_attempt(marathon, level, &run, assisted, &error),
                     !memory_is_full || run.claim.phase != PHASE_WON);
    const int32_t ticks = run.ticks;
    run_free(&run);
    dash_free(&script);
    free(lines);
    dash_free(&source.file);
    return ticks;
}

static Marathon first_world(Progress *progress)
{
    Marathon marathon;
    assert_true(marathon_of_pack(&marathon, progress, progress->worlds.items, &(Error){0}));
    return marathon;
}

/* Wins each level at once, but for one. Gives the total. */
static int32_t run_first_world(Progress *progress, int slow_level)
{
    Marathon marathon = first_world(progress);
    for (int level = 0; level < LEGS; level++)
        attempt(progress, &marathon, level == slow_level ? LATE_WIN : WIN);
    assert_true(marathon_is_over(&marathon));
    const int32_t ticks = marathon.ticks;
    marathon_free(&marathon);
    return ticks;
}

TEST(the_clock_counts_every_attempt_and_the_file_holds_each_win)
{
    Progress *progress = *state;
    Marathon marathon = first_world(progress);
    assert_int_equal(marathon.legs.count, LEGS);
    const int32_t first = attempt(progress, &marathon, WIN);
    const int32_t lost = attempt(progress, &marathon, GIVE_UP);
    assert_int_equal(marathon.latest.level, 1);
    const int32_t second = attempt(progress, &marathon, LATE_WIN);
    assert_int_equal(marathon.legs.items[1].split, first + lost + second);
    assert_int_equal(marathon_segment(&marathon, 1), lost + second);
    assert_int_equal(marathon_segment(&marathon, 2), 0);

    Pack file = pack_of_text(&MEMORY, "", marathon.text);
    assert_string_equal(file.name, "Night Shift");
    assert_int_equal(file.levels.count, 2);
    Split latest = {0};
    for (size_t i = 0; i < file.levels.count; i++) {
        const DashFile *part = pack_level(&file, i, &(Error){0});
        assert_true(split_follows(latest, &part->level, &part->run, &(Error){0}));
        latest = part->run.split;
    }
    assert_true(latest.ticks == marathon.ticks && latest.levels == LEGS);
    pack_free(&file);
    marathon_free(&marathon);
}

TEST(the_fastest_is_the_ghost_and_the_best_segments_come_from_any)
{
    Progress *progress = *state;
    const int32_t best = run_first_world(progress, 0);
    Marathon marathon = first_world(progress);
    attempt(progress, &marathon, GIVE_UP);
    for (int level = 0; level < LEGS; level++)
        attempt(progress, &marathon, level == 0 ? WIN : LATE_WIN);
    const int32_t first_segment = marathon_segment(&marathon, 0);
    assert_true(first_segment < marathon.legs.items[0].best_segment && marathon.ticks > best);
    const int32_t gain = marathon.legs.items[0].best_segment - first_segment;
    marathon_free(&marathon);

    progress_reopen(progress);
    marathon = first_world(progress);
    assert_int_equal(marathon.best_ticks, best);
    assert_int_equal(marathon_best_run(&marathon, LEGS - 1)->split.ticks, best);
    assert_int_equal(marathon_sum_of_best(&marathon), best - gain);
    marathon_free(&marathon);

    const int32_t better = run_first_world(progress, -1);
    marathon = first_world(progress);
    assert_true(better < best && marathon.best_ticks == better);
    assert_int_equal(memory_count(progress->store.ghosts.folder), 1);
    marathon_free(&marathon);
}

TEST(one_assisted_win_files_the_marathon_apart)
{
    Progress *progress = *state;
    Marathon marathon = first_world(progress);
    for (int level = 0; level < LEGS; level++) {
        progress->store.profile.settings.no_damage = level == 3;
        attempt(progress, &marathon, WIN);
    }
    const int32_t ticks = marathon.ticks;
    marathon_restart(&marathon);
    assert_true(marathon.best_ticks == 0 && !marathon_best_run(&marathon, 0));
    assert_int_equal(marathon_sum_of_best(&marathon), 0);
    progress->store.profile.settings.no_damage = true;
    marathon_restart(&marathon);
    assert_int_equal(marathon.best_ticks, ticks);
    marathon_free(&marathon);
}

TEST(a_marathon_that_could_not_be_saved_waits_for_the_next_save)
{
    Progress *progress = *state;
    memory_is_full = true;
    const int32_t ticks = run_first_world(progress, -1);
    memory_is_full = false;
    assert_true(records_save_at_quit(&progress->store, &(Error){0}));
    progress_reopen(progress);
    Marathon marathon = first_world(progress);
    assert_int_equal(marathon_best_run(&marathon, LEGS - 1)->split.ticks, ticks);
    marathon_free(&marathon);
}

TEST(the_campaign_has_one_once_every_finale_is_won)
{
    Progress *progress = *state;
    for (size_t world = 0; world < WORLDS; world++) {
        assert_false(campaign_offers_marathon(progress) ||
                     world_offers_marathon(progress, &progress->worlds.items[world]));
        PlaySource source;
        assert_true(
            source_of_pack(&source, progress, level_at(progress, world, LEGS - 1), &(Error){0}));
        assert_true(progress_play(progress, &source, WIN, &(Verdict){0}));
        dash_free(&source.file);
        assert_true(world_offers_marathon(progress, &progress->worlds.items[world]));
    }
    assert_true(campaign_offers_marathon(progress));
    Marathon campaign, world = first_world(progress);
    assert_true(marathon_of_campaign(&campaign, progress, &(Error){0}));
    assert_int_equal(campaign.legs.count, WORLDS * LEGS);
    assert_false(record_key_equal(campaign.key, world.key));
    marathon_free(&campaign);
    marathon_free(&world);
}

TEST(a_pack_with_a_broken_level_has_none)
{
    memory_put("p.dash", "coindash: 2\nmap:\nP.o\ncoindash: 2\nmap:\nP?o\n");
    Pack pack = pack_of_file(&MEMORY, "p.dash");
    Marathon marathon;
    Error error;
    assert_false(marathon_of_pack(&marathon, *state, &pack, &error));
    assert_contains(error.message, "p.dash:6");
    pack_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(the_clock_counts_every_attempt_and_the_file_holds_each_win),
        progress_test(the_fastest_is_the_ghost_and_the_best_segments_come_from_any),
        progress_test(one_assisted_win_files_the_marathon_apart),
        progress_test(a_marathon_that_could_not_be_saved_waits_for_the_next_save),
        progress_test(the_campaign_has_one_once_every_finale_is_won),
        progress_test(a_pack_with_a_broken_level_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
