/* A record and its ghost stay one run, through full disks, kills and a second game. */
#include "memory_storage.h"

#define FIELD "map:\n..P..o.E\n"
#define SLOW "20 L\n200 R"     /* 121 ticks */
#define MIDDLING "10 L\n200 R" /* 101 */
#define FAST "200 R"           /* 81 */

static bool play(Progress *progress, const char *inputs)
{
    PlaySource source = source_of_file(test_dash(FIELD));
    const bool saved = progress_play(progress, &source, inputs, &(Verdict){0});
    dash_free(&source.file);
    return saved;
}

/* The record's time, which must be that of its ghost too. */
static int32_t best_ticks(Progress *progress)
{
    DashFile file = test_dash(FIELD);
    const RecordKey key = record_key_of_level(&file.level);
    dash_free(&file);
    const int32_t ticks = ghost_ticks(progress, key, false);
    assert_int_equal(profile_record(&progress->store.profile, key)->ticks, ticks);
    return ticks;
}

TEST(a_win_on_a_full_disk_is_saved_with_its_ghost_once_there_is_room)
{
    Progress *progress = *state;
    assert_true(play(progress, SLOW));
    memory_is_full = true;
    assert_true(!play(progress, MIDDLING) && !play(progress, FAST));
    assert_int_equal(best_ticks(progress), 81);
    assert_false(store_retry(&progress->store, STORE_RETRY_SECONDS));
    memory_is_full = false;
    assert_false(store_retry(&progress->store, STORE_RETRY_SECONDS - 1));
    assert_true(store_retry(&progress->store, 1));
    const int reads = memory_reads;
    assert_false(store_retry(&progress->store, STORE_RETRY_SECONDS));
    assert_int_equal(memory_reads, reads);
    progress_reopen(progress);
    assert_int_equal(best_ticks(progress), 81);
    assert_int_equal(memory_count("home/ghosts/"), 1);
}

TEST(a_win_and_swarms_best_replay_are_saved_at_quit)
{
    Progress *progress = *state;
    PlaySource swarm;
    Error error;
    assert_true(source_of_arena(&swarm, progress, MODE_SWARM, 5, &error));
    memory_is_full = true;
    assert_true(!progress_play(progress, &swarm, "60 R", &(Verdict){0}) && !play(progress, FAST));
    assert_false(records_save_at_quit(&progress->store, &error));
    assert_contains(error.message, "no space");
    memory_is_full = false;
    assert_true(records_save_at_quit(&progress->store, &error));
    progress_reopen(progress);
    assert_int_equal(ghost_ticks(progress, swarm.key, false), 60);
    assert_int_equal(best_ticks(progress), 81);
    dash_free(&swarm.file);
}

/* A save is four changes: the new ghost, the two copies, and the old ghost's removal. */
TEST(a_kill_at_any_step_of_a_save_leaves_the_old_run_or_the_new)
{
    for (int changes = 0; changes <= 4; changes++) {
        assert_true(play(*state, SLOW));
        memory_changes_left = changes;
        play(*state, FAST);
        progress_reopen(*state);
        assert_int_equal(best_ticks(*state), changes < 2 ? 121 : 81);
        progress_teardown(state);
        progress_setup(state);
    }
}

TEST(two_games_keep_the_better_run_and_its_ghost)
{
    Progress *first = *state, second;
    progress_open(&second);
    assert_true(play(first, MIDDLING) && play(&second, SLOW));
    assert_int_equal(best_ticks(&second), 101);
    assert_true(play(&second, FAST));
    assert_int_equal(best_ticks(first), 81);
    assert_int_equal(memory_count("home/ghosts/"), 1);
    progress_free(&second);
}

TEST(a_waiting_ghost_gives_way_to_a_better_one_from_another_game)
{
    Progress *first = *state, second;
    progress_open(&second);
    memory_is_full = true;
    assert_false(play(first, SLOW));
    memory_is_full = false;
    assert_true(play(&second, FAST) && store_retry(&first->store, STORE_RETRY_SECONDS));
    progress_reopen(first);
    assert_int_equal(best_ticks(first), 81);
    assert_int_equal(memory_count("home/ghosts/"), 1);
    progress_free(&second);
}

TEST(lines_that_a_later_release_added_survive_a_save)
{
    Progress *progress = *state;
    buffer_printf(&progress->store.profile.unknown_lines, "trail: sparks 3\n");
    assert_true(play(progress, SLOW));
    progress_reopen(progress);
    assert_true(play(progress, FAST));
    Buffer text;
    assert_true(MEMORY.read("home/profile.txt", &text, &(Error){0}));
    assert_contains(text.items, "\ntrail: sparks 3\nend: ");
    assert_null(strstr(strstr(text.items, "trail:") + 1, "trail:"));
    free(text.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        progress_test(a_win_on_a_full_disk_is_saved_with_its_ghost_once_there_is_room),
        progress_test(a_win_and_swarms_best_replay_are_saved_at_quit),
        progress_test(a_kill_at_any_step_of_a_save_leaves_the_old_run_or_the_new),
        progress_test(two_games_keep_the_better_run_and_its_ghost),
        progress_test(a_waiting_ghost_gives_way_to_a_better_one_from_another_game),
        progress_test(lines_that_a_later_release_added_survive_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
